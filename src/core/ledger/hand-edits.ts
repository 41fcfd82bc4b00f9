// Counters that someone sets by hand, on a sheet, on a token or in a macro's update. Each becomes a receipt.
import type { OurActor } from "../actors/model.ts";
import { requireActor } from "../actors/rights.ts";
import { updateUnchecked } from "../foundry/documents.ts";
import { readFigure } from "../rules/figures.ts";
import { wholeNumber } from "../rules/input.ts";
import { toDelete } from "./plans.ts";
import { foldingUpdate, receiptUpdate, type ReceiptDraft } from "./receipt-writes.ts";
import { countOf, foresee, recordChange } from "./receipts.ts";
import { leastOf } from "./rules/changes.ts";
import { counterKindOf, counterKinds, MOST_COUNT } from "./rules/counter-kinds.ts";
import { add, slotOf, spend, type Change } from "./rules/receipt.ts";
import { typedInto } from "./rules/tally.ts";

/** A slot for a change that no card stands behind. */
export const freshSlot = (step: string): string => slotOf(foundry.utils.randomID(), step);

const capOn = (actor: OurActor, counter: string): number | undefined =>
  counterKindOf(counter)?.mostByHand?.(actor);

const byHand = (changes: Change[]): ReceiptDraft | null =>
  changes.length ? { label: { key: "hand" }, changes, hand: true } : null;

/** How far a counter would really move by this much, after these other changes. */
function movableBy(actor: OurActor, earlier: readonly Change[], counter: string, by: number): number {
  const after = (changes: readonly Change[]): number => countOf(actor, counter, changes);
  return after([...earlier, { ...add(counter, by), most: capOn(actor, counter) }]) - after(earlier);
}

/** The totals that must follow a counter to this figure by hand. None is ever below what its counter has held. */
function totalsAfter(actor: OurActor, counter: string, figure: number): [total: string, figure: number][] {
  const held = countOf(actor, counter);
  return counterKinds.entries
    .filter(([, { totalOf }]) => totalOf === counter && figure !== held)
    .map(([total]) => [total, Math.max(countOf(actor, total), held) + Math.max(0, figure - held)]);
}

/**
 * The receipt that brings these counters to these figures, as far as their limits allow; null if none would move. It
 * stores differences, because a card that is applied at the same instant must still count.
 *   A counter shows 2 and the GM types 5, while a card takes 1 off it.
 *   The receipt says +3, so the counter ends at 4 whichever lands first.
 */
export function handDraft(actor: OurActor, wanted: Map<string, number>): ReceiptDraft | null {
  const held = (counter: string): number => countOf(actor, counter);
  for (const [counter, { keepsUpWith: leader }] of counterKinds.entries) {
    const raised = leader && wanted.get(leader);
    if (raised && raised > held(leader) && held(counter) === held(leader) && !wanted.has(counter))
      wanted.set(counter, raised);
  }
  const totals = [...wanted].flatMap(([counter, figure]) => totalsAfter(actor, counter, figure));
  for (const [total, figure] of totals) if (!wanted.has(total)) wanted.set(total, figure);

  const changes: Change[] = [];
  for (const [counter, value] of wanted) {
    const by = movableBy(actor, changes, counter, value - countOf(actor, counter, changes));
    if (!by) continue;
    if (counterKindOf(counter)?.isUsedUp) changes.push(by < 0 ? spend(counter, -by) : add(counter, by));
    else
      changes.push({
        kind: "typed",
        counter,
        by,
        seen: held(typedInto(counter)),
        most: capOn(actor, counter),
      });
  }
  return byHand(changes);
}

function numberIn(counter: string, value: unknown, field = counter): number {
  const number = typeof value === "string" && value.trim() ? readFigure(value) : value;
  const { most } = counterKindOf(counter) ?? {};
  const limit = Math.max(MOST_COUNT, typeof most === "number" ? most : 0);
  return wholeNumber(field, number, -limit, limit);
}

/** `field` is what a refusal calls it. */
export const figureIn = (counter: string, value: unknown, field = counter): number =>
  Math.max(leastOf(counter), numberIn(counter, value, field));

async function recordByHand(actor: OurActor, draft: (now: OurActor) => ReceiptDraft | null): Promise<void> {
  if (!actor.pack) {
    await recordChange(actor, freshSlot("hand"), () => draft(requireActor(actor)));
    return;
  }
  // Nobody plays an actor in a compendium, so there is no race to guard against.
  const drafted = draft(actor);
  if (drafted)
    await updateUnchecked(actor, {
      ...receiptUpdate(actor, freshSlot("hand"), drafted).changes,
      ...foldingUpdate(actor),
    });
}

/** The same receipt also removes what the new figure uses up, so that one Undo brings back both. */
function withUsedUp(actor: OurActor, counter: string, draft: ReceiptDraft | null): ReceiptDraft | null {
  const item =
    draft &&
    !actor.pack &&
    counterKindOf(counter)?.usesUpByHand?.(actor, counter, countOf(actor, counter, draft.changes));
  return draft && item ? { ...draft, plan: { delete: [toDelete(item)] } } : draft;
}

/** Sets any counter by hand. */
export const setCounter = (actor: OurActor, counter: string, value: unknown): Promise<void> =>
  recordByHand(actor, (now) =>
    withUsedUp(now, counter, handDraft(now, new Map([[counter, figureIn(counter, value)]]))),
  );

/** Moves a counter by hand, as `+2` on a token's bar does. Unlike two typed figures, two such moves add up. */
export const shiftCounter = (actor: OurActor, counter: string, amount: unknown): Promise<void> =>
  recordByHand(actor, (now) => {
    const wanted = numberIn(counter, amount);
    const added = wanted > 0 && counterKindOf(counter)?.addedByHand?.(now, wanted);
    if (added) return byHand(foresee(now, [added]).movements.length ? [added] : []);
    const by = movableBy(now, [], counter, wanted);
    const totals = totalsAfter(now, counter, countOf(now, counter) + by)
      .map(([total, figure]) => add(total, figure - countOf(now, total)))
      .filter((change) => change.by);
    return byHand(by ? [{ ...add(counter, by), most: capOn(now, counter) }, ...totals] : []);
  });
