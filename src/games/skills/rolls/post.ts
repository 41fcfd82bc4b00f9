// Throws the dice of a skill roll, and posts a roll on the table.
import { someone } from "../../../core/actors/rights.ts";
import { NOBODY, type Someone } from "../../../core/cards/card.ts";
import { throwDice } from "../../../core/dice/throws.ts";
import type { Mode } from "../../../core/foundry/modes.ts";
import type { Label } from "../../../core/ledger/rules/receipt.ts";
import type { Address } from "../../../core/threads/audience.ts";
import { startThread, type Origin } from "../../../core/threads/follow-up.ts";
import { post, type Cost } from "../../../core/threads/post.ts";
import type { Character } from "../character/model.ts";
import { placesFor } from "../help/order.ts";
import type { SkillRoll } from "../rules/skill-thread.ts";
import { advantagesFrom } from "../setups/setup.ts";
import { requireTrick } from "../tricks/cost.ts";
import { textOfTrick } from "../tricks/model.ts";
import { SKILL_FORMULAS } from "./dice.ts";
import { rollLabel } from "./facts.ts";
import { prepareSkill, requireSkillReady, type RollContext, type SkillChoices } from "./prepare.ts";

/** What any first card of a Personal Skills thread adds to its own choices. */
export interface ThreadOpening {
  mode: Mode;
  /** Makes it a Setup for this character (P21). */
  setupFor?: Someone;
  origin?: Origin;
}

/** Starts the thread of a card that can be a Setup. `links` are the facts that tie it to the cards before and after it. */
export function startSkillThread(
  by: Someone,
  { mode, setupFor, origin }: ThreadOpening,
  postFirst: (address: Address, links: { setupFor: Someone }) => Promise<ChatMessage>,
): Promise<ChatMessage> {
  return startThread(
    { actor: by.actor, mode, origin, others: setupFor && [setupFor.actor] },
    (address, follows) => postFirst(address, { ...follows, setupFor: setupFor ?? NOBODY }),
  );
}

interface ThrownSkill {
  label: Label;
  cost: () => Cost;
  rolls: Roll[];
  roll: SkillRoll;
}

/** With `helpFirst` among the choices it throws nothing: the dice wait for the thread's one throw. */
export async function throwSkillDice(
  actor: Character | null,
  choices: SkillChoices,
  context: RollContext,
  { blind }: Address,
): Promise<ThrownSkill> {
  const prepared = prepareSkill(actor, choices, context);
  requireSkillReady(actor, prepared, context);
  const trickText = actor && choices.trick ? textOfTrick(requireTrick(actor, choices.trick)) : "";
  const { rolls, faces } = choices.helpFirst
    ? { rolls: [], faces: [] }
    : await throwDice(SKILL_FORMULAS[prepared.net], blind);
  return {
    label: rollLabel(prepared.roll),
    cost: () => prepareSkill(actor, choices, context).cost,
    rolls,
    roll: { ...prepared.roll, trickText, dice: faces },
  };
}

/** A roll on the table (P1). */
export function postSkillRoll(
  actor: Character,
  choices: SkillChoices,
  opening: ThreadOpening,
): Promise<ChatMessage> {
  const by = someone(actor);
  return startSkillThread(by, opening, async (address, links) => {
    const { roll, ...rolled } = await throwSkillDice(
      actor,
      choices,
      { kind: "skill", advantageLines: advantagesFrom(opening.origin) },
      address,
    );
    const facts = { roll, ...links, places: placesFor(choices) };
    return post({ type: "skill", by, facts, ...rolled }, address);
  });
}
