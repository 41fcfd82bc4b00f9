// The dialog of a Personal Skills roll: on the table, as Help, or in a Contest.
import {
  absentees,
  actorOptions,
  field,
  modeField,
  rollerField,
  select,
} from "../../../core/forms/common-fields.ts";
import { sortedOptions, type Fields, type Option } from "../../../core/forms/fields.ts";
import type { Preview, Question } from "../../../core/forms/question.ts";
import { t } from "../../../core/foundry/language.ts";
import type { Mode } from "../../../core/foundry/modes.ts";
import { findItem, itemsOf } from "../../../core/items/model.ts";
import { requireAffordable } from "../../../core/ledger/receipts.ts";
import { fitting, gather, type Modifier } from "../../../core/modifiers/rules/gather.ts";
import { askedOptions, leftOutAfter, sourceOptions } from "../../../core/modifiers/words.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { settings } from "../../../core/settings.ts";
import { asSentence } from "../../../core/story/told.ts";
import { characterOf, type Character } from "../character/model.ts";
import { SKILL_MODIFIERS } from "../character/modifiers.ts";
import { CATEGORIES } from "../rules/categories.ts";
import { conditionDomain, ROLL_TARGETS } from "../rules/modifiers.ts";
import { paidTrickCost, requireUseLeft } from "../tricks/cost.ts";
import { usesText, wayField } from "../tricks/dialog.ts";
import { textOfTrick } from "../tricks/model.ts";
import { repeatedCard } from "./fun-once.ts";
import { rollChips } from "./lines.ts";
import { oddsOfSkill, type SkillAim } from "./odds.ts";
import {
  prepareSkill,
  requireSkillReady,
  skillModifiers,
  skillSituation,
  type PreparedSkill,
  type RollContext,
  type SkillChoices,
} from "./prepare.ts";
import { knownCategory } from "./skill-model.ts";
import { aspectField, fixedTask, goalFields, goalLine, intentField, taskField } from "./story-fields.ts";

export interface SkillForm extends SkillChoices {
  /** The roller's uuid; "" for someone made up, who is called `name`. */
  actor: string;
  name: string;
  mode: Mode;
  /** These two are uuids, or "". */
  setupFor: string;
  opponent: string;
  /** Pay for the Trick, and do not roll (P13). */
  pay: boolean;
  /** The dialog's list of skills and Tricks: an item's id, or "" for a skill that the roller lacks. */
  pick: string;
}

/** What differs between a roll on the table, a Help, a challenge and an answer. */
export interface SkillDialog {
  title: string;
  context: RollContext;
  aim: SkillAim;
  /** Set for a reply, whose thread decides whether its dice wait for a throw. */
  isCalled?: boolean;
  /** Those who could roll, if there is a choice. */
  rollers?: readonly Character[];
  /** Those who could roll the Execution, if this can be a Setup. */
  executors?: readonly Actor[];
  /** Fields that the GM or the click has already decided. */
  fixed?: readonly string[];
  /** What a GM asked for. Only a Trick can stand in for it. */
  asked?: Pick<SkillChoices, "skill" | "category" | "unskilled">;
  /** Skills' Categories by name, from the compendiums. */
  known?: ReadonlyMap<string, string>;
  first?(values: SkillForm): Fields;
  /** Runs when the world changes under the open dialog, and refuses if the roll can no longer be made. */
  refresh?(values: SkillForm): void;
  check?(values: SkillForm): void;
}

/** Nobody could step in on a blind roll, and its roller could not throw it. */
const mayCall = ({ pay, mode }: SkillForm, { isCalled }: SkillDialog): boolean =>
  isCalled === undefined && !pay && mode !== "blind";

/** Whether the dice of this roll wait until helpers have stepped in (P20). */
export const isCall = (values: SkillForm, dialog: SkillDialog): boolean =>
  dialog.isCalled ?? (values.helpFirst && mayCall(values, dialog));

/** What is settled before the dialog opens: the task that the GM set, and a Trick's text and uses. */
function introOf(values: SkillForm, { fixed }: SkillDialog): string {
  const actor = characterOf(values);
  const trick = actor && findItem(actor, "trick", values.trick);
  return withoutBlanks([
    fixedTask(values, fixed),
    trick && asSentence(textOfTrick(trick)),
    trick && usesText(actor, trick),
  ]).join(" ");
}

