// What a Trick adds to the roll dialog: its text and uses, and the one choice of paying or rolling (P13).
import { field } from "../../../core/forms/common-fields.ts";
import type { FormField } from "../../../core/forms/fields.ts";
import { counted, t } from "../../../core/foundry/language.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import type { Character } from "../character/model.ts";

/** The field `way`, which the dialog turns into `pay`. */
export function wayField({ system }: Character, pay: boolean): FormField {
  const count = system.legendDice.value;
  const options = withoutBlanks([
    count && { value: "pay", label: t("Trick.pay"), hint: t("Trick.payHint", { count }) },
    { value: "roll", label: t("Trick.roll"), hint: t("Trick.rollHint") },
  ]);
  const hint = count || !system.isLegend ? "" : t("Trick.cannotPay");
  return field("radios", "way", { segmented: true, options, hint, value: pay && count ? "pay" : "roll" });
}

export function usesText(actor: Character, trick: ItemOf<"trick">): string {
  const left = actor.system.usesLeft(trick);
  if (left === null) return t("Trick.unlimited");
  return left ? counted("Trick.usesLeft", left, { uses: trick.system.uses }) : t("Trick.spent");
}
