// Fake SINs and licences: what they cost, which one is shown, and what a scanner makes of them (K4).
import { normalisedName, sum } from "../../../../core/rules/common.ts";
import { hitOdds } from "../../rules/odds.ts";

export const MOST_FAKE_RATING = 6;
export const MOST_SCANNER_RATING = 12;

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
  licences: readonly Licence[];
}

export const sinPrice = (rating: number): number => rating * IDENTITIES.sinPrice;
export const licencePrice = (rating: number): number => rating * IDENTITIES.licencePrice;
export const scannerDice = (rating: number): number => rating * IDENTITIES.scannerDice;

/** A fake licence cannot outrate its SIN. One that does counts for no more. */
export const outrates = (sin: Sin, { rating }: Licence): boolean => !sin.isReal && rating > sin.rating;

/** The licence of that name, or else the first that has it in its name: "Firearms" finds "Firearms permit". */
export function licenceFor({ licences }: Sin, asked: string): Licence | undefined {
  const wanted = normalisedName(asked);
  const fitting = licences.filter(({ name }) => wanted && normalisedName(name).includes(wanted));
  return fitting.find(({ name }) => normalisedName(name) === wanted) ?? fitting[0];
}

/** From the best to the worst. */
export const VERDICTS = ["passes", "questions", "burns"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** All that a scanner can find, and what each comes to. */
export const FINDINGS = {
  real: "passes",
  holds: "passes",
  noSin: "questions",
  doubtful: "questions",
  noLicence: "questions",
  doubtfulLicence: "questions",
  falseLicence: "burns",
  false: "burns",
  flagged: "burns",
} satisfies Record<string, Verdict>;
export type Finding = keyof typeof FINDINGS;

function verdictOn(rating: number, hits: number): Verdict {
  if (hits >= rating + IDENTITIES.burnsAt) return "burns";
  return hits >= rating + IDENTITIES.questionsAt ? "questions" : "passes";
}

/** Only such a SIN is left to the dice. */
export const isWorkingFake = ({ isReal, isBurned }: Sin): boolean => !isReal && !isBurned;

/** One roll is read against the SIN and against the licence that is `asked` for, if any. The worse result counts. */
export function findingOf(sin: Sin | undefined, asked: string, hits: number): Finding {
  if (!sin) return "noSin";
  if (sin.isBurned) return "flagged";
  const licence = licenceFor(sin, asked);
  const isMissing = asked !== "" && !licence;
  if (sin.isReal) return isMissing ? "noLicence" : "real";
  const own = verdictOn(sin.rating, hits);
  const its = licence && verdictOn(licence.rating, hits);
  if (own === "burns") return "false";
  if (its === "burns") return "falseLicence";
  if (isMissing) return "noLicence";
  if (own === "questions") return "doubtful";
  return its === "questions" ? "doubtfulLicence" : "holds";
}

/** The exact chance that a scanner of this rating comes to this verdict. */
export function scanChance(sin: Sin, asked: string, scanner: number, verdict: Verdict): number {
  const dice = scannerDice(scanner);
  return sum(hitOdds({ dice }, dice).filter((_, hits) => FINDINGS[findingOf(sin, asked, hits)] === verdict));
}

/** The one to show: never a burned one; with the licence if any has it; and a fake, the best, before the real name. */
export function bestOf<T extends { system: Sin }>(identities: readonly T[], asked: string): T | undefined {
  const hasLicence = ({ system }: T): number => Number(licenceFor(system, asked) !== undefined);
  const cover = ({ system }: T): number => (system.isReal ? 0 : system.rating);
  return identities
    .filter(({ system }) => !system.isBurned)
    .sort((a, b) => hasLicence(b) - hasLicence(a) || cover(b) - cover(a))[0];
}

/** The fake of the lowest rating that can still be burned; of equals, the first (K7). */
export const weakestOf = <T extends { system: Sin }>(identities: readonly T[]): T | undefined =>
  identities
    .filter(({ system }) => isWorkingFake(system))
    .sort((a, b) => a.system.rating - b.system.rating)[0];
