// The ways on to the astral plane, what time there costs, and what an aura shows (M16).
import type { Path } from "./traditions.ts";

export const ASTRAL_STATES = ["body", "perceiving", "projecting"] as const;
export type AstralState = (typeof ASTRAL_STATES)[number];

/** Recalled: who can project, and so perceive with no power; and the Essence that each hour back in the body restores. */
export const PROJECTION: { paths: Path[]; regainedPerHour: number } = {
  paths: ["magician"],
  regainedPerHour: 1,
};

const SAFE_HOURS_PER_MAGIC = 2;
/** A die is not rolled or unrolled in the middle of a fight, so it counts as this much. */
const SCORE_PER_DIE = 3;

export const actionToShift = (from: AstralState, to: AstralState): string =>
  [from, to].includes("projecting") ? "astralProjection" : "shiftPerception";

interface Initiative {
  initiative: number;
  initiativeDice: number;
}

/** How far a score in the tracker moves as its owner leaves the body or returns. */
export const scoreShift = (from: Initiative, to: Initiative): number =>
  to.initiative - from.initiative + SCORE_PER_DIE * (to.initiativeDice - from.initiativeDice);

export const safeHours = (magic: number): number => SAFE_HOURS_PER_MAGIC * magic;

/** The Essence that so many more `hours` cost someone who has been `away` for some already. */
export const essenceForHours = (away: number, hours: number, magic: number): number =>
  Math.max(0, away + hours - Math.max(away, safeHours(magic)));

/** An astral attack's damage with no weapon focus. */
export const astralDamage = (traditionAttribute: number): number => Math.ceil(traditionAttribute / 2);

/** What each further hit reveals. */
export const AURA_LAYERS = ["nature", "implants", "power", "figures", "resonance"] as const;
export type AuraLayer = (typeof AURA_LAYERS)[number];

export const layersRevealed = (hits: number): AuraLayer[] => AURA_LAYERS.slice(0, hits);

/** An aura shows no boxes, only whether the worse monitor is half full. `shares` are those of each that are filled. */
export function healthOf(...shares: number[]): "unhurt" | "hurt" | "badlyHurt" {
  const worst = Math.max(...shares);
  return worst >= 0.5 ? "badlyHurt" : worst ? "hurt" : "unhurt";
}

export const compared = (theirs: number, own: number): "higher" | "lower" | "equal" =>
  theirs === own ? "equal" : theirs > own ? "higher" : "lower";
