// Helps someone else's roll: a helper rolls too, and a higher result adds 1 (P20).
import { ownActors } from "../../../core/actors/at-hand.ts";
import { someone, type ActorLike } from "../../../core/actors/rights.ts";
import { sidesWith } from "../../../core/actors/sides.ts";
import { whoStepsIn } from "../../../core/actors/who-acts.ts";
import { nameOn } from "../../../core/cards/view.ts";
import { askUnlessSkipped, firstToAct, type Posted } from "../../../core/forms/choose.ts";
import { field } from "../../../core/forms/common-fields.ts";
import type { Option } from "../../../core/forms/fields.ts";
import { t, worded } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { findItem } from "../../../core/items/model.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { maySee } from "../../../core/threads/audience.ts";
import { newestRoots } from "../../../core/threads/card-index.ts";
import { requireThread, threadOfKind } from "../../../core/threads/lookup.ts";
import { postReply, requireWelcome } from "../../../core/threads/post.ts";
import { asThread, refusalFor, threadOf } from "../../../core/threads/thread.ts";
import { asCharacter, isCharacter, ownedCharacter, type Character } from "../character/model.ts";
import { chooseRoll, type SkillOptions } from "../rolls/commands.ts";
import { rollLabel } from "../rolls/facts.ts";
import { throwSkillDice } from "../rolls/post.ts";
import type { SkillChoices } from "../rolls/prepare.ts";
import { isThrown } from "../rules/call.ts";
import { SIDES, type Side } from "../rules/contest.ts";
import { HELPED_TYPES, helpedOn, isContest, resultToBeat, type HelpedThread } from "./facts.ts";

/** Those of this user's characters who could help this side now (P20). */
export const possibleHelpers = (thread: HelpedThread, side: Side): Character[] =>
  ownActors("skills")
    .filter(isCharacter)
    .filter(({ uuid }) => !refusalFor(thread, { role: "help", actor: uuid, side }));

function postHelp(
  thread: HelpedThread,
  actor: Character,
  choices: SkillChoices,
  side: Side,
): Promise<ChatMessage> {
  const by = someone(actor);
  return postReply(thread.root, { role: "help", actor: by.actor, side }, async (address) => {
    const { roll, ...rolled } = await throwSkillDice(actor, choices, { kind: "help" }, address);
    return {
      type: "help",
      by,
      facts: { roll, side },
      ...rolled,
      label: { key: "help", name: thread.root.facts.name },
    };
  });
}

/** Rolls to help with another's roll (P20). In a Contest, `side` is "a" (the challenger's) or "b". */
export async function help(
  message: ChatMessage,
  who?: ActorLike,
  options: SkillOptions & { side?: string } = {},
): Posted {
  const thread = threadOfKind(message, ...HELPED_TYPES);
  const side = oneOf("side", options.side ?? "a", SIDES);
  const rollers = who ? [ownedCharacter(who)] : possibleHelpers(thread, side);
  const likeliest = rollers[0] ?? firstToAct(ownActors("skills"));
  requireWelcome(thread, { role: "help", actor: likeliest.uuid, side });

  const helped = helpedOn(thread, side) ?? thread.root.facts;
  const isChallenged = side === "b" && isContest(thread);
  const isAlly = sidesWith(isChallenged ? thread.root.facts.opponent.actor : thread.root.facts.actor);
  const helper = who ? likeliest : await whoStepsIn(rollers, options, isAlly);
  if (!helper) return null;
  const actor = asCharacter(helper);
  const skill = findItem(actor, "skill", helped.roll.skill)?.name ?? "";
  const chosen = await chooseRoll(
    actor,
    { skill, category: helped.roll.category, ...options },
    {
      title: t("Label.help", { name: nameOn(helped) }),
      context: { kind: "help" },
      aim: isThrown(helped.roll) ? { beat: resultToBeat(thread, helped.roll), gain: "helps" } : "high",
      isCalled: !isThrown(helped.roll),
      refresh: (values) =>
        requireWelcome(requireThread(thread.root.id), { role: "help", actor: values.actor, side }),
      rollers,
      fixed: ["mode"],
    },
  );
  return chosen && postHelp(thread, ownedCharacter(chosen.actor), chosen, side);
}

/** How far back the sheet's Help button looks for open rolls. */
const RECENT = 20;

/** The recent rolls that this character could help with, newest first, each as an option of the dialog. */
function openToHelp({ uuid }: Character): (Option & { message: ChatMessage; side: Side })[] {
  return newestRoots(RECENT)
    .toReversed()
    .flatMap((card) => {
      const found = maySee(card) && threadOf(card);
      const thread = found && asThread(found, ...HELPED_TYPES);
      if (!thread) return [];
      return SIDES.flatMap((side) => {
        const helped = !refusalFor(thread, { role: "help", actor: uuid, side }) && helpedOn(thread, side);
        if (!helped) return [];
        const label = `${nameOn(helped)}: ${worded(rollLabel(helped.roll))}`;
        return { value: `${card.id}${side}`, label, message: card.message, side };
      });
    });
}

/** The sheet's Help button: it finds an open roll to help with, and asks which if there are several (P20). */
export async function offerHelp(who: ActorLike): Posted {
  const actor = ownedCharacter(who);
  const open = openToHelp(actor);
  if (!open.length) throw new Refusal("nothingToHelp");
  const options = open.map(({ value, label }) => ({ value, label }));
  const question = {
    title: t("Button.help"),
    game: "skills",
    page: "help",
    confirm: () => t("Dialog.next"),
    refresh: () => void ownedCharacter(actor),
    fields: () => [field("radios", "roll", { options })],
  };
  const chosen = await askUnlessSkipped(
    question,
    { roll: firstToAct(open).value },
    { dialog: open.length > 1 },
  );
  const roll = open.find(({ value }) => value === chosen?.roll);
  return roll ? help(roll.message, actor, { side: roll.side }) : null;
}
