// Checks the words that a user or a macro gives a command, and the names by which they point at Items and ids.
import { nameOf } from "../actors/model.ts";
import { t, term } from "../foundry/language.ts";
import { Refusal } from "../foundry/refusal.ts";
import { findItem, type ItemOf, type ItemTypeId } from "../items/model.ts";
import { normalisedName } from "../rules/common.ts";
import { oneOf } from "../rules/input.ts";
import { nearestName } from "../rules/spelling.ts";

const MOST_TEXT = 500;

export function userText(field: string, value: unknown): string {
  if (typeof value === "string" && value.length <= MOST_TEXT) return value.trim();
  throw new Refusal("text", { field: term("Field", field), most: MOST_TEXT });
}

/** How a call names one of an actor's items: by the Item itself, or by its name or id. */
export type ItemLike = Item | string;

/** The name or id to look for. An Item from anywhere else, such as a compendium, stands for the actor's own of that name. */
export function wantedItem(field: string, actor: Actor | null, value: ItemLike): string {
  if (!(value instanceof Item)) return userText(field, value);
  return value.id && actor?.items.has(value.id) ? value.id : value.name;
}

/** The same, where only a name will do. */
export const wantedName = (field: string, value: ItemLike): string => wantedItem(field, null, value);

/** The actor's Item of that id or name. It refuses if they have none. */
export function requireHeld<T extends ItemTypeId>(actor: Actor, type: T, wanted: string): ItemOf<T> {
  const item = findItem(actor, type, wanted);
  if (!item) throw new Refusal("noItem", { name: nameOf(actor), item: wanted });
  return item;
}

/** An id's name in the user's language, and in each of ours: the build lists those under `Names`, for some groups. */
function namesOf(group: string, id: string): string[] {
  const key = `Names.${group}.${id}`;
  return [t(`${group}.${id}`), ...(game.i18n.has(`LE.${key}`) ? t(key).split("|") : [])];
}

function findId(group: string, ids: readonly string[], name: string): string | undefined {
  // A sheet asks this for every row, by id, and translating all the names is slow.
  if (name === "" || ids.includes(name)) return name;
  if (typeof name !== "string") return undefined;
  const wanted = normalisedName(name);
  return ids.find((id) => [id, ...namesOf(group, id)].some((known) => normalisedName(known) === wanted));
}

/** One of these ids, by the id or by its name in any language. The error is for a macro's author, and lists the ids. */
export const idNamed = (field: string, group: string, ids: readonly string[], name: string): string =>
  findId(group, ids, name) ?? oneOf(field, name, ["", ...ids]);

/** The same for a name in a journal, which anyone may read: this refusal suggests the `nearest` name. */
export function idWritten(refusal: string, group: string, ids: readonly string[], name: string): string {
  const found = findId(group, ids, name);
  if (found !== undefined) return found;
  const names = ids.flatMap((id) => namesOf(group, id));
  throw new Refusal(refusal, { name, nearest: nearestName(name, names) });
}
