// Buttons in journal text. A player rolls with one, and a GM can also ask for it, or make a call.
import { ownActors } from "../core/actors/at-hand.ts";
import { byClick, whoActs } from "../core/actors/who-acts.ts";
import { runOrRaise } from "../core/forms/errands.ts";
import { closestTo } from "../core/foundry/applications.ts";
import { t } from "../core/foundry/language.ts";
import { attempt, reasonFor } from "../core/foundry/refusal.ts";
import { SYSTEM_ID } from "../core/foundry/system.ts";
import type { RollTextRules } from "../core/game-parts.ts";
import { games } from "../core/games.ts";
import { playedGames } from "../core/settings.ts";
import { chipButton } from "../core/sheets/sidebar.ts";
import { callButtons, pressCall } from "./call-buttons.ts";
import { requestRoll } from "./requests/commands.ts";

const CALL = "call";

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

function inline(buttons: HTMLElement[], played = playedGames()[0]): HTMLElement {
  const holder = Object.assign(document.createElement("span"), { className: `le le-inline le-${played}` });
  holder.append(...buttons);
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
  const holder = inline([button("roll", name)], roll.played);
  if (game.user.isGM) {
    const ask = button("request", t("Dialog.ask"));
    ask.setAttribute("aria-label", `${t("Button.request")}: ${name}`);
    holder.append(ask);
  }
  return holder;
}

async function enricher(
  [, command = "", text = "", label = ""]: RegExpMatchArray,
  options?: object,
): Promise<HTMLElement | null> {
  try {
    if (command.toLowerCase() === CALL) {
      const home: Actor | JournalEntryPage | undefined = Reflect.get(Object(options), "relativeTo");
      return inline(callButtons(text, label.trim(), home));
    }
    return buttonsFor(command, text, label.trim());
  } catch (error) {
    return brokenRoll(label.trim() || text, error);
  }
}

async function press(
  { act, command = "", text = "", task }: DOMStringMap,
  dialog: boolean,
): Promise<unknown> {
  if (act === CALL) return pressCall(text, dialog);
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

/** Turns each game's command, such as `[[/skill …]]`, and `[[/call …]]` into buttons, with an optional `{label}`. */
export function registerRollButtons(): void {
  const commands = games.all.map(({ rollText }) => rollText.command).join("|");
  const entry = {
    id: `${SYSTEM_ID}-roll`,
    // A call's text may hold a list in brackets.
    pattern: new RegExp(
      String.raw`\[\[/(${CALL}|${commands}) ((?:\[[^[\]]*]|[^\]]){1,600})]](?:\{([^}]{1,120})})?`,
      "gi",
    ),
    enricher,
    onRender(element: HTMLElement): void {
      // Assigned, not added: Foundry calls this again whenever the element is moved.
      element.onclick = (event) => void attempt(() => onClick(event));
    },
  };
  CONFIG.TextEditor.enrichers.push(entry);
}
