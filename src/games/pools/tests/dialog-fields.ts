// The fields of any pool's dialog: the pool, the modifiers that can be ticked, and what Edge can buy.
import { inSight } from "../../../core/actors/at-hand.ts";
import {
  actorOptions,
  field,
  modeField,
  numberField,
  rollerField,
  select,
} from "../../../core/forms/common-fields.ts";
import {
  optionsOf,
  sortedOptions,
  type Fields,
  type FormField,
  type Option,
} from "../../../core/forms/fields.ts";
import { signed, t } from "../../../core/foundry/language.ts";
import { unlessRefused } from "../../../core/foundry/refusal.ts";
import { partedFor } from "../../../core/ledger/bearing.ts";
import { foresee } from "../../../core/ledger/receipts.ts";
import type { Change } from "../../../core/ledger/rules/receipt.ts";
import { countIn } from "../../../core/ledger/rules/tally.ts";
import { fitting, type Modifier, type Situation } from "../../../core/modifiers/rules/gather.ts";
import { askedOptions, sourceOptions } from "../../../core/modifiers/words.ts";
import { idsOf, isIn, sum } from "../../../core/rules/common.ts";
import { reputationTicks } from "../campaign/standing/sway.ts";
import { pricedBoost } from "../edge/spends.ts";
import { MOST_DICE, MOST_WILD_DICE } from "../rules/dice.ts";
import { BOOSTS, boostsFor, isEdgeAction, SMACKDOWN_NET_HITS, suits, type BoostId } from "../rules/edge.ts";
import { DICE_TARGETS } from "../rules/modifiers.ts";
import { situationOf, type PoolChoice } from "../rules/pool.ts";
import { NAMED_TESTS, POOL_SKILLS, ROLLED_ATTRIBUTES, SPECIALTY_DICE } from "../rules/tables.ts";
import { runnerOf, type Runner } from "../runner/model.ts";
import { POOL_MODIFIERS } from "../runner/modifiers.ts";
import { doerOf } from "../vehicles/ties.ts";
import type { TestDialog, TestForm } from "./dialog.ts";
import { changesWith, poolChoiceOf, type TestContext } from "./prepare.ts";

/** The roll as the dialog stands. Half-made choices are refused elsewhere, and must not take the fields away. */
interface Rolling {
  actor: Runner | null;
  choice: PoolChoice | null;
  context: TestContext;
  situation: Situation;
}

function rollingOf<V extends TestForm>(values: V, dialog: TestDialog<V>): Rolling {
  const actor = runnerOf(values);
  const choice = unlessRefused(() => poolChoiceOf(values));
  const context = unlessRefused(() => dialog.context(values)) ?? {};
  const situation = choice ? situationOf(choice, actor?.system.roller ?? null, context) : {};
  return { actor, choice, context, situation };
}

function specialties(actor: Runner, chosen: string): Option[] {
  const { skills, standIns } = actor.system.roller;
  const test = standIns?.[chosen] ? standIns[chosen].skill : chosen;
  if (!test || !isIn(POOL_SKILLS, test) || test === "exoticWeapons") return [];
  const skill = skills[test];
  return idsOf(SPECIALTY_DICE)
    .filter((kind) => skill.rank && skill[kind])
    .map((kind) => ({ value: kind, label: `${skill[kind]} ${signed(SPECIALTY_DICE[kind])}` }));
}

/** Every test, under two headings. `none` names the blank one. */
export const testOptions = (none: string): Option[] => [
  { value: "", label: none },
  ...sortedOptions("Test", idsOf(POOL_SKILLS)).map((one) => ({ ...one, group: t("Dialog.skills") })),
  ...sortedOptions("Test", idsOf(NAMED_TESTS)).map((one) => ({ ...one, group: t("Dialog.namedTests") })),
];

function poolFields(values: TestForm, actor: Runner): Fields {
  const { test, attribute } = values;
  const special = specialties(actor, test);
  const attributes = (none: string): Option[] => optionsOf("Attribute", ROLLED_ATTRIBUTES, none);
  const rule = actor.system.roller.standIns?.[test] ?? (isIn(POOL_SKILLS, test) && POOL_SKILLS[test]);
  const usual = rule ? t(`Attribute.${rule.attribute}`) : "–";
  return [
    select("test", testOptions(t("Dialog.noSkill")), { half: true }),
    !isIn(NAMED_TESTS, test) && select("attribute", attributes(usual), { half: true }),
    !test && attribute && select("second", attributes("–"), { half: true }),
    ((!test && !attribute) || values.dice) && numberField("dice", 0, MOST_DICE, { half: true }),
    special.length && select("specialty", [{ value: "", label: "–" }, ...special], { half: true }),
  ];
}

