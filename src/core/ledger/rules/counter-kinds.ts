// The registry of counters: what each may hold, and how long it lasts. The fold reads it, and knows no game.
import { Registry } from "../../rules/registry.ts";
import type { Moment } from "./receipt.ts";
import type { Tally } from "./tally.ts";

/** One counter, or one family of them: `progress` stands for `progress:social` and all its like. */
export interface CounterKind {
  /** The most that it holds. If that is a function, the counter also drops whenever its limit does. */
  most?: number | ((tally: Tally) => number);
  /** The least that it holds; by default 0. */
  least?: number;
  /**
   * When it starts again from 0: with each round, encounter or game session, or with the Item whose id is its detail.
   * One that lapses with the round or the encounter holds nothing outside a confrontation.
   */
  lapses?: "round" | "encounter" | "session" | "item";
  /** A change to it needs that Item, so the gift of the Item cannot be undone while the change stands. */
  needsItem?: boolean;
  /** A gain is listed in the summary of the game session. */
  isEarned?: boolean;
  /** Its movements stay on record after their receipts have been folded away: see accounts.ts. */
  isAccounted?: boolean;
  /**
   * Names the state that it is a part of, such as a mode that is kept as one counter for each position. A change of a
   * state goes by what it was, so only the last can be undone, and the second of two at once is worked out again.
   */
  state?: (counter: string) => string | undefined;
}

export const counterKinds = new Registry<CounterKind>("counter");

/** The limit of a counter that states none. */
export const MOST_COUNT = 9999;

export function familyOf(counter: string): string {
  const end = counter.indexOf(":");
  return end < 0 ? counter : counter.slice(0, end);
}

export const detailOf = (counter: string): string => counter.slice(familyOf(counter).length + 1);

// A counter that lapses has a name of its own for each span of time. So nothing is ever reset, and going back a round
// needs no repair.

export const TIMED_FAMILIES = ["round", "encounter", "session"];
export const inRound = (at: Moment, what: string): string => `round:${at.encounter}:${at.round}:${what}`;
export const inEncounter = (at: Moment, what: string): string => `encounter:${at.encounter}:${what}`;
export const inSession = (session: number, what: string): string => `session:${session}:${what}`;

/** A counter's name without its span of time: `round:abc:2:major` gives `major`. */
export const untimed = (name: string): string => name.replace(/^(round:[^:]*|encounter|session):[^:]*:/, "");

/** Undefined for a counter that nobody has registered, such as one of a module that is switched off. */
export const counterKindOf = (name: string): CounterKind | undefined =>
  counterKinds.find(familyOf(untimed(name)));

export const stateOf = (counter: string): string | undefined => counterKindOf(counter)?.state?.(counter);

/** The time of a change: the game session's number, and the round if the actor is in a confrontation. */
export interface When {
  at?: Moment;
  session: number;
}

/** The name under which a counter is kept at this time. Null if it holds nothing then. */
export function nameAt(counter: string, { at, session }: When): string | null {
  const lapses = counterKinds.find(familyOf(counter))?.lapses;
  if (lapses === "session") return inSession(session, counter);
  if (lapses !== "round" && lapses !== "encounter") return counter;
  return at ? (lapses === "round" ? inRound : inEncounter)(at, counter) : null;
}
