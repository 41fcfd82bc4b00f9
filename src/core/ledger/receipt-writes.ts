// How receipts and their plans reach the actors. receipts.ts and undo.ts decide whether they may.
import { isOurs, type OurActor } from "../actors/model.ts";
import { requireActor } from "../actors/rights.ts";
import { cardAt } from "../cards/card.ts";
import { momentOf } from "../encounters/confrontation.ts";
import { deletion, updateActors, updateUnchecked, type Changes } from "../foundry/documents.ts";
import { listen } from "../foundry/hooks.ts";
import { Refusal } from "../foundry/refusal.ts";
import { settings } from "../settings.ts";
import { reversedPlan, runPlan } from "./plans.ts";
import { compact } from "./rules/compact.ts";
import { RECEIPT_FORMAT } from "./rules/formats.ts";
import type { Ledger } from "./rules/ledger.ts";
import { keyOf, type Entry, type Plan, type Receipt } from "./rules/receipt.ts";
import { keyOfBase, type Base } from "./rules/stored.ts";
import { changesToStore } from "./sharing.ts";

/** What a writer says. The rest of a receipt is stamped on as it is written. */
export type ReceiptDraft = Pick<Receipt, "label"> &
  Partial<
    Pick<Receipt, "changes" | "plan" | "audience" | "card" | "closes" | "attackHits" | "hand" | "alsoOn">
  >;

const BASES = "system.ledger.bases";
const RECEIPTS = "system.ledger.receipts";
const FINISHED = "system.ledger.finished";

export const baseUpdate = (base: Base): Changes => ({
  [`${BASES}.${keyOfBase(base)}`]: JSON.stringify(base),
});

/** The update that takes a slot's next revision. */
export function receiptUpdate(
  actor: OurActor,
  slot: string,
  draft: ReceiptDraft,
): { key: string; changes: Changes } {
  const ledger = actor.system.folded;
  const key = keyOf(slot, (ledger.latest.get(slot)?.revision ?? -1) + 1);
  const receipt: Receipt = {
    format: RECEIPT_FORMAT,
    actor: actor.uuid,
    seq: ledger.nextSeq,
    nonce: foundry.utils.randomID(6),
    session: settings.session.get(),
    at: momentOf(actor),
    ...draft,
    // A receipt that is put back in its old place has been worked out already.
    changes: "seq" in draft ? (draft.changes ?? []) : changesToStore(actor, draft.changes ?? []),
    audience: draft.audience ?? null,
  };
  return { key, changes: { [`${RECEIPTS}.${key}`]: JSON.stringify(receipt) } };
}

/** The update that folds old receipts away, to go out with the next receipt; null while none is due. */
export function foldingUpdate(actor: OurActor): Changes | null {
  const ledger = actor.system.folded;
  // A damaged ledger is left as it is, for repair.
  const folding = ledger.unreadable ? null : compact(ledger, [...actor.items.keys()]);
  return (
    folding &&
    Object.assign(
      baseUpdate(folding.base),
      ...ledger.baseKeys.map((key) => deletion(BASES, key)),
      ...folding.remove.map((key) => deletion(RECEIPTS, key)),
      ...folding.remove
        .filter((key) => key in actor.system.ledger.finished)
        .map((key) => deletion(FINISHED, key)),
    )
  );
}

/** A receipt to write. `actor` is a uuid, because a token's actor can be rebuilt after any write. */
export interface Writing {
  actor: string;
  slot: string;
  draft: ReceiptDraft;
}

/** What a write found when it landed. */
export interface Landing {
  /** False if someone else had written the same key first. */
  isFirst: boolean;
  entry: Entry;
  /** The ledger as the writer saw it, and at the instant that the key arrived. */
  before: Ledger;
  after: Ledger;
}

/** The receipts of other slots that landed while this one was on its way. */
export function racersOf({ entry, before, after }: Landing): Entry[] {
  const known = new Set(before.entries.map(({ key }) => key));
  return after.entries.filter(({ slot, key }) => slot !== entry.slot && !known.has(key));
}

