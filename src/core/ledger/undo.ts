// Cancels receipts and reverses their plans, unless something later rests on them. Undo on a card or a sheet, Take back
// and refunds all come here.
import { nameOf, type OurActor } from "../actors/model.ts";
import { requireActor, requireOwned } from "../actors/rights.ts";
import { t, worded } from "../foundry/language.ts";
import { inQueues } from "../foundry/queue.ts";
import { Refusal } from "../foundry/refusal.ts";
import { gameOf } from "../games.ts";
import { mayRead } from "../threads/audience.ts";
import { receiptAt } from "../threads/verdicts.ts";
import { carryOut, isUnfinished, undoDraft } from "./receipt-plans.ts";
import { racersOf, writeReceipts, type Landing } from "./receipt-writes.ts";
import { firstOfEachActor } from "./receipts.ts";
import { counterKindOf } from "./rules/counter-kinds.ts";
import { activeReceipt, buildsOn, leftHanging, undoBlockedBy } from "./rules/ledger.ts";
import type { Entry } from "./rules/receipt.ts";
import { receiptIn } from "./rules/stored.ts";

declare module "./rules/counter-kinds.ts" {
  interface CounterKind {
    /** Refuses the Undo of a receipt that added to it, for a reason that the ledger cannot see. */
    requireUndoable?(actor: OurActor, entry: Entry): void;
  }
}

export const labelOf = ({ label, audience }: Entry): string =>
  mayRead(audience) ? worded(label) : t("Card.private");

export const refusalFrom = (actor: Actor, later: Entry): Refusal =>
  new Refusal("restsOn", { name: nameOf(actor), later: labelOf(later) });

/** `alongside` are the slots that are being undone with it, and so need not be undone first. */
export function requireUndoable(actor: OurActor, entry: Entry, alongside: readonly string[] = []): void {
  const blocker = undoBlockedBy(actor.system.folded, entry) ?? gameOf(actor).restsOn?.(actor, entry);
  if (blocker === "folded") throw new Refusal("tooOld");
  if (blocker && !alongside.includes(blocker.slot)) throw refusalFrom(actor, blocker);
  for (const change of entry.changes)
    if (change.kind === "add") counterKindOf(change.counter)?.requireUndoable?.(actor, entry);
}

/** Why an Undo that has landed cannot stand: it came too late, or someone built on what it takes away at that instant. */
function raceLostBy(actor: OurActor, undone: Entry, landing: Landing): Refusal | undefined {
  const { after } = landing;
  if (undone.seq <= after.base.cut) return new Refusal("tooOld");
  const needy = [...after.short, ...leftHanging(after, undone.slot)];
  const spent = racersOf(landing).find(
    (other) =>
      after.movements.has(other) &&
      (needy.includes(other) || buildsOn(other, undone) || gameOf(actor).mayRestOn?.(other, undone)),
  );
  return spent && refusalFrom(actor, spent);
}

/** A score is written whole, so it can be lowered only once every other change of it has been carried out. */
async function finishOtherRaises(uuid: string, entry: Entry): Promise<void> {
  if (!entry.plan?.initiative) return;
  const actor = requireActor(uuid);
  for (const other of actor.system.folded.latest.values())
    if (other.slot !== entry.slot && other.plan?.initiative && isUnfinished(actor, other))
      await carryOut(uuid, other.slot);
}

/** For the same reason, an Undo that crossed with another change of the score is made again from what that left. */
async function redoAfterRacers(uuid: string, entry: Entry, landing: Landing): Promise<void> {
  if (!entry.plan?.initiative || !racersOf(landing).some(({ plan }) => plan?.initiative)) return;
  const { slot } = entry;
  await writeReceipts([{ actor: uuid, slot, draft: receiptIn(entry) }]);
  await finishOtherRaises(uuid, entry);
  await writeReceipts([{ actor: uuid, slot, draft: undoDraft(requireActor(uuid), entry) }]);
}

interface Undoing {
  actor: string;
  slot: string;
}

/** A cost that two have paid is given back to both, while both exist. */
function withRestOfCost({ actor, slot }: Undoing): Undoing[] {
  const rest = receiptAt(actor, slot)?.alsoOn;
  return [...(rest && receiptAt(rest, slot) ? [{ actor: rest, slot }] : []), { actor, slot }];
}

type Active = Undoing & { entry: Entry };
type WhyNot = () => Refusal | undefined;

const stillActive = (some: readonly Undoing[]): Active[] =>
  some.flatMap(({ actor, slot }) => {
    const entry = activeReceipt(requireOwned(actor).system.folded, slot);
    return entry ? { actor, slot, entry } : [];
  });

/** Undoes one receipt on each actor. If one has lost a race, all are put back, and this resolves to the reason. */
async function undoBatch(batch: readonly Active[], whyNot?: WhyNot): Promise<Refusal | undefined> {
  for (const { actor, entry } of batch) await finishOtherRaises(actor, entry);
  const landings = await writeReceipts(
    batch.map((one) => ({ ...one, draft: undoDraft(requireActor(one.actor), one.entry) })),
  );
  const race = landings
    .map(([{ actor, entry }, landing]) => landing.isFirst && raceLostBy(requireActor(actor), entry, landing))
    .find((reason) => reason instanceof Refusal);
  let refusal: Refusal | undefined;
  for (const [{ actor, slot, entry }, landing] of landings) {
    if (!landing.isFirst) continue;
    const lost = race ?? whyNot?.();
    // The change is put back in its old place, so that what rests on it is covered again.
    if (lost) await writeReceipts([{ actor, slot, draft: receiptIn(entry) }]);
    else await redoAfterRacers(actor, entry, landing);
    await carryOut(actor, slot);
    refusal ??= lost;
  }
  return refusal;
}

/**
 * Cancels these changes, in the order given, or none if one of them is refused. `whyNot` is a further check, made before
 * and again once the writes have landed. Resolves to false if there was nothing to undo.
 */
export function undoAll(wanted: readonly Undoing[], whyNot?: WhyNot): Promise<boolean> {
  const undoings = wanted.flatMap(withRestOfCost);
  const uuids = undoings.map(({ actor }) => actor);
  return inQueues(uuids, async () => {
    let left = stillActive(undoings);
    const slots = left.map(({ slot }) => slot);
    for (const { actor, entry } of left) requireUndoable(requireActor(actor), entry, slots);
    let refusal = left.length ? whyNot?.() : undefined;
    while (left.length && !refusal) {
      const batch = firstOfEachActor(left);
      refusal = await undoBatch(batch, whyNot);
      left = stillActive(left.filter((undoing) => !batch.includes(undoing)));
    }
    if (refusal) throw refusal;
    return slots.length > 0;
  });
}

export const undoReceipt = ({ uuid }: Actor, slot: string): Promise<boolean> =>
  undoAll([{ actor: uuid, slot }]);
