// What a complex form stores. ../rules/forms.ts says what each effect does.
import { booleanField, optionalIntegerField, textField } from "../../../../core/foundry/fields.ts";
import { itemModel, type ItemOf } from "../../../../core/items/model.ts";

/** A card keeps these too. */
export const formFields = () => ({
  /** Which of X14's it is, in camel case; "" for one whose effect the table decides. */
  effect: textField(),
  /** Null for the usual one of its effect. */
  fading: optionalIntegerField(),
  /** It counts only for one whose effect the table decides. */
  isSustained: booleanField(),
  /** The Matrix attribute that a Diffusion or an Infusion changes; "" to choose as it is threaded. */
  attribute: textField(),
});

export class ComplexFormData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  ...formFields(),
})) {}

export type FormItem = ItemOf<"complexForm">;

declare module "../../../../core/items/model.ts" {
  interface ItemModels {
    complexForm: ComplexFormData;
  }
}
