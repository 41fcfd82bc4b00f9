// What an action takes from the round's budget (S7), and what it does to its actor (C2). The action commands, attacks and
// defences call it.
import { nameOf } from "../../../core/actors/model.ts";
import { momentOf } from "../../../core/encounters/confrontation.ts";
import { field } from "../../../core/forms/common-fields.ts";
import type { FormField } from "../../../core/forms/fields.ts";
import { listed, t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { countOf } from "../../../core/ledger/receipts.ts";
import { add, type Change } from "../../../core/ledger/rules/receipt.ts";
import { InputError } from "../../../core/rules/input.ts";
import type { Cost } from "../../../core/threads/post.ts";
import { overspends, spendForAction, type ActionSpend } from "../rules/actions.ts";
import { ACTION_EFFECTS, TACTICS } from "../rules/maneuvers.ts";
import type { Runner } from "../runner/model.ts";
import { inflict, levelOf, lift } from "../statuses/changes.ts";
import { doerOf } from "../vehicles/ties.ts";

/** One action, or several that are taken together. */
type Actions = string | readonly string[];

export function requireSpend(action: string): ActionSpend {
  const spend = spendForAction(action);
  if (!spend) throw new InputError("action", "the id of an action or an exchange", action);
  return spend;
}

/** Whether the actor lacks what these actions take (S7). Outside a confrontation nothing is counted. */
export function lacksAction(actor: Runner, actions: Actions): boolean {
  const doer = doerOf(actor);
  const at = momentOf(doer);
  return at !== undefined && overspends(doer.system.actionsLeft(at), ...[actions].flat().map(requireSpend));
}

const actionNames = (actions: Actions): string =>
  listed([actions].flat().map((action) => t(`Action.${action}`)));

/** What a dialog says of actions that the actor lacks. */
export const overspendText = (actor: Runner, actions: Actions): string =>
  t("Refusal.overspend", { name: nameOf(doerOf(actor)), action: actionNames(actions) });

/** The same as a warning, if they do lack them. */
export const overspendWarning = (actor: Runner, actions: Actions): { text: string } | false =>
  lacksAction(actor, actions) && { text: overspendText(actor, actions) };

/** The box that allows them all the same, if they do lack them. */
export const overspendField = (
  actor: Runner,
  actions: Actions,
  label = t("Healing.noAction"),
): FormField | false => lacksAction(actor, actions) && field("checkbox", "overspend", { label });

export function requireAction(actor: Runner, actions: Actions, overspend: boolean): void {
  if (!overspend && lacksAction(actor, actions))
    throw new Refusal("overspend", { name: nameOf(doerOf(actor)), action: actionNames(actions) });
}

/** A roll's cost, which is refused as it is paid if someone else has spent its actions at that instant. */
export const costWithActions =
  (actor: Runner, actions: Actions, overspend: boolean, cost: Cost) => (): Cost => {
    requireAction(actor, actions, overspend);
    return cost;
  };

/** Whether this action, or one that it excludes, has been taken in this round already. */
export function isRepeat(actor: Runner, action: string): boolean {
  const { once } = ACTION_EFFECTS[action] ?? {};
  return once !== undefined && countOf(doerOf(actor), once) > 0;
}

/** An action's share of the round. Outside a confrontation there are no rounds, and so it has none. */
export function actionCost(actor: Runner, action: string): Change[] {
  const { once } = ACTION_EFFECTS[action] ?? {};
  return momentOf(doerOf(actor))
    ? [{ kind: "act", spend: requireSpend(action) }, ...(once ? [add(once, 1)] : [])]
    : [];
}

/** Aim adds up, as far as an attribute (C2). */
export const nextAim = (actor: Runner): number =>
  Math.min(levelOf(actor, "aiming") + 1, actor.system.stats.attributes[TACTICS.aim.upTo]);

/** All that an action adds to a receipt. `level` is that of the cover which it takes. */
export function actionChanges(actor: Runner, action: string, level = 1): Change[] {
  const { gives, ends = [] } = ACTION_EFFECTS[action] ?? {};
  // It lasts for a round, and so would never end where there are none.
  const given = gives === "fullDefense" && !momentOf(actor) ? undefined : gives;
  return [
    ...actionCost(actor, action),
    ...ends.filter((id) => levelOf(actor, id)).map((id) => lift(actor, id)),
    ...(given
      ? inflict(actor, given, { how: "set", level: given === "aiming" ? nextAim(actor) : level })
      : []),
  ];
}
