// What a complex form does as an Item: how its sheet draws its fields, and what a click does.
import { optionsOf } from "../../../../core/forms/fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import type { ItemType } from "../../../../core/games.ts";
import { idsOf, isIn } from "../../../../core/rules/common.ts";
import { HIDDEN } from "../../../../core/sheets/schema-form.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import { formRule, FORMS } from "../rules/forms.ts";
import { ComplexFormData, type FormItem } from "./form-model.ts";
import { threadForm } from "./thread.ts";
import { doesText } from "./words.ts";

export const FORM_ITEM: ItemType<FormItem> = {
  model: ComplexFormData,
  looks: ({ system }) => ({
    importKey: HIDDEN,
    effect: {
      label: t("Forms.effect"),
      options: optionsOf("ComplexForm", idsOf(FORMS), t("Forms.byTable")),
      hint: doesText(system),
      isWide: true,
    },
    fading: {
      label: t("Role.fading"),
      hint: t("Forms.usualFading", {
        fading: formRule({ effect: system.effect, isSustained: false, fading: null }).fading,
      }),
    },
    isSustained: { label: t("SpellDuration.sustained"), isHidden: isIn(FORMS, system.effect) },
    attribute: {
      options: optionsOf("Attribute", MATRIX_ATTRIBUTES, t("Forms.anyAttribute")),
      isHidden: !formRule(system).shifts,
    },
  }),
  isRolled: true,
  use: (_form, actor, held, options) => threadForm(actor, held, options),
  // A copy was made by no import, so none may replace it.
  whenCopied: () => ({ importKey: "" }),
};
