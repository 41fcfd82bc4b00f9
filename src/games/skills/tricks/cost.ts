// What using a Trick costs, whether it is rolled or paid for (P13). The roll dialog and both ways of posting ask here.
import { nameOf } from "../../../core/actors/model.ts";
import { requireHeld } from "../../../core/forms/arguments.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { toDelete } from "../../../core/ledger/plans.ts";
import { add, spend } from "../../../core/ledger/rules/receipt.ts";
import { countIn } from "../../../core/ledger/rules/tally.ts";
import type { Cost } from "../../../core/threads/post.ts";
import type { Character } from "../character/model.ts";

export function requireTrick(actor: Character, wanted: string): ItemOf<"trick"> {
  if (!wanted) throw new Refusal("noTrick");
  return requireHeld(actor, "trick", wanted);
}

/** A Trick can be left with no use, as when its limit is lowered. */
export function requireUseLeft(actor: Character, wanted: string): void {
  const trick = requireTrick(actor, wanted);
  if (actor.system.usesLeft(trick) === 0)
    throw new Refusal("trickSpent", { name: nameOf(actor), item: trick.name });
}

/** A use is spent, paid or rolled, and the last one removes the Trick (P13). */
export function trickUse(actor: Character, trick: ItemOf<"trick">): Cost {
  const { uses } = trick.system;
  if (!uses) return { changes: [] };
  const counter = `used:${trick.id}`;
  const used = countIn(actor.system.folded.tally, counter);
  const last = used + 1 >= uses;
  // The last use rests on the earlier ones: they cannot be taken back once the Trick is gone.
  const changes = [{ ...add(counter, 1), below: uses, atLeast: last ? used : 0 }];
  return { changes, plan: last ? { delete: [toDelete(trick)] } : undefined };
}

export function paidTrickCost(actor: Character, wanted: string): Cost {
  const use = trickUse(actor, requireTrick(actor, wanted));
  return { ...use, changes: [spend("legendDice", 1), ...use.changes] };
}
