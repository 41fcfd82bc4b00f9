// The throw that ends a call for Help: one reply with everyone's dice, so that they all show at once (P20).
import { actsFor } from "../../../core/actors/rights.ts";
import { facesField, type Someone } from "../../../core/cards/card.ts";
import type { CardKind } from "../../../core/cards/kinds.ts";
import { button, type CardView } from "../../../core/cards/view.ts";
import { throwDice } from "../../../core/dice/throws.ts";
import type { Posted } from "../../../core/forms/choose.ts";
import { groupField, listField, textField } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { threadOfKind } from "../../../core/threads/lookup.ts";
import { postReply } from "../../../core/threads/post.ts";
import { SKILL_FORMULAS } from "../rolls/dice.ts";
import type { Throw } from "../rules/call.ts";
import { netOfRoll } from "../rules/skill-thread.ts";
import { HELPED_TYPES, isContest, type HelpedThread } from "./facts.ts";

const throwFacts = () => ({ dice: listField(groupField({ of: textField(), faces: facesField() })) });

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    throw: FactsOf<typeof throwFacts>;
  }
}

export const THROW_CARD: CardKind<"throw"> = {
  game: "skills",
  schema: throwFacts,
  rolled: ({ dice }) => ({ what: t("Button.throw"), faces: dice.flatMap(({ faces }) => faces) }),
};

const answerIn = (thread: HelpedThread) =>
  isContest(thread) && thread.state.answer ? [thread.state.answer] : [];

/** Whom this user would throw as. Either side of a Contest may, so that it does not wait for one who has left. */
const throwerOf = (thread: HelpedThread): Someone | undefined =>
  [thread.root.facts, ...answerIn(thread)].find(({ actor }) => actsFor(actor));

/** What a card says and offers while helpers can still step in. */
export function callView(thread: HelpedThread): Required<Pick<CardView, "outcome" | "meaning" | "buttons">> {
  if (thread.gone.length && !isContest(thread))
    return {
      outcome: { word: t("Card.closed"), tone: "open" },
      meaning: [t("Card.gone", { names: thread.root.facts.name })],
      buttons: [],
    };
  const label = t(thread.state.helpers.length || isContest(thread) ? "Button.throw" : "Button.throwAlone");
  return {
    outcome: { word: t("Help.call"), tone: "open" },
    meaning: [t("Help.callMeans")],
    buttons: throwerOf(thread) ? [button("throw", {}, { label, main: true })] : [],
  };
}

/** Throws the dice of a call for Help: the roller's, any opponent's, and then each helper's in turn. */
export async function throwAll(message: ChatMessage): Posted {
  const called = threadOfKind(message, ...HELPED_TYPES);
  const { actor, name } = throwerOf(called) ?? called.root.facts;
  return postReply(called.root, { role: "throw", actor }, async ({ blind }) => {
    const thread = threadOfKind(called.root.id, ...HELPED_TYPES);
    const others = [...answerIn(thread), ...thread.state.helpers];
    const rolls: Roll[] = [];
    const dice: Throw["dice"] = [];
    for (const { id: of, roll } of [{ id: "", roll: thread.state.roll }, ...others]) {
      const thrown = await throwDice(SKILL_FORMULAS[netOfRoll(roll, of !== "" || isContest(thread))], blind);
      rolls.push(...thrown.rolls);
      dice.push({ of, faces: thrown.faces });
    }
    // A helper who steps in while this is on its way is not listed, and so gets their cost back. The throw names
    // itself in the root's place, so that the root can still be taken back and a helper struck out, as after any roll.
    const id = foundry.utils.randomID();
    const restsOn = [id, ...others.map((reply) => reply.id)];
    return {
      type: "throw",
      id,
      by: { actor, name },
      label: { key: "throw" },
      facts: { dice, restsOn },
      rolls,
    };
  });
}
