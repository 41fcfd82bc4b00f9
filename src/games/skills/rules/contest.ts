// Decides a Contest from both sides' dice, for its thread and for the library (P22).
import { scoreSkill, type SkillInput, type SkillScore } from "./roll.ts";

export type Side = "a" | "b";
export const SIDES: readonly Side[] = ["a", "b"];
export const otherSide = (side: Side): Side => (side === "a" ? "b" : "a");

/** What a loser can attach to a partial victory (P23). */
export const VICTORY_STRINGS = ["costly", "fragile", "unfinished", "cushioned", "consolation"] as const;

const TOTAL_VICTORY_LEAD = 3;

export interface ContestResult extends Record<Side, SkillScore & { progress: boolean }> {
  winner: Side | null;
  victory: "total" | "partial" | null;
}

/**
 * The higher result wins: totally by 3 or more, else partially (P22). Leave the Disadvantage of being Unskilled out of
 * the input, because it is added here.
 */
export function resolveContest(input: Record<Side, SkillInput>): ContestResult {
  const scores = {
    a: scoreSkill(input?.a, { opposed: true, field: "a." }),
    b: scoreSkill(input.b, { opposed: true, field: "b." }),
  };
  const result = (side: Side): ContestResult[Side] => ({
    ...scores[side],
    progress: !input[side].skilled && input[otherSide(side)].skilled && scores[side].total >= 6,
  });
  const sides = { a: result("a"), b: result("b") };
  const lead = scores.a.total - scores.b.total;
  if (lead === 0) return { ...sides, winner: null, victory: null };
  const victory = Math.abs(lead) >= TOTAL_VICTORY_LEAD ? "total" : "partial";
  return { ...sides, winner: lead > 0 ? "a" : "b", victory };
}
