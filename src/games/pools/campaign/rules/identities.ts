// Fake SINs and licences: what they cost, which one is shown, and what a scanner makes of them (K4).
import { sum } from "../../../../core/rules/common.ts";
import { hitOdds } from "../../rules/odds.ts";

export const MOST_FAKE_RATING = 6;

export const IDENTITIES = {
  /** Nuyen for each point of a fake's rating. */
  sinPrice: 2500,
  licencePrice: 200,
  /** Recalled: a scanner's dice for each point of its rating. */
  scannerDice: 2,
  /** Recalled: the hits over a fake's rating that raise questions, and those that burn it. */
  questionsAt: 0,
  burnsAt: 1,
};

export interface Licence {
  name: string;
  rating: number;
}

export interface Sin {
  rating: number;
  isReal: boolean;
  isBurned: boolean;
}

/** From the best to the worst. */
export const VERDICTS = ["passes", "questions", "burns"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const sinPrice = (rating: number): number => rating * IDENTITIES.sinPrice;
export const licencePrice = (rating: number): number => rating * IDENTITIES.licencePrice;
export const scannerDice = (rating: number): number => rating * IDENTITIES.scannerDice;

/** A fake licence cannot outrate its fake SIN, so one that does counts for no more. */
export const licenceRating = (sin: Sin, licence: Licence): number =>
  sin.isReal ? licence.rating : Math.min(licence.rating, sin.rating);

export function scanVerdict(hits: number, rating: number): Verdict {
  if (hits >= rating + IDENTITIES.burnsAt) return "burns";
  return hits >= rating + IDENTITIES.questionsAt ? "questions" : "passes";
}

/** The exact chance that a scanner of this rating comes to this verdict on a fake. */
export function scanChance(scanner: number, rating: number, verdict: Verdict): number {
  const dice = scannerDice(scanner);
  return sum(hitOdds({ dice }, dice).filter((_, hits) => scanVerdict(hits, rating) === verdict));
}

/** The fake of the lowest rating that can still be burned; of equals, the first (K7). */
export const weakestOf = <T extends { system: Sin }>(identities: readonly T[]): T | undefined =>
  identities
    .filter(({ system }) => !system.isReal && !system.isBurned)
    .sort((a, b) => a.system.rating - b.system.rating)[0];
