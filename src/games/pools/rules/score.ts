// One roll of a pool as its card stores it, and its score once boosts have changed it (S10). board.ts reads rolls by
// it.
import { sum } from "../../../core/rules/common.ts";
import { boughtHits, glitchWith, isMiss, resolvePool, type PoolFaces, type PoolResult } from "./dice.ts";
import type { BoostId } from "./edge.ts";
import type { PoolChoice, PoolPart } from "./pool.ts";

/** A modifier of a roll's threshold, Attack Rating or damage, as its card stores it. */
export interface RollLine {
  target: string;
  kind: string;
  name: string;
  value: number;
}

export const totalOf = (lines: readonly RollLine[], target: string): number =>
  sum(lines.filter((line) => line.target === target).map(({ value }) => value));

/** The hits that a roll's modifiers give it with no dice, as a spirit's immunity does (M13). */
export const freeHits = ({ lines }: Pick<PoolRoll, "lines">): number =>
  Math.max(0, totalOf(lines, "autoHits"));

/** Hits are rolled, or bought at four dice each (S5). A Smackdown burns Edge to win with no dice (S11). */
export const ROLL_METHODS = ["roll", "buy", "smackdown"] as const;
export type RollMethod = (typeof ROLL_METHODS)[number];

/** The facts of one roll of a pool. */
export interface PoolRoll {
  choice: PoolChoice;
  parts: PoolPart[];
  /** The modifiers of anything but its dice, as they were. */
  lines: RollLine[];
  size: number;
  /** A `RollMethod`, stored as a loose string. */
  method: string;
  faces: { dice: number[]; wild: number[]; exploded: number[] };
  /** The boost bought before the roll, or "", and the foe that it was aimed at. */
  boost: string;
  foe: { actor: string; name: string };
}

/** A boost bought after a roll. Dice are numbered as `resolvePool` lists them. */
export interface AfterBoost {
  boost: string;
  picked: readonly number[];
  /** A reroll's new faces, one for each die picked. */
  faces: readonly number[];
}

function boosted(faces: PoolFaces, { boost, picked, faces: rerolled }: AfterBoost): PoolFaces {
  const change = (offset: number) => (face: number, index: number) => {
    const at = picked.indexOf(offset + index);
    if (at < 0) return face;
    return boost === "raiseDie" ? Math.min(6, face + 1) : (rerolled[at] ?? face);
  };
  const { dice, wild, exploded } = faces;
  return {
    dice: dice.map(change(0)),
    wild: wild.map(change(dice.length)),
    exploded: exploded.map(change(dice.length + wild.length)),
  };
}

/** A roll as it stands after its boosts (S10). A changed die is scored anew, glitch included. */
export function scoreRoll(
  roll: PoolRoll,
  boosts: readonly AfterBoost[] = [],
  twosGlitch = false,
): PoolResult {
  if (roll.method === "buy")
    return { hits: boughtHits(roll.size) + freeHits(roll), glitch: "none", scored: [] };
  const result = resolvePool({ ...boosts.reduce(boosted, roll.faces), twosGlitch });
  const hits =
    result.hits + freeHits(roll) + [roll, ...boosts].filter(({ boost }) => boost === "autoHit").length;
  return { ...result, hits, glitch: result.glitch === "none" ? "none" : glitchWith(hits) };
}

/** The dice that a boost can change: it takes one of them, or for `rerollMisses` all. */
export function changeableDice(boost: BoostId, { scored }: PoolResult): number[] {
  const fits = (face: number): boolean =>
    boost === "rerollOne" || (boost === "raiseDie" && face < 6) || (boost === "rerollMisses" && isMiss(face));
  return scored.flatMap(({ face }, index) => (fits(face) ? [index] : []));
}

/** Whether an after-roll boost can be used on this result, one's own or an opponent's (S10). */
export function boostFits(boost: BoostId, result: PoolResult, own: boolean): boolean {
  if (!own && boost !== "rerollOne") return false;
  if (boost === "rerollMisses" && result.glitch !== "none") return false;
  return boost === "autoHit" || changeableDice(boost, result).length > 0;
}
