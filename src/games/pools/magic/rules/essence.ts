// Essence, and what its loss takes from Magic and Resonance (M17).
import { sum } from "../../../../core/rules/common.ts";

export interface Implant {
  essenceCost: number;
  /** The figures typed on its holder's sheet count it already. */
  isCounted: boolean;
}

export interface Essence {
  /** As typed on the sheet, which may count implants that no Item stands for. */
  typed: number;
  /** After the implants, and before what a long projection has cost. */
  lasting: number;
  total: number;
  /** What the implants take from Magic and Resonance, beyond what the typed figures count. */
  ratingLost: number;
}

/** Tenths do not add up exactly: 6 − 0.1 − 0.2 − 0.7 must not fall below 5. */
const less = (essence: number, cost: number): number =>
  cost ? Math.max(0, Math.round((essence - cost) * 1000) / 1000) : essence;

export const costOfImplant = ({ essenceCost, isCounted }: Implant): number =>
  isCounted ? 0 : Math.max(0, essenceCost);

/** The rating drops each time that Essence falls below a whole number. */
export function essenceOf(typed: number, implants: readonly Implant[], faded = 0): Essence {
  const lasting = less(typed, sum(implants.map(costOfImplant)));
  return { typed, lasting, total: less(lasting, faded), ratingLost: Math.floor(typed) - Math.floor(lasting) };
}

/** The highest Magic or Resonance: 6 and the grade, less the Essence lost, rounded up. */
export const mostRating = ({ lasting }: Essence, grade: number): number => Math.floor(lasting) + grade;
