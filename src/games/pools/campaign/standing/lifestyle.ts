// How a runner lives, and what a month of it costs (K3).
import { integerField, textField } from "../../../../core/foundry/fields.ts";
import type { ItemType } from "../../../../core/games.ts";
import { itemModel, type ItemOf } from "../../../../core/items/model.ts";
import { HIDDEN } from "../../../../core/sheets/schema-form.ts";

class LifestyleData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  /** street, squatter, low, middle, high or luxury. */
  level: textField("low"),
  /** Nuyen a month. With 0, it costs what its level does. */
  cost: integerField(0, 0, 999_999_999),
  /** Months that are paid ahead. */
  paid: integerField(),
})) {}

declare module "../../../../core/items/model.ts" {
  interface ItemModels {
    lifestyle: LifestyleData;
  }
}

export const LIFESTYLE_ITEM: ItemType<ItemOf<"lifestyle">> = {
  model: LifestyleData,
  looks: () => ({ importKey: HIDDEN }),
  whenCopied: () => ({ importKey: "" }),
};
