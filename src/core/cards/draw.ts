// Puts cards on screen, keeps every copy of them current, and routes their clicks. Our ChatMessage class calls it for
// each card, and redraws.ts after each change.
import { runOrRaise } from "../forms/errands.ts";
import { closestTo, scrollChatDown } from "../foundry/applications.ts";
import { t } from "../foundry/language.ts";
import { onceForAll } from "../foundry/queue.ts";
import { attempt } from "../foundry/refusal.ts";
import { renderTemplate } from "../foundry/system.ts";
import { withoutBlanks } from "../rules/common.ts";
import { repliesTo } from "../threads/card-index.ts";
import { headOf, threadOf, type CardThread } from "../threads/thread.ts";
import { pressButton } from "./buttons.ts";
import { cardAt, cardOf, rootIdOf } from "./card.ts";
import { drawingOf, isLine, type Drawing } from "./drawing.ts";
import { focusIn, focusLike, followFocus, passFocus } from "./focus.ts";
import { frameOf, putFrame, type Frame } from "./frame.ts";
import type { CardDraft } from "./view.ts";
import { outdatedBy, unwatchCard, watchCard } from "./watch.ts";

/** The elements that show each message: Foundry draws one for the log, and more for pop-outs and notifications. */
const holders = new Map<string, WeakRef<HTMLElement>[]>();
/** What each holder shows, so that an unchanged card is left alone. */
const shown = new WeakMap<HTMLElement, string>();
/** What this user has switched on each card, by the id of its thread's root. */
const drafts = new Map<string, CardDraft>();

const holdersOf = (id: string): HTMLElement[] =>
  (holders.get(id) ?? []).flatMap((copy) => copy.deref() ?? []);

interface Picture {
  drawing: Drawing;
  frame: Frame;
  /** The id of the message that draws the whole thread. */
  head?: string;
}

/** `folded` is the message's thread, where the caller has it already. */
function pictureFor(message: ChatMessage, inFull: boolean, folded?: () => CardThread | null): Picture {
  try {
    const card = cardOf(message);
    const thread = folded ? folded() : card && threadOf(card);
    const draft = drafts.get(rootIdOf(message));
    const drawing = drawingOf(message, thread, draft, inFull);
    if (thread && !isLine(drawing)) watchCard(thread, draft, drawing);
    return {
      drawing,
      frame: frameOf(message, thread, drawing),
      head: thread ? headOf(thread).id : undefined,
    };
  } catch (error) {
    // One card with impossible facts must not stop the log from drawing.
    console.error(error);
    return { drawing: { line: t("Card.unreadable") }, frame: { classes: [] } };
  }
}

/** Resolves to the step that puts a picture on screen, or to null if the holder has it already. */
async function changeFor(holder: HTMLElement, { drawing, frame, head = "" }: Picture) {
  const said = JSON.stringify([drawing, frame]);
  if (shown.get(holder) === said) return null;
  shown.set(holder, said);
  const html = await renderTemplate("core/cards/card", drawing);
  const make = (): void => {
    // A later drawing may have overtaken this one.
    if (shown.get(holder) !== said) return;
    const focused = focusIn(holder);
    holder.innerHTML = html;
    putFrame(holder, frame);
    if (focused && holder.closest("[hidden]")) passFocus(focused, holder, () => holdersOf(head));
    else if (focused) focusLike(focused, holder);
  };
  return { holder, make };
}

/** Each look at the log's height makes the browser lay it out, so all the changes go in between two looks. */
async function fill(pictures: readonly [HTMLElement, Picture][]): Promise<void> {
  const changes = withoutBlanks(await Promise.all(pictures.map((pair) => changeFor(...pair))));
  const logs = withoutBlanks(changes.map(({ holder }) => holder.closest(".chat-scroll")));
  const atBottom = logs.some((log) => log.scrollHeight - log.scrollTop - log.clientHeight < 40);
  for (const { make } of changes) make();
  // Foundry follows a new message down, but not one that grows.
  if (atBottom) await scrollChatDown();
}

/** Draws a thread's messages again. */
export function redraw(rootId: string): void {
  onceForAll(`thread ${rootId}`, () => {
    const root = cardAt(rootId);
    let thread: CardThread | null | undefined;
    const folded = (): CardThread | null => (thread ??= root && threadOf(root));
    const pictures = [root ?? [], repliesTo(rootId)].flat().flatMap(({ id, message }) => {
      // The log, a pop-out and a notification all show the same.
      let usual: Picture | undefined;
      return holdersOf(id).map((holder): [HTMLElement, Picture] => [
        holder,
        "whole" in holder.dataset
          ? pictureFor(message, true, folded)
          : (usual ??= pictureFor(message, false, folded)),
      ]);
    });
    return fill(pictures);
  });
}

const changedActors = new Set<string>();

/** Redraws the cards that now say something else, because this actor has changed. */
export function redrawCardsAbout(uuid: string): void {
  changedActors.add(uuid);
  onceForAll("cards of actors", () => {
    const uuids = [...changedActors];
    changedActors.clear();
    outdatedBy(uuids).forEach(redraw);
  });
}

/** For a change that no index follows: who exists, who owns whom, and who is online. */
export function redrawAll(): void {
  for (const id of holders.keys()) {
    const message = game.messages.get(id);
    if (message) redraw(rootIdOf(message));
  }
}

async function onClick(event: MouseEvent, id: string): Promise<void> {
  const data = closestTo(event, "[data-act]")?.dataset;
  const message = game.messages.get(id);
  // The second click of a double click would land on whatever button has taken the first one's place.
  if (!data || !message || (event.detail > 1 && data.act !== "workings")) return;
  const rootId = rootIdOf(message);
  const key = rootId + JSON.stringify(data);
  const draft = drafts.get(rootId) ?? { choices: {} };
  drafts.set(rootId, draft);
  const work = (): unknown => pressButton(data.act ?? "", { message, data, draft, dialog: !event.shiftKey });
  await attempt(() => runOrRaise(key, work));
  redraw(rootId);
}

/** Puts our card in place of the content that Foundry drew. */
export async function drawCard(message: ChatMessage, element: HTMLElement): Promise<void> {
  const id = message.id ?? "";
  const holder = Object.assign(document.createElement("div"), { className: "le le-message", tabIndex: -1 });
  holder.addEventListener("click", (event) => void onClick(event, id));
  // The second half of a double click would take the focus from the dialog that the first half has opened.
  holder.addEventListener("mousedown", (event) => {
    if (event.detail > 1 && closestTo(event, "[data-act]")) event.preventDefault();
  });
  followFocus(() => holdersOf(id));
  if (game.messages.has(id))
    holders.set(
      id,
      [...holdersOf(id), holder].map((copy) => new WeakRef(copy)),
    );
  element.querySelector(".message-content")?.replaceChildren(holder);
  await fill([[holder, pictureFor(message, false)]]);
}

/** Drops all that is remembered about a deleted message. */
export function forgetMessage(id: string): void {
  holders.delete(id);
  drafts.delete(id);
  unwatchCard(id);
}
