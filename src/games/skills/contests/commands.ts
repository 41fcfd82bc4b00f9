// The commands of a Contest: each asks in a dialog, and then posts.
import { inSight, targeted } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { actsFor, requireActor, someone, type ActorLike } from "../../../core/actors/rights.ts";
import { userText, wantedItem, type ItemLike } from "../../../core/forms/arguments.ts";
import { askUnlessSkipped, someoneAt, type Asking, type Posted } from "../../../core/forms/choose.ts";
import { actorOptions, field, MADE_UP, select } from "../../../core/forms/common-fields.ts";
import type { Option } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { threadOfKind } from "../../../core/threads/lookup.ts";
import { requireWelcome } from "../../../core/threads/post.ts";
import { asCharacter, characterOf, ownedCharacter } from "../character/model.ts";
import { flawOptions } from "../flaws/commands.ts";
import { requireFlaw } from "../flaws/post.ts";
import { chooseRoll, type SkillOptions } from "../rolls/commands.ts";
import type { SkillAim } from "../rolls/odds.ts";
import { isThrown } from "../rules/call.ts";
import { VICTORY_STRINGS } from "../rules/contest.ts";
import type { ContestThread } from "./facts.ts";
import { challengersTotal, postAnswer, postChallenge, postRuling } from "./post.ts";

/**
 * Starts a Contest, in which both sides roll and the higher result wins (P22). With no opponent, the user's target is
 * challenged; "madeUp" is one whom the GM makes up.
 */
export async function challenge(who: ActorLike, opponent?: ActorLike, options: SkillOptions = {}): Posted {
  const actor = ownedCharacter(who);
  const others = (actors: Actor[]): Actor[] => actors.filter(({ uuid }) => uuid !== actor.uuid);
  const named = opponent ?? others(targeted("skills"))[0];
  const given = named && named !== MADE_UP ? [asCharacter(requireActor(named))] : [];
  const opponents = (): Option[] => [
    ...actorOptions(others([...new Set([...given, ...inSight("skills")])]), "–"),
    { value: MADE_UP, label: t("Dialog.madeUp") },
  ];
  const chosen = await chooseRoll(
    actor,
    { ...options, opponent: named },
    {
      title: `${nameOf(actor)}: ${t("Label.contest")}`,
      context: { kind: "contest" },
      aim: "high",
      first: () => [select("opponent", opponents())],
      check(values) {
        if (!values.opponent) throw new Refusal("noOpponent");
      },
    },
  );
  return chosen && postChallenge(ownedCharacter(actor), someoneAt(chosen.opponent), chosen, chosen.mode);
}

/** Makes the challenged side's roll (P22). */
export async function answerContest(message: ChatMessage, options: SkillOptions = {}): Posted {
  const thread = threadOfKind(message, "contest");
  const now = (): ContestThread => threadOfKind(thread.root.id, "contest");
  const { opponent, roll, name } = thread.root.facts;
  const actor = opponent.actor ? ownedCharacter(opponent.actor) : null;
  requireWelcome(thread, { role: "answer", actor: opponent.actor });
  const toBeat: SkillAim = {
    gain: "wins",
    // Help can still raise it.
    get beat() {
      return challengersTotal(now());
    },
  };
  const chosen = await chooseRoll(
    actor,
    { skill: roll.skill, category: roll.category, ...options },
    {
      title: t("Dialog.answer", { name }),
      intro: t("Dialog.anySkill"),
      context: { kind: "contest" },
      isCalled: !isThrown(roll),
      aim: isThrown(roll) ? toBeat : "high",
      refresh: () => requireWelcome(now(), { role: "answer", actor: opponent.actor }),
      fixed: ["mode"],
    },
  );
  return chosen && postAnswer(thread, characterOf(chosen), userText("name", chosen.name), chosen);
}

/** Gives up a tied Contest by invoking a Flaw, which earns a Legend Die (P14). */
export async function concede(
  message: ChatMessage,
  who: ActorLike,
  options: Asking & { flaw?: ItemLike } = {},
): Posted {
  const thread = threadOfKind(message, "contest");
  const actor = ownedCharacter(who);
  const claim = { role: "concede", actor: actor.uuid, round: thread.state.round };
  requireWelcome(thread, claim);
  const flaws = flawOptions(actor);
  if (!flaws[0]) throw new Refusal("noFlaw", { name: nameOf(actor) });
  const question = {
    title: `${nameOf(actor)}: ${t("Label.contest")}`,
    game: "skills",
    page: "flaws",
    intro: () => t("Dialog.concede"),
    confirm: () => t("Button.concede"),
    fields: () => [field("radios", "flaw", { options: flaws })],
    refresh: () => requireWelcome(threadOfKind(thread.root.id, "contest"), claim),
  };
  const chosen = await askUnlessSkipped(
    question,
    { flaw: requireFlaw(actor, wantedItem("flaw", actor, options.flaw ?? flaws[0].value)) },
    options,
  );
  return chosen && postRuling(thread, someone(actor), "concede", requireFlaw(actor, chosen.flaw));
}

/** The loser attaches one of five strings to a partial victory (P23). */
export async function chooseString(message: ChatMessage, string: string): Posted {
  const thread = threadOfKind(message, "contest");
  const { result, answer } = thread.state;
  if (!answer || !result?.winner) throw new Refusal("outOfTurn");
  const { actor, name } = result.winner === "a" ? answer : thread.root.facts;
  if (!actsFor(actor)) throw new Refusal("loserOnly", { name });
  return postRuling(thread, { actor, name }, "string", oneOf("string", string, VICTORY_STRINGS));
}

/** Takes back the string, or the concession and its string with it, so that another can be chosen. It is refused after Apply. */
export async function retractRuling(message: ChatMessage, ruling: string = "string"): Posted {
  const thread = threadOfKind(message, "contest");
  const made = thread.state[oneOf("ruling", ruling, ["string", "concede"])];
  if (!made) throw new Refusal("outOfTurn");
  if (thread.closed) throw new Refusal("undoFirst");
  return postRuling(thread, { actor: made.actor, name: made.name }, "retract", made.role);
}
