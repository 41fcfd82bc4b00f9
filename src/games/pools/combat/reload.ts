// The command that reloads a weapon (S7).
import type { ActorLike } from "../../../core/actors/rights.ts";
import type { ItemLike } from "../../../core/forms/arguments.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { freshSlot } from "../../../core/ledger/hand-edits.ts";
import { recordChange } from "../../../core/ledger/receipts.ts";
import { add } from "../../../core/ledger/rules/receipt.ts";
import { countIn } from "../../../core/ledger/rules/tally.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { mayOverspend, type ActionOptions } from "./action-commands.ts";
import { actionChanges, requireAction } from "./actions.ts";
import { requireWeapon } from "./attack-commands.ts";

function recordReload(actor: Runner, weapon: ItemOf<"weapon">, overspend: boolean): Promise<boolean> {
  return recordChange(actor, freshSlot("reload"), () => {
    const counter = `fired:${weapon.id}`;
    const fired = countIn(actor.system.folded.tally, counter);
    if (!fired) return null;
    requireAction(actor, "reloadWeapon", overspend);
    return {
      label: { key: "reloaded", name: weapon.name },
      changes: [{ ...add(counter, -fired), below: fired + 1 }, ...actionChanges(actor, "reloadWeapon")],
    };
  });
}

/** Fills a weapon again. In a confrontation that takes a Major action (S7). */
export async function reload(
  who: ActorLike,
  weapon: ItemLike,
  options: ActionOptions = {},
): Promise<boolean> {
  const actor = ownedRunner(who);
  const held = requireWeapon(actor, weapon);
  const overspend = await mayOverspend(actor, "reloadWeapon", options);
  return overspend !== null && recordReload(actor, held, overspend);
}
