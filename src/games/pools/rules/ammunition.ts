// What each type of ammunition does, and what a reload moves between a weapon and its owner's stock (C7).
import { isIn } from "../../../core/rules/common.ts";
import { ATTACK_KINDS } from "./weapons.ts";

export interface AmmunitionRule {
  /** Added to the Attack Rating in every band that has one, and to the damage. */
  rating?: number;
  damage?: number;
  /** These two replace the weapon's own. */
  stun?: boolean;
  element?: string;
}

export const REGULAR = "regular";

/** A type is one row here, and its name under `LE.Ammunition`. Recalled: that Stick-n-Shock is electric. */
export const AMMUNITION: Record<string, AmmunitionRule> = {
  regular: {},
  apds: { rating: 2, damage: -1 },
  explosive: { damage: 1 },
  flechette: { rating: 1, damage: -1 },
  gel: { stun: true },
  stickNShock: { rating: 1, damage: -1, stun: true, element: "electricity" },
};

/** A type of a module that is switched off has no row, and changes nothing. */
export const ammunitionRule = (type: string): AmmunitionRule =>
  (isIn(AMMUNITION, type) && AMMUNITION[type]) || {};

/** Rounds that name no kinds of weapon fit any gun, and no bow, blowgun or launcher. */
export function fitsWeapon(kinds: readonly string[], kind: string): boolean {
  if (kinds.length) return kinds.includes(kind);
  return kind === "vehicleMounted" || (isIn(ATTACK_KINDS, kind) && ATTACK_KINDS[kind] === "firearms");
}

/** The counter of the rounds that a weapon has fired since it was loaded. */
export const firedCounter = (weaponId: string): string => `fired:${weaponId}`;

export interface Reload {
  /** The rounds that come out of each box of the wanted type. */
  taken: number[];
  /** The unfired rounds of another type, which go back to the stock. */
  returned: number;
  /** What the weapon then holds. */
  loaded: number;
}

/** Fills a weapon as far as these boxes allow, emptying them in order. */
export function reloadFrom(
  boxes: readonly number[],
  capacity: number,
  unfired: number,
  isSameType: boolean,
): Reload {
  let loaded = isSameType ? unfired : 0;
  const taken = boxes.map((count) => {
    const rounds = Math.min(count, capacity - loaded);
    loaded += rounds;
    return rounds;
  });
  return { taken, returned: isSameType ? 0 : unfired, loaded };
}
