// Adds, merges and clears Conditions through the ledger (P16 to P18). The commands and a roll's consequences call it.
import { isFromNewer } from "../../../core/actors/model.ts";
import { postNotice } from "../../../core/cards/notices.ts";
import { t } from "../../../core/foundry/language.ts";
import { selectedMode } from "../../../core/foundry/modes.ts";
import { iconPath } from "../../../core/foundry/system.ts";
import { itemsOf, type ItemOf } from "../../../core/items/model.ts";
import { freshSlot } from "../../../core/ledger/hand-edits.ts";
import { derivedId, toCreate, toDelete, type NewItem } from "../../../core/ledger/plans.ts";
import { recordChange } from "../../../core/ledger/receipts.ts";
import { slotOf, type Plan } from "../../../core/ledger/rules/receipt.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { addressFor } from "../../../core/threads/audience.ts";
import type { Character } from "../character/model.ts";
import {
  CONDITIONS,
  majorFor,
  MAJORS,
  MINORS_PER_MAJOR,
  type ConditionId,
  type MajorId,
} from "../rules/conditions.ts";

export const conditionItem = (status: ConditionId): NewItem => ({
  name: t(`Condition.${status}`),
  type: "condition",
  img: iconPath(status),
  system: { status, ...CONDITIONS[status] },
});

/** The Major to preselect if this Condition would be the third Minor; else null (P17). */
export function majorIfThirdMinor(
  actor: Character,
  arriving: { severity?: string; leadsTo?: string },
): MajorId | null {
  const held = actor.system.minors.slice(0, MINORS_PER_MAJOR - 1).map((item) => item.system);
  if (arriving.severity === "major" || held.length < MINORS_PER_MAJOR - 1) return null;
  return majorFor([...held, { leadsTo: arriving.leadsTo ?? "" }]);
}

/** Adds a Condition. A third Minor is never created: the Major takes its place, and the other two go. */
export function conditionPlan(actor: Character, condition: NewItem, seed: string, major?: string): Plan {
  const preselected = majorIfThirdMinor(actor, condition.system);
  if (!preselected) return { create: [toCreate(condition, seed)] };
  return {
    create: [toCreate(conditionItem(oneOf("major", major ?? preselected, MAJORS)), seed)],
    delete: actor.system.minors.slice(0, MINORS_PER_MAJOR - 1).map(toDelete),
  };
}

/** Switches on a Condition that the actor lacks. Two people who do so at once mean one, even if it becomes a Major. */
export async function addCondition(actor: Character, status: ConditionId, major?: string): Promise<void> {
  const slot = freshSlot("give");
  const label = { key: "gainedTerm", term: `Condition.${status}` };
  const known = new Set(actor.system.folded.latest.keys());
  const wasSwitchedOn = (): boolean =>
    actor.statuses.has(status) ||
    [...actor.system.folded.movements.keys()].some(
      (entry) => !known.has(entry.slot) && entry.label.term === label.term,
    );
  await recordChange(actor, slot, () =>
    wasSwitchedOn() ? null : { label, plan: conditionPlan(actor, conditionItem(status), slot, major) },
  );
}

const threeOf = (actor: Character): ItemOf<"condition">[] =>
  actor.system.minors.sort((a, b) => (a.id < b.id ? -1 : 1)).slice(0, MINORS_PER_MAJOR);

/** The slot depends on the three alone, so every screen makes the same Major. */
function mergeSlot(actor: Character): string {
  const ids = threeOf(actor).map(({ id }) => id);
  return slotOf(derivedId(ids.join()), "merge");
}

/** Whether there are three Minors, and their becoming a Major has not been undone. */
export const isMergeDue = (actor: Character): boolean =>
  threeOf(actor).length === MINORS_PER_MAJOR && !actor.system.folded.latest.has(mergeSlot(actor));

/**
 * Three Minors become one Major (P17). This catches three that arrived unnoticed: by a macro, or by two cards applied
 * at one instant. Unless `major` is chosen, an Undo is respected.
 */
export async function mergeMinors(actor: Character, major?: MajorId): Promise<void> {
  if (threeOf(actor).length < MINORS_PER_MAJOR || isFromNewer(actor)) return;
  const slot = mergeSlot(actor);
  const merged = await recordChange(actor, slot, () => {
    if (slot !== mergeSlot(actor) || (!major && !isMergeDue(actor))) return null;
    const becomes = major ?? majorFor(threeOf(actor).map((item) => item.system));
    return {
      label: { key: "merged" },
      plan: { create: [toCreate(conditionItem(becomes), slot)], delete: threeOf(actor).map(toDelete) },
    };
  });
  if (merged) await mergeMinors(actor);
}

/** Clears one instance of a Condition, and tells the table what that took. */
export function clearCondition(actor: Character, id: string): Promise<ChatMessage | null> {
  const held = (): ItemOf<"condition"> | undefined =>
    itemsOf(actor, "condition").find((item) => item.id === id);
  const condition = held();
  if (!condition) return Promise.resolve(null);
  const mode = selectedMode();
  return postNotice([actor], {
    label: { key: "recovered", name: condition.name },
    note: condition.system.howToRecover,
    address: addressFor(mode === "blind" ? "gm" : mode, actor.uuid),
    does: () => (held() ? { plan: { delete: [toDelete(condition)] } } : null),
  });
}
