// Whether a card still stands, and what the ledgers say of it.
import { actorAt } from "../compat/documents.ts";
import { standing, wasUndone, type Ledger } from "../rules/ledger/ledger.ts";
import { slotOf, type Entry } from "../rules/ledger/receipt.ts";
import type { Reason } from "../rules/threads/thread.ts";
import { isOurs } from "./actors.ts";
import { linkedTo } from "./card-index.ts";
import type { Card } from "./cards.ts";

export function ledgerAt(uuid: string): Ledger | undefined {
  const actor = actorAt(uuid);
  return isOurs(actor) ? actor.system.folded : undefined;
}

export function receiptAt(uuid: string, slot: string): Entry | undefined {
  const ledger = ledgerAt(uuid);
  return ledger && standing(ledger, slot);
}

export function isTakenBack({ id, facts }: Card): boolean {
  const ledger = ledgerAt(facts.actor);
  return ledger !== undefined && wasUndone(ledger, slotOf(id, "cost"));
}

/** The actor's ledger has folded receipts as old as this card, so it cannot tell whether the card was applied. */
export const isTooOld = (root: Card, actor: string): boolean =>
  root.time <= (ledgerAt(actor)?.base.closedUntil ?? -1);

/** Whether a card's author may speak for its actor. Once either is gone there is no telling, and it stands. */
export function isGenuine({ message: { author }, facts }: Card): boolean {
  if (!author || author.isGM) return true;
  return facts.actor !== "" && (actorAt(facts.actor)?.testUserPermission(author, "OWNER") ?? true);
}

export function barOn(reply: Card): Reason | null {
  if (!isGenuine(reply)) return "stranger";
  if (reply.type === "help" && reply.facts.struck) return "struck";
  return isTakenBack(reply) ? "takenBack" : null;
}

/** The cards that follow from this one and still stand, oldest first. */
export const followUps = (card: Card, as: string): Card[] =>
  linkedTo(card.id, as).filter((next) => !barOn(next));
