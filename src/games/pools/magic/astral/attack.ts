// An attack on the astral plane, with a weapon focus or without (M16). It is posted as any other attack is.
import { inSight, targeted } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { requireActor, type ActorLike } from "../../../../core/actors/rights.ts";
import { wantedItem, type ItemLike } from "../../../../core/forms/arguments.ts";
import { uuidOf, withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { absentees, actorOptions, field, select } from "../../../../core/forms/common-fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { findItem, itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import { using } from "../../../../core/modifiers/rules/vocabulary.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { actionCost, overspendField, overspendWarning, requireAction } from "../../combat/actions.ts";
import { edgeEarned, opponentsOf, type PreparedAttack } from "../../combat/attack.ts";
import { damageText } from "../../combat/facts.ts";
import { postPrepared } from "../../combat/post.ts";
import { weaponPool } from "../../combat/weapon-pool.ts";
import { ASTRAL, ATTACK_TARGETS } from "../../rules/modifiers.ts";
import { specialtyFor } from "../../rules/pool.ts";
import { totalOf } from "../../rules/score.ts";
import { isMelee } from "../../rules/weapons.ts";
import { asRunner, isRunner, ownedRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../../tests/choose.ts";
import type { TestDialog, TestForm } from "../../tests/dialog.ts";
import { costLines } from "../../tests/lines.ts";
import {
  linesFor,
  poolChoiceOf,
  TEST_DEFAULTS,
  type TestChoices,
  type TestContext,
} from "../../tests/prepare.ts";
import { astralDamage } from "../rules/astral.ts";
import { isWorking } from "../rules/foci.ts";
import { magicalRating, traditionAttribute } from "../rules/traditions.ts";
import { isOn, requirePlane } from "./planes.ts";

type Weapon = ItemOf<"weapon">;

interface AstralChoices {
  /** A uuid, or "" to leave it to whoever steps in. */
  target: string;
  /** A weapon focus's id, or "". A control named "focus" would hide the method of its form. */
  weapon: string;
  stun: boolean;
  overspend: boolean;
}

type AstralForm = TestForm & AstralChoices;

export interface AstralAttackOptions extends TestOptions, Partial<Pick<AstralChoices, "stun" | "overspend">> {
  target?: ActorLike;
  focus?: ItemLike;
}

const strikesAstrally = ({ system }: Weapon): boolean => isWorking(system.focus) && isMelee(system);
export const astralWeapons = (actor: Runner): Weapon[] => itemsOf(actor, "weapon").filter(strikesAstrally);

/** A weapon focus that is swung by an astral form, or at one, makes an astral attack. */
export const mustStrikeAstrally = (actor: Runner, weapon: Weapon, targets: readonly string[]): boolean =>
  strikesAstrally(weapon) &&
  targets.length < 2 &&
  isOn(actor, "astral") &&
  [actor.uuid, ...targets].some((uuid) => runnerOf({ actor: uuid })?.system.stats.isAstral);

function requireWeapon(actor: Runner, wanted: string): Weapon | undefined {
  const weapon = wanted ? findItem(actor, "weapon", wanted) : undefined;
  if (wanted && !(weapon && strikesAstrally(weapon)))
    throw new Refusal("noWeaponFocus", { name: nameOf(actor), item: weapon?.name ?? wanted });
  return weapon;
}

export const astralPool = (
  actor: Runner,
  weapon?: Weapon,
): Pick<TestChoices, "test" | "attribute" | "specialty"> => ({
  test: weapon ? "closeCombat" : "astral",
  attribute: "willpower",
  specialty: weapon
    ? weaponPool(actor, weapon).specialty
    : specialtyFor(actor.system.skills.astral, ["Astral Combat", "Astralkampf"]),
});

export const astralContext = (weapon?: Weapon): TestContext => ({
  domains: ["attack"],
  facts: [ASTRAL, ...(weapon ? [using(weapon.id)] : [])],
  targets: ATTACK_TARGETS,
  opposed: true,
});

/** Its Attack Rating and its damage, with their modifiers. */
export function astralFigures(
  actor: Runner,
  weapon?: Weapon,
  choices: TestChoices = { ...TEST_DEFAULTS, ...astralPool(actor, weapon) },
): { rating: number; damage: number } {
  const { system } = actor;
  const lines = linesFor(poolChoiceOf(choices), system.roller, astralContext(weapon));
  const damage = weapon?.system.damage ?? astralDamage(system.stats.attributes[traditionAttribute(system)]);
  return {
    rating: Math.max(0, magicalRating(system) + totalOf(lines, "attackRating")),
    damage: Math.max(0, damage + totalOf(lines, "damage")),
  };
}

function prepare(actor: Runner, form: AstralForm): PreparedAttack {
  const weapon = requireWeapon(actor, form.weapon);
  const targets = form.target ? [asRunner(requireActor(form.target))] : [];
  if (form.target === actor.uuid) throw new Refusal("self");
  requirePlane("astral", t("Astral.attack"), actor, targets);
  const facts: PreparedAttack["facts"] = {
    ...astralFigures(actor, weapon, form),
    weapon: weapon?.name ?? t("Astral.attack"),
    tactics: weapon ? ["Astral.attack"] : [],
    range: "close",
    firingMode: "single",
    stun: form.stun,
    element: "",
    isMelee: true,
    isMagical: true,
    isAstral: true,
    forfeitsEdge: false,
    favours: "",
    opponents: [],
  };
  facts.opponents = opponentsOf(facts, targets);
  const changes = [...actionCost(actor, "attack"), ...edgeEarned(facts)];
  return { facts, actions: ["attack"], times: 1, context: { ...astralContext(weapon), changes } };
}

function dialogFor(actor: Runner): TestDialog<AstralForm> {
  const others = (chosen: string): Actor[] =>
    inSight("pools").filter(
      (other) =>
        other.uuid === chosen || (other.uuid !== actor.uuid && isRunner(other) && isOn(other, "astral")),
    );
  return {
    title: `${nameOf(actor)}: ${t("Astral.attack")}`,
    page: "astral",
    fixed: [...POOL_FIELDS, "tries"],
    context: (form) => prepare(actor, form).context,
    needs: () => null,
    refresh: () => requirePlane("astral", t("Astral.attack"), ownedRunner(actor)),
    first({ target }) {
      const foci = astralWeapons(actor).map(({ id, name }) => ({ value: id, label: name }));
      return [
        select("target", actorOptions(others(target), t("Dialog.noTarget"))),
        foci.length &&
          select("weapon", [{ value: "", label: "–" }, ...foci], { label: t("FocusKind.weapon") }),
      ];
    },
    last: () => [
      field("checkbox", "stun", { hint: t("Power.stunHint"), half: true }),
      overspendField(actor, "attack", t("Dialog.attackAnyway")),
    ],
    adjust(form, changed) {
      if (changed === "weapon")
        Object.assign(form, astralPool(actor, findItem(actor, "weapon", form.weapon)));
    },
    against: ({ target }) => target,
    preview(form) {
      const { facts, context } = prepare(actor, form);
      return {
        lines: withoutBlanks([
          `${t("Card.rating", { rating: facts.rating })} · ${damageText(facts.damage, facts.stun)}`,
          costLines(actor, context).join(" · "),
        ]),
        warnings: withoutBlanks([overspendWarning(actor, "attack"), ...absentees([form.target])]),
      };
    },
    check: ({ overspend }) => requireAction(actor, "attack", overspend),
  };
}

/** Whom the user means: the one whom they name, or else the first that they have targeted. */
export const aimedAt = (actor: Runner, target?: ActorLike): string =>
  uuidOf(target === undefined ? targeted("pools").find(({ uuid }) => uuid !== actor.uuid) : target);

export async function astralAttack(who: ActorLike, options: AstralAttackOptions = {}): Posted {
  const actor = ownedRunner(who);
  requirePlane("astral", t("Astral.attack"), actor);
  const weapon = requireWeapon(actor, wantedItem("focus", actor, options.focus ?? ""));
  const target = aimedAt(actor, options.target);
  const values: AstralForm = {
    ...testForm(actor, { foe: target, ...astralPool(actor, weapon), ...options }),
    ...withDefaults({ stun: false, overspend: false }, options),
    target,
    weapon: weapon?.id ?? "",
  };
  const chosen = await chooseTest(dialogFor(actor), values, options, "attack");
  return chosen && postPrepared(ownedRunner(actor), prepare(ownedRunner(actor), chosen), chosen, chosen.mode);
}
