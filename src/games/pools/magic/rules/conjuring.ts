// Summoning and banishing as a procedure: Conjuring against twice the Force, and Drain by the spirit's hits (M10, M11).
import type { Change } from "../../../../core/ledger/rules/receipt.ts";
import type { Tally } from "../../../../core/ledger/rules/tally.ts";
import { sum } from "../../../../core/rules/common.ts";
import { hitsOf } from "../../rules/board.ts";
import { bondsIn, releaseChanges, type BondCounters } from "../../rules/bonds.ts";
import { hitOdds, type HitOddsInput } from "../../rules/odds.ts";
import { leadStep, type Board, type Procedure } from "../../rules/procedure.ts";
import type { PoolRoll } from "../../rules/score.ts";
import { opposeStep } from "../../rules/test-procedure.ts";
import { answerIn, type Answered } from "./answer.ts";
import { drainOutcome, drainStep, type DrainChance, type DrainFacts, type DrainOutcome } from "./drain.ts";

const DRAIN_PER_HIT = { summoning: 1, banishing: 2 };
export type Conjuring = keyof typeof DRAIN_PER_HIT;

export const FORCE_PER_MAGIC = 3;

export const diceOfSpirit = (force: number): number => 2 * force;

/** The Force that one more spirit can have, beside spirits of these Forces (M10). */
export const forceLeft = (magic: number, forces: readonly number[]): number =>
  Math.max(0, FORCE_PER_MAGIC * magic - sum(forces));

export interface Conjured extends DrainOutcome {
  /** Those that are won, or taken away. A tie comes to none. */
  services: number;
}

export function conjuringProcedure(
  kind: Conjuring,
  facts: Answered & DrainFacts & { roll: PoolRoll },
): Procedure<Conjured> {
  const drainOf = (board: Board): number => DRAIN_PER_HIT[kind] * (hitsOf(board, "oppose", "") ?? 0);
  return {
    steps: [leadStep(facts.roll.choice), opposeStep({}), drainStep(facts, drainOf)],
    opponents: facts.opponents,
    threshold: null,
    answer: answerIn(facts),
    outcome: (board) => ({
      ...drainOutcome(facts, drainOf, board),
      services: Math.max(0, board.netHits ?? 0),
    }),
  };
}

export const SPIRIT_BONDS: BondCounters = { bond: "bond", services: "services" };

/** Time ends a last service, and a whole day brings the sunrise and the sunset that end any (M10). */
export const leavingChanges = (tally: Tally, summoner: string, isWholeDay = false): Change[] =>
  bondsIn(SPIRIT_BONDS, tally, summoner)
    .filter(({ services }) => isWholeDay || !services)
    .flatMap(releaseChanges);

const spiritOdds = (force: number): number[] => hitOdds({ dice: diceOfSpirit(force) }, diceOfSpirit(force));

export const drainChances = (kind: Conjuring, force: number): DrainChance[] =>
  spiritOdds(force).map((chance, hits) => ({ drain: DRAIN_PER_HIT[kind] * hits, chance }));

/** The exact chance of at least so many net hits against a spirit of this Force. */
export function chanceOfServices(own: HitOddsInput, force: number, services: number): number {
  const shares = hitOdds(own, diceOfSpirit(force) + services);
  return sum(spiritOdds(force).map((chance, hits) => chance * sum(shares.slice(hits + services))));
}
