// A thread as it stands now: its messages and the ledgers, handed to the pure fold in rules/fold.ts. Cards and commands
// get theirs from `threadOf`.
import { rootOf, type Card, type CardType, type Someone } from "../cards/card.ts";
import { kindOf } from "../cards/kinds.ts";
import { slotOf, type Entry } from "../ledger/rules/receipt.ts";
import { repliesTo, rollsAround } from "./card-index.ts";
import { copiesOn } from "./copies.ts";
import { asReplies, readKept } from "./replies.ts";
import {
  byStamp,
  foldThread,
  type Bounds,
  type Claim,
  type Reason,
  type Reply,
  type Thread,
} from "./rules/fold.ts";
import { followUpsWhere, isGone, isTooOld, receiptOn, whyCardIsVoid, whyRootIsVoid } from "./verdicts.ts";

interface Messages<T extends CardType> {
  root: Card<T>;
  /** Counted or not. */
  replies: Card[];
  /** Why none of it counts, such as that it was taken back; null while it stands. */
  voided: Reason | null;
  /** Its consequences have been applied, or it is too old for that. */
  closed: boolean;
  /** It had several targets, and the part of each has been applied. */
  isSettled: boolean;
}

export type CardThread<T extends CardType = CardType, Fold = Thread<unknown, Reply>> = Messages<T> & Fold;

/** The thread of each kind of card that takes replies, by its type. A subject adds its own from its own file. */
export interface Threads {}

export type ThreadOf<T extends CardType> = CardType extends T
  ? CardThread
  : T extends keyof Threads
    ? Threads[T]
    : CardThread<T>;

/** The same thread, if its first card is of one of these types. Its kind made the fold, so the state is of that kind. */
export const asThread = <T extends CardType>(thread: CardThread, ...types: T[]): ThreadOf<T> | undefined =>
  types.some((type) => type === thread.root.type) ? (thread as ThreadOf<T>) : undefined;

/** Everyone whom a thread names, or has named in a message that is now deleted. */
export function partiesTo(root: Card, replies: readonly Card[]): Someone[] {
  const named = [root, ...replies].flatMap((card): Someone[] => [
    card.facts,
    ...(kindOf(card).parties?.(card.facts) ?? []),
  ]);
  // Those who are named come first, so that a card's lines keep their order as copies arrive.
  const unnamed = [...copiesOn(root).values()].filter(
    (copy) => !named.some(({ actor }) => actor === copy.actor),
  );
  const all = [...named, ...unnamed].filter(({ actor }) => actor);
  return [...new Map(all.map(({ actor, name }) => [actor, { actor, name }])).values()];
}

/** The receipts that closed the thread or a part of it. A target's part goes by their uuid, and any other by its step. */
function closingsOf(root: Card, replies: readonly Card[]): [part: string, receipt: Entry][] {
  const steps = ["apply", ...(kindOf(root).thread?.closingSteps ?? [])];
  return partiesTo(root, replies).flatMap(({ actor }) =>
    steps.flatMap((step): [string, Entry][] => {
      const receipt = receiptOn(root, actor, slotOf(root.id, step));
      return receipt?.closes ? [[step === "apply" ? actor : step, receipt]] : [];
    }),
  );
}

/** The rolls that were worked out from a thread's earlier replies: later replies such as a team leader's, and follow-ups. */
export const laterRolls = (root: Card, replies: readonly Card[]): Card[] => [
  ...replies.filter((reply) => reply.facts.restsOn.length && !whyCardIsVoid(reply, root)),
  ...followUpsWhere(root, (rule) => "rollerOf" in rule),
];

/** The replies that cannot count whatever the thread's rules say, each with its reason. */
function barredAmong(root: Card, replies: readonly Card[], excused?: string): Map<string, Reason> {
  const [roll] = laterRolls(root, replies);
  // It landed while that roll was on its way, so the roll got nothing from it.
  const wasMissed = (reply: Card): boolean =>
    roll !== undefined &&
    roll.facts.restsOn.length > 0 &&
    byStamp(reply, roll) < 0 &&
    !roll.facts.restsOn.includes(reply.id);
  return new Map(
    replies.flatMap((reply) => {
      const reason =
        (reply.id === excused ? null : whyCardIsVoid(reply, root)) ?? (wasMissed(reply) ? "missed" : null);
      return reason ? [[reply.id, reason] as const] : [];
    }),
  );
}

