// An IC's attack as a procedure: the intruder defends, and resists whatever damage a hit brings (X12).
import { isHit } from "../../rules/attack-procedure.ts";
import { netHitsAgainst } from "../../rules/board.ts";
import { leadStep, type Board, type Opponent, type Procedure } from "../../rules/procedure.ts";
import type { PoolRoll } from "../../rules/score.ts";
import { opposeStep } from "../../rules/test-procedure.ts";
import { edgeEarnedBy } from "../../rules/weapons.ts";
import { harmSteps, sufferedBy, type Dealt, type Exposure, type Suffered } from "./harm.ts";
import { icRow } from "./ic.ts";

export interface IcFacts {
  roll: PoolRoll;
  /** Its one target. */
  opponents: readonly Opponent[];
  type: string;
  hostRating: number;
  /** Its Attack Rating. */
  rating: number;
  exposure: Exposure;
}

export interface IcOutcome {
  /** Null until the intruder has defended. */
  netHits: number | null;
  /** Null for a miss too. */
  dealt: Dealt | null;
  /** Null until all of that has been resisted. */
  suffered: Suffered | null;
}

export function dealtByIc(type: string, rating: number, netHits: number): Pick<Dealt, "matrix" | "feedback"> {
  const { damage, biofeedback } = icRow(type);
  return {
    matrix: damage ? rating + (damage === "net" ? netHits : 0) : 0,
    feedback: biofeedback ? rating + netHits : 0,
  };
}

export function icProcedure(facts: IcFacts): Procedure<IcOutcome> {
  const { roll, opponents, type, hostRating, exposure } = facts;
  const [attribute, second] = icRow(type).against;
  const dealtTo = (board: Board, actor: string): Dealt | null => {
    const netHits = netHitsAgainst(board, actor);
    return isHit(netHits) ? { ...exposure, ...dealtByIc(type, hostRating, netHits) } : null;
  };
  return {
    steps: [
      leadStep(roll.choice),
      {
        ...opposeStep({ attribute, second }),
        domains: ["matrixDefense"],
        earnsEdge: (defenseRating) => edgeEarnedBy("defender", facts, defenseRating),
        isFixed: true,
        isQuick: true,
        button: "defend",
        page: "ic",
      },
      ...harmSteps(dealtTo),
    ],
    opponents,
    threshold: null,
    outcome(board) {
      const target = opponents[0]?.actor ?? "";
      const dealt = dealtTo(board, target);
      return { netHits: board.netHits, dealt, suffered: dealt && sufferedBy(dealt, board, target) };
    },
  };
}
