// The exact chances of a pool's hits and glitches, for the roll dialog and the library.
import { flag, wholeNumber } from "../../../core/rules/input.ts";
import { isMiss, MOST_DICE, MOST_WILD_DICE, WILD_HITS } from "./dice.ts";

export interface HitOddsInput {
  dice: number;
  wild?: number;
  explode?: boolean;
  /** Hits that need no die. */
  autoHits?: number;
}

export interface PoolOddsInput extends HitOddsInput {
  /** 1 if there is none. */
  threshold?: number;
  /** An opponent's boost: 2s count towards a glitch. */
  twosGlitch?: boolean;
}

/** How a pool is thrown and scored with the boost that was bought before it, and with the other side's (S10). */
export const throwOf = (
  { dice, wild }: { dice: number; wild: number },
  boost: string,
  twosGlitch = false,
): Required<Omit<PoolOddsInput, "threshold">> => ({
  dice,
  wild,
  explode: boost === "addEdge",
  autoHits: Number(boost === "autoHit"),
  twosGlitch,
});

export interface PoolOdds {
  success: number;
  /** Of either kind. */
  glitch: number;
  critical: number;
}

/**
 * The chance of each count, from 0 up. A count past `most` is kept as `most`, so that an endless chain of
 * explosions fits exactly. Chances are only added and multiplied, so the tiniest keeps its precision.
 */
type Spread = readonly number[];

/** What a face adds to the count. `cancelling`: some wild die in the roll shows a 1. */
type Worth = (face: number, wild: boolean, cancelling: boolean) => Spread;

const NEVER: Spread = [];
const NOTHING: Spread = [1];
const ONE: Spread = [0, 1];
const exactly = (count: number): Spread => [...Array<number>(count).fill(0), 1];

/** One of two cases that exclude each other. */
function either(a: Spread, b: Spread): Spread {
  return a.length < b.length ? either(b, a) : a.map((chance, count) => chance + (b[count] ?? 0));
}

/** The sum of two independent counts. */
function both(a: Spread, b: Spread, most: number): Spread {
  if (!a.length || !b.length) return NEVER;
  const total = Array<number>(Math.min(a.length + b.length - 1, most + 1)).fill(0);
  // Every index is in range. Guarding each with `?? 0` makes this, the hottest loop of the odds, three times slower.
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) total[Math.min(i + j, most)]! += a[i]! * b[j]!;
  }
  // Counts too unlikely for a number to hold would only cost time.
  while (total.at(-1) === 0) total.pop();
  return total;
}

/** The sum of many like dice, by doubling. */
function times(dice: number, die: Spread, most: number): Spread {
  if (!dice) return NOTHING;
  const half = times(dice >> 1, die, most);
  const even = both(half, half, most);
  return dice % 2 ? both(even, die, most) : even;
}

/**
 * A count over a whole pool. A wild 1 cancels the other dice's 5s (S3), so the dice are not independent: the rolls with
 * such a 1 and those without are added up apart.
 */
function countPool(dice: number, wild: number, worth: Worth, most: number): Spread {
  const showing = (faces: number[], isWild: boolean, cancelling: boolean): Spread =>
    faces
      .reduce((spread, face) => either(spread, worth(face, isWild, cancelling)), NEVER)
      .map((ways) => ways / 6);
  const withOrdinary = (wildDice: Spread, cancelling: boolean): Spread =>
    both(wildDice, times(dice, showing([1, 2, 3, 4, 5, 6], false, cancelling), most), most);

  const spared = withOrdinary(times(wild, showing([2, 3, 4, 5, 6], true, false), most), false);
  if (!wild) return spared;

  const one = showing([1], true, true);
  const other = showing([2, 3, 4, 5, 6], true, true);
  let noOne = NOTHING;
  let someOne = NEVER;
  for (let die = 0; die < wild; die++) {
    someOne = either(both(someOne, either(one, other), most), both(noOne, one, most));
    noOne = both(noOne, other, most);
  }
  return either(spared, withOrdinary(someOne, true));
}

const scores = (face: number, cancelling: boolean): boolean => !isMiss(face) && !(cancelling && face === 5);

/** The hits of the die that a 6 adds, and of all that follow from it (S4). */
function explosion(cancelling: boolean, most: number): Spread {
  const five = cancelling ? 0 : 1 / 6;
  const spread: number[] = [];
  // A count is reached by a run of that many 6s, or by one 6 fewer and a 5.
  let bySixes = 1;
  let byFive = 0;
  while (spread.length < most && bySixes > 0) {
    spread.push(bySixes * (5 / 6 - five) + byFive);
    byFive = bySixes * five;
    bySixes /= 6;
  }
  return [...spread, bySixes + byFive];
}

function checked(input: HitOddsInput): Required<HitOddsInput> {
  const { dice, wild = 0, explode = false, autoHits = 0 } = { ...input };
  return {
    dice: wholeNumber("dice", dice, 0, MOST_DICE),
    wild: wholeNumber("wild", wild, 0, MOST_WILD_DICE),
    explode: flag("explode", explode),
    autoHits: wholeNumber("autoHits", autoHits),
  };
}

/** Rounding can carry a sum a hair past 1. */
const chanceOf = (spread: Spread, count: number): number => Math.min(1, spread[count] ?? 0);

/** The chance of exactly 0 to `most` − 1 hits and, last, of `most` or more (S1 to S4). */
export function hitOdds(input: HitOddsInput, most: number): number[] {
  const { dice, wild, explode, autoHits } = checked(input);
  wholeNumber("most", most);
  const worth: Worth = (face, isWild, cancelling) => {
    if (!scores(face, cancelling)) return NOTHING;
    const own = isWild ? exactly(WILD_HITS) : ONE;
    return explode && face === 6 ? both(own, explosion(cancelling, most), most) : own;
  };
  const hits = both(countPool(dice, wild, worth, most), exactly(autoHits), most);
  return Array.from({ length: most + 1 }, (_, count) => chanceOf(hits, count));
}

/** The chance that a pool reaches its threshold, that it glitches, and that the glitch is critical (S1 to S4). */
export function poolOdds(input: PoolOddsInput): PoolOdds {
  const { dice, wild, autoHits } = checked(input);
  const { threshold = 1, twosGlitch = false } = input;
  const glitchFace = flag("twosGlitch", twosGlitch) ? 2 : 1;
  const overHalf = Math.floor((dice + wild) / 2) + 1;

  const low = (face: number): Spread => (face <= glitchFace ? ONE : NOTHING);
  const lowWithNoHit: Worth = (face, _, cancelling) => (scores(face, cancelling) ? NEVER : low(face));
  return {
    success: chanceOf(hitOdds(input, wholeNumber("threshold", threshold)), threshold),
    // To a glitch a wild die is like any other.
    glitch: chanceOf(countPool(dice + wild, 0, low, overHalf), overHalf),
    critical: autoHits ? 0 : chanceOf(countPool(dice, wild, lowWithNoHit, overHalf), overHalf),
  };
}
