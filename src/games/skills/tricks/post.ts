// Posts a Trick that is paid for with a Legend Die. The roll command calls it in place of a roll.
import { someone } from "../../../core/actors/rights.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { post } from "../../../core/threads/post.ts";
import type { Character } from "../character/model.ts";
import { taskAndIntent, type TaskAndIntent } from "../rolls/fun-once.ts";
import { startSkillThread, type ThreadOpening } from "../rolls/post.ts";
import { ASPECTS } from "../rules/roll.ts";
import { paidTrickCost, requireTrick } from "./cost.ts";
import { textOfTrick } from "./model.ts";

/** A Legend Die makes the Trick's task succeed (P13). */
export function payTrick(
  actor: Character,
  choices: TaskAndIntent & { trick: string; aspect: string },
  opening: ThreadOpening,
): Promise<ChatMessage> {
  const by = someone(actor);
  const trick = requireTrick(actor, choices.trick);
  const { name } = trick;
  const aspect = oneOf("aspect", choices.aspect, ["", ...ASPECTS]);
  return startSkillThread(by, opening, (address, links) => {
    const facts = { trick: name, trickText: textOfTrick(trick), aspect, ...taskAndIntent(choices), ...links };
    return post(
      {
        type: "trick",
        by,
        label: { key: "trick", name },
        facts,
        cost: () => paidTrickCost(actor, choices.trick),
      },
      address,
    );
  });
}
