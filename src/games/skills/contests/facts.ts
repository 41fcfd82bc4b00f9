// What the cards of a Contest store: the challenge, its answer, and a side's ruling (P22).
import { someoneFields } from "../../../core/cards/card.ts";
import { groupField, integerField, textField } from "../../../core/foundry/fields.ts";
import type { Thread } from "../../../core/threads/rules/fold.ts";
import type { CardThread } from "../../../core/threads/thread.ts";
import { skillRollField } from "../rolls/facts.ts";
import type { ContestReply, ContestState } from "../rules/contest-thread.ts";
import type { SkillClaim } from "../rules/skill-thread.ts";

/** `places` is how many may help each side. `conditions` holds the id of any that the GM gives to each. */
export const contestFacts = () => ({
  roll: skillRollField(),
  places: integerField(),
  opponent: groupField(someoneFields()),
  conditions: groupField({ a: textField(), b: textField() }),
});
export const answerFacts = () => ({ roll: skillRollField() });
/** `role` is "concede", with a Flaw's name as the `choice`; "string"; or "retract", with one of those two roles. */
export const rulingFacts = () => ({ role: textField(), choice: textField(), round: integerField() });

export type ContestThread = CardThread<"contest", Thread<ContestState, ContestReply, SkillClaim>>;

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    contest: FactsOf<typeof contestFacts>;
    answer: FactsOf<typeof answerFacts>;
    ruling: FactsOf<typeof rulingFacts>;
  }
}

declare module "../../../core/threads/thread.ts" {
  interface Threads {
    contest: ContestThread;
  }
}
