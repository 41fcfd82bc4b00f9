// The dialog of any pool: its fields, and the preview of its dice and odds.
import { inSight } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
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
import type { Preview, Question } from "../../../core/forms/question.ts";
import { counted, signed, t } from "../../../core/foundry/language.ts";
import type { Mode } from "../../../core/foundry/modes.ts";
import { unlessRefused } from "../../../core/foundry/refusal.ts";
import { partedFor } from "../../../core/ledger/bearing.ts";
import { foresee } from "../../../core/ledger/receipts.ts";
import type { Change } from "../../../core/ledger/rules/receipt.ts";
import { countIn } from "../../../core/ledger/rules/tally.ts";
import { fitting, type Modifier } from "../../../core/modifiers/rules/gather.ts";
import { askedOptions, leftOutAfter, sourceOptions } from "../../../core/modifiers/words.ts";
import { idsOf, isIn, sum, withoutBlanks } from "../../../core/rules/common.ts";
import { settings } from "../../../core/settings.ts";
import { reputationTicks } from "../campaign/standing/sway.ts";
import { pricedBoost } from "../edge/spends.ts";
import { boughtHits, MOST_DICE, MOST_WILD_DICE } from "../rules/dice.ts";
import { BOOSTS, boostsFor, isEdgeAction, SMACKDOWN_NET_HITS, suits, type BoostId } from "../rules/edge.ts";
import { DICE_TARGETS } from "../rules/modifiers.ts";
import { situationOf } from "../rules/pool.ts";
import { NAMED_TESTS, POOL_SKILLS, ROLLED_ATTRIBUTES, SPECIALTY_DICE } from "../rules/tables.ts";
import { thresholdFor } from "../rules/test-procedure.ts";
import { runnerOf, type Runner } from "../runner/model.ts";
import { POOL_MODIFIERS } from "../runner/modifiers.ts";
import { remindersOf } from "../statuses/words.ts";
import { doerOf } from "../vehicles/ties.ts";
import { partText, rollLineText } from "./lines.ts";
import { oddsOfTest } from "./odds.ts";
import {
  changesWith,
  poolChoiceOf,
  prepareTest,
  requireTestReady,
  type PreparedTest,
  type TestChoices,
  type TestContext,
} from "./prepare.ts";

export interface TestForm extends TestChoices {
  /** The roller's uuid; "" for someone made up, who is called `name`. */
  actor: string;
  name: string;
  mode: Mode;
  /** The dialog's boxes for the methods other than rolling. */
  buy?: boolean;
  smackdown?: boolean;
}

