// How one receipt and its plan reach the actor. play/receipts.ts decides whether they may.
import { deletion, update, type Changes } from "../compat/documents.ts";
import { Refusal } from "../compat/refusal.ts";
import { listen } from "../compat/registry.ts";
import { isOurs, type OurActor } from "../data/actors.ts";
import { cardAt } from "../data/cards.ts";
import { momentOf } from "../data/confrontation.ts";
import { settings } from "../data/settings.ts";
import { compact } from "../rules/ledger/compact.ts";
import {
  keyOf,
  RECEIPT_FORMAT,
  type Entry,
  type PlannedItem,
  type Receipt,
} from "../rules/ledger/receipt.ts";
import { reversed, runPlan } from "./plans.ts";
import { existing } from "./rights.ts";

/** What a writer says. The rest of a receipt is stamped on as it is written. */
export type Draft = Pick<Receipt, "label"> &
  Partial<Pick<Receipt, "changes" | "plan" | "audience" | "card" | "closes" | "hand">>;

const RECEIPTS = "system.ledger.receipts";
const FINISHED = "system.ledger.finished";

/** The update that takes a slot's next turn, and folds old receipts away when that is due. */
export function receiptUpdate(
  actor: OurActor,
  slot: string,
  draft: Draft,
): { key: string; json: string; changes: Changes } {
  const ledger = actor.system.folded;
  const key = keyOf(slot, (ledger.latest.get(slot)?.turn ?? -1) + 1);
  const receipt: Receipt = {
    format: RECEIPT_FORMAT,
    actor: actor.uuid,
    seq: ledger.nextSeq,
    nonce: foundry.utils.randomID(6),
    session: settings.session.get(),
    at: momentOf(actor),
    ...draft,
    changes: draft.changes ?? [],
    audience: draft.audience ?? null,
  };
  const json = JSON.stringify(receipt);
  const changes: Changes = { [`${RECEIPTS}.${key}`]: json };
  // A damaged ledger is left as it is, for repair.
  const folding = ledger.unreadable ? null : compact(ledger, [...actor.items.keys()]);
  if (folding) changes["system.ledger.base"] = JSON.stringify(folding.base);
  for (const old of folding?.remove ?? []) {
    Object.assign(
      changes,
      deletion(RECEIPTS, old),
      old in actor.system.ledger.finished && deletion(FINISHED, old),
    );
  }
  return { key, json, changes };
}

/** Writes a receipt and reads it back. False if someone else wrote the same key first. */
export async function write(actor: OurActor, slot: string, draft: Draft): Promise<boolean> {
  const uuid = actor.uuid;
  const { key, json, changes } = receiptUpdate(actor, slot, draft);
  let first: string | undefined;
  const stop = listen("updateActor", (changed: Actor) => {
    if (changed.uuid === uuid && isOurs(changed)) first ??= changed.system.ledger.receipts[key];
  });
  await update(actor, changes).finally(stop);
  if (!existing(uuid).system.folded.entries.some((entry) => entry.key === key)) throw new Refusal("notSaved");
  if (first === undefined || first === json) return true;
  // The last write to a key wins, but the first writer is already carrying out their plan: put theirs back.
  await update(existing(uuid), { [`${RECEIPTS}.${key}`]: first });
  return false;
}

export const isUnfinished = (actor: OurActor, entry: Entry): boolean =>
  entry.plan !== undefined && !actor.system.ledger.finished[entry.key];

/** Carries out the plan of a slot's last turn, and of any turn that someone takes meanwhile. */
export async function carryOut(uuid: string, slot: string): Promise<void> {
  const latest = (): Entry | undefined => existing(uuid).system.folded.latest.get(slot);
  const entry = latest();
  if (!entry?.plan) return;
  await runPlan(uuid, entry.plan);
  if (latest()?.key !== entry.key) return carryOut(uuid, slot);
  await update(existing(uuid), { [`${FINISHED}.${entry.key}`]: true });
}

export function undoDraft(actor: OurActor, entry: Entry): Draft {
  const { label, audience, hand, plan, card } = entry;
  // An item that a racing receipt deleted too stays deleted.
  const others = [...actor.system.folded.effects.keys()].filter(({ slot }) => slot !== entry.slot);
  const isOnlyOurs = ({ _id }: PlannedItem): boolean =>
    !others.some((other) => other.plan?.delete?.some((item) => item._id === _id));
  return {
    label,
    audience,
    hand,
    card: card && { id: card.id, time: card.time || (cardAt(card.id)?.time ?? 0) },
    plan:
      plan &&
      reversed({ ...plan, delete: plan.delete?.filter(isOnlyOurs) }, actor, !isUnfinished(actor, entry)),
  };
}