/** Writes one receipt on each of these actors, in as few requests as Foundry allows, and pairs each with its landing. */
export async function writeReceipts<W extends Writing>(writings: readonly W[]): Promise<[W, Landing][]> {
  const sent = writings.map((writing) => {
    const { actor: uuid, slot, draft } = writing;
    const actor = requireActor(uuid);
    return {
      writing,
      uuid,
      actor,
      before: actor.system.folded,
      folding: foldingUpdate(actor),
      ...receiptUpdate(actor, slot, draft),
    };
  });
  const arrivals = new Map<string, { after: Ledger; entry: Entry; json: string }>();
  const noteArrival = (actor: Actor | null): void => {
    const key = actor && !arrivals.has(actor.uuid) && sent.find(({ uuid }) => uuid === actor.uuid)?.key;
    if (!key || !isOurs(actor)) return;
    const { folded, ledger } = actor.system;
    const entry = folded.entries.find((stored) => stored.key === key);
    const json = ledger.receipts[key];
    if (entry && json) arrivals.set(actor.uuid, { after: folded, entry, json });
  };
  const stops = [
    listen("updateActor", noteArrival),
    listen("updateToken", (token: TokenDocument) => noteArrival(token.actor)),
  ];
  try {
    // Deleting keys is left to a token's own actor, which is how open systems do it.
    const alone = sent.filter(({ actor, folding }) => actor.token && folding);
    const together = sent.filter((one) => !alone.includes(one));
    for (const batch of [together, ...alone.map((one) => [one])])
      await updateActors(
        batch.map(({ actor, changes, folding }) => ({ actor, changes: { ...changes, ...folding } })),
      );
  } finally {
    for (const stop of stops) stop();
  }

  const landings: [W, Landing][] = [];
  for (const { writing, uuid, key, changes, before } of sent) {
    noteArrival(requireActor(uuid));
    const arrival = arrivals.get(uuid);
    if (!arrival) throw new Refusal("notSaved");
    const isFirst = arrival.json === changes[`${RECEIPTS}.${key}`];
    // The last write to a key wins, but the first writer is already carrying out their plan: put theirs back.
    if (!isFirst) await updateUnchecked(requireActor(uuid), { [`${RECEIPTS}.${key}`]: arrival.json });
    landings.push([writing, { isFirst, before, ...arrival }]);
  }
  return landings;
}

/** Whether a receipt's plan was cut off, or is still on its way. */
export const isUnfinished = (actor: OurActor, entry: Entry): boolean =>
  entry.plan !== undefined && !actor.system.ledger.finished[entry.key];

/** The ids of the items that these plans, in order, leave deleted. An id can be used again. */
function leftDeleted(plans: readonly Plan[]): Set<string> {
  const ids = new Set<string>();
  for (const plan of plans) {
    for (const { _id } of plan.create ?? []) ids.delete(_id);
    for (const { _id } of plan.delete ?? []) ids.add(_id);
  }
  return ids;
}

/**
 * The plan that mends what a slow plan has just done. It can land after a later one, and bring back an Item, a field or a score
 * that the later one had done away with.
 *   Receipt 7 creates an Item and receipt 8 deletes it, but 8 is carried out first and finds nothing.
 *   Once 7 has run, this gives the plan that deletes the Item after all.
 */
function overruled({ system: { folded } }: OurActor, entry: Entry): Plan {
  const later = folded.entries
    .filter((other) => other.seq > entry.seq && folded.latest.get(other.slot) === other)
    .flatMap(({ plan }) => plan ?? []);
  const deleted = leftDeleted(later);
  const { create, edit, initiative } = entry.plan ?? {};
  const laterEdits = later.flatMap((plan) => plan.edit ?? []);
  return {
    edit: edit?.flatMap(({ item, name, to }) =>
      Object.entries(to).flatMap(([path, value]) => {
        const last = laterEdits.findLast((other) => other.item === item && path in other.to);
        return last ? { item, name, from: { [path]: value }, to: { [path]: last.to[path] } } : [];
      }),
    ),
    delete: create?.filter(({ _id }) => deleted.has(_id)),
    initiative:
      initiative && later.findLast((plan) => plan.initiative?.combatant === initiative.combatant)?.initiative,
  };
}

/** Carries out the plan of a slot's last revision, and of any revision that someone takes meanwhile. */
export async function carryOut(uuid: string, slot: string): Promise<void> {
  const latest = (): Entry | undefined => requireActor(uuid).system.folded.latest.get(slot);
  const entry = latest();
  if (!entry?.plan) return;
  await runPlan(uuid, entry.plan);
  if (latest()?.key !== entry.key) return carryOut(uuid, slot);
  await runPlan(uuid, overruled(requireActor(uuid), entry));
  await updateUnchecked(requireActor(uuid), { [`${FINISHED}.${entry.key}`]: true });
}

/**
 * The receipt that undoes this one. It has no changes, since the fold just skips what it cancels, but it reverses the
 * plan.
 */
export function undoDraft(actor: OurActor, entry: Entry): ReceiptDraft {
  const { label, audience, hand, plan, card } = entry;
  const isOtherAndFinished = (other: Entry): boolean =>
    other.slot !== entry.slot && !isUnfinished(actor, other);
  // An item that a racing receipt has deleted too stays deleted. One that has yet to do so may still give way.
  const others = [...actor.system.folded.movements.keys()].filter(isOtherAndFinished);
  const deleted = leftDeleted(others.flatMap((other) => other.plan ?? []));
  const toRestore = plan?.delete?.filter(({ _id }) => !deleted.has(_id));
  // So does a field that a racer has set in the same way, where neither could give way.
  const theirs = others.flatMap((other) => (other.seq === entry.seq && other.plan?.edit) || []);
  const edit = plan?.edit?.filter(
    (own) => !theirs.some((one) => JSON.stringify(one) === JSON.stringify(own)),
  );
  const later = actor.system.folded.entries.filter(
    (other) => other.seq > entry.seq && isOtherAndFinished(other),
  );
  return {
    label,
    audience,
    hand,
    card: card && { id: card.id, time: card.time || (cardAt(card.id)?.time ?? 0) },
    plan:
      plan &&
      reversedPlan(
        { ...plan, delete: toRestore, edit },
        actor,
        later.flatMap((other) => other.plan ?? []),
      ),
  };
}
