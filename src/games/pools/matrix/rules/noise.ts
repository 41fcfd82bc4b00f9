// Noise: what distance, zones and jamming cost, and when they cut the connection (X5).
import {
  gather,
  termLine,
  withinLimits,
  type Gathered,
  type Modifier,
} from "../../../../core/modifiers/rules/gather.ts";
import { isIn } from "../../../../core/rules/common.ts";

/** Up to 100 m or by cable, then up to 1, 10 and 100 km, and beyond. */
export const NOISE_BY_DISTANCE = { close: 0, street: 1, district: 3, region: 5, world: 8 };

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
    termLine("noise", "Noise.distance", isIn(NOISE_BY_DISTANCE, distance) ? NOISE_BY_DISTANCE[distance] : 0),
    termLine("noise", "Noise.zone", zone),
    termLine("noise", "Noise.jamming", jamming),
  ];
  return withinLimits(gather([...own, ...modifiers], "noise"), 0);
}

export const cutsConnection = (noise: number, deviceRating: number): boolean => noise > deviceRating;
