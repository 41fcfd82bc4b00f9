// Works out what one message shows this user: its thread's whole card, or just a line. draw.ts puts the result on
// screen.
import { actsFor } from "../actors/rights.ts";
import { actorAt } from "../foundry/documents.ts";
import { counted, t, term } from "../foundry/language.ts";
import { withoutBlanks } from "../rules/common.ts";
import { storyOf, type StoryView } from "../story/view.ts";
import { maySee } from "../threads/audience.ts";
import { isOwnBlind } from "../threads/lookup.ts";
import { costStands } from "../threads/refunds.ts";
import type { Reason } from "../threads/rules/fold.ts";
import { headOf, reasonAgainst, threadOf, type CardThread } from "../threads/thread.ts";
import { cardAt, cardOf, cardTypeName, type Card } from "./card.ts";
import { kindOf } from "./kinds.ts";
import { ledgerView } from "./ledger-view.ts";
import { button, nameOn, type Button, type CardDraft, type CardView } from "./view.ts";
import { workingsOf, type Workings } from "./workings.ts";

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

export const outcomeText = ({ outcome }: Pick<CardView, "outcome">): string =>
  withoutBlanks([outcome?.word, outcome?.sub]).join(" ");

const captionOf = (card: Card): string => kindOf(card).caption?.(card.facts) ?? cardTypeName(card);

/** A reply in a few words: "Ganger: Soak". */
export const replyText = (card: Card): string => `${nameOn(card.facts)}: ${captionOf(card)}`;

interface Line {
  who?: string;
  line: string;
  links?: Button[];
  /** A later message draws its thread, so the log leaves it out. */
  isSuperseded?: boolean;
}

type WholeCard = Omit<CardView, "rows"> &
  Workings & { who: string; story?: StoryView; [more: string]: unknown };

/** What templates/core/cards/card.hbs is given: a whole card, or just a `line`. */
export type Drawing = Line | WholeCard;

export const isLine = (drawing: Drawing): drawing is Line => "line" in drawing;

/** Foundry's menu and its Delete work on one message, so whoever owns an earlier one can bring those back. */
function threadLinks(thread: CardThread, { showsEarlier }: CardDraft): Button[] {
  const head = headOf(thread);
  const earlier = [thread.root, ...thread.replies].filter(
    ({ id, message }) => id !== head.id && message.visible && !thread.refused.has(id),
  );
  if (thread.voided || !earlier.some(({ message }) => message.isOwner)) return [];
  const label = showsEarlier ? t("Button.hideEarlier") : counted("Button.showEarlier", earlier.length);
  return withoutBlanks([button("earlier", {}, { label }), game.user.isGM && button("deleteThread")]);
}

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
  const who = { who: view.heading ?? facts.name, img: actorAt(facts.actor)?.img };
  const workings = workingsOf(view, draft);
  const ledger = ledgerView(thread, draft);
  const buttons = [...ledger.buttons, ...(view.buttons ?? [])];
  const main = buttons.find((offered) => offered.main);
  const from = cardAt(facts.link.to);
  const { story, link: narrate } = storyOf(thread, view);
  const changes = ledger.changes.map((change) => ({
    ...change,
    isHidden: workings.isFolded && change.folds,
  }));
  const rows = workings.rows.map((row) => ({
    ...row,
    changes: changes.flatMap((change) => (change.actor === row.about ? { ...change, name: "" } : [])),
  }));
  return {
    ...view,
    ...who,
    ...workings,
    rows,
    story,
    changes: changes.filter(({ actor }) => !rows.some(({ about }) => about === actor)),
    // The outcome has named the first choice already: "Success + Bonus".
    offers: ledger.offers.map((offer) => ({ ...offer, isNamed: view.outcome?.sub?.includes(offer.label) })),
    threadLinks: threadLinks(thread, draft),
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

/** What a blind card still asks of its roller, who may see nothing else of it. */
function blindTurnOf(thread: CardThread, draft: CardDraft): Drawing | null {
  const { root } = thread;
  const turn = !maySee(root) && isOwnBlind(root) && !thread.voided && kindOf(root).blindTurn?.(thread);
  if (!turn) return null;
  const { label, ...view } = { game: kindOf(root).game, ...turn };
  const main = button("blindTurn", {}, { label });
  return { who: nameOn(root.facts), ...view, ...workingsOf(view, draft), main };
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
  const blindTurn = thread?.root.id === card.id && blindTurnOf(thread, draft);
  if (blindTurn) return blindTurn;
  // One line is enough to tell an outsider of a private thread, unless the reply is their own.
  if (!maySee(thread?.root ?? card))
    return { line: t("Card.private"), isSuperseded: !!thread && !!card.facts.root && !message.isAuthor };
  const who = nameOn(card.facts);
  const refund = (): Button[] =>
    actsFor(card.facts.actor) && costStands(card) ? [button("takeBack", { id: card.id })] : [];
  if (!thread) return { who, ...orphanView(card), ...workingsOf(orphanView(card), draft), links: refund() };
  if (inFull || headOf(thread).id === card.id) return wholeCard(thread, draft);

  const said = card.id === thread.root.id ? viewOf(thread).what : captionOf(card);
  const reason = reasonAgainst(thread, card.id);
  if (!reason) return { who, line: said, isSuperseded: !draft.showsEarlier };
  return { who, line: `${said}. ${t(`Reason.${reason}`)}`, links: refund() };
}

/** A message as text, for the exported log: no more than this user can see on screen. */
export function textOf(message: ChatMessage): string {
  const card = cardOf(message);
  const drawing = drawingOf(message, card && threadOf(card));
  if (isLine(drawing)) return withoutBlanks([drawing.who, drawing.line]).join(": ");
  const rows = drawing.rows.map((row) =>
    withoutBlanks([
      row.name,
      row.detail,
      row.task,
      row.dice?.map(({ face }) => face).join(" "),
      row.result,
      ...(row.workings ?? []),
      ...(row.notes ?? []),
    ]).join(" · "),
  );
  return withoutBlanks([
    withoutBlanks([drawing.who, drawing.what]).join(": "),
    drawing.task,
    outcomeText(drawing),
    ...(drawing.story?.passages ?? []).map(({ label, text }) => withoutBlanks([label, text]).join(": ")),
    ...(drawing.story?.lines ?? []).map(({ text }) => text),
    ...rows,
  ]).join("\n");
}
