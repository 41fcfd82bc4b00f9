// A GM's button in journal text, which makes any call of the API with its dialog filled in.
import { inWorldAt } from "../core/actors/copies.ts";
import { api } from "../core/calls.ts";
import { Refusal } from "../core/foundry/refusal.ts";
import { nearestName } from "../core/rules/spelling.ts";
import { chipButton } from "../core/sheets/sidebar.ts";
import { readCallText } from "./rules/call-text.ts";

/** A player's screen draws nothing. It refuses in text that a player could have written, which has no `home` or is theirs. */
export function callButtons(text: string, label: string, home?: { hasPlayerOwner: boolean }): HTMLElement[] {
  if (!game.user.isGM) return [];
  if (home?.hasPlayerOwner ?? true) throw new Refusal("playersText");
  const [{ name }, names] = [readCallText(text), Object.keys(api)];
  if (!names.includes(name)) throw new Refusal("unknownCall", { name, nearest: nearestName(name, names) });
  const button = chipButton(label || name);
  Object.assign(button.dataset, { act: "call", text });
  return [button];
}

/** A compendium's actor stands for the world's copy, which is made if it is missing. */
export async function pressCall(text: string, dialog: boolean): Promise<void> {
  const { name, given, options } = readCallText(text);
  const parameters = [...(await Promise.all(given.map(inWorldAt))), { ...options, dialog }];
  // A call that fails has told the user why.
  await Promise.allSettled([Reflect.apply(Object(api[name]), api, parameters)]);
}
