// What a Condition does as an Item: its sheet's fields, and what happens as it arrives. index.ts registers it.
import { optionsOf, sortedOptions } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import type { ItemType } from "../../../core/games.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { HIDDEN } from "../../../core/sheets/schema-form.ts";
import { isCharacter } from "../character/model.ts";
import { CATEGORIES } from "../rules/categories.ts";
import { MAJORS } from "../rules/conditions.ts";
import { conditionPlan, majorIfThirdMinor } from "./changes.ts";
import { chooseMajor } from "./commands.ts";
import { ConditionData } from "./model.ts";
import { withIcon } from "./token-icon.ts";

declare module "../../../core/items/give.ts" {
  interface GiveOptions {
    /** The Major that a third Minor becomes. */
    major?: string;
  }
}

export const CONDITION_ITEM: ItemType<ItemOf<"condition">> = {
  model: ConditionData,
  looks: ({ system: { isMajor, recovery, howToRecover } }) => ({
    status: HIDDEN,
    isBlank: HIDDEN,
    severity: { options: optionsOf("Severity", ["minor", "major"]) },
    leadsTo: { options: optionsOf("Condition", MAJORS), isHidden: isMajor },
    categories: {
      label: t("Field.hinders"),
      options: sortedOptions("Category", CATEGORIES),
      isHidden: isMajor,
    },
    recovery: { hint: recovery ? "" : howToRecover, isWide: true },
  }),
  // A third Minor becomes a Major as it arrives, and the user says which (P17).
  async prepareGift(actor, { system }, { major, dialog = true }) {
    if (!isCharacter(actor)) return undefined;
    const preselected = majorIfThirdMinor(actor, system);
    const chosen = major ?? (preselected && dialog ? await chooseMajor(actor, preselected) : undefined);
    return (copy, seed) => conditionPlan(actor, copy, seed, chosen);
  },
  blank: { isBlank: true },
  onEdit({ system: { isBlank } }, { name, system }) {
    const isWrittenOn = name !== undefined || Object.keys(system).some((key) => key !== "active");
    return isBlank && isWrittenOn ? { isBlank: false } : {};
  },
  onArrival: withIcon,
  isOwnIcon: ({ statuses }) => statuses.size > 0,
};
