// Makes each change to an actor exactly once, whoever else is writing at that instant. undo.ts takes them back.
import { isOurs, nameOf, type OurActor } from "../actors/model.ts";
import { requireActor, requireOwned } from "../actors/rights.ts";
import { actorAt } from "../foundry/documents.ts";
import { inQueue, inQueues } from "../foundry/queue.ts";
import { Refusal } from "../foundry/refusal.ts";
import { withoutBlanks } from "../rules/common.ts";
import { partedFor } from "./bearing.ts";
import { counterName, whenIs } from "./counters.ts";
import { carryOut, isUnfinished, undoDraft } from "./receipt-plans.ts";
import { racersOf, writeReceipts, type Landing, type ReceiptDraft, type Writing } from "./receipt-writes.ts";
import { changeKinds, countAt } from "./rules/changes.ts";
import { counterKindOf, counterKinds, familyOf } from "./rules/counter-kinds.ts";
import { activeReceipt, isInReach } from "./rules/ledger.ts";
import type { Add, Change } from "./rules/receipt.ts";
import { previewFor, sharingFor, sharingOf } from "./sharing.ts";

/** How often a change gives way to other people's before it is refused. */
const MOST_RETRIES = 8;

/** What these changes would do to the actor now. Every change comes this way before it is written. */
export function foresee(actor: OurActor, changes: readonly Change[]): ReturnType<typeof previewFor> {
  // A misspelt counter would otherwise be stored for ever.
  for (const change of changes) if (change.kind === "add") counterKinds.get(familyOf(change.counter));
  const { bearer, borne, own } = partedFor(actor, changes);
  const preview = previewFor(actor, own);
  if (!bearer || !borne.length) return preview;
  const { movements, short } = previewFor(bearer, borne);
  return { ...preview, movements: [...movements, ...preview.movements], short: [...short, ...preview.short] };
}

/** What a counter holds now, or would hold after these changes. */
export function countOf(actor: OurActor, counter: string, after: readonly Change[] = []): number {
  const tally = after.length || sharingOf(actor) ? foresee(actor, after).after : actor.system.folded.tally;
  return countAt(tally, counter, whenIs(actor));
}

export function requireAffordable(actor: OurActor, changes: readonly Change[]): void {
  const { bearer, borne } = partedFor(actor, changes);
  if (bearer && borne.length) requireAffordable(requireOwned(bearer), borne);
  for (const { counter } of changes.filter(isCost)) counterKindOf(counter)?.requireSpendable?.(actor);
  const [counter] = foresee(actor, changes).short;
  if (counter) throw new Refusal("short", { name: nameOf(actor), what: counterName(counter) });
}

/** A change that someone wants made. */
export interface Deed extends Writing {
  /** Asked once it has landed: whether something outside this actor's ledger has meanwhile overtaken it. */
  isOvertaken?(): boolean;
}

/**
 * Whether a draft was worked out from how the actor stood, and so could be wrong after any other change. A gain or
 * damage is right whatever came first, and a plain cost is right unless it falls short.
 */
const readsTheActor = ({ changes = [], plan }: ReceiptDraft): boolean =>
  plan !== undefined || changes.some((change) => changeKinds.get(change.kind).readsTheActor?.(change));

/**
 * Whether a receipt that has just landed must be undone and worked out again. Two seats can each work out a change
 * before they hear of the other's; the one that lands second sees that, and gives way.
 *   Two seats each buy the next rank of something at rank 3, and both pay for rank 4.
 *   The second receipt is undone, and is made again at the price of rank 5.
 */
function mustGiveWay(deed: Deed, landing: Landing): boolean {
  const { entry, before, after } = landing;
  // It was so slow that the ledger may have been folded past its place.
  if (!isInReach(after, entry) && activeReceipt(after, entry.slot)) return true;
  const fellShort = after.short.length > before.short.length && entry.changes.some(isCost);
  return (
    (racersOf(landing).length > 0 && (fellShort || readsTheActor(deed.draft))) ||
    deed.isOvertaken?.() === true
  );
}

const isCost = (change: Change): change is Add => change.kind === "add" && change.atLeast !== undefined;

/** A draft that reads items or a score needs every earlier plan to have been carried out. True if any had not. */
async function finishEarlierPlans({ actor: uuid, draft }: Deed): Promise<boolean> {
  const actor = requireActor(uuid);
  const unfinished = [...actor.system.folded.latest.values()].filter((entry) => isUnfinished(actor, entry));
  if (!unfinished.length || !readsTheActor(draft)) return false;
  for (const { slot } of unfinished) await carryOut(uuid, slot);
  return true;
}

/** A request holds one receipt for each actor, so an actor's further ones wait for the next batch. */
export const firstOfEachActor = <T extends { actor: string }>(wanted: readonly T[]): T[] =>
  wanted.filter(({ actor }, index) => wanted.findIndex((other) => other.actor === actor) === index);

