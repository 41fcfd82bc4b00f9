// Starts a thread, which may follow from another card, as the answer to a request does. Each game's roll commands call
// `startThread`.
import type { Card, Common } from "../cards/card.ts";
import { kindOf, type FollowUp } from "../cards/kinds.ts";
import type { Mode } from "../foundry/modes.ts";
import { inQueue } from "../foundry/queue.ts";
import { Refusal } from "../foundry/refusal.ts";
import { idOf, isUndo, stepOf, type Entry } from "../ledger/rules/receipt.ts";
import { addressFor, addressLike, audienceOf, type Address } from "./audience.ts";
import { requireThread } from "./lookup.ts";
import { idsBehind } from "./post.ts";
import { settlePosted } from "./refunds.ts";
import { followUps, isTooOld, ledgerAt } from "./verdicts.ts";

/** The card that a new roll follows from. */
export interface Origin {
  card: Card;
  /** One of the `followUps` of that card's kind. */
  as: string;
}

function ruleOf({ card, as }: Origin): FollowUp {
  const rule = kindOf(card).followUps?.[as];
  if (!rule) throw new Error(`The card kind "${card.type}" has no follow-up "${as}".`);
  return rule;
}

/** The card that has taken the place of this actor's follow-up: their own, or anyone's where there is only one. */
export function followerOf(origin: Origin, actor: string): Card | undefined {
  const { byEachActor } = ruleOf(origin);
  return followUps(origin.card, origin.as).find(({ facts }) => !byEachActor || facts.actor === actor);
}

const isFollowerOf = ({ facts }: Card, { slot }: Entry): boolean =>
  stepOf(slot) === "apply" && facts.followers.includes(idOf(slot));

/** The receipt of this actor's follow-up to a card. It outlasts the follow-up's own message. */
export const appliedFollowUp = (card: Card, actor: string): Entry | undefined =>
  [...(ledgerAt(actor)?.latest.values() ?? [])].find(
    (entry) => !isUndo(entry) && (entry.card?.follows === card.id || isFollowerOf(card, entry)),
  );

const isClosed = (origin: Origin): boolean => ruleOf(origin).isClosed?.(origin.card.facts) ?? false;

/** Whether this actor's follow-up is still to be made. */
export const isUnfollowed = (origin: Origin, actor: string): boolean =>
  !isClosed(origin) &&
  !followerOf(origin, actor) &&
  !appliedFollowUp(origin.card, actor) &&
  !isTooOld(origin.card, actor);

export function requireUnfollowed(origin: Origin, actor: string): void {
  // The card is read afresh, since an open dialog holds it as it was.
  const { root, voided } = requireThread(origin.card.id);
  if (voided) throw new Refusal("takenBack");
  if (isClosed({ ...origin, card: root })) throw new Refusal("closed");
  if (!isUnfollowed(origin, actor))
    throw new Refusal(isTooOld(origin.card, actor) ? "tooOld" : "rolledAlready");
}

export interface Start {
  actor: string;
  mode: Mode;
  /** Others who must be able to act on the card. */
  others?: readonly string[];
  origin?: Origin;
}

/** Starts a thread: works out who may see it, and lets a follow-up happen only once. */
export function startThread(
  { actor, mode, others, origin }: Start,
  post: (address: Address, follows: Partial<Pick<Common, "link" | "restsOn">>) => Promise<ChatMessage>,
): Promise<ChatMessage> {
  if (!origin) return post(addressFor(mode, actor, others), {});
  const { card, as } = origin;
  return inQueue(card.id, async () => {
    requireUnfollowed(origin, actor);
    const first = requireThread(card.id);
    // A follow-up shows how its first card went, so it is no more public than that.
    const secret = !ruleOf(origin).byEachActor && audienceOf(first.root) !== null;
    const address = secret ? addressLike(first.root) : addressFor(mode, actor, others);
    const message = await post(address, { link: { to: card.id, as }, restsOn: idsBehind(first) });
    // Someone at another screen may have been quicker.
    await settlePosted(message);
    return message;
  });
}
