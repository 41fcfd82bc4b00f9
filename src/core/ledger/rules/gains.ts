// What an actor has learned and earned in one game session, added up from their receipts. The summary of a game session
// lists it, and compact.ts keeps it in the base.
import { counterKindOf } from "./counter-kinds.ts";
import type { Audience, Entry } from "./receipt.ts";
import type { Movement } from "./tally.ts";

declare module "./counter-kinds.ts" {
  interface CounterKind {
    /** Its gain names all that its receipt brought, so the summary lists nothing else of that receipt. */
    isWholeGain?: boolean;
  }
}

/** Something learned or earned, for a game session's summary. `what` is a counter, or `type:name` for an item. */
export interface Gain {
  session: number;
  what: string;
  count: number;
  audience: Audience;
}

/** The Item types whose arrival is listed in the summary. Each game adds its own as it registers. */
export const earnedItemTypes = new Set<string>();

/** Keeps the base bounded, however long a game session runs. */
const MOST_GAINS = 60;

/** One game session's gains, with equal ones added together. */
export function gainsIn(
  session: number,
  earlier: readonly Gain[],
  receipts: Iterable<[Entry, Movement[]]>,
): Gain[] {
  const gains = new Map<string, Gain>();
  const gain = (what: string, count: number, audience: Audience): void => {
    const key = JSON.stringify([what, audience]);
    gains.set(key, { session, what, audience, count: count + (gains.get(key)?.count ?? 0) });
  };
  for (const old of earlier) if (old.session === session) gain(old.what, old.count, old.audience);
  for (const [entry, movements] of receipts) {
    if (entry.session !== session || entry.hand) continue;
    const whole = movements.find(({ counter }) => counterKindOf(counter)?.isWholeGain);
    for (const { counter, by } of whole ? [whole] : movements) {
      if (by > 0 && counterKindOf(counter)?.isEarned) gain(counter, by, entry.audience);
    }
    for (const { type, name } of entry.plan?.create ?? []) {
      if (!whole && earnedItemTypes.has(type)) gain(`${type}:${name}`, 1, entry.audience);
    }
  }
  return [...gains.values()].slice(0, MOST_GAINS);
}
