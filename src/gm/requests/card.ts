// The card of a GM's request: one row for each who is asked, with how their roll went.
import { isOurs } from "../../core/actors/model.ts";
import { actsFor } from "../../core/actors/rights.ts";
import { someoneFields, type Card, type Someone } from "../../core/cards/card.ts";
import { outcomeText, viewOf } from "../../core/cards/drawing.ts";
import type { CardKind } from "../../core/cards/kinds.ts";
import { button, type Button, type CardView, type Row } from "../../core/cards/view.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { booleanField, groupField, listField, textField } from "../../core/foundry/fields.ts";
import { t, term } from "../../core/foundry/language.ts";
import { gameIdOf, games } from "../../core/games.ts";
import { withoutBlanks } from "../../core/rules/common.ts";
import { maySee } from "../../core/threads/audience.ts";
import { appliedFollowUp, followerOf } from "../../core/threads/follow-up.ts";
import { threadOf } from "../../core/threads/thread.ts";
import { isGone } from "../../core/threads/verdicts.ts";
import { answerRequest, closeRequest, stillAsked } from "./commands.ts";

function outcomeOf(answer: Card): Pick<Row, "result" | "tone"> {
  const thread = threadOf(answer);
  const view = thread && viewOf(thread);
  return view ? { result: outcomeText(view), tone: view.outcome?.tone } : {};
}

/** The buttons by which someone answers: the roll, and whatever else their game allows. */
function answerButtons(
  { facts }: Card<"request">,
  { actor: uuid, name }: Someone,
  isNamed: boolean,
): Button[] {
  const actor = actorAt(uuid);
  const others =
    isOurs(actor) && gameIdOf(actor) === facts.game
      ? games.get(facts.game).request.otherAnswers?.(actor)
      : [];
  return [
    button(
      "request",
      { actor: uuid },
      {
        label: t("Button.rollFor", { name }),
        ...(game.user.isGM ? { short: t("Dialog.roll") } : { main: true }),
      },
    ),
    ...(others ?? []).map(({ option, label, short }) =>
      button(
        "request",
        { actor: uuid, option },
        { label: isNamed ? `${label}: ${name}` : label, short: game.user.isGM ? short : undefined },
      ),
    ),
  ];
}

function gmLinks(root: Card<"request">): Button[] {
  const { closed } = root.facts;
  return withoutBlanks([
    (closed || stillAsked(root).length) &&
      button("close", { to: Number(!closed) }, { label: t(closed ? "Request.reopen" : "Request.close") }),
    button("reference", { page: "whenToRoll" }, { label: t("Button.whenToRoll") }),
  ]);
}

function rowFor(root: Card<"request">, asked: Someone, isAwaited: boolean): Row {
  const { actor, name } = asked;
  const answer = followerOf({ card: root, as: "request" }, actor);
  if (answer)
    return { name, ...(maySee(answer) ? outcomeOf(answer) : { result: t("Card.rolledPrivately") }) };
  if (isAwaited) {
    const buttons = game.user.isGM && actsFor(actor) ? answerButtons(root, asked, true) : [];
    return { name, result: t("Outcome.waiting"), buttons };
  }
  if (isGone(actor)) return { name, muted: true, result: t("Card.deleted") };
  return { name, muted: true, result: t(appliedFollowUp(root, actor) ? "Card.applied" : "Card.closed") };
}

function requestCard(root: Card<"request">): CardView {
  const { game: played, mode } = root.facts;
  const awaited = stillAsked(root);
  const own = awaited.filter(({ actor }) => !game.user.isGM && actsFor(actor));
  // The request of a game that is not installed still shows who was asked.
  const described = games.find(played)?.request.describe(root.facts);
  const { roll = "", terms = [], task = root.facts.task } = described ?? {};
  return {
    game: played,
    what: t("Label.request"),
    task,
    outcome: {
      word: roll,
      sub: withoutBlanks([...terms, mode !== "public" && term("Mode", mode)]).join(" · "),
      tone: "open",
    },
    rows: root.facts.asked.map((asked) => rowFor(root, asked, awaited.includes(asked))),
    buttons: own.flatMap((asked) => answerButtons(root, asked, own.length > 1)),
    links: game.user.isGM ? gmLinks(root) : [],
  };
}

export const REQUEST_CARD: CardKind<"request"> = {
  schema: () =>
    Object.assign(
      {
        game: textField(),
        asked: listField(groupField(someoneFields())),
        mode: textField("public"),
        task: textField(),
        closed: booleanField(),
      },
      ...games.all.map(({ request }) => request.schema()),
    ),
  parties: (facts) => [...facts.asked, ...(games.find(facts.game)?.request.parties?.(facts) ?? [])],
  followUps: { request: { byEachActor: true, isClosed: ({ closed }) => closed } },
  waitsFor: stillAsked,
  view: ({ root }) => requestCard(root),
  buttons: {
    request: ({ message, data: { actor, option }, dialog }) =>
      answerRequest(message, actor, { dialog, ...(option && { [option]: true }) }),
    close: ({ message, data }) => closeRequest(message, data.to === "1"),
  },
};
