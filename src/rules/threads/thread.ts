import { compareText } from "../common.ts";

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

export type Reason =
  "stranger" | "takenBack" | "struck" | "late" | "twice" | "full" | "self" | "outOfTurn" | "notAllowed";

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
}

export interface Bounds<R extends Reply> {
  /** The replies that the first receipt of consequences counted, if there is one. */
  closedWith: readonly R[] | null;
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
  /** Why a new reply would not count, or null if it would. */
  refuses(claim: C): Reason | null;
}

/** A thread's state: the same on every screen that holds the same messages. */
export function foldThread<State, C extends Claim, R extends Reply & C>(
  rules: ThreadRules<State, R, C>,
  start: State,
  replies: readonly R[],
  { closedWith, nextRoll, barred }: Bounds<R>,
): Thread<State, R, C> {
  let state = start;
  const counted: R[] = [];
  const refused = new Map<string, Reason>();
  const taken = new Set<string>();
  const placeOf = (claim: C): string => rules.placeOf?.(claim) ?? `${claim.role} ${claim.actor}`;

  const count = (reply: R): void => {
    state = rules.add(state, reply);
    counted.push(reply);
    taken.add(placeOf(reply));
  };
  const refuses = (claim: C, rollerMovedOn: boolean): Reason | null => {
    if (taken.has(placeOf(claim))) return "twice";
    const closed = closedWith !== null || (rollerMovedOn && rules.awaits(state).length === 0);
    return closed && !rules.outlasting?.includes(claim.role) ? "late" : rules.refuses(state, claim);
  };

  closedWith?.forEach(count);
  for (const reply of replies.toSorted(byStamp)) {
    if (closedWith?.some(({ id }) => id === reply.id)) continue;
    const reason = barred.get(reply.id) ?? refuses(reply, nextRoll !== null && byStamp(nextRoll, reply) < 0);
    if (reason) refused.set(reply.id, reason);
    else count(reply);
    // Striking out frees the place on the roll, but not for the same helper to roll again.
    if (reason === "struck") taken.add(placeOf(reply));
  }
  return {
    state,
    counted,
    refused,
    awaits: rules.awaits(state),
    refuses: (claim) => refuses(claim, nextRoll !== null),
  };
}
