// Someone whom a runner knows (K1).
import { integerField, textField } from "../../../../core/foundry/fields.ts";
import type { ItemType } from "../../../../core/games.ts";
import { itemModel, type ItemOf } from "../../../../core/items/model.ts";
import { HIDDEN } from "../../../../core/sheets/schema-form.ts";

class ContactData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  /** What they do, such as fixer. */
  trade: textField(),
  connection: integerField(1, 1, 12),
  loyalty: integerField(1, 1, 12),
  favours: integerField(),
})) {}

declare module "../../../../core/items/model.ts" {
  interface ItemModels {
    contact: ContactData;
  }
}

export const CONTACT_ITEM: ItemType<ItemOf<"contact">> = {
  model: ContactData,
  looks: () => ({ importKey: HIDDEN }),
  whenCopied: () => ({ importKey: "" }),
};
