// How a runner lives, and what a month of it costs (K3).
import { optionsOf } from "../../../../core/forms/fields.ts";
import { booleanField, integerField, textField } from "../../../../core/foundry/fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import type { ItemType } from "../../../../core/games.ts";
import { itemModel, itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import { idsOf } from "../../../../core/rules/common.ts";
import { HIDDEN } from "../../../../core/sheets/schema-form.ts";
import { nuyenText } from "../nuyen.ts";
import { LIFESTYLES, rentOf } from "../rules/rent.ts";
import { MOST_NUYEN } from "../rules/standing.ts";

class LifestyleData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  /** The id of its row in ../rules/rent.ts. */
  level: textField("low"),
  /** Nuyen a month. With 0, it costs what its level does. */
  cost: integerField(0, 0, MOST_NUYEN),
  /** Months that are paid ahead. */
  paid: integerField(),
  /** The last month that passed was not paid for. */
  isUnpaid: booleanField(),
})) {}

declare module "../../../../core/items/model.ts" {
  interface ItemModels {
    lifestyle: LifestyleData;
  }
}

export const monthlyText = (rent: number): string => t("Rent.aMonth", { sum: nuyenText(rent) });

/** One that is switched off has been given up, and costs nothing. */
export const homesOf = (actor: Actor): ItemOf<"lifestyle">[] =>
  itemsOf(actor, "lifestyle").filter(({ system }) => system.active);

export const LIFESTYLE_ITEM: ItemType<ItemOf<"lifestyle">> = {
  model: LifestyleData,
  looks: () => ({
    importKey: HIDDEN,
    level: {
      label: t("Rent.level"),
      isWide: true,
      options: optionsOf("Lifestyle", idsOf(LIFESTYLES)).map(({ value, label }) => ({
        value,
        label: `${label}: ${monthlyText(rentOf({ level: value, cost: 0, paid: 0 }))}`,
      })),
    },
    cost: { label: t("Rent.cost"), hint: t("Rent.costHint"), isAmount: true },
    paid: { label: t("Rent.paid") },
    isUnpaid: { label: t("Rent.isUnpaid"), isWide: true },
  }),
  whenCopied: () => ({ importKey: "", isUnpaid: false }),
};
