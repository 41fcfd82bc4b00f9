// How receipts reach the actors. receipts.ts and undo.ts decide whether they may.
import { isOurs, type OurActor } from "../actors/model.ts";
import { requireActor } from "../actors/rights.ts";
import { momentOf } from "../encounters/confrontation.ts";
import { deletion, updateActors, updateUnchecked, type Changes } from "../foundry/documents.ts";
import { listen } from "../foundry/hooks.ts";
import { Refusal } from "../foundry/refusal.ts";
import { settings } from "../settings.ts";
import { compact } from "./rules/compact.ts";
import { RECEIPT_FORMAT } from "./rules/formats.ts";
import type { Ledger } from "./rules/ledger.ts";
import { keyOf, type Entry, type Receipt } from "./rules/receipt.ts";
import { keyOfBase, type Base } from "./rules/stored.ts";
import { changesToStore } from "./sharing.ts";

/** What a writer says. The rest of a receipt is stamped on as it is written. */
export type ReceiptDraft = Pick<Receipt, "label"> &
  Partial<
    Pick<Receipt, "changes" | "plan" | "audience" | "card" | "closes" | "attackHits" | "hand" | "alsoOn">
  >;

const BASES = "system.ledger.bases";
const RECEIPTS = "system.ledger.receipts";
export const FINISHED = "system.ledger.finished";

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
