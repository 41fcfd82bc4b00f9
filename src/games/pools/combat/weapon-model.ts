// What a weapon stores. ../rules/weapons.ts reads these fields, and says what each means.
import {
  booleanField,
  groupField,
  integerField,
  listField,
  textField,
} from "../../../core/foundry/fields.ts";
import { itemModel } from "../../../core/items/model.ts";
import { byId, idsOf } from "../../../core/rules/common.ts";
import { REGULAR } from "../rules/ammunition.ts";
import { blastFields } from "../blasts/fields.ts";
import { focusField } from "../magic/foci/held.ts";
import { RANGES } from "../rules/weapons.ts";

export class WeaponData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  kind: textField("pistol"),
  specialisation: textField(),
  skill: textField(),
  attribute: textField(),
  damage: integerField(2),
  stun: booleanField(),
  /** What it leaves behind, such as "electricity"; "" for nothing (C8). */
  element: textField(),
  ratings: groupField(byId(idsOf(RANGES), (range) => integerField(range === "close" ? 6 : 0))),
  ratingBonus: textField("none"),
  modes: listField(textField()),
  capacity: integerField(),
  blast: groupField(blastFields()),
  /** The type of ammunition that it is loaded with. */
  ammunition: textField(REGULAR),
  focus: focusField(),
})) {}

declare module "../../../core/items/model.ts" {
  interface ItemModels {
    weapon: WeaponData;
  }
}
