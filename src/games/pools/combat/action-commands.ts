// The commands that spend an action from the round's budget, or reload a weapon (S7).
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import type { ItemLike } from "../../../core/forms/arguments.ts";
import { askUnlessSkipped, withDefaults, type Asking } from "../../../core/forms/choose.ts";
import { select } from "../../../core/forms/common-fields.ts";
import { sortedOptions } from "../../../core/forms/fields.ts";
import { confirmed } from "../../../core/forms/form.ts";
import { t } from "../../../core/foundry/language.ts";
import { ACTIONS } from "../rules/actions.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { lacksAction, recordAction, recordReload } from "./actions.ts";
import { requireWeapon } from "./attack-commands.ts";

export interface ActionOptions extends Asking {
  /** Spend it even if none is left. */
  overspend?: boolean;
}

/** Spending an action that is not left only warns, and the user can allow it (S7). Null if they decline. */
async function mayOverspend(
  actor: Runner,
  action: string,
  { overspend = false, dialog = true }: ActionOptions,
): Promise<boolean | null> {
  if (overspend || !dialog || !lacksAction(actor, action)) return overspend;
  const warning = (): string =>
    t("Refusal.overspend", { name: nameOf(ownedRunner(actor)), action: t(`Action.${action}`) });
  return (await confirmed(t(`Action.${action}`), warning, t("Field.overspend"), "pools")) || null;
}

/**
 * Spends one of the round's actions (S7). `action` is a named action's id, "majorToMinor" or "minorsToMajor"; with
 * none, the user picks.
 */
export async function spendAction(
  who: ActorLike,
  action?: string,
  options: ActionOptions = {},
): Promise<boolean> {
  const actor = ownedRunner(who);
  const named = (["minor", "major"] as const).flatMap((cost) =>
    sortedOptions("Action", ACTIONS[cost]).map((option) => ({
      ...option,
      label: `${option.label} (${t(`ActionCost.${cost}`)})`,
      group: t(`ActionCost.${cost}`),
    })),
  );
  const question = {
    title: `${nameOf(actor)}: ${t("Button.act")}`,
    game: "pools",
    page: "actions",
    confirm: () => t("Button.act"),
    refresh: () => void ownedRunner(actor),
    fields: () => [select("action", named)],
  };
  const chosen = await askUnlessSkipped(question, withDefaults({ action: "move" }, { action }), {
    dialog: !action && options.dialog !== false,
  });
  const overspend = chosen && (await mayOverspend(actor, chosen.action, options));
  return chosen !== null && overspend !== null && recordAction(actor, chosen.action, overspend);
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
