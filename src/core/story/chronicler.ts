// How a card gets a page of its own in the chronicle, before its game session ends. The GM's tools keep that journal.
import type { ChronicleSection } from "../game-parts.ts";
import { Registry } from "../rules/registry.ts";

/** Each page has its card's id. */
export interface Chronicler {
  write(id: string, title: string, party: string[], sections: ChronicleSection[]): Promise<void>;
  /** Takes back the page, and all else that the chronicle has kept of the card. */
  strike(id: string): Promise<void>;
  has(id: string): boolean;
  open(id: string): Promise<void>;
}

export const chroniclers = new Registry<Chronicler>("chronicler");
