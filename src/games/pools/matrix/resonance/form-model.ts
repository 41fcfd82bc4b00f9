// What a complex form stores.
import { booleanField, optionalIntegerField, textField } from "../../../../core/foundry/fields.ts";
import { itemModel } from "../../../../core/items/model.ts";

export class ComplexFormData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  /** Which of X14's it is, in camel case; "" for one whose effect the table decides. */
  effect: textField(),
  /** Null for the usual one of its effect. */
  fading: optionalIntegerField(),
  /** It counts only for one whose effect the table decides. */
  isSustained: booleanField(),
  /** The Matrix attribute that a Diffusion or an Infusion changes; "" to choose as it is threaded. */
  attribute: textField(),
})) {}

declare module "../../../../core/items/model.ts" {
  interface ItemModels {
    complexForm: ComplexFormData;
  }
}
