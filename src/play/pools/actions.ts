import { t } from "../../compat/language.ts";
import { Refusal } from "../../compat/refusal.ts";
import { nameOf, type Runner } from "../../data/actors.ts";
import { momentOf } from "../../data/confrontation.ts";
import type { ItemOf } from "../../data/items.ts";
import { InputError } from "../../rules/input.ts";
import { add, type Change } from "../../rules/ledger/receipt.ts";
import { count } from "../../rules/ledger/tally.ts";
import { overspends, spendFor, type Spend } from "../../rules/pools/actions.ts";
import { freshSlot } from "../hand-edits.ts";
import { record } from "../receipts.ts";

function requireSpend(action: string): Spend {
  const spend = spendFor(action);
  if (!spend) throw new InputError("action", "the id of an action or an exchange", action);
  return spend;
}

/** S7: whether the actor lacks what this action takes. Outside a confrontation nothing is counted. */
export function lacksAction(actor: Runner, action: string): boolean {
  const at = momentOf(actor);
  return at !== undefined && overspends(actor.system.actionsLeft(at), requireSpend(action));
}

export const actionChanges = (actor: Runner, action: string): Change[] =>
  momentOf(actor) ? [{ kind: "act", spend: requireSpend(action) }] : [];

export function requireAction(actor: Runner, action: string, overspend: boolean): void {
  if (!overspend && lacksAction(actor, action))
    throw new Refusal("overspend", { name: nameOf(actor), action: t(`Action.${action}`) });
}

export function spendAction(actor: Runner, action: string, overspend: boolean): Promise<boolean> {
  return record(actor, freshSlot("act"), () => {
    if (!momentOf(actor)) throw new Refusal("noConfrontation", { name: nameOf(actor) });
    requireAction(actor, action, overspend);
    return { label: { key: "term", term: `Action.${action}` }, changes: actionChanges(actor, action) };
  });
}

export function reload(actor: Runner, weapon: ItemOf<"weapon">, overspend: boolean): Promise<boolean> {
  return record(actor, freshSlot("reload"), () => {
    const counter = `fired:${weapon.id}`;
    const fired = count(actor.system.folded.tally, counter);
    if (!fired) return null;
    requireAction(actor, "reloadWeapon", overspend);
    return {
      label: { key: "reloaded", name: weapon.name },
      changes: [{ ...add(counter, -fired), below: fired + 1 }, ...actionChanges(actor, "reloadWeapon")],
    };
  });
}
