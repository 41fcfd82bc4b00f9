import { requireMode, selectedMode, type Mode } from "../compat/modes.ts";
import { Refusal } from "../compat/refusal.ts";
import { permitted } from "../compat/registry.ts";
import type { OurActor } from "../data/actors.ts";
import { NOBODY, type Someone } from "../data/cards.ts";
import type { Game } from "../data/settings.ts";
import { MADE_UP } from "../dialogs/common-fields.ts";
import { ask, type Question } from "../dialogs/form.ts";
import { party } from "../play/cast.ts";
import { existing, someone, type ActorLike } from "../play/rights.ts";

export interface Asking {
  /** False takes the dialog's preselected choices. */
  dialog?: boolean;
  /** "public", "gm", "blind" or "self"; by default the one selected in the chat sidebar. */
  mode?: string;
}

/** What a command resolves to: its card, or null if it was cancelled. */
export type Posted = Promise<ChatMessage | null>;

/** The defaults, with any of them that the options give. */
export function withDefaults<V extends object>(defaults: V, options: object): V {
  const given = Object.entries(options).filter(([key, value]) => key in defaults && value !== undefined);
  // Lists are copied, because a `preRoll` listener may change them.
  const copied = [...Object.entries(defaults), ...given].map(([key, value]) => [
    key,
    Array.isArray(value) ? [...value] : value,
  ]);
  return { ...defaults, ...Object.fromEntries(copied) };
}

export const modeOf = ({ mode }: Asking): Mode => (mode ? requireMode(mode) : selectedMode());

export const uuidOf = (who: ActorLike): string => (who && who !== MADE_UP ? existing(who).uuid : (who ?? ""));
export const someoneAt = (uuid: string): Someone =>
  uuid && uuid !== MADE_UP ? someone(existing(uuid)) : NOBODY;

/** The choices: as given, or as the user leaves them in the dialog. Null if they close it. */
export async function choose<V extends object>(
  question: Question<V>,
  values: V,
  { dialog = true }: Asking,
): Promise<V | null> {
  if (dialog) return ask(question, values);
  question.check?.(values);
  return values;
}

/** Modules can change a roll's choices here, before the dialog shows them, or cancel it. */
export const mayRoll = (actor: Actor | null, choices: object, kind: string): boolean =>
  permitted("preRoll", actor, choices, kind);

export function first<T>(candidates: readonly T[]): T {
  if (candidates[0] === undefined) throw new Refusal("nobodyToAct");
  return candidates[0];
}

/** One actor, several, or (left out) the party. */
export type Several = ActorLike | ActorLike[];

export const several = (who: Several, game?: Game): OurActor[] =>
  who ? [who].flat().map(existing) : party(game);
export const uuids = (actors: readonly Actor[]): string[] => actors.map(({ uuid }) => uuid);
