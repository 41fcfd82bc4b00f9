// Posts a Twist that a player takes by choice, for the commands beside it.
import { someone } from "../../../core/actors/rights.ts";
import { requireHeld } from "../../../core/forms/arguments.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { Label } from "../../../core/ledger/rules/receipt.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { post } from "../../../core/threads/post.ts";
import type { Character } from "../character/model.ts";
import { taskAndIntent, type TaskAndIntent } from "../rolls/fun-once.ts";
import { startSkillThread, type ThreadOpening } from "../rolls/post.ts";

export const FLAW_USES = ["instead", "unasked"] as const;

/** A Twist is taken for a Flaw, instead of a roll or where none was asked for, or else for the Goal. */
export type TwistUse = (typeof FLAW_USES)[number] | "goal";

export const requireFlaw = (actor: Character, wanted: string): string =>
  requireHeld(actor, "flaw", wanted).name;

export const twistLabel = ({ flaw, use }: { flaw: string; use: string }): Label => ({
  key: use === "goal" ? "goal" : "flaw",
  name: flaw,
});

/** A Twist by choice, for a Flaw or so as not to betray the Goal (P14, P15). */
export function takeTwist(
  actor: Character,
  choices: TaskAndIntent & { flaw: string; use: TwistUse },
  opening: ThreadOpening,
): Promise<ChatMessage> {
  const by = someone(actor);
  const use = oneOf("use", choices.use, [...FLAW_USES, "goal"]);
  const flaw = use === "goal" ? actor.system.goal : requireFlaw(actor, choices.flaw);
  if (!flaw) throw new Refusal("noGoal", { name: by.name });
  return startSkillThread(by, opening, (address, links) => {
    const facts = { flaw, use, ...taskAndIntent(choices), ...links };
    return post({ type: "flaw", by, label: twistLabel(facts), facts }, address);
  });
}
