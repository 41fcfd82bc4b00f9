// How much notice a run draws, what Heat means, and how it falls (K7).
import { clamp, sum } from "../../../../core/rules/common.ts";

export const HEAT = {
  /** The totals of the roll at which each runner gains 1, and 2. */
  one: 9,
  two: 15,
  /** With modifiers as low as this, each gains Reputation instead. */
  unnoticed: -4,
  /** Reaching this burns the team's weakest SIN. */
  burns: 10,
  bribe: 1000,
  idleAYear: 3,
  favour: 2,
  favourConnection: 3,
};

/** What draws notice, and what hides it. */
export const NOTICE = { violence: 1, murder: 1, enemy: 1, media: 1, stealth: -1, bribes: -1, friends: -1 };
export type Notice = keyof typeof NOTICE;

/** The Heat at which each level begins, the highest first. */
export const HEAT_LEVELS = { hunted: 17, mostWanted: 14, chased: 11, wanted: 7, watched: 4 };

export const heatLevel = (heat: number): string =>
  Object.entries(HEAT_LEVELS).find(([, from]) => heat >= from)?.[0] ?? "quiet";

export const noticeModifier = (ticked: readonly Notice[], other: number): number =>
  sum([...new Set(ticked)].map((id) => NOTICE[id])) + other;

export const isUnnoticed = (modifier: number): boolean => modifier <= HEAT.unnoticed;

/** What each runner gains by a Heat roll. With no dice, none was made. */
export function resolveHeat(faces: readonly number[], modifier: number): { total: number; heat: number } {
  const total = sum(faces) + modifier;
  return { total, heat: faces.length && Number(total >= HEAT.one) + Number(total >= HEAT.two) };
}

/** Ruling: one SIN burns as anyone reaches or passes that Heat, however many do so together. */
export const burnsSin = (heats: readonly number[], gain: number): boolean =>
  heats.some((heat) => heat < HEAT.burns && heat + gain >= HEAT.burns);

/** Ruling: a runner's years are counted in their own months of rent. */
export const yearOf = (monthsLived: number): number => Math.floor(monthsLived / 12);

/** The year of each point of Heat that these idle months take off. `idled` is how many this year has taken already. */
export function lyingLow(
  held: { heat: number; monthsLived: number; idled: number },
  months: number,
): number[] {
  const years = Array.from({ length: months }, (_, month) => yearOf(held.monthsLived + month));
  const left = (year: number): number => HEAT.idleAYear - (year === years[0] ? held.idled : 0);
  return years.filter((year, month) => month - years.indexOf(year) < left(year)).slice(0, held.heat);
}

/** The bribe to suggest: what reaches the next level down, as far as the money goes. */
export function likelyBribe(heat: number, nuyen: number): number {
  const from = Object.values(HEAT_LEVELS).find((least) => heat >= least) ?? 1;
  return clamp(Math.floor(nuyen / HEAT.bribe), 1, heat - from + 1);
}
