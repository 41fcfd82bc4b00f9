// What a roll is about, at the top of its dialog: the task, the intent, the aspect and the Goal (P1, P5, P15).
import { field, select } from "../../../core/forms/common-fields.ts";
import { optionsOf, type Fields, type FormField } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { describeChanges } from "../../../core/ledger/describe.ts";
import { foresee } from "../../../core/ledger/receipts.ts";
import { settings } from "../../../core/settings.ts";
import { asPhrase, asSentence } from "../../../core/story/told.ts";
import type { Character } from "../character/model.ts";
import { GOAL_USES, type GoalUse } from "../rules/ledger.ts";
import { ASPECTS } from "../rules/roll.ts";
import { taskText } from "./facts.ts";
import type { TaskAndIntent } from "./fun-once.ts";

export const taskField = (): FormField => field("text", "task", { placeholder: t("Task.task") });
export const intentField = (): FormField => field("text", "intent", { placeholder: t("Task.intent") });

/** The part of the task and intent that a GM's request has fixed, as a sentence for the dialog's head. */
export function fixedTask(stated: TaskAndIntent, fixed: readonly string[] = []): string {
  const set = (name: keyof TaskAndIntent): string => (fixed.includes(name) ? stated[name] : "");
  return asSentence(taskText({ task: set("task"), intent: set("intent") }));
}

export const aspectField = (): FormField =>
  select("aspect", optionsOf("Aspect", ASPECTS, "–"), { half: true });

const hasGoal = (actor: Character | null): actor is Character =>
  Boolean(actor?.system.isLegend && actor.system.goal);

export const goalFields = (actor: Character | null): Fields => [
  hasGoal(actor) && select("goal", optionsOf("Goal", GOAL_USES, "–"), { half: true }),
];

/** What these choices do for the Goal. A Trick always says so, since paying for it forgoes the Goal's die. */
export function goalLine(
  actor: Character | null,
  { goal: use, pay, trick }: { goal: GoalUse | ""; pay: boolean; trick: string },
): string {
  if (!hasGoal(actor)) return "";
  const goal = asPhrase(actor.system.goal);
  if (pay) return t("Trick.paidGoal", { goal });
  if (!use) return trick && t("Trick.rolledGoal", { goal });
  const { movements } = foresee(actor, [{ kind: "goal", use, session: settings.session.get() }]);
  return t("Task.goalEarns", { goal, earns: describeChanges(movements).join(" · ") });
}
