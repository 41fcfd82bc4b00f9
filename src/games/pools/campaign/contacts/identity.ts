// A SIN, with the licences that go with it (K4). A click on one shows it to a scanner.
import { textField } from "../../../../core/foundry/fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import type { ItemType } from "../../../../core/games.ts";
import { itemModel, type ItemOf } from "../../../../core/items/model.ts";
import { HIDDEN } from "../../../../core/sheets/schema-form.ts";
import { nuyenText } from "../nuyen.ts";
import { sinPrice } from "../rules/identities.ts";
import { IdentitySheet } from "./identity-sheet.ts";
import { sinFields } from "./scan-card.ts";
import { checkSin } from "./scan.ts";

class IdentityData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  ...sinFields(),
})) {}

declare module "../../../../core/items/model.ts" {
  interface ItemModels {
    identity: IdentityData;
  }
}

export const IDENTITY_ITEM: ItemType<ItemOf<"identity">> = {
  model: IdentityData,
  sheet: IdentitySheet,
  looks: ({ system: { isReal, rating } }) => ({
    importKey: HIDDEN,
    // The sheet draws the list itself.
    licences: HIDDEN,
    rating: { isHidden: isReal, isWide: true, hint: t("Sin.worth", { price: nuyenText(sinPrice(rating)) }) },
    isReal: { label: t("Sin.isReal"), isWide: true },
    isBurned: { label: t("Sin.isBurned"), isWide: true },
  }),
  whenCopied: () => ({ importKey: "" }),
  use: (_item, actor, sin, options) => checkSin(actor, { ...options, sin }),
};
