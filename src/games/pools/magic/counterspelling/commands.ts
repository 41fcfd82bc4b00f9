// The command behind Counterspell: it asks whom to shield, or which spell to dispel (M9).
import { inReach } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { requireActor, someone, type ActorLike } from "../../../../core/actors/rights.ts";
import { sidesWith } from "../../../../core/actors/sides.ts";
import { userText } from "../../../../core/forms/arguments.ts";
import { MOST_LISTED, uuidOf, uuidsOf, withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { absentees, actorOptions, field, select } from "../../../../core/forms/common-fields.ts";
import { optionsOf, type Fields } from "../../../../core/forms/fields.ts";
import { percent } from "../../../../core/forms/odds.ts";
import type { Preview } from "../../../../core/forms/question.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { list, oneOf } from "../../../../core/rules/input.ts";
import { settings } from "../../../../core/settings.ts";
import { overspendWarning, requireAction } from "../../combat/actions.ts";
import { chanceOfServices } from "../../rules/calling.ts";
import { specialtyFor } from "../../rules/pool.ts";
import { asRunner, ownedRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../../tests/choose.ts";
import type { TestDialog, TestForm } from "../../tests/dialog.ts";
import { prepareTest } from "../../tests/prepare.ts";
import {
  DRAIN_CHOICES,
  drainChoiceFields,
  postWithDrain,
  withAction,
  type DrainChoices,
  type DrainingRoll,
} from "../../drain/post.ts";
import { diceAgainstDispelling } from "../rules/counterspell.ts";
import { SUSTAINING, type Sustained } from "../../rules/sustaining.ts";
import { areaField, choosable, standingIn, type Aimed } from "../spells/area.ts";
import { requireSorcery } from "../spells/commands.ts";
import { isMeantBy } from "../../sustaining/commands.ts";
import { allSustained } from "../../sustaining/held.ts";
import { spellOnText } from "../../sustaining/words.ts";

const ACTION = "counterspell";
const USES = ["shield", "dispel"] as const;

/** `spell` is the id of the card of the one to dispel. */
type Form = TestForm & DrainChoices & Aimed & { use: string; spell: string };

export interface CounterspellOptions extends TestOptions {
  /** The sustained spell to dispel: its name, or its card or that card's id. With none, it is a shield. */
  spell?: string | ChatMessage;
  /** The middle of a shield, by default the counterspeller; or just whom it covers. */
  target?: ActorLike;
  targets?: ActorLike[];
  overspend?: boolean;
}

/** The sustained spells that this user can know of, each with only such subjects. The other side's come first. */
function dispellable(actor: Runner): Sustained[] {
  const known = new Set(uuidsOf([actor, ...inReach("pools")]));
  const isAllys = ({ caster }: Sustained): number => {
    const other = runnerOf({ actor: caster });
    return Number(other !== null && sidesWith(actor.uuid)(other));
  };
  return allSustained()
    .map((spell) => ({ ...spell, subjects: spell.subjects.filter((one) => known.has(one.actor)) }))
    .filter(
      ({ isShield, isForm, caster, subjects }) =>
        !isShield && !isForm && (known.has(caster) || subjects.length > 0),
    )
    .sort((a, b) => isAllys(a) - isAllys(b));
}

function requireSustained(actor: Runner, wanted: string): Sustained {
  const spell = dispellable(actor).find(isMeantBy(wanted));
  if (!spell) throw new Refusal("spellOver");
  return spell;
}

function prepare(actor: Runner, form: Form): DrainingRoll<"counterspell"> {
  const isShield = oneOf("use", form.use, USES) === "shield";
  const common = {
    type: "counterspell",
    label: { key: "term", term: "Action.counterspell" },
    action: ACTION,
    context: withAction(actor, ACTION, { domains: ["counterspelling"], opposed: !isShield }),
  } as const;
  if (isShield) {
    const shielded = [...new Set(form.targets)].map((uuid) => someone(asRunner(requireActor(uuid))));
    return { ...common, facts: { shielded } };
  }
  const spell = requireSustained(actor, form.spell);
  // The card must not name a caster who is out of sight.
  const seen = inReach("pools").find(({ uuid }) => uuid === spell.caster);
  return {
    ...common,
    facts: {
      cast: spell.id,
      caster: { actor: spell.caster, name: seen ? nameOf(seen) : t("Card.opponent") },
    },
    opposition: { name: spellOnText(spell), dice: diceAgainstDispelling(spell.drain) },
    others: [spell.caster],
  };
}

function fieldsOf(actor: Runner, form: Form): Fields {
  const spells = dispellable(actor).map((spell) => ({ value: spell.id, label: spellOnText(spell) }));
  const isShield = form.use === "shield";
  return [
    (spells.length || !isShield) &&
      field("radios", "use", {
        label: t("Action.counterspell"),
        options: optionsOf("CounterspellUse", USES),
        segmented: true,
      }),
    isShield && select("target", actorOptions(choosable(actor, form)), { label: t("Spells.middle") }),
    isShield && areaField(actor, form, SUSTAINING.shieldRadius),
    !isShield && spells.length && select("spell", spells),
  ];
}

/** The exact chances that a dispelling weakens the spell, and that it ends it. */
function dispellingOdds(actor: Runner, form: Form, spell: Sustained, dice: number): string {
  if (!settings.odds.get() || form.method !== "roll") return "";
  const { thrown } = prepareTest(actor, form, prepare(actor, form).context);
  // Net hits against bare dice are what a summoning counts as services.
  const winsBy = (netHits: number): string => percent(chanceOfServices(thrown, dice, netHits));
  return t("Counterspell.odds", { weakens: winsBy(1), ends: winsBy(spell.hits) });
}

function previewOf(actor: Runner, form: Form): Preview {
  const warnings = withoutBlanks([overspendWarning(actor, ACTION)]);
  const rounds = counted("Counterspell.rounds", actor.system.stats.attributes.magic);
  if (form.use === "shield") return { lines: [t("Counterspell.eachHit", { rounds })], warnings };
  const spell = requireSustained(actor, form.spell);
  const dice = diceAgainstDispelling(spell.drain);
  const words = { hits: counted("Card.netHits", spell.hits), dice: counted("Card.dice", dice) };
  return {
    lines: withoutBlanks([t("Counterspell.resists", words), dispellingOdds(actor, form, spell, dice)]),
    warnings: [
      ...warnings,
      ...(inReach("pools").some(({ uuid }) => uuid === spell.caster) ? absentees([spell.caster]) : []),
    ],
  };
}

const dialogFor = (actor: Runner): TestDialog<Form> => ({
  title: `${nameOf(actor)}: ${t("Action.counterspell")}`,
  page: "counterspelling",
  fixed: [...POOL_FIELDS, "tries"],
  context: (form) => prepare(actor, form).context,
  needs: () => null,
  first: (form) => fieldsOf(actor, form),
  last: () => drainChoiceFields(actor, ACTION, null),
  adjust(form, changed) {
    if (changed === "use") form.spell = dispellable(actor)[0]?.id ?? "";
    if (changed === "target") form.targets = standingIn(actor, form.target, SUSTAINING.shieldRadius);
  },
  preview: (form) => previewOf(actor, form),
  check(form) {
    if (prepare(actor, form).facts.shielded?.length === 0) throw new Refusal("nobody");
    requireAction(actor, ACTION, form.overspend);
  },
});

/** Shields those who stand near against spells, or dispels a sustained one. */
export async function counterspell(who: ActorLike, options: CounterspellOptions = {}): Posted {
  const actor = ownedRunner(who);
  requireSorcery(actor, t("Action.counterspell"));
  const named = options.spell instanceof ChatMessage ? options.spell.id : options.spell;
  const spell = named == null ? "" : requireSustained(actor, userText("spell", named)).id;
  const target = uuidOf(options.target) || actor.uuid;
  const targets = options.targets
    ? list("targets", options.targets, MOST_LISTED).map((one) => requireActor(one).uuid)
    : standingIn(actor, target, SUSTAINING.shieldRadius);
  const specialty = specialtyFor(actor.system.skills.sorcery, ["Counterspelling", "Antimagie"]);
  const pool = { test: "sorcery", attribute: "", second: "", dice: 0, tries: 0 };
  const values: Form = {
    ...testForm(actor, { specialty, ...options, ...pool }),
    ...withDefaults(DRAIN_CHOICES, options),
    use: spell ? "dispel" : "shield",
    spell,
    target,
    targets,
  };
  const chosen = await chooseTest(dialogFor(actor), values, options, "counterspell");
  return chosen && postWithDrain(ownedRunner(actor), prepare(ownedRunner(actor), chosen), chosen);
}
