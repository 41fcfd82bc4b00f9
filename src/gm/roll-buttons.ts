// Buttons for rolls in journal text. A player rolls with one, and a GM can also ask for it.
import { ownActors } from "../core/actors/at-hand.ts";
import { byClick, whoActs } from "../core/actors/who-acts.ts";
import type { Posted } from "../core/forms/choose.ts";
import { runOrRaise } from "../core/forms/errands.ts";
import { closestTo } from "../core/foundry/applications.ts";
import { t } from "../core/foundry/language.ts";
import { attempt, reasonFor } from "../core/foundry/refusal.ts";
import { SYSTEM_ID } from "../core/foundry/system.ts";
import type { RollTextRules } from "../core/game-parts.ts";
import { games } from "../core/games.ts";
import { chipButton } from "../core/sheets/sidebar.ts";
import { requestRoll } from "./requests/commands.ts";

/** The roll that a command and its text name, with its game. */
function readRoll(
  command: string,
  text: string,
): { played: string; rules: RollTextRules; options: object } | null {
  const [played, module] =
    games.entries.find(([, { rollText }]) => rollText.command === command.toLowerCase()) ?? [];
  const options = module?.rollText.read(text);
  return played && module && options ? { played, rules: module.rollText, options } : null;
}

/** A roll that cannot be made, struck out and followed by the reason. */
function brokenRoll(name: string, error: unknown): HTMLElement {
  const reason = reasonFor(error);
  if (reason === null) throw error;
  const holder = Object.assign(document.createElement("span"), { className: "le le-broken-roll" });
  holder.append(Object.assign(document.createElement("s"), { textContent: name }), ` ${reason}`);
  return holder;
}

/** The label is the button's words, and the task of its roll. */
function buttonsFor(command: string, text: string, label: string): HTMLElement | null {
  const roll = readRoll(command, text);
  if (!roll) return null;
  const button = (act: "roll" | "request", words: string): HTMLElement => {
    const element = chipButton(words);
    Object.assign(element.dataset, { act, command, text, task: label });
    return element;
  };
  const name = label || roll.rules.label(roll.options);
  const holder = Object.assign(document.createElement("span"), {
    className: `le le-inline le-${roll.played}`,
  });
  holder.append(button("roll", name));
  if (game.user.isGM) {
    const ask = button("request", t("Dialog.ask"));
    ask.setAttribute("aria-label", `${t("Button.request")}: ${name}`);
    holder.append(ask);
  }
  return holder;
}

async function enricher([
  ,
  command = "",
  text = "",
  label = "",
]: RegExpMatchArray): Promise<HTMLElement | null> {
  try {
    return buttonsFor(command, text, label.trim());
  } catch (error) {
    return brokenRoll(label.trim() || text, error);
  }
}

async function press({ act, command = "", text = "", task }: DOMStringMap, dialog: boolean): Posted {
  const roll = readRoll(command, text);
  if (!roll) return null;
  const options = { ...roll.options, ...(task && { task }), dialog };
  if (act === "request") return requestRoll(options);
  const actor = await whoActs(ownActors(roll.played), byClick(dialog));
  return actor && roll.rules.roll(actor, options);
}

function onClick(event: MouseEvent): unknown {
  const data = closestTo(event, "[data-act]")?.dataset;
  // The second click of a double click rolls nothing. It has put the journal in front, so it raises the dialog again.
  return data && runOrRaise(JSON.stringify(data), () => event.detail < 2 && press(data, !event.shiftKey));
}

/** Turns each game's command, such as `[[/skill …]]`, into buttons, with an optional `{label}`. */
export function registerRollButtons(): void {
  const commands = games.all.map(({ rollText }) => rollText.command).join("|");
  const entry = {
    id: `${SYSTEM_ID}-roll`,
    pattern: new RegExp(String.raw`\[\[/(${commands}) ([^\]]{1,120})]](?:\{([^}]{1,120})})?`, "gi"),
    enricher,
    onRender(element: HTMLElement): void {
      // Assigned, not added: Foundry calls this again whenever the element is moved.
      element.onclick = (event) => void attempt(() => onClick(event));
    },
  };
  CONFIG.TextEditor.enrichers.push(entry);
}
