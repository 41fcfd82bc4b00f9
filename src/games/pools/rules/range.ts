// From a distance to the band in which a weapon attacks (C4).
import { idsOf } from "../../../core/rules/common.ts";
import { RANGES, type Range } from "./weapons.ts";

/** A distance is rounded up to whole metres. */
export const bandAt = (metres: number): Range =>
  idsOf(RANGES).find((band) => Math.ceil(metres) <= RANGES[band]) ?? "extreme";

/** The band at this distance, or else the nearest of those `usable`. With no distance it is Near, if that is one. */
export function bandFor(metres: number | null, usable: readonly Range[]): Range {
  if (metres === null) return usable.includes("near") ? "near" : (usable[0] ?? "close");
  const bands = idsOf(RANGES);
  const steps = (band: Range): number => Math.abs(bands.indexOf(band) - bands.indexOf(bandAt(metres)));
  return usable.toSorted((a, b) => steps(a) - steps(b))[0] ?? "close";
}
