// Makes the message that Foundry draws around a card stand for the card's whole thread. The newest reply draws the
// thread, so Foundry's header would name the last to reply, and show that reply's privacy. draw.ts calls it.
import { t } from "../foundry/language.ts";
import { audienceOf } from "../threads/audience.ts";
import type { CardThread } from "../threads/thread.ts";
import { cardOf } from "./card.ts";
import { isLine, replyText, type Drawing } from "./drawing.ts";

export interface Frame {
  classes: string[];
  /** In place of Foundry's own words, where they would mislead. */
  sender?: string;
  deletes?: string;
  audience?: string;
}

/** Who sees the thread, if this message's own mark says otherwise: as it does once the first card has been revealed. */
function audienceText(message: ChatMessage, { root }: CardThread): string | undefined {
  const audience = audienceOf(root);
  const isPrivate = message.whisper.length > 0;
  if (message.isContentVisible && isPrivate === (audience !== null)) return undefined;
  const names = audience?.flatMap((id) => game.users.get(id)?.name ?? []).join(", ");
  return names ? t("Card.seenBy", { names }) : "";
}

/** It is worked out from the drawing, so it says nothing that this user may not see. */
export function frameOf(message: ChatMessage, thread: CardThread | null, drawing: Drawing): Frame {
  if (isLine(drawing)) return { classes: drawing.isSuperseded ? ["le-hidden"] : [], sender: drawing.who };
  const card = cardOf(message);
  const audience = thread ? audienceText(message, thread) : undefined;
  const { whisper } = thread?.root.message ?? message;
  return {
    classes: [
      "le",
      "le-frame",
      ...(drawing.game ? [`le-${drawing.game}`] : []),
      ...(drawing.img ? ["le-portrayed"] : []),
      ...(whisper.length ? ["le-private"] : []),
      ...(audience === undefined ? [] : ["le-readdressed"]),
    ],
    sender: drawing.who,
    deletes: thread && card?.facts.root ? t("Card.deleteReply", { reply: replyText(card) }) : undefined,
    audience,
  };
}

/** For each message on screen, the steps that put it back as Foundry drew it. */
const restorers = new WeakMap<Element, (() => void)[]>();

/** Changes the message around a card, as dnd5e does. A card in a window of its own has none. */
export function putFrame(holder: HTMLElement, { classes, sender, deletes, audience }: Frame): void {
  const element = holder.closest<HTMLElement>(".chat-message");
  if (!element) return;
  for (const restore of restorers.get(element) ?? []) restore();
  const steps = [() => element.classList.remove(...classes)];
  restorers.set(element, steps);
  element.classList.add(...classes);
  element.hidden = classes.includes("le-hidden");

  const name = element.querySelector(".message-sender");
  // Left alone where it is right already, since a module may have added to it.
  if (name && sender && name.textContent?.trim() !== sender) {
    const was = [...name.childNodes];
    steps.push(() => name.replaceChildren(...was));
    name.replaceChildren(sender);
  }
  const control = element.querySelector(".message-delete");
  if (control && deletes)
    for (const attribute of ["aria-label", "data-tooltip-text"]) {
      const was = control.getAttribute(attribute);
      steps.push(() => (was ? control.setAttribute(attribute, was) : control.removeAttribute(attribute)));
      control.setAttribute(attribute, deletes);
    }
  if (audience) {
    const mark = Object.assign(document.createElement("span"), { className: "le-audience" });
    steps.push(() => mark.remove());
    mark.append(audience);
    element.querySelector(".message-header")?.append(mark);
  }
}
