import { MODE_KEY, MODES } from "../core/constants.ts";
import type { Data } from "../core/loose.ts";
import { V14 } from "../core/seat.ts";
import { settings } from "../core/settings.ts";
import { game } from "../core/state.ts";
import { lacking } from "../core/strict.ts";

export const MODE_LABELS: Record<string, string> = {
  [MODES.public]: "Public roll",
  [MODES.gm]: "Private GM roll",
  [MODES.blind]: "Blind GM roll",
  [MODES.self]: "Self roll",
  ...(V14 && { ic: "In character" }),
};

export const selectedMode = (): string => settings.get("core", MODE_KEY);

/** The mode that a call's options name, under this version's key. */
export function modeIn(options: Data): string | undefined {
  const otherKey = V14 ? "rollMode" : "messageMode";
  if (options[otherKey] !== undefined) throw lacking(`The option ${otherKey}`);
  return options[MODE_KEY];
}

/** A mode only sets `whisper` and `blind`. The two GM modes keep recipients that are already there. */
export function applyMode(data: Data, mode: string = selectedMode()): Data {
  if (!(mode in MODE_LABELS)) throw lacking(`The roll mode "${mode}"`);
  const gms = game.users.filter((user: Data) => user.isGM).map((user: Data) => user.id);
  if (mode === MODES.gm || mode === MODES.blind) data.whisper = data.whisper?.length ? data.whisper : gms;
  else data.whisper = mode === MODES.self ? [game.user.id] : [];
  data.blind = mode === MODES.blind;
  return data;
}