function confirmText(values: SkillForm, dialog: SkillDialog): string {
  if (!isCall(values, dialog)) return t(values.pay ? "Dialog.pay" : "Dialog.roll");
  if (!dialog.isCalled) return t("Help.callNow");
  return t(dialog.context.kind === "help" ? "Help.stepIn" : "Button.answer");
}

function whatFields(values: SkillForm, { context, known, asked }: SkillDialog): Fields {
  const actor = characterOf(values);
  if (!actor)
    return [
      field("text", "name", { half: true }),
      field("text", "skill", { half: true }),
      field("checkbox", "skilled"),
    ];
  const helping = context.kind === "help";
  const tricks = helping
    ? []
    : itemsOf(actor, "trick").map(({ id, name }) => ({ value: id, label: t("Label.trick", { name }) }));
  if (asked) {
    const own = { value: findItem(actor, "skill", asked.skill)?.id ?? "", label: asked.skill };
    // The list stays while it names a Trick, so that one which is gone can give way to the skill.
    return [(tricks.length || values.trick) && select("pick", [own, ...tricks])];
  }
  const skills = itemsOf(actor, "skill").map(({ id, name }) => ({ value: id, label: name }));
  const options = [
    ...skills,
    ...tricks,
    { value: "", label: t(helping ? "Column.unskilled" : "Dialog.otherSkill") },
  ];
  const naming = !helping && !values.pick;
  return [
    select("pick", options, helping ? { label: t("Field.skill") } : {}),
    naming && field("text", "skill", { half: true, suggestions: [...(known?.keys() ?? [])] }),
    naming && select("category", sortedOptions("Category", CATEGORIES, "–"), { half: true }),
  ];
}

/** What this roll can be made with or without: the Minors that hinder it now, the Items that fit, and the questions. */
function offeredTo(
  values: SkillForm,
  { context }: SkillDialog,
): { hindering: string[]; items: Option[]; asked: Option[] } {
  const actor = characterOf(values);
  const situation = skillSituation(actor, values, context);
  const offered = fitting(skillModifiers(actor), ROLL_TARGETS, situation);
  const isMinor = ({ source }: Modifier): boolean => source.id === conditionDomain(source.name);
  return {
    hindering: gather(offered.filter(isMinor), ROLL_TARGETS, situation).lines.map(
      ({ source }) => source.name,
    ),
    items: sourceOptions(offered.filter((one) => !isMinor(one))),
    asked: askedOptions(offered, SKILL_MODIFIERS),
  };
}

function fieldsOf(values: SkillForm, dialog: SkillDialog): Fields {
  const { context, rollers, executors } = dialog;
  const actor = characterOf(values);
  const { legendDice, advantages, minors } = actor?.system ?? {};
  const rolls = !values.pay;
  const hasTask = context.kind !== "help";
  const onTable = context.kind === "skill";
  const isTrick = onTable && values.trick !== "";
  const conditions = [...new Set(minors?.filter(({ system }) => system.active).map(({ name }) => name))].map(
    (name) => ({ value: name, label: name }),
  );
  const { hindering, items, asked } = offeredTo(values, dialog);
  const using = items.map(({ value }) => value).filter((id) => !values.without.includes(id));
  return [
    rollerField(values.actor, rollers),
    ...(hasTask ? [taskField(), intentField()] : []),
    ...(dialog.first?.(values) ?? []),
    ...whatFields(values, dialog),
    actor && isTrick && wayField(actor, values.pay),
    onTable && aspectField(),
    ...(hasTask && rolls ? goalFields(actor) : []),
    rolls &&
      legendDice?.value &&
      // Beside the choice of paying, it would read as the same thing.
      field("checkbox", "legendDie", { hint: t("Dialog.held", { count: legendDice.value }), more: isTrick }),
    rolls &&
      advantages &&
      field("checkbox", "storedAdvantage", { hint: t("Dialog.held", { count: advantages }) }),
    rolls && field("checkbox", "advantages", { half: true }),
    rolls && field("checkbox", "disadvantages", { half: true }),
    rolls && onTable && field("checkbox", "longShot", { half: true }),
    mayCall(values, dialog) && field("checkbox", "helpFirst", { half: true }),
    rolls && conditions.length && field("checks", "conditions", { options: conditions, value: hindering }),
    rolls && items.length && field("checks", "items", { options: items, value: using }),
    rolls && asked.length && field("checks", "ticked", { options: asked }),
    executors && select("setupFor", actorOptions(executors, "–"), { more: true, half: true }),
    modeField(),
    actor &&
      hasTask &&
      rolls &&
      findItem(actor, "skill", values.skill) &&
      field("checkbox", "unskilled", { more: true }),
  ].filter((shown) => shown && !dialog.fixed?.includes(shown.name));
}

