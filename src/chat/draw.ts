import { around, scrollChatDown } from "../compat/applications.ts";
import { t } from "../compat/language.ts";
import { attempt } from "../compat/refusal.ts";
import { renderTemplate } from "../compat/system.ts";
import { repliesTo } from "../data/card-index.ts";
import { cardAt, cardOf } from "../data/cards.ts";
import { BUTTONS } from "./buttons.ts";
import { drawingOf, type Drawing } from "./cards.ts";
import type { Local } from "./view.ts";

/** Every copy of each message: Foundry draws one for the log, and more for pop-outs and notifications. */
const copies = new Map<string, WeakRef<HTMLElement>[]>();
/** What each copy shows, so that an unchanged card is left alone. */
const shown = new WeakMap<HTMLElement, string>();
/** By root. */
const locals = new Map<string, Local>();
/** Buttons whose work is under way, so that a double click counts once. */
const busy = new Set<string>();
const stale = new Set<string>();

const rootIdOf = (message: ChatMessage): string => cardOf(message)?.facts.root || message.id!;
const copiesOf = (id: string): HTMLElement[] => (copies.get(id) ?? []).flatMap((copy) => copy.deref() ?? []);

function drawingFor(message: ChatMessage, holder: HTMLElement): Drawing {
  try {
    return drawingOf(message, locals.get(rootIdOf(message)), "whole" in holder.dataset);
  } catch (error) {
    // One card with impossible facts must not stop the log from drawing.
    console.error(error);
    return { line: t("Card.unreadable") };
  }
}

async function fill(holder: HTMLElement, message: ChatMessage): Promise<void> {
  const html = await renderTemplate("card", drawingFor(message, holder));
  if (shown.get(holder) === html) return;
  shown.set(holder, html);
  const buttons = (): HTMLElement[] => [...holder.querySelectorAll<HTMLElement>("button")];
  const focused = buttons().find((button) => button === holder.ownerDocument.activeElement);
  const log = holder.closest(".chat-scroll");
  const atBottom = log && log.scrollHeight - log.scrollTop - log.clientHeight < 40;

  holder.innerHTML = html;
  if (focused)
    (
      buttons().find(({ dataset }) => JSON.stringify(dataset) === JSON.stringify(focused.dataset)) ?? holder
    ).focus();
  // Foundry follows a new message down, but not one that grows.
  if (atBottom) await scrollChatDown();
}

/** Draws a thread's messages again, once, however many changes call for it at this instant. */
export function redraw(rootId: string): void {
  if (stale.has(rootId)) return;
  stale.add(rootId);
  queueMicrotask(() => {
    stale.delete(rootId);
    for (const { id, message } of [cardAt(rootId) ?? [], repliesTo(rootId)].flat()) {
      for (const holder of copiesOf(id)) void attempt(() => fill(holder, message));
    }
  });
}

/** For a change that no index follows: who exists, who owns whom, and who is online. */
export function redrawAll(): void {
  for (const id of copies.keys()) redraw(cardAt(id)?.facts.root || id);
}

async function onClick(event: MouseEvent, id: string): Promise<void> {
  const data = around(event, "[data-act]")?.dataset;
  const message = game.messages.get(id);
  // The second click of a double click would land on whatever button has taken the first one's place.
  if (!data || !message || event.detail > 1) return;
  const rootId = rootIdOf(message);
  const key = rootId + JSON.stringify(data);
  if (busy.has(key)) return;
  const local = locals.get(rootId) ?? { choices: {} };
  locals.set(rootId, local);
  busy.add(key);
  await attempt(() => BUTTONS[data.act!]?.({ message, data, local, dialog: !event.shiftKey }));
  busy.delete(key);
  redraw(rootId);
}

/** Puts our card in place of the content that Foundry drew. */
export async function drawCard(message: ChatMessage, element: HTMLElement): Promise<void> {
  const id = message.id!;
  const holder = Object.assign(document.createElement("div"), { className: "le le-message", tabIndex: -1 });
  holder.addEventListener("click", (event) => void onClick(event, id));
  // A change to an actor redraws only their newest card, however long the log. An older one catches up as the user
  // reaches for it, so that its button still says what it would do.
  for (const type of ["pointerenter", "focusin"])
    holder.addEventListener(type, () => void attempt(() => fill(holder, message)));
  if (game.messages.has(id))
    copies.set(
      id,
      [...copiesOf(id), holder].map((copy) => new WeakRef(copy)),
    );
  await fill(holder, message);
  element.querySelector(".message-content")?.replaceChildren(holder);
}

export function forget(id: string): void {
  copies.delete(id);
  locals.delete(id);
}
