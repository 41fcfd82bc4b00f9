// Distances on a map, in metres and as the crow flies.

/** The metres in each unit that a scene's grid may name. */
const UNITS: [names: RegExp, metres: number][] = [
  [/^(m|meters?|metres?|metern)$/, 1],
  [/^(km|kilometers?|kilometres?)$/, 1000],
  [/^(ft|feet|foot|fuß|fuss|')$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(mi|miles?|meilen?)$/, 1609.344],
];

/** A scene's unit is free text. Null for one that we do not know. */
export function metresIn(unit: string): number | null {
  const name = unit.trim().toLowerCase().replace(/\.$/, "");
  return UNITS.find(([names]) => names.test(name))?.[1] ?? null;
}

/** The middle of a token or a point, with x to the east, y to the south and z up. */
export interface Spot {
  x: number;
  y: number;
  z: number;
  /** How far the middle of a large token's outer squares lies from its own. */
  spread: number;
}

/** To a tenth of a metre, so that a pixel's rounding cannot tip it into the next band. */
export function metresBetween(a: Spot, b: Spot): number {
  const gap = (from: number, to: number): number => Math.max(0, Math.abs(to - from) - a.spread - b.spread);
  return Math.round(10 * Math.hypot(gap(a.x, b.x), gap(a.y, b.y), b.z - a.z)) / 10;
}

/** Tokens that lie on one another were never placed for play, so nothing can be measured between them. */
export const isSameSpot = (a: Spot, b: Spot): boolean => a.x === b.x && a.y === b.y && a.z === b.z;
