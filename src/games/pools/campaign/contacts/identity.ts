// A SIN, with the licences that go with it (K4).
import {
  booleanField,
  groupField,
  integerField,
  listField,
  textField,
} from "../../../../core/foundry/fields.ts";
import type { ItemType } from "../../../../core/games.ts";
import { itemModel, type ItemOf } from "../../../../core/items/model.ts";
import { HIDDEN } from "../../../../core/sheets/schema-form.ts";

class IdentityData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  rating: integerField(1, 1, 6),
  /** A real one passes every scanner. */
  isReal: booleanField(),
  isBurned: booleanField(),
  licences: listField(groupField({ name: textField(), rating: integerField(1, 1, 6) })),
})) {}

declare module "../../../../core/items/model.ts" {
  interface ItemModels {
    identity: IdentityData;
  }
}

export const IDENTITY_ITEM: ItemType<ItemOf<"identity">> = {
  model: IdentityData,
  looks: () => ({ importKey: HIDDEN }),
  whenCopied: () => ({ importKey: "" }),
};
