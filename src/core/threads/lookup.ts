// Finds the card or the thread of a message that a button or a macro names, and refuses if this user cannot have it.
import { actsFor } from "../actors/rights.ts";
import { cardOf, rootOf, type Card, type CardType } from "../cards/card.ts";
import { t } from "../foundry/language.ts";
import { Refusal } from "../foundry/refusal.ts";
import { isNewer } from "../storage/format.ts";
import { maySee } from "./audience.ts";
import { asThread, threadOf, type CardThread, type ThreadOf } from "./thread.ts";

export function requireCard(message: ChatMessage | string): Card {
  const stored = game.messages.get(typeof message === "string" ? message : (message?.id ?? ""));
  const card = cardOf(stored);
  if (stored && isNewer(stored)) throw new Refusal("newer", { name: t("Card.window") });
  if (!card) throw new Refusal("noCard");
  return card;
}

export const messageAt = (id = ""): ChatMessage => requireCard(id).message;

/** A blind roll of an actor whom this user acts for. */
export const isOwnBlind = ({ message, facts }: Card): boolean => message.blind && actsFor(facts.actor);

/**
 * The first card of the thread of any of its messages, for someone who may see it. `evenOwnBlind` lets its roller have
 * it too, for a step that shows them nothing of it.
 */
export function requireRoot(message: ChatMessage | string, evenOwnBlind = false): Card {
  const root = rootOf(requireCard(message));
  if (!root) throw new Refusal("noRoot");
  if (!maySee(root) && !(evenOwnBlind && isOwnBlind(root))) throw new Refusal("private");
  return root;
}

/** The same thread as it stands now. */
export function requireThread(message: ChatMessage | string, evenOwnBlind = false): CardThread {
  const thread = threadOf(requireRoot(message, evenOwnBlind));
  if (!thread) throw new Refusal("noRoot");
  return thread;
}

/** The same, if its first card is of one of these types. */
export function threadOfKind<T extends CardType>(message: ChatMessage | string, ...types: T[]): ThreadOf<T> {
  const thread = asThread(requireThread(message), ...types);
  if (!thread) throw new Refusal("outOfTurn");
  return thread;
}
