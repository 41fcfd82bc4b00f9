import { actorAt } from "../compat/documents.ts";
import { cardOf, type Card } from "../data/cards.ts";
import { receiptAt } from "../data/standing.ts";
import { threadOf, type CardThread } from "../data/threads.ts";
import { slotOf } from "../rules/ledger/receipt.ts";
import { undoReceipt } from "./receipts.ts";
import { actsFor } from "./rights.ts";

export const costSlot = (card: Card): string => slotOf(card.id, "cost");
export const costStands = (card: Card): boolean => receiptAt(card.facts.actor, costSlot(card)) !== undefined;

function uncounted(thread: CardThread): Card[] {
  if (thread.kind === "lone" || thread.takenBack) return thread.replies;
  return thread.replies.filter(({ id }) => thread.refused.has(id));
}

/** A reply that does not count costs nothing. Its author gives the cost back, or a GM while they are away. */
export async function refundUncounted(message: ChatMessage): Promise<void> {
  const card = cardOf(message);
  const thread = card && threadOf(card);
  for (const reply of thread ? uncounted(thread) : []) {
    const { author } = reply.message;
    const mine = author?.id === game.user.id || (game.user.isGM && !author?.active);
    if (mine && actsFor(reply.facts.actor) && costStands(reply))
      await undoReceipt(actorAt(reply.facts.actor)!, costSlot(reply));
  }
}
