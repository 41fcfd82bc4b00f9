// Finds cards by their thread, their roller or what they follow from. The log is read once, and no click scans it.
import { cardAt, cardOf, type Card } from "../cards/card.ts";
import { kindOf } from "../cards/kinds.ts";
import { savedId } from "../foundry/documents.ts";
import { certain } from "../rules/common.ts";
import { byStamp, type Stamp } from "./rules/fold.ts";

/** Named lists of cards, oldest first. */
const lists = new Map<string, Stamp[]>();
/** The lists that each card is in. */
const filed = new Map<string, { stamp: Stamp; names: string[] }>();
let built = false;

function listsFor(card: Card): string[] {
  const { actor, root, link, session } = card.facts;
  const kind = kindOf(card);
  return [
    "all",
    ...(root ? [`replies ${root}`] : ["roots", `session ${session}`]),
    ...(link.to ? [`links ${link.to}`] : []),
    ...(actor ? [`by ${actor}`] : []),
    ...(kind.isRoll ? [`rolls ${actor}`] : []),
    ...(kind.filedUnder?.(card) ?? []).map((name) => `under ${name}`),
  ];
}

/** Where a stamp is in a list, or would go. */
function position(list: readonly Stamp[], stamp: Stamp): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (byStamp(certain(list[middle], "a stamp inside the list"), stamp) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function unindexMessage(id: string): void {
  const entry = filed.get(id);
  if (!entry) return;
  filed.delete(id);
  for (const name of entry.names) {
    const list = lists.get(name) ?? [];
    list.splice(position(list, entry.stamp), 1);
    if (!list.length) lists.delete(name);
  }
}

/** Puts a new or changed message in its lists. */
export function indexMessage(message: ChatMessage): void {
  unindexMessage(savedId(message));
  const card = cardOf(message);
  if (!card) return;
  const stamp = { id: card.id, time: card.time };
  const names = listsFor(card);
  filed.set(card.id, { stamp, names });
  for (const name of names) {
    const list = lists.get(name) ?? [];
    list.splice(position(list, stamp), 0, stamp);
    lists.set(name, list);
  }
}

function listNamed(name: string): readonly Stamp[] {
  // On first use, because the chat log draws before `ready`.
  if (!built) game.messages.contents.forEach(indexMessage);
  built = true;
  return lists.get(name) ?? [];
}

const cards = (stamps: readonly Stamp[]): Card[] => stamps.flatMap(({ id }) => cardAt(id) ?? []);

export const repliesTo = (root: string): Card[] => cards(listNamed(`replies ${root}`));
export const linkedTo = (id: string): Card[] => cards(listNamed(`links ${id}`));
export const newestCard = (): Card | undefined => cards(listNamed("all").slice(-1))[0];
export const newestRoots = (most: number): Card[] => cards(listNamed("roots").slice(-most));
export const rootsOfSession = (session: number): Card[] => cards(listNamed(`session ${session}`));
export const newestBy = (actor: string): Card | undefined => cards(listNamed(`by ${actor}`).slice(-1))[0];

/** The same roller's rolls just before and just after this card. */
export function rollsAround(card: Card): { before?: Stamp; after?: Stamp } {
  const rolls = listNamed(`rolls ${card.facts.actor}`);
  const at = position(rolls, card);
  return { before: rolls[at - 1], after: rolls[rolls[at]?.id === card.id ? at + 1 : at] };
}

/** The cards whose kind files them under this name, oldest first. */
export const cardsFiledUnder = (name: string): Card[] => cards(listNamed(`under ${name}`));
