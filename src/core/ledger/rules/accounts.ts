// The long history of counters such as money. A firefight soon folds a receipt away, so the base keeps these lines of it.
import { counterKindOf } from "./counter-kinds.ts";
import type { Entry, Receipt } from "./receipt.ts";
import type { Movement } from "./tally.ts";

export interface AccountLine extends Pick<Receipt, "label" | "session" | "audience"> {
  movements: Movement[];
}

/** Keeps the base bounded. */
export const ACCOUNT_LINES = 30;

/** Null for a receipt that moved none of those counters. */
export function accountLine(
  { label, session, audience }: Entry,
  all: readonly Movement[],
): AccountLine | null {
  const movements = all.filter(({ counter, by }) => by && counterKindOf(counter)?.isAccounted);
  return movements.length ? { label, session, audience, movements } : null;
}

/** The newest lines, in the order of their receipts. */
export const accountsAfter = (
  earlier: readonly AccountLine[],
  receipts: readonly [Entry, Movement[]][],
): AccountLine[] =>
  [...earlier, ...receipts.flatMap(([entry, moved]) => accountLine(entry, moved) ?? [])].slice(
    -ACCOUNT_LINES,
  );
