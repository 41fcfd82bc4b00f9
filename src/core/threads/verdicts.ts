// Whether a card still stands, and what the ledgers say of it. thread.ts asks this of each message before it folds
// them.
import { isOurs } from "../actors/model.ts";
import { cardAt, type Card } from "../cards/card.ts";
import { kindOf, type FollowUp } from "../cards/kinds.ts";
import { actorAt } from "../foundry/documents.ts";
import { activeReceipt, type Ledger } from "../ledger/rules/ledger.ts";
import { isUndo, slotOf, type Entry } from "../ledger/rules/receipt.ts";
import { linkedTo } from "./card-index.ts";
import { copiesOn } from "./copies.ts";
import { REASONS, type Reason } from "./rules/fold.ts";

export function ledgerAt(uuid: string): Ledger | undefined {
  const actor = actorAt(uuid);
  return isOurs(actor) ? actor.system.folded : undefined;
}

/** The receipt that stands in an actor's ledger. */
export function receiptAt(uuid: string, slot: string): Entry | undefined {
  const ledger = ledgerAt(uuid);
  return ledger && activeReceipt(ledger, slot);
}

/** A slot's last revision in a thread: from the actor's ledger, or once that cannot tell, from the root's copy. */
export const lastRevision = (root: Card, uuid: string, slot: string): Entry | undefined =>
  ledgerAt(uuid)?.latest.get(slot) ?? copiesOn(root).get(`${uuid} ${slot}`);

/** The receipt that stands for one step of a thread, even if its actor has gone. */
export function receiptOn(root: Card, uuid: string, slot: string): Entry | undefined {
  const entry = lastRevision(root, uuid, slot);
  return entry && !isUndo(entry) ? entry : undefined;
}

export function isTakenBack(card: Card, root = cardAt(card.facts.root) ?? card): boolean {
  const entry = lastRevision(root, card.facts.actor, slotOf(card.id, "cost"));
  return entry !== undefined && isUndo(entry);
}

/** The actor's ledger has folded receipts as old as this card, so it cannot tell whether the card was applied. */
export const isTooOld = (root: Card, actor: string): boolean =>
  root.time <= (ledgerAt(actor)?.base.closedUntil ?? -1);

/** Someone whom a card names, and who has since been deleted. An opponent whom the GM made up has no uuid. */
export const isGone = (uuid: string): boolean => uuid !== "" && !actorAt(uuid);

/** Whether a user may speak for a card's actor now. Once either is gone there is no telling, and they may. */
export function maySpeakOn(card: Card, user: User | null | undefined): boolean {
  const { facts } = card;
  if (!user || user.isGM || kindOf(card).isAnyones) return true;
  return facts.actor !== "" && (actorAt(facts.actor)?.testUserPermission(user, "OWNER") ?? true);
}

/** It is judged as the card is made, since a character can change hands. Format 1 did not write that down. */
export const isGenuine = (card: Card): boolean =>
  card.facts.format < 2 ? maySpeakOn(card, card.message.author) : card.facts.voided !== "stranger";

/** Why a card cannot count, whatever the cards around it say. */
export function whyCardIsVoid(card: Card, root?: Card): Reason | null {
  const { voided } = card.facts;
  if (!isGenuine(card)) return "stranger";
  const own = kindOf(card).whyVoid?.(card.facts);
  if (own) return own;
  if (voided) return REASONS.find((reason) => reason === voided) ?? "outOfTurn";
  return isTakenBack(card, root) ? "takenBack" : null;
}

/** The cards that follow from this one and still stand, oldest first. */
export const followUps = (card: Card, as: string): Card[] =>
  linkedTo(card.id).filter((next) => next.facts.link.as === as && !whyCardIsVoid(next));

/**
 * Why a thread's first card does not count. Two seats can each make a follow-up before either hears of the other, so
 * follow-ups are judged as replies are: the earliest counts.
 */
export function whyRootIsVoid(root: Card): Reason | null {
  const { actor, link, restsOn } = root.facts;
  const barred = whyCardIsVoid(root, root);
  // A stranger's card is drawn as it is, and has no consequences.
  if (barred) return barred === "stranger" ? null : barred;
  const origin = cardAt(link.to);
  if (!origin) return null;
  if (restsOn.includes(origin.id) && whyCardIsVoid(origin, origin)) return "originVoid";
  const first = followUps(origin, link.as).find(({ facts }) => facts.actor === actor);
  return first && first.id !== root.id ? "twice" : null;
}

/** The follow-ups of a card that still stand, of each sort whose rule passes this test. */
export const followUpsWhere = (card: Card, test: (rule: FollowUp) => unknown): Card[] =>
  Object.entries(kindOf(card).followUps ?? {}).flatMap(([as, rule]) =>
    test(rule) ? followUps(card, as) : [],
  );
