// Works out what one message shows this user: its thread's whole card, or just a line. draw.ts puts the result on
// screen.
import { actsFor } from "../actors/rights.ts";
import { actorAt } from "../foundry/documents.ts";
import { t, term } from "../foundry/language.ts";
import { withoutBlanks } from "../rules/common.ts";
import { storyOf } from "../story/view.ts";
import { maySee } from "../threads/audience.ts";
import { costStands } from "../threads/refunds.ts";
import type { Reason } from "../threads/rules/fold.ts";
import { headOf, reasonAgainst, threadOf, type CardThread } from "../threads/thread.ts";
import { cardAt, cardOf, cardTypeName, type Card } from "./card.ts";
import { kindOf } from "./kinds.ts";
import { ledgerView } from "./ledger-view.ts";
import { button, nameOn, type Button, type CardDraft, type CardView } from "./view.ts";

const blankDraft = (): CardDraft => ({ choices: {} });

/** A reply that has no thread to be drawn in. */
const orphanView = (card: Card): CardView => ({
  game: kindOf(card).game,
  what: captionOf(card),
  meaning: [t("Refusal.noRoot")],
  rows: withoutBlanks([kindOf(card).row?.(card.facts)]),
});

/** A thread's own words, without what it has cost and done. */
export function viewOf(thread: CardThread, draft = blankDraft()): CardView {
  const kind = kindOf(thread.root);
  return kind.view ? { game: kind.game, ...kind.view(thread, draft) } : orphanView(thread.root);
}

export const outcomeText = ({ outcome }: CardView): string =>
  withoutBlanks([outcome?.word, outcome?.sub]).join(" ");

const captionOf = (card: Card): string => kindOf(card).caption?.(card.facts) ?? cardTypeName(card);

/** What templates/core/cards/card.hbs is given: a whole card, or just a `line`. */
export type Drawing =
  { line: string; links?: Button[] } | (CardView & { who: string; [more: string]: unknown });

/** A card that does not count keeps its dice in view, and offers nothing. */
const asVoid = ({ game, what, rows }: CardView, reason: Reason): CardView => ({
  game,
  what,
  outcome: { word: t(reason === "takenBack" ? "Card.takenBack" : "Card.notCounted"), tone: "open" },
  meaning: [t(reason === "takenBack" ? "Card.takenBackMeans" : `Reason.${reason}`)],
  rows: rows?.map(({ name, dice }) => ({ name, dice, muted: true })),
});

/** All of a thread's card: its kind's own view, and below it what the ledgers say. */
export function wholeCard(thread: CardThread, draft = blankDraft()): Drawing {
  const { facts } = thread.root;
  const view = thread.voided ? asVoid(viewOf(thread), thread.voided) : viewOf(thread, draft);
  const who = { who: facts.name, img: actorAt(facts.actor)?.img };
  const ledger = ledgerView(thread, draft);
  const buttons = [...ledger.buttons, ...(view.buttons ?? [])];
  const main = buttons.find((offered) => offered.main);
  const from = cardAt(facts.link.to);
  const { story, link: narrate } = storyOf(thread, view);
  return {
    ...view,
    ...who,
    story,
    changes: ledger.changes,
    offers: ledger.offers,
    main,
    buttons: buttons.filter((offered) => offered !== main),
    links: withoutBlanks([
      narrate,
      ...(view.links ?? []),
      from && maySee(from) && button("showCard", { id: from.id }, { label: term("From", facts.link.as) }),
      ...ledger.links,
      view.page && button("reference", { page: view.page }),
    ]),
  };
}

/** How one message is drawn for this user. Only a thread's newest message draws it all, unless `inFull`. */
export function drawingOf(
  message: ChatMessage,
  thread: CardThread | null,
  draft = blankDraft(),
  inFull = false,
): Drawing {
  const card = cardOf(message);
  if (!card) return { line: t(message.whisper.length ? "Card.private" : "Card.newer") };
  if (!maySee(thread?.root ?? card)) return { line: t("Card.private") };
  if (!thread) return { who: nameOn(card.facts), ...orphanView(card) };
  if (inFull || headOf(thread).id === card.id) return wholeCard(thread, draft);

  const isRoot = card.id === thread.root.id;
  const said = `${nameOn(card.facts)}: ${isRoot ? viewOf(thread).what : captionOf(card)}`;
  const reason = reasonAgainst(thread, card.id);
  if (!reason)
    return { line: said, links: [button("showCard", { id: card.id }, { label: t("Card.continued") })] };
  const refund = actsFor(card.facts.actor) && costStands(card) ? [button("takeBack", { id: card.id })] : [];
  return { line: `${said}. ${t(`Reason.${reason}`)}`, links: refund };
}

/** A message as text, for the exported log: no more than this user can see on screen. */
export function textOf(message: ChatMessage): string {
  const card = cardOf(message);
  const drawing = drawingOf(message, card && threadOf(card));
  if ("line" in drawing) return String(drawing.line);
  const rows = (drawing.rows ?? []).map((row) =>
    withoutBlanks([
      row.name,
      row.detail,
      row.dice?.map(({ face }) => face).join(" "),
      row.result,
      ...(row.notes ?? []),
    ]).join(" · "),
  );
  return withoutBlanks([
    withoutBlanks([drawing.who, drawing.what]).join(": "),
    drawing.task,
    outcomeText(drawing),
    ...rows,
  ]).join("\n");
}
