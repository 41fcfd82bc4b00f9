// Rolls and posts each step of a Contest, for its commands.
import { someone } from "../../../core/actors/rights.ts";
import type { Someone } from "../../../core/cards/card.ts";
import type { Mode } from "../../../core/foundry/modes.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { startThread } from "../../../core/threads/follow-up.ts";
import { post, postReply } from "../../../core/threads/post.ts";
import type { Character } from "../character/model.ts";
import { placesFor } from "../help/order.ts";
import { throwSkillDice } from "../rolls/post.ts";
import type { SkillChoices } from "../rolls/prepare.ts";
import { scoreSkill } from "../rules/roll.ts";
import { helpersOf, skillInputOf } from "../rules/skill-thread.ts";
import type { ContestThread } from "./facts.ts";

/** The challenger's roll (P22). An opponent with no actor is one whom the GM makes up. */
export function postChallenge(
  actor: Character,
  opponent: Someone,
  choices: SkillChoices,
  mode: Mode,
): Promise<ChatMessage> {
  const by = someone(actor);
  if (opponent.actor === by.actor) throw new Refusal("self");
  return startThread({ actor: by.actor, mode, others: [opponent.actor] }, async (address) => {
    const { roll, ...rolled } = await throwSkillDice(actor, choices, { kind: "contest" }, address);
    return post(
      { type: "contest", by, facts: { roll, opponent, places: placesFor(choices) }, ...rolled },
      address,
    );
  });
}

export function postAnswer(
  { root }: ContestThread,
  actor: Character | null,
  name: string,
  choices: SkillChoices,
): Promise<ChatMessage> {
  const by = actor ? someone(actor) : { actor: "", name };
  return postReply(root, { role: "answer", actor: by.actor }, async (address) => {
    const { roll, ...rolled } = await throwSkillDice(actor, choices, { kind: "contest" }, address);
    return { type: "answer", by, facts: { roll }, ...rolled };
  });
}

/** A side concedes a tie with a Flaw, or the loser picks a string, or either is retracted (P14, P23). */
export function postRuling(
  { root, state: { round } }: ContestThread,
  by: Someone,
  role: "concede" | "string" | "retract",
  choice: string,
): Promise<ChatMessage> {
  return postReply(root, { role, actor: by.actor, round }, () => ({
    type: "ruling",
    by,
    label: { key: "contest" },
    facts: { role, choice, round },
  }));
}

/** The result that the answer must beat, with the Help given so far. */
export const challengersTotal = ({ state }: ContestThread): number =>
  scoreSkill(skillInputOf(state.roll, helpersOf(state.helpers, "a")), { opposed: true }).total;
