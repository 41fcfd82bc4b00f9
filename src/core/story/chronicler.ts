// How a card gets a page of its own in the chronicle, before its game session ends. The GM's tools keep that journal.
import type { ChronicleSection } from "../game-parts.ts";

/** Each page has its card's id. */
export interface Chronicler {
  write(id: string, title: string, party: string[], sections: ChronicleSection[]): Promise<void>;
  /** Takes back the page, and all else that the chronicle has kept of the card. */
  strike(id: string): Promise<void>;
  has(id: string): boolean;
  open(id: string): Promise<void>;
}

let keeper: Chronicler | undefined;

/** A game may not import the GM's tools, so they hand theirs in at `init`. */
export function appointChronicler(one: Chronicler): void {
  keeper = one;
}

export function chronicler(): Chronicler {
  if (!keeper) throw new Error("Nobody keeps the chronicle yet.");
  return keeper;
}
