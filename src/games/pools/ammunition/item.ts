// Ammunition as an Item: a count of rounds of one type. index.ts registers it.
import { optionsOf } from "../../../core/forms/fields.ts";
import { integerField, listField, textField } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import type { ItemType } from "../../../core/games.ts";
import { itemModel, type ItemOf } from "../../../core/items/model.ts";
import { idsOf } from "../../../core/rules/common.ts";
import { HIDDEN } from "../../../core/sheets/schema-form.ts";
import { AMMUNITION, REGULAR } from "../rules/ammunition.ts";
import { ATTACK_KINDS } from "../rules/weapons.ts";

class AmmunitionData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  /** The id of its row in ../rules/ammunition.ts. */
  type: textField(REGULAR),
  count: integerField(),
  /** The kinds of weapon that take it. With none, any gun does. */
  fits: listField(textField()),
})) {}

declare module "../../../core/items/model.ts" {
  interface ItemModels {
    ammunition: AmmunitionData;
  }
}

const LOADED_KINDS = idsOf(ATTACK_KINDS).filter((kind) => ATTACK_KINDS[kind] !== "closeCombat");

export const AMMUNITION_ITEM: ItemType<ItemOf<"ammunition">> = {
  model: AmmunitionData,
  whenCopied: () => ({ importKey: "" }),
  looks: () => ({
    importKey: HIDDEN,
    type: { label: t("Ammo.type"), options: optionsOf("Ammunition", idsOf(AMMUNITION)) },
    count: { label: t("Ammo.count") },
    fits: { label: t("Ammo.fits"), hint: t("Ammo.fitsHint"), options: optionsOf("AttackKind", LOADED_KINDS) },
  }),
};