/**
 * Gathers what the pure fold cannot see for itself. Replies can be deleted or arrive late, so once a receipt has closed
 * the thread, the replies that it kept count in place of the messages. `settled` holds each target whose own part is
 * closed, with the leader's hits at that time.
 *   A helper adds 1, the roll is applied, and the helper's message is deleted.
 *   `closedWith` still holds that reply, so the card goes on showing what was applied.
 */
function boundsOf<R extends Reply>(
  root: Card,
  replies: readonly Card[],
  excused?: string,
): Bounds<R> & { settled: Map<string, number> } {
  const closings = closingsOf(root, replies);
  const settled = new Map<string, number>();
  const kept = new Map<string, R>();
  let closedWith: R[] | null = null;
  for (const [part, { closes = [], attackHits }] of closings) {
    const counted = readKept<R>(root, closes);
    if (attackHits !== undefined) {
      settled.set(part, attackHits);
      for (const reply of counted) kept.set(reply.id, reply);
    } else if (counted.length > (closedWith?.length ?? -1)) {
      // Two sides can apply at one instant. The fuller record wins on every screen.
      closedWith = counted;
    }
  }
  const { closedAt } = root.facts;
  const movedOn = [
    rollsAround(root).after,
    closedAt ? { id: "", time: closedAt } : undefined,
    ...followUpsWhere(root, ({ byEachActor }) => !byEachActor),
  ];
  return {
    closedWith,
    kept: [...kept.values()].filter((reply) => !closedWith?.some(({ id }) => id === reply.id)),
    settled,
    isGone,
    nextRoll: movedOn.filter((stamp) => stamp !== undefined).sort(byStamp)[0] ?? null,
    barred: barredAmong(root, replies, excused),
  };
}

/** The fold of a card that takes no replies. */
const withNoReplies = (replies: readonly Card[]): Thread<unknown, Reply> => ({
  state: null,
  counted: [],
  refused: new Map(replies.map(({ id }) => [id, "outOfTurn"])),
  awaits: [],
  gone: [],
  refuses: () => "outOfTurn",
});

/** `excused` is a reply to judge as if nothing barred it. */
function fold(root: Card, excused?: string): CardThread {
  const replies = repliesTo(root.id);
  const messages = { root, replies, voided: whyRootIsVoid(root) };
  const kind = kindOf(root).thread;
  if (!kind) return { ...messages, ...withNoReplies(replies), closed: false, isSettled: false };

  const { settled, ...bounds } = boundsOf(root, replies, excused);
  const { rules, start } = kind.begin(root, settled);
  const thread = foldThread(rules, start, asReplies(replies, kind.replies), bounds);
  const isSettled = settled.size > 0 && !thread.awaits.length && kind.isSettled?.(root, settled) === true;
  return { ...messages, ...thread, isSettled, closed: isSettled || bounds.closedWith !== null };
}

/** The thread that a card starts or replies to; null if its root is gone. */
export function threadOf(card: Card): CardThread | null {
  const root = rootOf(card);
  if (!root) return null;
  const thread = fold(root);
  return { ...thread, closed: thread.closed || isTooOld(root, root.facts.actor) };
}

/** Why a new reply would not count, or null if it would. */
export function refusalFor<C extends Claim>(thread: CardThread, claim: C): Reason | null {
  if (thread.voided) return "takenBack";
  if (isTooOld(thread.root, thread.root.facts.actor)) return "late";
  return thread.refuses(claim) ?? (thread.isSettled ? "late" : null);
}

/** The message that draws the whole thread for this user: the newest that counts, and that Foundry lists for them. */
export function headOf(thread: CardThread): Card {
  if (thread.voided) return thread.root;
  return (
    thread.replies.findLast(
      ({ id, message }) => message.visible && thread.counted.some((reply) => reply.id === id),
    ) ?? thread.root
  );
}

/** Why a reply does not count. One whose cost was given back because it came too late is still told that. */
export function reasonAgainst(thread: CardThread, id: string): Reason | undefined {
  if (thread.voided) return "takenBack";
  const reason = thread.refused.get(id);
  const unbarred = reason === "takenBack" ? fold(thread.root, id) : thread;
  return unbarred.refused.get(id) ?? reason;
}
