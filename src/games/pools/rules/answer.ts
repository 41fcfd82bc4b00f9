// An opposition that is no actor, such as an object, a spell or a spirit that is being called. Its dice are thrown with the
// leader's own, and kept on the first card.
import type { Opponent } from "./procedure.ts";
import type { PoolRoll } from "./score.ts";

export interface Answered {
  opponents: readonly Opponent[];
  answer: PoolRoll;
}

/** A procedure's `answer`. The procedure also needs an `opposeStep`. */
export const answerIn = ({ opponents, answer }: Answered): PoolRoll | undefined =>
  opponents[0]?.actor === "" ? answer : undefined;