function previewOf(values: SkillForm, { context, aim }: SkillDialog): Preview {
  const actor = characterOf(values);
  const earlier = repeatedCard(values);
  const warnings = withoutBlanks([
    earlier && { text: t("Card.funOnce"), card: earlier },
    ...absentees([values.opponent]),
  ]);
  const lines = withoutBlanks([context.kind !== "help" && goalLine(actor, values)]);
  if (values.pay) return { headline: t("Outcome.success"), lines, warnings };

  const prepare = (changes: Partial<SkillForm> = {}): PreparedSkill =>
    prepareSkill(actor, { ...values, ...changes }, context);
  const prepared = prepare();
  const { roll, net } = prepared;
  const spends = withoutBlanks([
    actor?.system.legendDice.value && "legendDie",
    actor?.system.advantages && "storedAdvantage",
  ] as const);
  const compared = spends.map((spend): [string, PreparedSkill, PreparedSkill] => [
    t(`Odds.${spend}`),
    prepare({ [spend]: false }),
    prepare({ [spend]: true }),
  ]);
  const cancels = net === "plain" && roll.sources.some(({ by }) => by);
  return {
    headline: `${t(roll.skilled ? "Column.skilled" : "Column.unskilled")} · ${t(`Dialog.${cancels ? "cancelled" : net}`)}`,
    chips: rollChips(roll, context.kind !== "skill"),
    lines,
    warnings,
    odds: settings.odds.get() ? oddsOfSkill(prepared, aim, compared) : undefined,
  };
}

/** The list entry for the skill or Trick that the choices name. */
export function pickFor(values: SkillForm): string {
  const actor = characterOf(values);
  return (
    (actor && (findItem(actor, "trick", values.trick) ?? findItem(actor, "skill", values.skill))?.id) ?? ""
  );
}

export function skillQuestion(dialog: SkillDialog): Question<SkillForm> {
  const { title, context } = dialog;
  return {
    title,
    game: "skills",
    page: { skill: "table", help: "help", contest: "contests" }[context.kind],
    intro: (values) => introOf(values, dialog),
    confirm: (values) => confirmText(values, dialog),
    refresh: (values) => dialog.refresh?.(values),
    fields: (values) => fieldsOf(values, dialog),
    preview: (values) => previewOf(values, dialog),
    guess: ({ pick, skill }) =>
      pick || dialog.asked ? {} : { category: knownCategory(dialog.known, skill) },
    adjust(values, changed, isByHand) {
      const actor = characterOf(values);
      if (changed === "actor")
        Object.assign(values, {
          pick: pickFor(values),
          legendDie: false,
          storedAdvantage: false,
          conditions: null,
        });
      const typed: unknown = Reflect.get(values, changed);
      if (changed === "items" && Array.isArray(typed))
        values.without = leftOutAfter(values.without, offeredTo(values, dialog).items, typed);
      if (changed === "way") values.pay = typed === "pay";
      if (values.pay) Object.assign(values, { legendDie: false, storedAdvantage: false });
      if (changed !== "pick" || !actor) return;
      const trick = findItem(actor, "trick", values.pick)?.id ?? "";
      Object.assign(values, {
        trick,
        skill: findItem(actor, "skill", values.pick)?.name ?? "",
        pay: false,
        unskilled: false,
      });
      if (!isByHand("conditions")) values.conditions = null;
      Object.assign(values, trick ? { category: dialog.asked?.category ?? "" } : dialog.asked);
    },
    check(values) {
      const actor = characterOf(values);
      dialog.check?.(values);
      if (actor && values.trick) requireUseLeft(actor, values.trick);
      if (actor && values.pay) requireAffordable(actor, paidTrickCost(actor, values.trick).changes);
      else requireSkillReady(actor, prepareSkill(actor, values, context), context);
    },
  };
}
