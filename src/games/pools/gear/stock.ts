// Items that hold a count of something that is used up: rounds, a medkit's supplies or patches.
import { nameOf } from "../../../core/actors/model.ts";
import type { With } from "../../../core/foundry/documents.ts";
import { signed } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { itemsOf, type ItemOf } from "../../../core/items/model.ts";
import { toEdit } from "../../../core/ledger/plans.ts";
import type { Plan, PlannedEdit } from "../../../core/ledger/rules/receipt.ts";

type Stock = With<Item, { count: number }> & { id: string };

export const recount = (item: Stock, by: number): PlannedEdit => ({
  ...toEdit(item, { "system.count": item.system.count + by }),
  says: { key: "named", name: `${item.name} ${signed(by)}` },
});

/** Uses up one. It reads the Item afresh, since a cost is worked out again if another lands first. */
export function useOne(actor: Actor, { id, name }: ItemOf<"gear">): Plan {
  const item = itemsOf(actor, "gear").find((gear) => gear.id === id);
  if (!item) throw new Refusal("itemGone");
  if (item.system.count < 1) throw new Refusal("usedUp", { name: nameOf(actor), item: name });
  return { edit: [recount(item, -1)] };
}
