// The dialog of a Personal Skills roll: on the table, as Help, or in a Contest.
import { absentees } from "../../../core/forms/common-fields.ts";
import type { Preview, Question } from "../../../core/forms/question.ts";
import { t } from "../../../core/foundry/language.ts";
import { findItem } from "../../../core/items/model.ts";
import { requireAffordable } from "../../../core/ledger/receipts.ts";
import { leftOutAfter } from "../../../core/modifiers/words.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { settings } from "../../../core/settings.ts";
import { asSentence } from "../../../core/story/told.ts";
import { characterOf } from "../character/model.ts";
import { paidTrickCost, requireUseLeft } from "../tricks/cost.ts";
import { usesText } from "../tricks/dialog.ts";
import { textOfTrick } from "../tricks/model.ts";
import { fieldsOf, offeredTo } from "./fields.ts";
import { isCall, type SkillDialog, type SkillForm } from "./form.ts";
import { repeatedCard } from "./fun-once.ts";
import { rollChips } from "./lines.ts";
import { oddsOfSkill } from "./odds.ts";
import { prepareSkill, requireSkillReady, type PreparedSkill } from "./prepare.ts";
import { knownCategory } from "./skill-model.ts";
import { fixedTask, goalLine } from "./story-fields.ts";
import { unansweredBy } from "./unanswered.ts";

/** What is settled before the dialog opens: the task that the GM set, and a Trick's text and uses. */
function introOf(values: SkillForm, { intro, fixed }: SkillDialog): string {
  const actor = characterOf(values);
  const trick = actor && findItem(actor, "trick", values.trick);
  return withoutBlanks([
    intro,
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

function previewOf(values: SkillForm, { context, aim, isUnprompted }: SkillDialog): Preview {
  const actor = characterOf(values);
  const earlier = repeatedCard(values);
  const warnings = withoutBlanks([
    isUnprompted && unansweredBy(values.actor),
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

const NOTHING_SPENT = { legendDie: false, storedAdvantage: false };

/** Names the skill or Trick that has been picked from the list, and resets what went with the last. */
function followPick(values: SkillForm, { asked }: SkillDialog, keepsConditions: boolean): void {
  const actor = characterOf(values);
  if (!actor) return;
  const trick = findItem(actor, "trick", values.pick)?.id ?? "";
  const skill = findItem(actor, "skill", values.pick)?.name ?? "";
  Object.assign(values, { trick, skill, pay: false, unskilled: false });
  if (!keepsConditions) values.conditions = null;
  Object.assign(values, trick ? { category: asked?.category ?? "" } : asked);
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
      const typed: unknown = Reflect.get(values, changed);
      if (changed === "actor")
        Object.assign(values, { ...NOTHING_SPENT, pick: pickFor(values), conditions: null });
      if (changed === "items" && Array.isArray(typed))
        values.without = leftOutAfter(values.without, offeredTo(values, dialog).items, typed);
      if (changed === "way") values.pay = typed === "pay";
      if (values.pay) Object.assign(values, NOTHING_SPENT);
      if (changed === "pick") followPick(values, dialog, isByHand("conditions"));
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
