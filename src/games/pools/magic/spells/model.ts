// What a spell stores. ../rules/spells.ts says what each field means.
import { booleanField, groupField, integerField, textField } from "../../../../core/foundry/fields.ts";
import { itemModel } from "../../../../core/items/model.ts";
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";

/** A card keeps these too. */
export const spellFields = () => ({
  category: textField("combat"),
  range: textField("sight"),
  type: textField("mana"),
  duration: textField("instant"),
  drain: integerField(3, 0, 99),
  test: textField("direct"),
  against: groupField({ attribute: textField("willpower"), second: textField("logic") }),
  threshold: integerField(0, 0, 99),
  stun: booleanField(),
  element: textField(),
  status: textField(),
  isVariant: booleanField(),
  heals: booleanField(),
  raises: booleanField(),
  amount: integerField(),
  unit: textField(),
  mostHits: integerField(0, 0, 99),
  drainPerHit: integerField(0, 0, 99),
});

export class SpellData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  ...spellFields(),
})) {
  /** Knowing a spell does nothing. Its modifiers are for whoever it is sustained on. */
  override get heldRules(): ModifierRule[] {
    return [];
  }
}

declare module "../../../../core/items/model.ts" {
  interface ItemModels {
    spell: SpellData;
  }
}