const sharingIn = ({ actor, draft }: Deed): ReturnType<typeof sharingFor> =>
  sharingFor(requireActor(actor), draft.changes);

/** A change to shared counters is worked out from how they stand, so a batch holds only one for each who share. */
function firstOfEachSharing(wanted: readonly Deed[]): Deed[] {
  const ids = wanted.map((deed) => sharingIn(deed)?.id);
  return wanted.filter((_, index) => !ids[index] || ids.indexOf(ids[index]) === index);
}

/** The actors' own queues, and those of whatever they share. */
const queuesOf = (uuids: readonly string[]): string[] =>
  uuids.flatMap((uuid) => {
    const actor = actorAt(uuid);
    return withoutBlanks([uuid, isOurs(actor) && sharingOf(actor)?.id]);
  });

/** The Undo of a receipt that gives way. Its plan has not been carried out, so there is none to reverse. */
function givingWay({ actor: uuid, slot }: Deed): Writing[] {
  const actor = requireActor(uuid);
  const entry = activeReceipt(actor.system.folded, slot);
  return entry ? [{ actor: uuid, slot, draft: { ...undoDraft(actor, entry), plan: undefined } }] : [];
}

/** Writes one receipt on each actor, undoes those that have lost a race, and resolves to the rest. */
async function writeOrGiveWay(batch: readonly Deed[]): Promise<[Deed, Landing][]> {
  for (const { actor, draft } of batch) requireAffordable(requireActor(actor), draft.changes ?? []);
  const seen = new Map(batch.map((deed) => [deed, sharingIn(deed)?.othersShares()]));
  const landings = await writeReceipts(batch);
  const isStaleShare = (deed: Deed, landing: Landing): boolean =>
    seen.get(deed) !== undefined &&
    (racersOf(landing).length > 0 || seen.get(deed) !== sharingIn(deed)?.othersShares());
  const overtaken = landings.filter(
    ([deed, landing]) => landing.isFirst && (mustGiveWay(deed, landing) || isStaleShare(deed, landing)),
  );
  await writeReceipts(overtaken.flatMap(([deed]) => givingWay(deed)));
  return landings.filter((landed) => !overtaken.includes(landed));
}

/**
 * Makes changes to several actors, each exactly once, and resolves to those that this call made. Foundry has no
 * transactions, so it writes first and then looks at what else has landed:
 *   1. It asks `deeds` what is wanted, once this tab's earlier writes to these actors are done.
 *   2. It writes one receipt on each actor. If another seat wrote that key first, the change is theirs to finish.
 *   3. It undoes each receipt that `mustGiveWay`, and carries out the plans of the rest.
 *   4. It goes back to 1 while any are left, telling `deeds` of those made so far.
 */
export function recordAll(
  uuids: readonly string[],
  deeds: (made: readonly Deed[]) => Deed[],
): Promise<Deed[]> {
  return inQueues(queuesOf(uuids), async () => {
    const made: Deed[] = [];
    const settled = new Set<string>();
    const due = (): Deed[] =>
      deeds(made).filter(
        ({ actor, slot }) =>
          !settled.has(actor + slot) && !activeReceipt(requireOwned(actor).system.folded, slot),
      );

    for (let retries = 0; retries <= MOST_RETRIES;) {
      let wanted = due();
      for (const deed of wanted) if (await finishEarlierPlans(deed)) wanted = due();
      const batch = firstOfEachSharing(firstOfEachActor(wanted));
      const landings = await writeOrGiveWay(batch);
      for (const [deed, { isFirst }] of landings) {
        settled.add(deed.actor + deed.slot);
        if (!isFirst) continue;
        await carryOut(deed.actor, deed.slot);
        made.push(deed);
      }
      if (landings.length < batch.length) retries++;
      else if (batch.length === wanted.length) return made;
    }
    throw new Refusal("busy");
  });
}

/** The same for one change. Resolves to false if it had been made already, or `draft` finds nothing to do. */
export async function recordChange(
  { uuid }: Actor,
  slot: string,
  draft: () => ReceiptDraft | null | undefined,
): Promise<boolean> {
  const made = await recordAll([uuid], () => {
    const drafted = activeReceipt(requireOwned(uuid).system.folded, slot) ? null : draft();
    return drafted ? [{ actor: uuid, slot, draft: drafted }] : [];
  });
  return made.length > 0;
}

/** Carries out the plan of a slot's receipt, if that was cut off. */
export function finishPlan(who: Actor, slot: string): Promise<void> {
  return inQueue(who.uuid, async () => {
    const actor = requireOwned(who);
    const entry = actor.system.folded.latest.get(slot);
    if (entry && isUnfinished(actor, entry)) await carryOut(actor.uuid, slot);
  });
}
