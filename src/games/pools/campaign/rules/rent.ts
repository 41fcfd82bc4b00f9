// What lifestyles cost, and how months of them are paid (K3).
import { isIn } from "../../../../core/rules/common.ts";

/** Nuyen a month. */
export const LIFESTYLES = {
  street: 0,
  squatter: 500,
  low: 2000,
  middle: 5000,
  high: 10_000,
  luxury: 100_000,
};

/** The most months that are paid in one step. */
export const MOST_MONTHS = 24;

export interface Home {
  level: string;
  /** With 0, it costs what its level does. */
  cost: number;
  /** Months that are paid ahead. */
  paid: number;
}

export const rentOf = ({ level, cost }: Home): number =>
  cost || (isIn(LIFESTYLES, level) ? LIFESTYLES[level] : 0);

/** How many of one home's months were paid ahead, are paid now, and go unpaid. */
export interface Months {
  prepaid: number;
  bought: number;
  unpaid: number;
}

/** Month by month, and home by home in their order. Ruling: a month is paid whole or not at all, and leaves no debt. */
export function passMonths<H extends { system: Home }>(
  homes: readonly H[],
  nuyen: number,
  months: number,
): { spent: number; homes: (Months & { home: H })[] } {
  const lived = homes.map((home) => ({ home, prepaid: 0, bought: 0, unpaid: 0 }));
  let spent = 0;
  for (let month = 0; month < months; month++)
    for (const one of lived) {
      const rent = rentOf(one.home.system);
      if (month < one.home.system.paid) one.prepaid++;
      else if (spent + rent > nuyen) one.unpaid++;
      else {
        one.bought++;
        spent += rent;
      }
    }
  return { spent, homes: lived };
}
