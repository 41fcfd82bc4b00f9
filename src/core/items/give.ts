// Gives an actor an Item or takes one away, each as a receipt, so that it is listed and can be undone. Drops and a
// sheet's delete button end here.
import { nameOf, type OurActor } from "../actors/model.ts";
import { postNotice } from "../cards/notices.ts";
import type { Asking } from "../forms/choose.ts";
import { storedDataOf, typeOf } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { gameIdOf, gameOfType, itemTypeOf } from "../games.ts";
import { freshSlot } from "../ledger/hand-edits.ts";
import { toCreate, toDelete, type NewItem } from "../ledger/plans.ts";
import { recordChange } from "../ledger/receipts.ts";
import type { Plan } from "../ledger/rules/receipt.ts";
import { normalisedName } from "../rules/common.ts";
import { isNewer } from "../storage/format.ts";

export interface GiveOptions extends Asking {}

/** How the copy of an Item arrives. One `seed` gives one set of ids. */
export type GiftPlanner = (copy: NewItem, seed: string) => Plan;

/** Refuses an item that makes no sense on this actor. Returns those of its name that are used up, and make way for it. */
function requireFits(actor: OurActor, item: Item): Item[] {
  const words = { name: nameOf(actor), item: item.name };
  const type = typeOf(item);
  if (isNewer(item)) throw new Refusal("newer", { name: item.name });
  if (itemTypeOf(type)?.isWorldOnly) throw new Refusal("worldOnly", words);
  if ((gameOfType(type) ?? gameIdOf(actor)) !== gameIdOf(actor)) throw new Refusal("otherGame", words);
  const isTwin = (held: Item): boolean =>
    typeOf(held) === type && normalisedName(held.name) === normalisedName(item.name);
  const twins = itemTypeOf(type)?.isSingle ? actor.items.filter(isTwin) : [];
  if (twins.some((twin) => !itemTypeOf(type)?.isSpent?.(twin))) throw new Refusal("hasAlready", words);
  return twins;
}

export function copyFor(actor: Actor, item: Item): NewItem {
  const stored = storedDataOf(item);
  const sort = Math.max(0, ...actor.items.map((held) => held.sort)) + 100_000;
  const system = { ...stored.system, ...itemTypeOf(stored.type)?.whenCopied?.(item) };
  // Not returned as a literal, because a plan's type names only the fields that the ledger reads.
  const copy = { ...stored, folder: null, sort, system };
  return copy;
}

/** Gives a copy of an item, as a change that can be undone. Its type may have the table told. */
export async function giveCopy(actor: OurActor, item: Item, options: GiveOptions): Promise<void> {
  const type = itemTypeOf(typeOf(item));
  const planner = await type?.prepareGift?.(actor, item, options);
  const slot = freshSlot("give");
  const label = { key: "gained", name: item.name };
  const does = (): { plan: Plan } => {
    const spent = requireFits(actor, item);
    const copy = copyFor(actor, item);
    const plan = planner?.(copy, slot) ?? { create: [toCreate(copy, slot)] };
    return {
      plan: spent.length ? { ...plan, delete: [...(plan.delete ?? []), ...spent.map(toDelete)] } : plan,
    };
  };
  const announcement = type?.announceGift?.(actor, item);
  if (announcement) await postNotice([actor], { label, announcement, does });
  else await recordChange(actor, slot, () => ({ label, ...does() }));
}

/** Deletes an item, as a change that can be undone. */
export async function discard(actor: OurActor, id: string): Promise<void> {
  await recordChange(actor, freshSlot("discard"), () => {
    const item = actor.items.get(id);
    if (!item) return null;
    const also = itemTypeOf(typeOf(item))?.whenDiscarded?.(actor, id);
    const label = { key: "removed", name: item.name };
    return { ...also, label, plan: { ...also?.plan, delete: [toDelete(item)] } };
  });
}