/** What differs between a test, an attack and a reply. */
export interface TestDialog<V extends TestForm> {
  title: string;
  page: string;
  rollers?: readonly Runner[];
  /** The fields that are already decided, and so are left out. */
  fixed?: readonly string[];
  context(values: V): TestContext;
  /** The hits that succeed, if this user may know. */
  needs(values: V): number | null;
  /** No dice are rolled yet, so there is nothing to spend on. */
  later?(values: V): boolean;
  noSmackdown?: boolean;
  /** Some of its dice are kept from this user, so any odds would be wrong. */
  hidesOdds?(): boolean;
  first?(values: V): Fields;
  last?(values: V): Fields;
  adjust?(values: V, changed: string): void;
  /** The uuid of whom the roll is against, or "": the likeliest foe to lose Edge. */
  against?(values: V): string;
  /** Runs when the world changes under the open dialog, and refuses if the roll can no longer be made. */
  refresh?(values: V): void;
  preview?(values: V): Preview;
  check?(values: V): void;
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
function boostsOnOffer<V extends TestForm>(
  values: V,
  actor: Runner | null,
  dialog: TestDialog<V>,
): { edge: number; boosts: BoostId[] } {
  const context = unlessRefused(() => dialog.context(values)) ?? {};
  const choice = unlessRefused(() => poolChoiceOf(values));
  const situation = choice ? situationOf(choice, actor?.system.roller ?? null, context) : {};
  const maySpend = actor && !context.boosted && !actor.system.edgeBar;
  const edge = maySpend ? edgeAfter(actor, changesWith(actor, values, context)) + (context.freeEdge ?? 0) : 0;
  const isOffered = (id: BoostId): boolean =>
    BOOSTS[id].cost <= edge && (id !== "twosGlitch" || context.opposed === true) && suits(id, situation);
  return { edge, boosts: boostsFor("before").filter((id) => id === values.boost || isOffered(id)) };
}

function spendFields<V extends TestForm>(values: V, actor: Runner | null, dialog: TestDialog<V>): Fields {
  const { edge, boosts } = boostsOnOffer(values, actor, dialog);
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
function offeredTo<V extends TestForm>(values: V, dialog: TestDialog<V>): Modifier[] {
  const roller = runnerOf(values)?.system.roller;
  const choice = unlessRefused(() => poolChoiceOf(values));
  if (!roller || !choice) return [];
  const context = unlessRefused(() => dialog.context(values)) ?? {};
  return fitting(
    roller.modifiers,
    [...DICE_TARGETS, ...(context.targets ?? [])],
    situationOf(choice, roller, context),
  );
}

function fieldsOf<V extends TestForm>(values: V, dialog: TestDialog<V>): Fields {
  const actor = runnerOf(values);
  const choice = unlessRefused(() => poolChoiceOf(values));
  const offered = offeredTo(values, dialog);
  const gear = sourceOptions(offered);
  const asked = [
    ...askedOptions(offered, POOL_MODIFIERS),
    ...reputationTicks(actor, values.test, unlessRefused(() => dialog.context(values))?.facing),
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
    ...(dialog.later?.(values) ? [] : spendFields(values, actor, dialog)),
    numberField("wild", 0, MOST_WILD_DICE, { half: true, more: true }),
    numberField("tries", 0, MOST_DICE, { half: true, more: true }),
    modeField(),
    actor &&
      doerOf(actor).system.stats.wounds &&
      values.test !== "soak" &&
      field("checkbox", "wounds", { more: true, value: choice?.wounds }),
    actor?.system.edge.rank && !dialog.noSmackdown && !dialog.later?.(values) && smackdownField(),
  ].filter((shown) => shown && !dialog.fixed?.includes(shown.name));
}

function headline({ pool, roll, thrown }: PreparedTest): string {
  if (roll.method === "buy") return counted("Card.bought", boughtHits(pool.size));
  if (roll.method === "smackdown") return t("Card.smackdown", { count: SMACKDOWN_NET_HITS });
  return withoutBlanks([
    counted("Card.dice", pool.dice),
    pool.wild && counted("Card.wild", pool.wild),
    thrown.explode && t("Card.explode"),
  ]).join(" + ");
}

function previewOf<V extends TestForm>(values: V, dialog: TestDialog<V>): Preview {
  const actor = runnerOf(values);
  const context = dialog.context(values);
  const prepared = prepareTest(actor, values, context);
  const boosted = (boost: BoostId | ""): PreparedTest | null =>
    unlessRefused(() => {
      const instead = { ...values, boost, method: "roll" as const };
      // An Edge action can change the pool from outside.
      const around = values.boost ? dialog.context(instead) : context;
      const other = prepareTest(actor, instead, around);
      if (boost) requireTestReady(actor, other, around);
      return other;
    });
  const odds =
    settings.odds.get() &&
    values.method !== "smackdown" &&
    // A Big Speech's pool is not known until its first roll is made.
    values.boost !== "bigSpeech" &&
    !dialog.later?.(values) &&
    !dialog.hidesOdds?.();
  const more = dialog.preview?.(values);
  const state = values.test === "soak" ? "fine" : (actor?.system.stats.state ?? "fine");
  return {
    ...more,
    warnings: withoutBlanks([
      actor &&
        state !== "fine" && {
          text: `${nameOf(actor)}: ${actor.system.statuses[0]?.name ?? t(`Sheet.${state}`)}`,
        },
      ...(actor && values.test !== "soak" && values.test !== "defense" ? remindersOf(actor) : []),
      ...(more?.warnings ?? []),
    ]),
    headline: headline(prepared),
    chips: [
      ...prepared.roll.parts.map((part) => ({ text: partText(part), tone: part.dice < 0 ? "bad" : "" })),
      ...prepared.roll.lines.map((line) => ({ text: rollLineText(line) })),
      ...(context.twosGlitch ? [{ text: t("Dialog.twosGlitch"), tone: "bad" }] : []),
    ],
    odds: odds ? oddsOfTest(prepared, thresholdFor(dialog.needs(values), prepared.roll), boosted) : undefined,
  };
}

export function testQuestion<V extends TestForm>(dialog: TestDialog<V>): Question<V> {
  return {
    title: dialog.title,
    game: "pools",
    page: dialog.page,
    confirm: (values) => (dialog.later?.(values) ? t("Dialog.callTeam") : t(`Method.${values.method}`)),
    refresh(values) {
      Object.assign(values, { buy: values.method === "buy", smackdown: values.method === "smackdown" });
      dialog.refresh?.(values);
    },
    fields: (values) => fieldsOf(values, dialog),
    preview: (values) => previewOf(values, dialog),
    guess: (values) => ({ foe: dialog.against?.(values) ?? "" }) as Partial<V>,
    adjust(values, changed, isByHand) {
      const typed: unknown = Reflect.get(values, changed);
      if (changed === "situation") values.modifiers = typed === 0 ? [] : [Number(typed)];
      if (changed === "buy" || changed === "smackdown") values.method = typed ? changed : "roll";
      if (changed === "gear" && Array.isArray(typed))
        values.without = leftOutAfter(values.without, sourceOptions(offeredTo(values, dialog)), typed);
      if (changed === "test") {
        Object.assign(values, { second: "", dice: 0, specialty: "" });
        if (!isByHand("attribute") || isIn(NAMED_TESTS, values.test)) values.attribute = "";
        if (!isByHand("gear")) values.without = [];
      }
      const isNewPool = changed === "test" || (changed === "attribute" && !values.test);
      if (isNewPool && (!isByHand("wounds") || values.test === "soak")) values.wounds = null;
      if (changed === "attribute" && !values.test)
        Object.assign(values, { dice: 0 }, !values.attribute && { second: "" });
      // A choice whose field has gone must not linger.
      if (changed === "actor") Object.assign(values, { specialty: "", without: [] });
      if (changed === "actor" || dialog.later?.(values)) values.method = "roll";
      if (changed === "actor" || dialog.later?.(values) || values.method !== "roll") values.boost = "";
      dialog.adjust?.(values, changed);
    },
    check(values) {
      const actor = runnerOf(values);
      const context = dialog.context(values);
      dialog.check?.(values);
      requireTestReady(actor, prepareTest(actor, values, context), context);
    },
  };
}
