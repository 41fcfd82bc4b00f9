// Which cards a change touches. Each answer comes from the index, so none grows with the log.
import type { Changes } from "../compat/documents.ts";
import { attempt } from "../compat/refusal.ts";
import { isOurs } from "../data/actors.ts";
import { file, newestBy, newestSummary, repliesTo, rollsAround, unfile } from "../data/card-index.ts";
import { cardAt, cardOf, type Card } from "../data/cards.ts";
import { diceSettled } from "../dice/dice-so-nice.ts";
import { refundUncounted } from "../play/refunds.ts";
import { forget, redraw } from "./draw.ts";

const rootOf = ({ id, facts }: Card): string => facts.root || id;

/** Redraws a thread and the card that it follows from, and gives back the cost of replies that no longer count. */
function touch(rootId: string): void {
  const root = cardAt(rootId);
  redraw(rootId);
  if (root?.facts.link.to) redraw(root.facts.link.to);
  if (root && repliesTo(rootId).length) void attempt(() => refundUncounted(root.message));
}

/** The other threads that a card bears on. */
function touchOthers(card: Card): void {
  const { root, link } = card.facts;
  if (link.to) touch(link.to);
  // A new roll closes its roller's last one. That only takes buttons away, so it waits until the new card is drawn.
  const { before } = rollsAround(card);
  if (before && !root) setTimeout(() => touch(before.id));
}

function touchAround(card: Card): void {
  touch(rootOf(card));
  touchOthers(card);
}

export function onMessageCreated(message: ChatMessage): void {
  file(message);
  const card = cardOf(message);
  // Foundry draws a new root by itself.
  if (card)
    void attempt(() => diceSettled(message).then(() => (card.facts.root ? touchAround : touchOthers)(card)));
}

export function onMessageUpdated(message: ChatMessage): void {
  file(message);
  const card = cardOf(message);
  if (card) touchAround(card);
}

export function onMessageDeleted(message: ChatMessage): void {
  const card = cardOf(message);
  unfile(message.id!);
  forget(message.id!);
  if (card) touchAround(card);
}

/** The actor's newest card offers what they can afford, so any change to them may show there. */
export function onActorChanged(actor: Actor, changes: Changes = {}): void {
  const newest = newestBy(actor.uuid);
  if (newest) redraw(rootOf(newest));
  if (!isOurs(actor)) return;
  const written = Object.keys(foundry.utils.flattenObject(changes)).map((path) => path.split(".").at(-1));
  for (const { key, card } of actor.system.folded.entries) if (card && written.includes(key)) touch(card.id);
}

/** A summary shows whether its game session is still ended. */
export function onSessionChanged(): void {
  const summary = newestSummary();
  if (summary) redraw(summary.id);
}
