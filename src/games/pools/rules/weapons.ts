// What a weapon rolls, its Attack Rating by range and firing mode, and who earns Edge from it (S12, S13, S17).
import { isIn } from "../../../core/rules/common.ts";
import { POOL_SKILLS, type Attribute, type PoolSkill } from "./tables.ts";

/** The skill that each kind of attack uses, with that skill's own attribute (S12). */
export const ATTACK_KINDS = {
  unarmed: "closeCombat",
  blade: "closeCombat",
  club: "closeCombat",
  improvised: "closeCombat",
  pistol: "firearms",
  rifle: "firearms",
  shotgun: "firearms",
  sniperRifle: "firearms",
  zipGun: "firearms",
  blowgun: "exoticWeapons",
  laser: "exoticWeapons",
  ray: "exoticWeapons",
  grenadeLauncher: "exoticWeapons",
  missileLauncher: "exoticWeapons",
  bow: "athletics",
  thrownKnife: "athletics",
  shuriken: "athletics",
  handGrenade: "athletics",
  vehicleMounted: "engineering",
} satisfies Record<string, PoolSkill>;
export type AttackKind = keyof typeof ATTACK_KINDS;

/** Where each band ends, in metres. */
export const RANGES = { close: 3, near: 50, medium: 250, far: 500, extreme: Infinity };
export type Range = keyof typeof RANGES;

export interface FiringMode {
  /** The mode that a weapon must list. */
  needs: (typeof WEAPON_MODES)[number];
  rating: number;
  damage: number;
  rounds: number;
  targets: number;
}

/** Firing more rounds lowers the Attack Rating, for more damage or more targets (S17). */
export const FIRING_MODES = {
  single: { needs: "SS", rating: 0, damage: 0, rounds: 1, targets: 1 },
  semiAuto: { needs: "SA", rating: -2, damage: 1, rounds: 2, targets: 1 },
  narrowBurst: { needs: "BF", rating: -4, damage: 2, rounds: 4, targets: 1 },
  wideBurst: { needs: "BF", rating: -2, damage: 1, rounds: 4, targets: 2 },
  fullAuto: { needs: "FA", rating: -6, damage: 0, rounds: 10, targets: 20 },
} satisfies Record<string, FiringMode>;
export type FiringModeId = keyof typeof FIRING_MODES;

export const WEAPON_MODES = ["SS", "SA", "BF", "FA"] as const;
export const RATING_PER_ENLARGEMENT = -2;

/** What a weapon adds to its Close rating. */
export const RATING_BONUSES = {
  none: [],
  strength: ["strength"],
  unarmed: ["reaction", "strength"],
} satisfies Record<string, Attribute[]>;

/** A rating that leads the other by this much earns its side a point of Edge (S8). */
export const EDGE_LEAD = 4;

export interface WeaponFacts {
  kind: string;
  /** These two override the pool that its kind gives (S12), unless they are "". */
  skill: string;
  attribute: string;
  /** The specialisation that applies to it. */
  specialisation: string;
  damage: number;
  stun: boolean;
  /** 0 means no attack at that range. */
  ratings: Record<Range, number>;
  ratingBonus: string;
  modes: readonly string[];
  /** Rounds when full; 0 if ammunition is not counted. */
  capacity: number;
}

/** The kind of attack picks the skill and its attribute, and a weapon can override either (S12). */
export function attackPool(weapon: WeaponFacts): { test: PoolSkill; attribute: string } {
  const byKind = isIn(ATTACK_KINDS, weapon.kind) ? ATTACK_KINDS[weapon.kind] : "closeCombat";
  const test = isIn(POOL_SKILLS, weapon.skill) ? weapon.skill : byKind;
  return { test, attribute: weapon.attribute || POOL_SKILLS[test].attribute };
}

/** The attributes that a weapon adds to its rating in a band. */
export const attributesAdded = ({ ratingBonus }: WeaponFacts, range: Range): Attribute[] =>
  range === "close" && isIn(RATING_BONUSES, ratingBonus) ? RATING_BONUSES[ratingBonus] : [];

/** A weapon's rating in a band, before its firing mode. */
export function baseRating(weapon: WeaponFacts, range: Range, attributes: Record<Attribute, number>): number {
  return attributesAdded(weapon, range).reduce(
    (rating, id) => rating + attributes[id],
    weapon.ratings[range],
  );
}

/** Any weapon can make a single attack. */
export const hasFiringMode = (weapon: WeaponFacts, mode: FiringModeId): boolean =>
  mode === "single" || weapon.modes.includes(FIRING_MODES[mode].needs);

/** The Attack Rating with its firing mode (S17) and `by` modifiers, or null where this attack cannot be made. */
export function attackRating(base: number, mode: FiringModeId, enlargements = 0, by = 0): number | null {
  if (base <= 0) return null;
  const rating = base + by + FIRING_MODES[mode].rating;
  if (mode !== "fullAuto") return Math.max(0, rating);
  const widened = rating + RATING_PER_ENLARGEMENT * enlargements;
  return widened > 0 ? widened : null;
}

/** Who earns Edge from the ratings (S8, S13). */
export function edgeGoesTo(attack: number, defense: number): "attacker" | "defender" | null {
  if (Math.abs(attack - defense) < EDGE_LEAD) return null;
  return attack > defense ? "attacker" : "defender";
}

export const ATTACK_SIDES = ["attacker", "defender"] as const;

/** What one side earns: a point from the ratings, and one if the environment `favours` it (C5). */
export const edgeEarnedBy = (
  side: (typeof ATTACK_SIDES)[number],
  { rating, favours = "" }: { rating: number; favours?: string },
  defenseRating: number | null,
): number =>
  Number(defenseRating !== null && edgeGoesTo(rating, defenseRating) === side) + Number(favours === side);

/** By its kind, whichever skill a GM has given it. An unknown kind rolls as Close Combat does. */
export const isMelee = ({ kind }: WeaponFacts): boolean =>
  !isIn(ATTACK_KINDS, kind) || ATTACK_KINDS[kind] === "closeCombat";
