// Summoning and banishing: Conjuring against twice the Force, and Drain by the spirit's hits (M10, M11).
import type { Change } from "../../../../core/ledger/rules/receipt.ts";
import type { Tally } from "../../../../core/ledger/rules/tally.ts";
import { sum } from "../../../../core/rules/common.ts";
import { bondsIn, releaseChanges, type BondCounters } from "../../rules/bonds.ts";

export const CONJURING_TOLLS = { summoning: { perHit: 1, least: 0 }, banishing: { perHit: 2, least: 0 } };
export type Conjuring = keyof typeof CONJURING_TOLLS;

export const FORCE_PER_MAGIC = 3;

export const diceOfSpirit = (force: number): number => 2 * force;

/** The Force that one more spirit can have, beside spirits of these Forces (M10). */
export const forceLeft = (magic: number, forces: readonly number[]): number =>
  Math.max(0, FORCE_PER_MAGIC * magic - sum(forces));

export const SPIRIT_BONDS: BondCounters = { bond: "bond", services: "services" };

/** Time ends a last service, and a whole day brings the sunrise and the sunset that end any (M10). */
export const leavingChanges = (tally: Tally, summoner: string, isWholeDay = false): Change[] =>
  bondsIn(SPIRIT_BONDS, tally, summoner)
    .filter(({ services }) => isWholeDay || !services)
    .flatMap(releaseChanges);
