// Who sees a roll, under one set of names for both versions of Foundry. Commands read a roll's mode here.
import { oneOf } from "../rules/input.ts";
import { isV14 } from "./system.ts";

/** These are our own names, and v14's. */
export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

const OTHER_NAMES: Record<string, Mode> = {
  publicroll: "public",
  ic: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
};

/** A mode by either version's name. An unknown one is private, so that nothing leaks. */
const modeNamed = (name: string): Mode => MODES.find((mode) => mode === name) ?? OTHER_NAMES[name] ?? "gm";

/** A mode that a macro names. A misspelt one is refused, not guessed at. */
export const requireMode = (name: string): Mode => OTHER_NAMES[name] ?? oneOf("mode", name, MODES);

/** For a card with no dice, which has nothing to hide from whoever posts it. */
export const neverBlind = (mode: Mode): Mode => (mode === "blind" ? "gm" : mode);

/** The mode that this user has selected in the chat sidebar. */
export function selectedMode(): Mode {
  // The types know only v13's setting.
  const key = (isV14() ? "messageMode" : "rollMode") as "rollMode";
  return modeNamed(String(game.settings.get("core", key)));
}
