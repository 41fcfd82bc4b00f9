// What a Contest's card shows at each stage: waiting for the answer, tied, or won.
import { actsFor } from "../../../core/actors/rights.ts";
import { button, nameOn, type Button, type CardView, type Row } from "../../../core/cards/view.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { itemsOf } from "../../../core/items/model.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { refusalFor } from "../../../core/threads/thread.ts";
import { isCharacter } from "../character/model.ts";
import { helpButton, helperRows, placesButton } from "../help/card.ts";
import { callView } from "../help/throw.ts";
import { taskText } from "../rolls/facts.ts";
import { funOnceLink } from "../rolls/fun-once.ts";
import { rollRow } from "../rolls/rows.ts";
import { otherSide, SIDES, VICTORY_STRINGS } from "../rules/contest.ts";
import { helpersOf } from "../rules/skill-thread.ts";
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

export function contestView(thread: ContestThread): CardView {
  const { facts } = thread.root;
  const { answer, result, concede, string, helpers: helping } = thread.state;
  const sides = {
    a: { actor: facts.actor, roll: thread.state.roll },
    b: answer ?? { ...facts.opponent, roll: null },
  };
  const names = { a: facts.name, b: nameOn(sides.b) };
  const rows = SIDES.flatMap((side): Row[] => {
    const { roll } = sides[side];
    if (!roll) return [];
    const row = rollRow(roll, true, helpersOf(helping, side));
    return [
      {
        ...row,
        name: names[side],
        task: taskText(roll),
        buttons: helpButton(thread, side, names[side]),
      },
      ...helperRows(thread, side, roll),
    ];
  });
  const card = {
    what: t("Card.against", { what: t("Label.contest"), name: names.b }),
    passages: SIDES.flatMap((side) => {
      const { roll } = sides[side];
      return roll?.trickText ? { label: roll.trick, text: roll.trickText } : [];
    }),
    rows,
    page: "contests",
    links: [...changeLinks(thread), ...placesButton(thread), ...funOnceLink(thread.root, facts.roll)],
  };

  if (!result && answer) return { ...card, ...callView(thread) };
  if (!result) {
    const buttons = actsFor(facts.opponent.actor) ? [button("answer", {}, { main: true })] : [];
    return {
      ...card,
      outcome: { word: t(thread.gone.length ? "Card.closed" : "Outcome.waiting"), tone: "open" },
      meaning: [t(thread.gone.length ? "Card.gone" : "Card.waitingFor", { names: names.b })],
      buttons,
    };
  }
  if (!result.winner) {
    const conceding = SIDES.filter((side) => mayConcede(thread, sides[side].actor));
    const buttons = conceding.map((side) =>
      button(
        "concede",
        { actor: sides[side].actor },
        { label: t("Button.concedeAs", { name: names[side] }) },
      ),
    );
    return {
      ...card,
      outcome: { word: t("Outcome.tie"), tone: "mixed" },
      meaning: [t("Means.tie")],
      buttons,
    };
  }
  const loser = otherSide(result.winner);
  const owed = thread.awaits.length > 0;
  const choosing = owed && actsFor(sides[loser].actor);
  const strings = VICTORY_STRINGS.map((id): Row => ({
    choice: button("string", { string: id }, { label: t(`String.${id}`) }),
    notes: [t(`StringMeans.${id}`)],
  }));
  return {
    ...card,
    outcome: {
      word: t("Card.wins", { name: names[result.winner] }),
      sub: t(`Outcome.${result.victory}`),
      tone: result.victory === "total" ? "good" : "mixed",
    },
    meaning: withoutBlanks([
      concede && t("Card.conceded", { name: concede.name, flaw: concede.choice }),
      string
        ? `${term("String", string.choice)}: ${term("StringMeans", string.choice)}`
        : thread.gone.length
          ? t("Card.gone", { names: names[loser] })
          : t(owed ? "Means.partial" : "Means.total", { name: names[loser] }),
    ]),
    rows: choosing ? [...rows, ...strings] : rows,
  };
}
