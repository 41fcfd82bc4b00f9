// What a runner has to show for their runs: money, Karma, Reputation and Heat (K5 to K7).
import type { CounterKind } from "../../../../core/ledger/rules/counter-kinds.ts";
import { add, spend, type Add } from "../../../../core/ledger/rules/receipt.ts";

export const MOST_NUYEN = 999_999_999;
const MOST_REPUTATION = 999;

export const STANDING_COUNTERS = {
  nuyen: { most: MOST_NUYEN, isEarned: true, isAccounted: true },
  /** All the Karma that was ever earned. Spending leaves it alone. */
  totalKarma: {},
  reputation: { least: -MOST_REPUTATION, most: MOST_REPUTATION, isAccounted: true },
  heat: { isAccounted: true },
  /** The months that have passed for them, which is all the calendar that there is. */
  monthsLived: {},
  /** How often they have paid rent in this game session. */
  rentsPaid: { lapses: "session" },
  /** The Heat that they have lost by lying low, in each of their years. */
  heatIdled: {},
} satisfies Record<string, CounterKind>;

interface Karma {
  karma: number;
  totalKarma: number;
}

/** Karma that a runner began with was earned too. So the total is never below what is held. */
export const karmaEarned = ({ karma, totalKarma }: Karma): number => Math.max(karma, totalKarma);

/** What brings the stored total up to that figure, and then adds to it. */
function raisingTotal(held: Karma, amount: number): Add[] {
  const by = karmaEarned(held) - held.totalKarma + amount;
  return by ? [add("totalKarma", by)] : [];
}

export const earnKarma = (held: Karma, amount: number): Add[] =>
  amount ? [add("karma", amount), ...raisingTotal(held, amount)] : [];

export const spendKarma = (held: Karma, price: number): Add[] => [
  spend("karma", price),
  ...raisingTotal(held, 0),
];

/** Each runner's share of a sum. Ruling: what is left over goes to the first of them, a nuyen each. */
export const sharesOf = (pay: number, runners: number): number[] =>
  Array.from({ length: runners }, (_, index) => Math.floor(pay / runners) + Number(index < pay % runners));
