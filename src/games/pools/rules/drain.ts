// Drain, and its twin Fading: what is left of it after the roll, and the chance of each way that it can hurt (M3, X14).
import { hitsOf } from "./board.ts";
import { hitOdds, type HitOddsInput } from "./odds.ts";
import type { PoolChoice } from "./pool.ts";
import type { Board, Step } from "./procedure.ts";

declare module "./procedure.ts" {
  interface Roles {
    drain: true;
    fading: true;
  }
}

/** The two strains of Drain, by the role of their roll. `limit` is an attribute. */
export const STRAINS = {
  drain: { button: "resistDrain", limit: "magic" },
  fading: { button: "resistFading", limit: "resonance" },
} as const;
export type Strain = keyof typeof STRAINS;

export const FADING_POOL = { attribute: "willpower", second: "logic" };

export interface DrainTaken {
  boxes: number;
  isPhysical: boolean;
}

/** What the hits leave is Stun, or all Physical if it is more than the roller's Magic, or for Fading their Resonance. */
export function drainTaken(drain: number, hits: number, limit: number): DrainTaken {
  const boxes = Math.max(0, drain - hits);
  return { boxes, isPhysical: boxes > limit };
}

/** What the card of a roll that is followed by Drain stores of its roller, as they were then. */
export type DrainFacts = { resists: Pick<PoolChoice, "attribute" | "second"> } & (
  { magic: number } | { resonance: number }
);

export const strainIn = (facts: object): Strain => ("resonance" in facts ? "fading" : "drain");

/** How a card's Drain stands. `taken` is null until it is both known and resisted. */
export interface DrainOutcome {
  drain: number | null;
  taken: DrainTaken | null;
  /** The Drain goes by the card's other rolls, so applying it fixes them too. */
  restsOnRolls: boolean;
}

/**
 * A procedure's Drain: a figure, or what the rolls make it, which is null while it waits for one of them. A procedure of
 * the second sort is `isLeadForAll`.
 */
export type DrainOf = number | ((board: Board) => number | null);

const drainAt = (drainOf: DrainOf, board: Board): number | null =>
  typeof drainOf === "number" ? drainOf : drainOf(board);

/** What spares a soak, as wounds do, spares this roll too. What helps a soak does not help here. */
export const drainSituation = (strain: Strain) => ({ domains: [strain], facts: ["resistance"] });

export const drainStep = (facts: DrainFacts, drainOf: DrainOf): Step => ({
  role: strainIn(facts),
  who: "leader",
  pool: facts.resists,
  due: (board) => drainAt(drainOf, board) !== 0,
  needs: (board) => drainAt(drainOf, board),
  ...drainSituation(strainIn(facts)),
  isFixed: true,
  isOwnTest: true,
  isApart: true,
  isQuick: true,
  button: STRAINS[strainIn(facts)].button,
  page: strainIn(facts),
});

export function drainOutcome(facts: DrainFacts, drainOf: DrainOf, board: Board): DrainOutcome {
  const drain = drainAt(drainOf, board);
  const hits = drain === 0 ? 0 : hitsOf(board, strainIn(facts), board.leader);
  const limit = "magic" in facts ? facts.magic : facts.resonance;
  const taken = drain === null || hits === null ? null : drainTaken(drain, hits, limit);
  return { drain, taken, restsOnRolls: typeof drainOf !== "number" };
}

export interface DrainChance {
  drain: number;
  chance: number;
}

/** Each number of boxes that can be taken, with its exact chance. `drains` are the values that the Drain can have. */
export function drainOdds(
  drains: readonly DrainChance[],
  resisting: HitOddsInput,
  limit: number,
): (DrainTaken & { chance: number })[] {
  const most = Math.max(...drains.map(({ drain }) => drain));
  const shares = Array<number>(most + 1).fill(0);
  hitOdds(resisting, most).forEach((ofHits, hits) => {
    for (const { drain, chance } of drains) shares[drainTaken(drain, hits, limit).boxes]! += chance * ofHits;
  });
  return shares.flatMap((chance, boxes) => (chance ? { ...drainTaken(boxes, 0, limit), chance } : []));
}
