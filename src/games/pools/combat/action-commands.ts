// The command that takes one of the round's actions, and tells the table (S7, C2).
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import { postNotice } from "../../../core/cards/notices.ts";
import { momentOf } from "../../../core/encounters/confrontation.ts";
import { initiativeAddress } from "../../../core/encounters/initiative.ts";
import { askUnlessSkipped, withDefaults, type Asking } from "../../../core/forms/choose.ts";
import { field, select } from "../../../core/forms/common-fields.ts";
import { sortedOptions } from "../../../core/forms/fields.ts";
import { confirmed } from "../../../core/forms/form.ts";
import type { Question } from "../../../core/forms/question.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { freshSlot } from "../../../core/ledger/hand-edits.ts";
import { recordChange } from "../../../core/ledger/receipts.ts";
import type { Change } from "../../../core/ledger/rules/receipt.ts";
import { isIn, withoutBlanks } from "../../../core/rules/common.ts";
import { wholeNumber } from "../../../core/rules/input.ts";
import { ACTIONS } from "../rules/actions.ts";
import { ACTION_EFFECTS, FEATS } from "../rules/maneuvers.ts";
import { paceOf, ruleOf } from "../rules/statuses.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { endEffects } from "../statuses/held.ts";
import { levelOptions } from "../statuses/words.ts";
import { doerOf } from "../vehicles/ties.ts";
import {
  actionChanges,
  isRepeat,
  lacksAction,
  overspendText,
  requireAction,
  requireSpend,
} from "./actions.ts";
import { rollFeat } from "./feats.ts";

export interface ActionOptions extends Asking {
  /** Spend it even if none is left. */
  overspend?: boolean;
  /** For Take Cover: how many quarters of the body it hides. */
  level?: number;
}

/** Spending an action that is not left only warns, and the user can allow it (S7). Null if they decline. */
export async function mayOverspend(
  actor: Runner,
  action: string,
  { overspend = false, dialog = true }: ActionOptions,
): Promise<boolean | null> {
  if (overspend || !dialog || !lacksAction(actor, action)) return overspend;
  const warning = (): string => overspendText(ownedRunner(actor), action);
  return (await confirmed(t(`Action.${action}`), warning, t("Field.overspend"), "pools")) || null;
}

function actionQuestion(actor: Runner): Question<{ action: string; level: number }> {
  const named = (["minor", "major"] as const).flatMap((cost) =>
    sortedOptions("Action", ACTIONS[cost]).map((option) => ({
      ...option,
      label: `${option.label} (${t(`ActionCost.${cost}`)})`,
      group: t(`ActionCost.${cost}`),
    })),
  );
  return {
    title: `${nameOf(actor)}: ${t("Button.act")}`,
    game: "pools",
    page: "maneuvers",
    confirm: () => t("Button.act"),
    refresh: () => void ownedRunner(actor),
    fields: ({ action }) => [
      select("action", named),
      action === "takeCover" && field("radios", "level", { options: levelOptions("cover"), segmented: true }),
    ],
  };
}

/** Refuses an action that the actor's statuses rule out, or that would do nothing. */
function requirePossible(actor: Runner, action: string): void {
  const words = { name: nameOf(actor), action: t(`Action.${action}`) };
  if ((action === "move" || action === "sprint") && !paceOf(actor.system.statuses)[action])
    throw new Refusal("heldFast", words);
  if (action === "takeAim" && isRepeat(actor, action)) throw new Refusal("aimed", words);
}

/** What the card adds. A second Move only warns, since the GM may allow it. */
const noteOn = (actor: Runner, action: string): string =>
  withoutBlanks([
    action === "move" && t("Tactic.moves", { metres: paceOf(actor.system.statuses).move }),
    isRepeat(actor, action) && t("Tactic.movedAgain"),
  ]).join(" ");

async function takeAction(
  actor: Runner,
  action: string,
  level: number,
  overspend: boolean,
  asks: boolean,
): Promise<boolean> {
  requirePossible(actor, action);
  const told = { address: initiativeAddress(actor), note: noteOn(actor, action) };
  if (isIn(FEATS, action)) {
    requireAction(actor, action, overspend);
    return (await rollFeat(actor, action, { ...told, overspend, asks })) !== null;
  }
  const label = { key: "term", term: `Action.${action}` };
  const does = (): { changes: Change[] } => {
    const now = ownedRunner(actor);
    const changes = actionChanges(now, action, level);
    requirePossible(now, action);
    requireAction(now, action, overspend);
    if (!momentOf(now) && !changes.length) throw new Refusal("noConfrontation", { name: nameOf(now) });
    return { changes };
  };
  // An exchange is bookkeeping, of which the tracker says enough.
  if (requireSpend(action) === action)
    return recordChange(actor, freshSlot("act"), () => ({ label, ...does() }));
  const notice = await postNotice([actor], { label, does, ...told });
  for (const id of ACTION_EFFECTS[action]?.ends ?? []) await endEffects(ownedRunner(actor), id);
  return notice !== null;
}

/**
 * Takes one of the round's actions (S7). `action` is a named action's id, "majorToMinor" or "minorsToMajor"; with
 * none, the user picks.
 */
export async function spendAction(
  who: ActorLike,
  action?: string,
  options: ActionOptions = {},
): Promise<boolean> {
  const actor = ownedRunner(doerOf(ownedRunner(who)));
  const asks = !action && options.dialog !== false;
  const values = withDefaults({ action: "move", level: 1 }, { action, level: options.level });
  const chosen = await askUnlessSkipped(actionQuestion(actor), values, { dialog: asks });
  if (!chosen) return false;
  requireSpend(chosen.action);
  const level = wholeNumber("level", chosen.level, 1, ruleOf("cover").levels);
  const overspend = await mayOverspend(actor, chosen.action, options);
  return overspend !== null && takeAction(actor, chosen.action, level, overspend, asks);
}
