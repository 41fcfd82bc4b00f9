// What we add to Foundry's own interface. Each hook fires again on partial redraws, so each replaces its last work.
import { isOurs } from "../actors/model.ts";
import { gameOfPack } from "../foundry/documents.ts";
import { attempt } from "../foundry/refusal.ts";
import { gameOf } from "../games.ts";
import { plays } from "../settings.ts";

/** A small button with no listener yet. */
export const chipButton = (text: string): HTMLElement =>
  Object.assign(document.createElement("button"), {
    type: "button",
    className: "le-chip",
    textContent: text,
  });

export function sidebarButton(text: string, work: () => unknown, label?: string): HTMLElement {
  const button = chipButton(text);
  if (label) button.setAttribute("aria-label", label);
  button.addEventListener("click", (event) => {
    // The row around it has a click of its own.
    event.stopPropagation();
    void attempt(work);
  });
  return button;
}

function placeInSidebar(parent: Element | null, children: (HTMLElement | string)[]): void {
  parent?.querySelector(":scope > .le-added")?.remove();
  const holder = Object.assign(document.createElement("div"), { className: "le le-added" });
  holder.append(...children);
  if (children.length) parent?.append(holder);
}

/** Puts buttons at the head of a directory, such as that of the Actors. */
export const placeInDirectory = (directory: HTMLElement, buttons: HTMLElement[]): void =>
  placeInSidebar(directory.querySelector(".header-actions") ?? directory.querySelector("header"), buttons);

/** Hides the compendiums of a game that this world does not play. They stay installed. */
export function onRenderCompendiums(_app: unknown, element: HTMLElement): void {
  for (const pack of game.packs) {
    const played = gameOfPack(pack);
    const row = element.querySelector(`[data-pack="${pack.collection}"]`);
    row?.classList.toggle("le-hidden", played !== undefined && !plays(played));
  }
}

/** Each game's own controls, in the rows of the tracker. */
export function onRenderTracker(app: { viewed: Combat | null }, element: HTMLElement): void {
  for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const combatant = app.viewed?.combatants.get(row.dataset.combatantId ?? "");
    const actor = combatant?.actor;
    const controls =
      combatant && isOurs(actor) ? gameOf(actor).initiative.trackerControls(actor, combatant) : [];
    placeInSidebar(row.querySelector(".token-name"), controls);
  }
}