function edgeAfter(actor: Runner, changes: readonly Change[]): number {
  const { bearer, borne } = partedFor(actor, changes);
  return countIn((bearer ? foresee(bearer, borne) : foresee(actor, changes)).after, "edge");
}

/** The Edge that is left to spend, and the boosts that it buys for this roll. */
function boostsOnOffer(
  values: TestForm,
  { actor, context, situation }: Rolling,
): { edge: number; boosts: BoostId[] } {
  const maySpend = actor && !context.boosted && !actor.system.edgeBar;
  const edge = maySpend ? edgeAfter(actor, changesWith(actor, values, context)) + (context.freeEdge ?? 0) : 0;
  const isOffered = (id: BoostId): boolean =>
    BOOSTS[id].cost <= edge && (id !== "twosGlitch" || context.opposed === true) && suits(id, situation);
  return { edge, boosts: boostsFor("before").filter((id) => id === values.boost || isOffered(id)) };
}

function spendFields(values: TestForm, rolling: Rolling): Fields {
  const { edge, boosts } = boostsOnOffer(values, rolling);
  const options = [
    { value: "", label: "–" },
    ...boosts.map((value) => ({
      value,
      label: pricedBoost(value),
      group: isEdgeAction(value) ? t("Tactic.edgeActions") : undefined,
    })),
  ];
  const hint = values.boost && isEdgeAction(values.boost) ? t(`BoostMeans.${values.boost}`) : "";
  const foes = values.boost === "foeLoses" && inSight("pools").filter(({ uuid }) => uuid !== values.actor);
  return [
    values.method === "roll" &&
      boosts.length &&
      select("boost", options, { hint, label: `${t("Field.boost")} ${t("Dialog.held", { count: edge })}` }),
    foes && select("foe", actorOptions(foes, "–")),
    field("checkbox", "buy", { label: t("Method.buy"), hint: t("Dialog.buy") }),
  ];
}

/** Burning Edge cannot be made good in play, so it is kept well away from Roll. */
const smackdownField = (): FormField =>
  field("checkbox", "smackdown", {
    label: t("Burn.smackdown"),
    hint: t("Dialog.smackdown", { count: SMACKDOWN_NET_HITS }),
    more: true,
  });

/** The modifiers that this roll can be made with or without. */
const offeredTo = ({ actor, choice, context, situation }: Rolling): Modifier[] =>
  actor && choice
    ? fitting(actor.system.roller.modifiers, [...DICE_TARGETS, ...(context.targets ?? [])], situation)
    : [];

export const gearOptions = <V extends TestForm>(values: V, dialog: TestDialog<V>): Option[] =>
  sourceOptions(offeredTo(rollingOf(values, dialog)));

export function fieldsOf<V extends TestForm>(values: V, dialog: TestDialog<V>): Fields {
  const rolling = rollingOf(values, dialog);
  const { actor, choice, context } = rolling;
  const isLater = dialog.later?.(values);
  const offered = offeredTo(rolling);
  const gear = sourceOptions(offered);
  const asked = [
    ...askedOptions(offered, POOL_MODIFIERS),
    ...reputationTicks(actor, values.test, context.facing),
  ];
  const using = gear.map(({ value }) => value).filter((id) => !values.without.includes(id));
  return [
    rollerField(values.actor, dialog.rollers),
    ...(dialog.first?.(values) ?? []),
    ...(actor
      ? poolFields(values, actor)
      : [field("text", "name", { half: true }), numberField("dice", 0, MOST_DICE, { half: true })]),
    numberField("situation", -MOST_DICE, MOST_DICE, { half: true, value: sum(values.modifiers) }),
    ...(dialog.last?.(values) ?? []),
    gear.length && field("checks", "gear", { value: using, options: gear }),
    asked.length && field("checks", "ticked", { options: asked }),
    ...(isLater ? [] : spendFields(values, rolling)),
    numberField("wild", 0, MOST_WILD_DICE, { half: true, more: true }),
    numberField("tries", 0, MOST_DICE, { half: true, more: true }),
    modeField(),
    actor &&
      doerOf(actor).system.stats.wounds &&
      values.test !== "soak" &&
      field("checkbox", "wounds", { more: true, value: choice?.wounds }),
    actor?.system.edge.rank && !dialog.noSmackdown && !isLater && smackdownField(),
  ].filter((shown) => shown && !dialog.fixed?.includes(shown.name));
}
