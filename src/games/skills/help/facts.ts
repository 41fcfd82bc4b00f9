// What a Help stores. It is a reply to a skill roll or to a Contest (P20).
import { booleanField, textField } from "../../../core/foundry/fields.ts";
import type { ContestThread } from "../contests/facts.ts";
import { skillRollField, type SkillThread } from "../rolls/facts.ts";
import type { Side } from "../rules/contest.ts";
import { scoreSkill } from "../rules/roll.ts";
import { skillInputOf, type SkillRoll } from "../rules/skill-thread.ts";

/** `side` is "a", or in a Contest "b" for the challenged. The GM can mark it as `struck` out. */
export const helpFacts = () => ({ roll: skillRollField(), side: textField("a"), struck: booleanField() });

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    help: FactsOf<typeof helpFacts>;
  }
}

/** A thread that others can help with. */
export type HelpedThread = SkillThread | ContestThread;

export const HELPED_TYPES = ["skill", "contest"] as const;

export const isContest = (thread: HelpedThread): thread is ContestThread => thread.root.type === "contest";

/** A helper must beat the roller's result after Majors, and before any Help (P20). */
export const resultToBeat = (thread: HelpedThread, helped: SkillRoll): number =>
  scoreSkill(skillInputOf(helped), { opposed: isContest(thread) }).own;

/** Whose roll a Help on this side would raise. Undefined while that side has not answered. */
export function helpedOn(thread: HelpedThread, side: Side): { name: string; roll: SkillRoll } | undefined {
  if (side === "a") return { name: thread.root.facts.name, roll: thread.state.roll };
  return isContest(thread) ? thread.state.answer : undefined;
}
