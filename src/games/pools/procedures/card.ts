// Makes a kind of card out of a procedure, and defines the kind that its later rolls are posted as.
import { byClick } from "../../../core/actors/who-acts.ts";
import type { Card } from "../../../core/cards/card.ts";
import { registerCard, type CardKind } from "../../../core/cards/kinds.ts";
import type { CardDraft, CardView } from "../../../core/cards/view.ts";
import type { Posted } from "../../../core/forms/choose.ts";
import { counted, t, term, worded } from "../../../core/foundry/language.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { settle } from "../../../core/threads/settle.ts";
import { isGone } from "../../../core/threads/verdicts.ts";
import { poolDice } from "../dice/faces.ts";
import { boost } from "../edge/boosts.ts";
import { aimedBoostConsequences } from "../edge/spends.ts";
import { leadersRolls, rollsWhere, stepFor } from "../rules/board.ts";
import type { Procedure, Role, Rolled } from "../rules/procedure.ts";
import { scoreRoll } from "../rules/score.ts";
import { poolThread } from "../rules/thread.ts";
import { testLabel } from "../tests/prepare.ts";
import {
  requirePoolThread,
  responseFacts,
  type PoolThread,
  type ProcedureFacts,
  type ProcedureType,
} from "./facts.ts";
import { taking } from "./guards.ts";
import { respond, responders } from "./reply-commands.ts";
import { ownRollDue } from "./view.ts";

const poolRolled = ({ roll }: Pick<ProcedureFacts, "roll">): { what: string; faces: number[] } => ({
  what: worded(testLabel(roll.choice)),
  faces: [...roll.faces.dice, ...roll.faces.wild, ...roll.faces.exploded],
});

export const RESPONSE_CARD: CardKind<"response"> = {
  game: "pools",
  schema: responseFacts,
  parties: ({ roll }) => [roll.foe],
  rolled: poolRolled,
  // Soaking is both the role and the test.
  caption: ({ role, roll }) => [...new Set([term("Role", role), worded(testLabel(roll.choice))])].join(" · "),
  row({ roll }) {
    const { scored, hits } = scoreRoll(roll);
    return { dice: poolDice(scored), result: counted("Card.hits", hits) };
  },
};

const BUTTONS: CardKind["buttons"] = {
  reply({ message, data, dialog }) {
    const { role } = stepFor(requirePoolThread(message).state, data.role ?? "");
    return respond(role, message, data.actor, { ...byClick(dialog && !data.quick), ...taking(data.guard) });
  },
  settle: ({ message }) => settle(message),
  blindTurn: ({ message, dialog }) => respond("lead", message, undefined, { dialog }),
  // The workings stay open afterwards, to show what became of the die.
  pick: ({ data: { boost = "", actor = "" }, draft }) =>
    Object.assign(draft, { picking: { boost, actor }, showsWorkings: true }),
  stopPicking: ({ draft }) => delete draft.picking,
  boost({ message, data, draft }) {
    delete draft.picking;
    return boost(message, data.boost ?? "", {
      actor: data.actor,
      target: data.target,
      die: Number(data.die),
    });
  },
};

/** The interval of an extended test that comes after this one. */
function nextInterval({ state }: PoolThread, id: string): string | undefined {
  const intervals = rollsWhere(state, ({ repeats }) => repeats);
  const index = intervals.findIndex((rolled) => rolled.id === id);
  return index < 0 ? undefined : intervals[index + 1]?.id;
}

/** What a subject says of its own procedure's card. */
export interface ProcedureCard<T extends ProcedureType, Outcome> extends Pick<
  CardKind<T>,
  "schema" | "buttons" | "followUps" | "filedUnder" | "parties" | "isAnyones" | "sequel" | "tell"
> {
  /** The roles of its steps that are applied apart. */
  apart?: readonly Role[];
  procedure(facts: Card<T>["facts"]): Procedure<Outcome>;
  view(thread: PoolThread<T, Outcome>, draft: CardDraft): CardView;
  consequences?(thread: PoolThread<T, Outcome>, choices: ApplyChoices): Consequence[];
}

export function registerProcedure<T extends ProcedureType, Outcome>(
  type: T,
  card: ProcedureCard<T, Outcome>,
): void;
export function registerProcedure(type: ProcedureType, card: ProcedureCard<ProcedureType, unknown>): void {
  registerCard<ProcedureType>(type, {
    ...card,
    game: "pools",
    parties: (facts) => [...facts.opponents, facts.roll.foe, ...(card.parties?.(facts) ?? [])],
    isRoll: true,
    rolled: poolRolled,
    thread: {
      replies: ["response", "boost"],
      closingSteps: card.apart,
      begin({ id, time, facts }, settled) {
        const { actor, name, roll } = facts;
        const first: Rolled = { id, time, role: "lead", actor, name, roll, interval: 0, defenseRating: 0 };
        return poolThread(card.procedure(facts), first, settled);
      },
      isSettled: ({ facts }, settled) =>
        facts.opponents.every(({ actor }) => settled.has(actor) || isGone(actor)) &&
        // With nobody named, whoever steps in has a part too.
        (!card.apart || (facts.opponents.length > 0 && card.apart.every((role) => settled.has(role)))),
      nextAfter: nextInterval,
    },
    nextRoll(thread) {
      const due = ownRollDue(thread);
      if (!due) return undefined;
      const { role } = stepFor(thread.state, due.role);
      const roll = (): Posted => respond(role, thread.root.message, due.actor, { dialog: false });
      return { name: `${role} ${due.actor} ${leadersRolls(thread.state).length}`, roll };
    },
    blindTurn: (thread) =>
      responders(thread, "lead").length
        ? { what: t("Field.teamwork"), meaning: [t("Dialog.blindTurn")], label: t("Button.lead") }
        : null,
    consequences: (thread, choices) => [
      ...thread.state.rolls.flatMap((rolled) =>
        aimedBoostConsequences(thread.root, rolled, rolled.roll.foe, rolled.roll.boost),
      ),
      ...(card.consequences?.(thread, choices) ?? []),
    ],
    buttons: { ...BUTTONS, ...card.buttons },
  });
}
