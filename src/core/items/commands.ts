// The commands that serve any Item: giving it, switching it and using it. Sheets, the desk and macros call them.
import { ownActors } from "../actors/at-hand.ts";
import { isOurs } from "../actors/model.ts";
import { requireOwned } from "../actors/rights.ts";
import { whoActs } from "../actors/who-acts.ts";
import { actorsOrParty, type Asking, type Posted, type Several } from "../forms/choose.ts";
import { dragDataOf, showSheet } from "../foundry/applications.ts";
import { typeOf, update } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { gameOfType, itemTypeOf } from "../games.ts";
import { giveCopy, type GiveOptions } from "./give.ts";
import { isOurItem } from "./model.ts";

export async function requireItem(wanted: Item | string): Promise<Item> {
  const item: unknown = typeof wanted === "string" ? await fromUuid(wanted) : wanted;
  if (!(item instanceof Item)) throw new Refusal("itemGone");
  return item;
}

/** The Item that a drop carries. */
export function droppedItem(event: DragEvent): Promise<Item> {
  const { type, uuid } = dragDataOf(event);
  if (type !== "Item" || !uuid) throw new Refusal("notAnItem");
  return requireItem(uuid);
}

/** Gives a copy of an item (or of the one at a uuid), as a drop does. */
export async function give(who: Several, wanted: Item | string, options: GiveOptions = {}): Promise<void> {
  const item = await requireItem(wanted);
  for (const actor of actorsOrParty(who).map(requireOwned)) await giveCopy(actor, item, options);
}

/** For every sheet's Active switch. With no `on`, it is switched the other way. */
export function switchItem(item: Item | undefined, on?: boolean): Promise<unknown> {
  if (!isOurItem(item)) throw new Refusal("itemGone");
  const [{ actor, id }, active] = [item, on ?? !item.system.active];
  const held = isOurs(actor) && !actor.pack && itemTypeOf(typeOf(item))?.switchHeld?.(actor, id, active);
  return held || update(item, { "system.active": active });
}

/** Does what clicking an item on its sheet does. One from a compendium is used by the user's own character. */
export async function useItem(wanted: Item | string, options: Asking = {}): Posted {
  const item = await requireItem(wanted);
  const type = itemTypeOf(typeOf(item));
  if (!type?.use || type.isUsable?.(item) === false) return (await showSheet(item)) ?? null;
  const { actor, id, name } = item;
  if (isOurs(actor) && !actor.pack) return type.use(item, actor, id ?? name, options);
  const user = await whoActs(ownActors(gameOfType(typeOf(item))), options);
  return user && type.use(item, user, name, options);
}
