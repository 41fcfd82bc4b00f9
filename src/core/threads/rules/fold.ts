// Works out a thread's state from its replies, and which of them count. It is pure, so every screen agrees.
// ../thread.ts hands it the messages, and each kind of card brings its own rules.
import { compareText } from "../../rules/common.ts";

/** When the server created a message. Times can tie, so the id decides too. */
export interface Stamp {
  id: string;
  time: number;
}

export const byStamp = (a: Stamp, b: Stamp): number => a.time - b.time || compareText(a.id, b.id);

/** Who wants to reply, and as what. It is known before any die is rolled. */
export interface Claim {
  role: string;
  /** A uuid, or "" for someone whom the GM made up. */
  actor: string;
}

export interface Reply extends Claim, Stamp {
  name: string;
}

export const REASONS = [
  "stranger",
  "takenBack",
  "struck",
  "late",
  "missed",
  "originVoid",
  "twice",
  "full",
  "self",
  "outOfTurn",
  "notAllowed",
] as const;

/** Why a card does not count. */
export type Reason = (typeof REASONS)[number];

/** One kind of thread: how its state grows, reply by reply. */
export interface ThreadRules<State, R extends Reply, C extends Claim = Claim> {
  refuses(state: State, claim: C): Reason | null;
  add(state: State, reply: R): State;
  /** The actors that must still act. */
  awaits(state: State): string[];
  /** Replies with the same place count once. By default a place is a role and an actor. */
  placeOf?(claim: C): string;
  /** Roles that change no die, and so are welcome after the thread has closed. */
  outlasting?: readonly string[];
  /** Roles that the roller's next roll does not shut out, but Apply does. */
  untilApplied?: readonly string[];
}

/** What limits a thread from outside its replies: receipts, later rolls and deletions. */
export interface Bounds<R extends Reply> {
  /** The replies that the first receipt of consequences counted, if there is one. */
  closedWith: readonly R[] | null;
  /** Replies that count for good, though the thread is still open for others: those of one target of several. */
  kept?: readonly R[];
  /** The actors who have been deleted, and whom the thread no longer waits for. */
  isGone?: (actor: string) => boolean;
  /** The roller's next roll, which closes a thread that awaits nobody. */
  nextRoll: Stamp | null;
  /** Replies that cannot count, whatever the state. */
  barred: ReadonlyMap<string, Reason>;
}

export interface Thread<State, R extends Reply, C extends Claim = Claim> {
  state: State;
  counted: R[];
  refused: Map<string, Reason>;
  awaits: string[];
  /** Those whom it would await, had they not been deleted. */
  gone: string[];
  /** Why a new reply would not count, or null if it would. */
  refuses(claim: C): Reason | null;
}

/** A thread's state: the same on every screen that holds the same messages. */
export function foldThread<State, C extends Claim, R extends Reply & C>(
  rules: ThreadRules<State, R, C>,
  start: State,
  replies: readonly R[],
  { closedWith, kept = [], isGone = () => false, nextRoll, barred }: Bounds<R>,
): Thread<State, R, C> {
  let state = start;
  const counted: R[] = [];
  const refused = new Map<string, Reason>();
  const taken = new Set<string>();
  const placeOf = (claim: C): string => rules.placeOf?.(claim) ?? `${claim.role} ${claim.actor}`;

  const accept = (reply: R): void => {
    state = rules.add(state, reply);
    counted.push(reply);
    taken.add(placeOf(reply));
  };
  const refuses = (claim: C, lapsed: boolean): Reason | null => {
    if (taken.has(placeOf(claim))) return "twice";
    const closed = closedWith !== null || (lapsed && !rules.untilApplied?.includes(claim.role));
    return closed && !rules.outlasting?.includes(claim.role) ? "late" : rules.refuses(state, claim);
  };

  closedWith?.forEach(accept);
  const fixed = new Set([...(closedWith ?? []), ...kept].map(({ id }) => id));
  for (const reply of [...kept, ...replies.filter(({ id }) => !fixed.has(id))].sort(byStamp)) {
    // Who has been deleted since is left out of this, so that a deletion cannot change what counted.
    const lapsed = nextRoll !== null && byStamp(nextRoll, reply) < 0 && rules.awaits(state).length === 0;
    const reason = fixed.has(reply.id) ? null : (barred.get(reply.id) ?? refuses(reply, lapsed));
    if (reason) refused.set(reply.id, reason);
    else accept(reply);
    // Striking out frees the place on the roll, but not for the same helper to roll again.
    if (reason === "struck") taken.add(placeOf(reply));
  }
  const due = rules.awaits(state);
  const awaits = due.filter((actor) => !isGone(actor));
  return {
    state,
    counted,
    refused,
    awaits,
    gone: due.filter(isGone),
    refuses: (claim) => refuses(claim, nextRoll !== null && awaits.length === 0),
  };
}
