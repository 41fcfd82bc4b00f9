// How a command comes by its choices: it lays a macro's options over its defaults, and then shows them in a dialog
// unless that is skipped.
import { party } from "../actors/at-hand.ts";
import type { OurActor } from "../actors/model.ts";
import { requireActor, someone, type ActorLike } from "../actors/rights.ts";
import { NOBODY, type Someone } from "../cards/card.ts";
import { permitted } from "../foundry/hooks.ts";
import { requireMode, selectedMode, type Mode } from "../foundry/modes.ts";
import { Refusal, report } from "../foundry/refusal.ts";
import { flag, list } from "../rules/input.ts";
import { userText } from "./arguments.ts";
import { MADE_UP } from "./common-fields.ts";
import { ask } from "./form.ts";
import type { Question } from "./question.ts";

/** The longest list that an option may be. */
export const MOST_LISTED = 999;

export interface Asking {
  /** False takes the dialog's preselected choices. */
  dialog?: boolean;
  /** "public", "gm", "blind" or "self"; by default the one selected in the chat sidebar. */
  mode?: string;
}

/** What a command resolves to: its card, or null if it was cancelled. */
export type Posted = Promise<ChatMessage | null>;

/** An option, if it is of the same sort as its default. Numbers are checked later, against their ranges. */
function sameSort(key: string, value: unknown, usual: unknown): unknown {
  if (typeof usual === "string") return userText(key, value ?? usual);
  if (typeof usual === "boolean")
    return flag(key, value === null || value === 0 || value === 1 ? Boolean(value) : value);
  // Lists are copied, because a `preRoll` listener may change them.
  return Array.isArray(usual) ? list(key, value, MOST_LISTED) : value;
}

/** The defaults, with any of them that the options give. */
export function withDefaults<V extends object>(defaults: V, options: object): V {
  const chosen = Object.entries(defaults).map(([key, usual]) => {
    const given: unknown = Reflect.get(Object(options), key);
    return [key, sameSort(key, given === undefined ? usual : given, usual)];
  });
  return { ...defaults, ...Object.fromEntries(chosen) };
}

export const modeOf = ({ mode }: Asking): Mode => (mode ? requireMode(mode) : selectedMode());

export const uuidOf = (who: ActorLike): string => (who === MADE_UP ? who : who ? requireActor(who).uuid : "");
export const someoneAt = (uuid: string): Someone =>
  uuid && uuid !== MADE_UP ? someone(requireActor(uuid)) : NOBODY;

/** The choices: as given, or as the user leaves them in the dialog. Null if they close it. */
export async function askUnlessSkipped<V extends object>(
  question: Question<V>,
  values: V,
  { dialog = true }: Asking,
): Promise<V | null> {
  if (dialog) return ask(question, values);
  question.check?.(values);
  return values;
}

/** Asks, and saves the answer. If saving fails, the dialog comes back with what was typed. False if it is closed. */
export async function askAndSave<V extends object>(
  question: Question<V>,
  values: V,
  options: Asking,
  save: (chosen: V) => Promise<unknown>,
): Promise<boolean> {
  const chosen = await askUnlessSkipped(question, values, options);
  if (!chosen) return false;
  try {
    await save(chosen);
    return true;
  } catch (error) {
    if (options.dialog === false) throw error;
    report(error);
    return askAndSave(question, chosen, options, save);
  }
}

/** Modules can change a roll's choices here, before the dialog shows them, or cancel it. */
export const mayRoll = (actor: Actor | null, choices: object, kind: string): boolean =>
  permitted("preRoll", actor, choices, kind);

export function firstToAct<T>(candidates: readonly T[]): T {
  if (candidates[0] === undefined) throw new Refusal("nobodyToAct");
  return candidates[0];
}

/** One actor, several, or (left out) the party. */
export type Several = ActorLike | ActorLike[];

export const actorsOrParty = (who: Several, game?: string): OurActor[] =>
  who ? [...new Set([who].flat().map(requireActor))] : party(game);
export const uuidsOf = (actors: readonly Actor[]): string[] => actors.map(({ uuid }) => uuid);
