// Counterspelling as a procedure: a shield of dice, or a roll against a sustained spell. Neither causes Drain (M9).
import { isSmackdown } from "../../rules/board.ts";
import { SMACKDOWN_NET_HITS } from "../../rules/edge.ts";
import { leadStep, type Procedure } from "../../rules/procedure.ts";
import type { PoolRoll } from "../../rules/score.ts";
import { opposeStep } from "../../rules/test-procedure.ts";
import { answerIn, type Answered } from "../../rules/answer.ts";
import { SUSTAINING, type Gifts } from "../../rules/sustaining.ts";

/** What each hit of a shield gives. */
export const SHIELD: Gifts = {
  rules: [{ target: "dice", value: 1, domains: ["spellDefense"] }],
  status: "",
  isVariant: false,
  amount: 0,
  unit: "",
};

export const diceAgainstDispelling = (drain: number): number => SUSTAINING.dicePerDrain * drain;

/** The outcome is the shield's dice, or the net hits that the spell loses. */
export function counterspellProcedure(facts: Answered & { roll: PoolRoll }): Procedure<number> {
  const answer = answerIn(facts);
  return {
    steps: [leadStep(facts.roll.choice), ...(answer ? [opposeStep({})] : [])],
    opponents: facts.opponents,
    answer,
    threshold: null,
    outcome: ({ lead, netHits, hits }) =>
      isSmackdown(lead) ? SMACKDOWN_NET_HITS : Math.max(0, netHits ?? hits),
  };
}
