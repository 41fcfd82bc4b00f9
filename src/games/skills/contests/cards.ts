// A Contest's three kinds of card, and what applying it does. index.ts registers them.
import { actsFor } from "../../../core/actors/rights.ts";
import type { Someone } from "../../../core/cards/card.ts";
import type { CardKind } from "../../../core/cards/kinds.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { slotOf } from "../../../core/ledger/rules/receipt.ts";
import { forCharacter } from "../character/model.ts";
import { HELP_BUTTONS, helpersConsequences } from "../help/card.ts";
import { earnedLegendDie, rollConsequences } from "../rolls/consequences.ts";
import { skillRolled } from "../rolls/facts.ts";
import { filedByTask } from "../rolls/fun-once.ts";
import { rollRow } from "../rolls/rows.ts";
import { contestThreadRules, firstContestState } from "../rules/contest-thread.ts";
import type { SkillRoll } from "../rules/skill-thread.ts";
import { answerContest, chooseString, concede, retractRuling } from "./commands.ts";
import { CONDITION_STEP, conditionsGiven, giveContestConditions } from "./conditions.ts";
import { answerFacts, contestFacts, rulingFacts, type ContestThread } from "./facts.ts";
import { tellContest } from "./telling.ts";
import { contestView } from "./view.ts";

function contestConsequences(thread: ContestThread, choices: ApplyChoices): Consequence[] {
  const { root, counted } = thread;
  const { result, answer, concede } = thread.state;
  if (!result || !answer) return [];
  const side = (
    by: Someone & { roll: SkillRoll },
    { progress: learns, legendDie: earned }: typeof result.a,
  ): Consequence[] =>
    rollConsequences(thread, by, { extra: learns ? "progress" : null, legendDie: earned }, {});
  const conceded = concede
    ? forCharacter(concede, slotOf(root.id, "concede"), { key: "flaw", name: concede.choice }, (actor) => ({
        closes: counted,
        changes: earnedLegendDie(actor),
      }))
    : [];
  return [
    ...side(root.facts, result.a),
    ...side(answer, result.b),
    ...conceded,
    ...conditionsGiven(thread, choices),
  ];
}

export const CONTEST_CARD: CardKind<"contest"> = {
  game: "skills",
  schema: contestFacts,
  parties: ({ opponent }) => [opponent],
  isRoll: true,
  rolled: skillRolled,
  filedUnder: (card) => filedByTask(card, card.facts.roll),
  thread: {
    replies: ["help", "answer", "ruling", "throw"],
    begin: ({ facts }) => ({ rules: contestThreadRules(facts), start: firstContestState(facts.roll) }),
    closingSteps: ["concede", CONDITION_STEP],
  },
  nextRoll({ root, awaits, state }) {
    const { actor } = root.facts.opponent;
    const isDue = !state.answer && awaits.includes(actor) && actsFor(actor);
    return isDue ? { name: "answer", roll: () => answerContest(root.message, { dialog: false }) } : undefined;
  },
  consequences: (thread, choices) => [
    ...contestConsequences(thread, choices),
    ...helpersConsequences(thread),
  ],
  view: contestView,
  tell: tellContest,
  buttons: {
    ...HELP_BUTTONS,
    answer: ({ message, dialog }) => answerContest(message, { dialog }),
    concede: ({ message, data }) => concede(message, data.actor),
    string: ({ message, data: { string = "" } }) => chooseString(message, string),
    retract: ({ message, data }) => retractRuling(message, data.ruling),
    conditions: ({ message }) => giveContestConditions(message),
  },
};

export const ANSWER_CARD: CardKind<"answer"> = {
  game: "skills",
  schema: answerFacts,
  rolled: skillRolled,
  row: ({ roll }) => rollRow(roll, true),
  filedUnder: (card) => filedByTask(card, card.facts.roll),
};

export const RULING_CARD: CardKind<"ruling"> = { game: "skills", schema: rulingFacts };
