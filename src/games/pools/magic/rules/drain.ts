// Drain: what is left of it after the roll, and the chance of each way that it can hurt (M3).
import { hitsOf } from "../../rules/board.ts";
import { hitOdds, type HitOddsInput } from "../../rules/odds.ts";
import type { PoolChoice } from "../../rules/pool.ts";
import type { Board, Step } from "../../rules/procedure.ts";

declare module "../../rules/procedure.ts" {
  interface Roles {
    drain: true;
  }
}

export interface DrainTaken {
  boxes: number;
  isPhysical: boolean;
}

/** What the hits leave is Stun, or all Physical if it is more than the caster's Magic. */
export function drainTaken(drain: number, hits: number, magic: number): DrainTaken {
  const boxes = Math.max(0, drain - hits);
  return { boxes, isPhysical: boxes > magic };
}

/** What the card of a roll that is followed by Drain stores of its roller, as they were then. */
export interface DrainFacts {
  resists: Pick<PoolChoice, "attribute" | "second">;
  magic: number;
}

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
export const DRAIN_SITUATION = { domains: ["drain"], facts: ["resistance"] };

export const drainStep = ({ resists }: DrainFacts, drainOf: DrainOf): Step => ({
  role: "drain",
  who: "leader",
  pool: resists,
  due: (board) => drainAt(drainOf, board) !== 0,
  needs: (board) => drainAt(drainOf, board),
  ...DRAIN_SITUATION,
  isFixed: true,
  isOwnTest: true,
  isApart: true,
  isQuick: true,
  button: "resistDrain",
  page: "drain",
});

export function drainOutcome({ magic }: DrainFacts, drainOf: DrainOf, board: Board): DrainOutcome {
  const drain = drainAt(drainOf, board);
  const hits = drain === 0 ? 0 : hitsOf(board, "drain", board.leader);
  const taken = drain === null || hits === null ? null : drainTaken(drain, hits, magic);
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
  magic: number,
): (DrainTaken & { chance: number })[] {
  const most = Math.max(...drains.map(({ drain }) => drain));
  const shares = Array<number>(most + 1).fill(0);
  hitOdds(resisting, most).forEach((ofHits, hits) => {
    for (const { drain, chance } of drains) shares[drainTaken(drain, hits, magic).boxes]! += chance * ofHits;
  });
  return shares.flatMap((chance, boxes) => (chance ? { ...drainTaken(boxes, 0, magic), chance } : []));
}
