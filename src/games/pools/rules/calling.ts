// Calling up a servant, or sending one away, as a procedure: the caller against the servant's dice, and Drain or Fading
// by the servant's hits (M10, M11, X15).
import { sum } from "../../../core/rules/common.ts";
import { answerIn, type Answered } from "./answer.ts";
import { hitsOf } from "./board.ts";
import { drainOutcome, drainStep, type DrainChance, type DrainFacts, type DrainOutcome } from "./drain.ts";
import { hitOdds, type HitOddsInput } from "./odds.ts";
import { leadStep, type Board, type Procedure } from "./procedure.ts";
import type { PoolRoll } from "./score.ts";
import { opposeStep } from "./test-procedure.ts";

/** The Drain that each of the servant's hits causes, and the least that it comes to. */
export interface Toll {
  perHit: number;
  least: number;
}

const drainAt = ({ perHit, least }: Toll, hits: number): number => Math.max(least, perHit * hits);

export interface Called extends DrainOutcome {
  /** Those that are won, or taken away. A tie comes to none. */
  services: number;
}

export function callingProcedure(
  toll: Toll,
  facts: Answered & DrainFacts & { roll: PoolRoll },
): Procedure<Called> {
  const drainOf = (board: Board): number => drainAt(toll, hitsOf(board, "oppose", "") ?? 0);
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

export const drainChances = (toll: Toll, dice: number): DrainChance[] =>
  hitOdds({ dice }, dice).map((chance, hits) => ({ drain: drainAt(toll, hits), chance }));

/** The exact chance of at least so many net hits against these dice. */
export function chanceOfServices(own: HitOddsInput, dice: number, services: number): number {
  const shares = hitOdds(own, dice + services);
  return sum(hitOdds({ dice }, dice).map((chance, hits) => chance * sum(shares.slice(hits + services))));
}
