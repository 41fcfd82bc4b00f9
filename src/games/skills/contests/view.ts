// What a Contest's card shows at each stage: waiting for the answer, tied, or won.
import { actsFor } from "../../../core/actors/rights.ts";
import type { Someone } from "../../../core/cards/card.ts";
import { button, nameOn, type Button, type CardView, type Row } from "../../../core/cards/view.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { itemsOf } from "../../../core/items/model.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { refusalFor } from "../../../core/threads/thread.ts";
import { characterOf, isCharacter } from "../character/model.ts";
import { helpButton, helperRows, placesButton } from "../help/card.ts";
import { callView } from "../help/throw.ts";
import { taskText } from "../rolls/facts.ts";
import { funOnceLink } from "../rolls/fun-once.ts";
import { rollRow } from "../rolls/rows.ts";
import { otherSide, SIDES, VICTORY_STRINGS, type Side } from "../rules/contest.ts";
import { helpersOf, type SkillRoll } from "../rules/skill-thread.ts";
import { sidesOpenToConditions } from "./conditions.ts";
import type { ContestThread } from "./facts.ts";

function mayConcede(thread: ContestThread, uuid: string): boolean {
  const actor = actorAt(uuid);
  return (
    isCharacter(actor) &&
    actor.isOwner &&
    itemsOf(actor, "flaw").length > 0 &&
    !refusalFor(thread, { role: "concede", actor: uuid, round: thread.state.round })
  );
}

/** What can still be changed: the rulings by their own side, and the Conditions by the GM. */
function changeLinks(thread: ContestThread): Button[] {
  const { string, concede, round } = thread.state;
  const retractable = withoutBlanks([string, concede]).filter(
    ({ actor }) => actsFor(actor) && !refusalFor(thread, { role: "retract", actor, round }),
  );
  return withoutBlanks([
    ...retractable.map(({ role }) => button("retract", { ruling: role }, { label: t(`Retract.${role}`) })),
    game.user.isGM &&
      sidesOpenToConditions(thread).length &&
      button("conditions", {}, { label: t("Contest.conditions") }),
  ]);
}

/** Who is on each side, with their roll once they have made it. */
type Sides = Record<Side, Someone & { roll?: SkillRoll }>;

function sidesIn({ root: { facts }, state }: ContestThread): Sides {
  const challenged = state.answer ?? facts.opponent;
  return {
    a: { actor: facts.actor, name: facts.name, roll: state.roll },
    b: { actor: challenged.actor, name: nameOn(challenged), roll: state.answer?.roll },
  };
}

function rowsOf(thread: ContestThread, side: Side, { name, roll }: Sides[Side]): Row[] {
  if (!roll) return [];
  const row = rollRow(roll, true, helpersOf(thread.state.helpers, side));
  return [{ ...row, name, task: taskText(roll) }, ...helperRows(thread, side, roll)];
}

/** What differs from stage to stage. Its rows follow those of the rolls. */
type Stage = Pick<CardView, "outcome" | "meaning" | "buttons" | "rows">;

const waitingStage = ({ gone }: ContestThread, { b: challenged }: Sides): Stage => ({
  outcome: { word: t(gone.length ? "Card.closed" : "Outcome.waiting"), tone: "open" },
  meaning: [t(gone.length ? "Card.gone" : "Card.waitingFor", { names: challenged.name })],
  buttons: actsFor(challenged.actor) ? [button("answer", {}, { main: true })] : [],
});

const tiedStage = (thread: ContestThread, sides: Sides): Stage => ({
  outcome: { word: t("Outcome.tie"), tone: "mixed" },
  meaning: [t("Means.tie")],
  buttons: Object.values(sides)
    .filter(({ actor }) => mayConcede(thread, actor))
    .map(({ actor, name }) => button("concede", { actor }, { label: t("Button.concedeAs", { name }) })),
});

const stringRow = (id: string): Row => ({
  choice: button("string", { string: id }, { label: t(`String.${id}`) }),
  notes: [t(`StringMeans.${id}`)],
});

const isPlayed = (who: Someone): boolean => characterOf(who)?.system.isLegend ?? false;

/** The table reads a card from the players' side, so an NPC's win over one of them is no good news. */
const isSetback = (winner: Someone, loser: Someone): boolean => isPlayed(loser) && !isPlayed(winner);

function wonStage({ state, awaits, gone }: ContestThread, winner: Someone, loser: Someone): Stage {
  const { result, concede, string } = state;
  const owesString = awaits.length > 0;
  const withoutString = gone.length
    ? t("Card.gone", { names: loser.name })
    : t(owesString ? "Means.partial" : "Means.total", { name: loser.name });
  return {
    outcome: {
      word: t("Card.wins", { name: winner.name }),
      sub: t(`Outcome.${result?.victory}`),
      tone: result?.victory !== "total" ? "mixed" : isSetback(winner, loser) ? "bad" : "good",
    },
    meaning: withoutBlanks([
      concede && t("Card.conceded", { name: concede.name, flaw: concede.choice }),
      string ? `${term("String", string.choice)}: ${term("StringMeans", string.choice)}` : withoutString,
    ]),
    rows: owesString && actsFor(loser.actor) ? VICTORY_STRINGS.map(stringRow) : [],
  };
}

function stageOf(thread: ContestThread, sides: Sides): Stage {
  const { answer, result } = thread.state;
  if (!answer) return waitingStage(thread, sides);
  if (!result) return callView(thread);
  if (!result.winner) return tiedStage(thread, sides);
  return wonStage(thread, sides[result.winner], sides[otherSide(result.winner)]);
}

export function contestView(thread: ContestThread): CardView {
  const { root } = thread;
  const sides = sidesIn(thread);
  const { rows = [], buttons = [], ...stage } = stageOf(thread, sides);
  return {
    ...stage,
    what: t("Card.against", { what: t("Label.contest"), name: sides.b.name }),
    passages: Object.values(sides).flatMap(({ roll }) =>
      roll?.trickText ? { label: roll.trick, text: roll.trickText } : [],
    ),
    rows: [...SIDES.flatMap((side) => rowsOf(thread, side, sides[side])), ...rows],
    buttons: [...buttons, ...SIDES.flatMap((side) => helpButton(thread, side, sides[side].name))],
    page: "contests",
    links: [...changeLinks(thread), ...placesButton(thread), ...funOnceLink(root, root.facts.roll)],
  };
}
