// Works out which cards a change of a message or an actor bears on, and has them redrawn. Our ChatMessage class and
// refresh.ts call it. Each answer comes from the index, so none grows with the log.
import { isOurs } from "../actors/model.ts";
import { diceSettled } from "../dice/dice-so-nice.ts";
import { savedId, type Changes } from "../foundry/documents.ts";
import { onceForAll } from "../foundry/queue.ts";
import { attempt } from "../foundry/refusal.ts";
import { indexMessage, linkedTo, repliesTo, rollsAround, unindexMessage } from "../threads/card-index.ts";
import { copyReceipts, keepClosed } from "../threads/copying.ts";
import { refundUncounted } from "../threads/refunds.ts";
import { cardAt, cardOf, type Card } from "./card.ts";
import { forgetMessage, redraw, redrawCardsAbout } from "./draw.ts";

/** Gives back the cost of whatever no longer counts in a thread. */
function checkCosts(root: Card): void {
  if (root.facts.link.to || repliesTo(root.id).length)
    onceForAll(`costs ${root.id}`, () => refundUncounted(root.message));
}

/** Redraws a thread, the card that it follows from and those that follow from it, and checks their costs. */
function refreshThread(rootId: string): void {
  const root = cardAt(rootId);
  redraw(rootId);
  if (root?.facts.link.to) redraw(root.facts.link.to);
  if (root) checkCosts(root);
  for (const next of linkedTo(rootId)) {
    redraw(next.id);
    checkCosts(next);
  }
}

/** Refreshes the threads, besides its own, that a card bears on. */
function refreshOtherThreads(card: Card): void {
  const { root, link } = card.facts;
  if (link.to) refreshThread(link.to);
  // A new roll closes its roller's last one. That only takes buttons away, so it waits until the new card is drawn.
  const { before } = rollsAround(card);
  if (before && !root) setTimeout(() => refreshThread(before.id));
}

function refreshAllThreads(card: Card): void {
  refreshThread(card.facts.root || card.id);
  refreshOtherThreads(card);
}

export function onMessageCreated(message: ChatMessage): void {
  indexMessage(message);
  const card = cardOf(message);
  // Foundry draws a new root by itself.
  if (card)
    void attempt(() =>
      diceSettled(message).then(() => (card.facts.root ? refreshAllThreads : refreshOtherThreads)(card)),
    );
}

export function onMessageUpdated(message: ChatMessage): void {
  indexMessage(message);
  const card = cardOf(message);
  if (card) refreshAllThreads(card);
}

export function onMessageDeleted(message: ChatMessage): void {
  const card = cardOf(message);
  if (card) void attempt(() => keepClosed(card));
  unindexMessage(savedId(message));
  forgetMessage(savedId(message));
  if (card) refreshAllThreads(card);
}

/** `changes` is what was written, by which the new receipts are found. */
export function onActorChanged(actor: Actor, changes: Changes = {}): void {
  redrawCardsAbout(actor.uuid);
  if (!isOurs(actor)) return;
  const written = new Set(
    Object.keys(foundry.utils.flattenObject(changes)).map((path) => path.split(".").at(-1)),
  );
  const entries = actor.system.folded.entries.filter(({ key }) => written.has(key));
  for (const { card } of entries) if (card) refreshThread(card.id);
  void attempt(() => copyReceipts(actor, entries));
}
