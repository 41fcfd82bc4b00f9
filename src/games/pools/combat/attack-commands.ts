// The command behind a weapon's row and `api.attack`: it asks for targets, range and firing mode, and then posts.
import { inSight, targeted } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { requireActor, type ActorLike } from "../../../core/actors/rights.ts";
import { wantedItem, type ItemLike } from "../../../core/forms/arguments.ts";
import { MOST_LISTED, withDefaults, type Posted } from "../../../core/forms/choose.ts";
import { absentees, actorOptions, field, numberField, select } from "../../../core/forms/common-fields.ts";
import { optionsOf, type FormField } from "../../../core/forms/fields.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { counted, t } from "../../../core/foundry/language.ts";
import { Refusal, unlessRefused, warn } from "../../../core/foundry/refusal.ts";
import { findItem, type ItemOf } from "../../../core/items/model.ts";
import { describeChanges } from "../../../core/ledger/describe.ts";
import { foresee } from "../../../core/ledger/receipts.ts";
import { idsOf, isIn, withoutBlanks } from "../../../core/rules/common.ts";
import { list } from "../../../core/rules/input.ts";
import { FIRING_MODES, hasFiringMode, type Range } from "../rules/weapons.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { chooseTest, testForm, type TestOptions } from "../tests/choose.ts";
import type { TestDialog, TestForm } from "../tests/dialog.ts";
import { lacksAction } from "./actions.ts";
import {
  MOST_ENLARGEMENTS,
  postAttack,
  prepareAttack,
  requireAttack,
  usableRanges,
  type AttackChoices,
} from "./attack.ts";
import { damageText } from "./facts.ts";
import { followRange, measure } from "./range.ts";
import { weaponPool } from "./weapon-pool.ts";

export interface AttackOptions extends TestOptions, Partial<Omit<AttackChoices, "targets">> {
  /** By default the user's targets; an empty list for none. */
  targets?: ActorLike[] | Set<ActorLike>;
  target?: ActorLike;
}

type Form = TestForm & AttackChoices & { target: string; measured: Range };

export function requireWeapon(actor: Runner, given: ItemLike): ItemOf<"weapon"> {
  const wanted = wantedItem("weapon", actor, given);
  const weapon = findItem(actor, "weapon", wanted);
  if (!weapon) throw new Refusal("noItem", { name: nameOf(actor), item: wanted });
  return weapon;
}

/** A button for each range, with the Attack Rating that this attack would have there. */
function rangeField(actor: Runner, weapon: ItemOf<"weapon">, values: Form): FormField {
  const options = usableRanges(actor, weapon).map((range) => {
    const rating = unlessRefused(() => prepareAttack(actor, weapon, { ...values, range, targets: [] }))?.facts
      .rating;
    return { value: range, label: t(`Range.${range}`), hint: t("Dialog.rating", { rating: rating ?? "–" }) };
  });
  return field("radios", "range", {
    options,
    segmented: true,
    hint: measure(actor, weapon, values.targets).text,
  });
}

function attackDialog(actor: Runner, weapon: ItemOf<"weapon">, given: string[]): TestDialog<Form> {
  const modes = idsOf(FIRING_MODES).filter((id) => hasFiringMode(weapon.system, id));
  const others = (): Actor[] =>
    [...new Set([...given.flatMap((uuid) => actorAt(uuid) ?? []), ...inSight("pools")])].filter(
      ({ uuid }) => uuid !== actor.uuid,
    );
  const single = ({ firingMode, targets }: Form): boolean =>
    targets.length < 2 && (!isIn(FIRING_MODES, firingMode) || FIRING_MODES[firingMode].targets === 1);
  return {
    title: `${nameOf(actor)}: ${weapon.name}`,
    page: "attacks",
    fixed: ["test", "attribute", "tries"],
    context: (values) => prepareAttack(actor, weapon, values).context,
    needs: () => null,
    refresh(values) {
      if (!ownedRunner(actor).items.has(weapon.id)) throw new Refusal("itemGone");
      followRange(values, measure(actor, weapon, values.targets));
    },
    first: (values) => [
      single(values)
        ? select("target", actorOptions(others(), t("Dialog.noTarget")), { value: values.targets[0] ?? "" })
        : field("checks", "targets", { options: actorOptions(others()) }),
      rangeField(actor, weapon, values),
      modes.length > 1 && select("firingMode", optionsOf("FiringMode", modes), { half: true }),
      values.firingMode === "fullAuto" && numberField("enlargements", 0, MOST_ENLARGEMENTS, { half: true }),
    ],
    last: () => [
      lacksAction(actor, "attack") && field("checkbox", "overspend", { label: t("Dialog.attackAnyway") }),
    ],
    adjust(values, changed) {
      if (changed === "target") values.targets = withoutBlanks([values.target]);
      if (values.firingMode !== "fullAuto") values.enlargements = 0;
    },
    against: ({ targets }) => targets[0] ?? "",
    preview(values) {
      const { facts, context } = prepareAttack(actor, weapon, values);
      const { warning } = measure(actor, weapon, values.targets);
      const loaded = actor.system.loaded(weapon);
      const summary = [t("Card.rating", { rating: facts.rating }), damageText(facts.damage, facts.stun)];
      return {
        // The target's Defense Rating stays unsaid.
        lines: [
          [...summary, ...(loaded === null ? [] : [counted("Sheet.loaded", loaded)])].join(" · "),
          describeChanges(foresee(actor, context.changes ?? []).movements).join(" · "),
        ].filter(Boolean),
        warnings: withoutBlanks([
          lacksAction(actor, "attack") && {
            text: t("Refusal.overspend", { name: nameOf(actor), action: t("Action.attack") }),
          },
          warning && { text: warning },
          ...absentees(values.targets),
        ]),
      };
    },
    check: (values) => requireAttack(actor, weapon, values),
  };
}

/** Attacks with a weapon. Each target then defends from the card, and one who is hit soaks (S13). */
export async function attack(who: ActorLike, wanted: ItemLike, options: AttackOptions = {}): Posted {
  const actor = ownedRunner(who);
  const weapon = requireWeapon(actor, wanted);
  const aimedAt = targeted("pools").filter(({ uuid }) => uuid !== actor.uuid);
  // `game.user.targets` is a Set.
  const given =
    options.targets instanceof Set
      ? [...options.targets]
      : (options.targets ?? (options.target ? [options.target] : aimedAt));
  const targets = list("targets", given, MOST_LISTED).map((target) => requireActor(target as ActorLike).uuid);
  const { range, warning } = measure(actor, weapon, targets);
  const fitting = idsOf(FIRING_MODES).find(
    (id) => hasFiringMode(weapon.system, id) && FIRING_MODES[id].targets >= targets.length,
  );
  const usual: Omit<AttackChoices, "targets"> = {
    range,
    firingMode: fitting ?? "single",
    enlargements: 0,
    overspend: false,
  };
  const values: Form = {
    ...testForm(actor, { foe: targets[0], ...weaponPool(actor, weapon), ...options }),
    ...withDefaults(usual, options),
    targets,
    target: "",
    measured: range,
  };
  const chosen = await chooseTest(attackDialog(actor, weapon, targets), values, options, "attack");
  if (chosen && warning && options.dialog === false && !options.range) warn(warning);
  return chosen && postAttack(ownedRunner(actor), weapon, chosen, chosen.mode);
}
