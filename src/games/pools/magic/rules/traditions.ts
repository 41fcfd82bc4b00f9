// What sort of Awakened someone is, and the figures that their tradition gives them (M1, M3, M14).
import { isIn } from "../../../../core/rules/common.ts";
import type { PoolChoice } from "../../rules/pool.ts";
import type { Roller } from "../../rules/runner.ts";
import { ATTRIBUTES, type Attribute } from "../../rules/tables.ts";

/** Recalled: the attribute that each tradition names. */
export const TRADITIONS: Record<string, Attribute> = { hermetic: "logic", shaman: "charisma" };

export const PATHS = ["magician", "adept", "mysticAdept"] as const;
export type Path = (typeof PATHS)[number];

/** What a sheet stores. A blank `tradition` or `path` is inferred, so that any runner with Magic can use it at once. */
export interface Awakened {
  tradition: string;
  /** In place of the tradition's own, for one that has no row here. */
  attribute: string;
  path: string;
  /** The Magic that a mystic adept devotes to Power Points. */
  devoted: number;
  grade: number;
}

/** A runner's `system` will do. */
export interface Magician extends Pick<Roller, "skills" | "stats"> {
  awakened: Awakened;
}

/** Null for someone with no Magic. One who has learned neither Sorcery nor Conjuring is taken for an adept. */
export function pathOf({ awakened, skills, stats }: Magician): Path | null {
  if (!stats.attributes.magic) return null;
  const named = PATHS.find((path) => path === awakened.path);
  if (named) return named;
  if (!skills.sorcery.rank && !skills.conjuring.rank) return "adept";
  return awakened.devoted ? "mysticAdept" : "magician";
}

/** With no tradition named, it is the one that serves them best. */
export function traditionOf({ awakened, stats }: Magician): string {
  if (isIn(TRADITIONS, awakened.tradition)) return awakened.tradition;
  const rank = ([, id]: [string, Attribute]): number => stats.attributes[id];
  return Object.entries(TRADITIONS).reduce((best, next) => (rank(next) > rank(best) ? next : best))[0];
}

export const traditionAttribute = (magician: Magician): Attribute =>
  ATTRIBUTES.find((id) => id === magician.awakened.attribute) ?? TRADITIONS[traditionOf(magician)] ?? "logic";

/** The Attack Rating of spells and of astral combat. */
export const magicalRating = (magician: Magician): number =>
  magician.stats.attributes.magic + magician.stats.attributes[traditionAttribute(magician)];

export const drainPool = (magician: Magician): Pick<PoolChoice, "attribute" | "second"> => ({
  attribute: "willpower",
  second: pathOf(magician) === "adept" ? "body" : traditionAttribute(magician),
});
