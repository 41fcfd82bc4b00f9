// Writes on a card what would otherwise vanish with an actor, an old receipt or a deleted roll. copies.ts reads it.
import type { OurActor } from "../actors/model.ts";
import { isActiveGmOr } from "../actors/rights.ts";
import { cardAt, type Card } from "../cards/card.ts";
import { kindOf } from "../cards/kinds.ts";
import { updateAllUnchecked, type Changes } from "../foundry/documents.ts";
import { inQueue } from "../foundry/queue.ts";
import type { Entry } from "../ledger/rules/receipt.ts";
import { rollsAround } from "./card-index.ts";
import { isWorthCopying, receiptCopy } from "./copies.ts";
import { whyCardIsVoid } from "./verdicts.ts";

/**
 * Only its author or a GM can write on a card. The GM does it if there is one, since it is GMs who delete actors, and
 * then the copy is on its way before the deletion.
 */
const isScribeOf = ({ message }: Card): boolean => isActiveGmOr(message.author?.id === game.user.id);

/** What is waiting to be written: for each card's id, the values of paths inside its `system`. */
let waiting = new Map<string, Changes>();

function queueWrite(card: Card, path: string, value: unknown): void {
  // The first value of a key is the one that counts, as in the ledger.
  waiting.set(card.id, { [path]: value, ...waiting.get(card.id) });
}

/** Writes all that is waiting in one request, so that twenty targets do not make twenty. */
function writeWaiting(): Promise<void> {
  return inQueue("copies", async () => {
    const updates = [...waiting].flatMap(([id, values]) => {
      const facts = cardAt(id)?.facts;
      const missing = Object.entries(values).filter(
        ([path]) => facts && !foundry.utils.getProperty(facts, path),
      );
      return missing.length
        ? { _id: id, ...Object.fromEntries(missing.map(([path, value]) => [`system.${path}`, value])) }
        : [];
    });
    waiting = new Map();
    if (updates.length) await updateAllUnchecked("ChatMessage", updates);
  });
}

function noteReceipts(actor: OurActor, entries: readonly Entry[], mayWrite: (card: Card) => boolean): void {
  for (const entry of entries) {
    // A duplicated actor of format 1 still holds receipts that were written on its original.
    const card = entry.actor === actor.uuid && isWorthCopying(entry) && cardAt(entry.card?.id ?? "");
    if (!card || !mayWrite(card)) continue;
    const [key, json] = receiptCopy(actor, entry);
    queueWrite(card, `copies.${key}`, json);
  }
}

/** Copies receipts that have just arrived. Every client calls this, and one of them writes. */
export function copyReceipts(actor: OurActor, entries: readonly Entry[]): Promise<void> {
  noteReceipts(actor, entries, isScribeOf);
  return writeWaiting();
}

/** Copies whatever was missed: as the GM arrives, and before these actors are deleted. */
export function copyAllReceipts(actors: readonly OurActor[]): Promise<void> {
  for (const actor of actors)
    noteReceipts(
      actor,
      [...actor.system.folded.latest.values()],
      ({ message }) => game.user.isGM || message.isAuthor,
    );
  return writeWaiting();
}

/** The cards that a roll closed stay closed when it is deleted. Call it while the roll is still in the index. */
export function keepClosed(deleted: Card): Promise<void> {
  const { root, link } = deleted.facts;
  const last = !root && kindOf(deleted).isRoll ? rollsAround(deleted).before?.id : undefined;
  const origin = !whyCardIsVoid(deleted) ? link.to : undefined;
  for (const card of [cardAt(last ?? ""), cardAt(origin ?? "")])
    if (card && kindOf(card).isRoll && isScribeOf(card)) queueWrite(card, "closedAt", deleted.time);
  return writeWaiting();
}
