import type { Mode } from "../compat/modes.ts";
import { Refusal } from "../compat/refusal.ts";
import { addressFor, addressLike, audienceOf, type Address } from "../data/audience.ts";
import type { Card, Common } from "../data/cards.ts";
import { followUps } from "../data/standing.ts";
import { inTurn } from "./turns.ts";

/** The card that a new roll follows from. */
export interface Origin {
  card: Card;
  as: "request" | "execution" | "retry";
}

/** A request is answered once by each actor. A Setup has one Execution, and a test one next try. */
export function followerOf({ card, as }: Origin, actor: string): Card | undefined {
  return followUps(card, as).find(({ facts }) => as !== "request" || facts.actor === actor);
}

export function requireUnfollowed(origin: Origin, actor: string): void {
  if (followerOf(origin, actor)) throw new Refusal("rolledAlready");
}

export interface Start {
  actor: string;
  mode: Mode;
  /** Others who must be able to act on the card. */
  others?: readonly string[];
  origin?: Origin;
}

/** Starts a thread: works out who may see it, and lets a follow-up happen only once. */
export function start(
  { actor, mode, others, origin }: Start,
  post: (address: Address, link: Common["link"]) => Promise<ChatMessage>,
): Promise<ChatMessage> {
  if (!origin) return post(addressFor(mode, actor, others), { to: "", as: "" });
  const { card, as } = origin;
  return inTurn(card.id, () => {
    requireUnfollowed(origin, actor);
    // A follow-up shows how its first card went, so it is no more public than that.
    const secret = as !== "request" && audienceOf(card) !== null;
    return post(secret ? addressLike(card) : addressFor(mode, actor, others), { to: card.id, as });
  });
}
