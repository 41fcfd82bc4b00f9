// An actor's counters as plain numbers. changes.ts moves them, and counter-kinds.ts says what their names mean.
import type { Typed } from "./receipt.ts";

/** Every counter of one actor. A name is a word, or `family:detail`. */
export interface Tally {
  counters: Record<string, number>;
  /** The confrontation that the counters were last changed in, or "". */
  encounter: string;
}

/** What a change really did, and the limit that cut it, if one did. */
export interface Movement {
  counter: string;
  by: number;
  cutBy?: string;
  /** How much a full counter could not hold, if that is more than 1. */
  lost?: number;
}

export const countIn = (tally: Tally, counter: string): number => tally.counters[counter] ?? 0;
/** The name of the sum of all that has been typed into a counter. */
export const typedInto = (counter: string): string => `typed:${counter}`;

/** Records a typed figure in that sum, and returns how far it moves its counter. */
export function noteTyped(tally: Tally, { counter, by, seen }: Typed): number {
  const unseen = countIn(tally, typedInto(counter)) - seen;
  tally.counters[typedInto(counter)] = seen + by;
  return by - unseen;
}

export const copyOfTally = (tally: Tally): Tally => ({ ...tally, counters: { ...tally.counters } });
