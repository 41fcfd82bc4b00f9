// Noise: what distance, zones and jamming cost, and when they cut the connection (X5).
import {
  gather,
  termLine,
  withinLimits,
  type Gathered,
  type Modifier,
} from "../../../../core/modifiers/rules/gather.ts";
import { isIn } from "../../../../core/rules/common.ts";

/** By distance, in metres. A cable is as good as the first. */
export const NOISE_BY_DISTANCE = {
  close: { upTo: 100, noise: 0 },
  street: { upTo: 1000, noise: 1 },
  district: { upTo: 10_000, noise: 3 },
  region: { upTo: 100_000, noise: 5 },
  world: { upTo: Infinity, noise: 8 },
};

export interface Reception {
  /** One of `NOISE_BY_DISTANCE`. */
  distance: string;
  /** The rating of a spam or static zone, and of any jamming. */
  zone: number;
  jamming: number;
}

/** Reductions come off the sum, before it is compared with anything. */
export function noiseFigure(
  { distance, zone, jamming }: Reception,
  modifiers: readonly Modifier[],
): Gathered {
  const own = [
    termLine(
      "noise",
      "Noise.distance",
      isIn(NOISE_BY_DISTANCE, distance) ? NOISE_BY_DISTANCE[distance].noise : 0,
    ),
    termLine("noise", "Noise.zone", zone),
    termLine("noise", "Noise.jamming", jamming),
  ];
  return withinLimits(gather([...own, ...modifiers], "noise"), 0);
}

export const cutsConnection = (noise: number, deviceRating: number): boolean => noise > deviceRating;
