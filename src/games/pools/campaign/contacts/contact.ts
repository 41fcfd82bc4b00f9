// Someone whom a runner knows (K1). A click on one asks them.
import { integerField, textField } from "../../../../core/foundry/fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import type { ItemType } from "../../../../core/games.ts";
import { itemModel, type ItemOf } from "../../../../core/items/model.ts";
import { HIDDEN } from "../../../../core/sheets/schema-form.ts";
import { MOST_CONTACT_RATING } from "../rules/legwork.ts";
import { legwork } from "./legwork.ts";

class ContactData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  /** What they do, such as fixer. */
  trade: textField(),
  connection: integerField(1, 1, MOST_CONTACT_RATING),
  loyalty: integerField(1, 1, MOST_CONTACT_RATING),
  /** Those that they owe the runner. */
  favours: integerField(),
})) {}

declare module "../../../../core/items/model.ts" {
  interface ItemModels {
    contact: ContactData;
  }
}

export const CONTACT_ITEM: ItemType<ItemOf<"contact">> = {
  model: ContactData,
  looks: () => ({
    importKey: HIDDEN,
    trade: { label: t("Contact.trade"), hint: t("Contact.tradeHint"), isWide: true },
    connection: { label: t("Contact.connection"), hint: t("Contact.connectionHint") },
    loyalty: { label: t("Contact.loyalty"), hint: t("Contact.loyaltyHint") },
    favours: { label: t("Contact.favours"), hint: t("Contact.favoursHint") },
  }),
  whenCopied: () => ({ importKey: "" }),
  use: (_item, actor, contact, options) => legwork(actor, { ...options, contact }),
};
