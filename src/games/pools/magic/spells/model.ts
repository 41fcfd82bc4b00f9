// What a spell stores. ../rules/spells.ts says what each field means.
import { booleanField, groupField, integerField, textField } from "../../../../core/foundry/fields.ts";
import { itemModel, type ItemOf } from "../../../../core/items/model.ts";
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import { USING_THIS } from "../../../../core/modifiers/rules/vocabulary.ts";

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

/** A spell's other modifiers are for whoever it is sustained on. */
export const isForCasting = ({ when = [] }: ModifierRule): boolean => when.includes(USING_THIS);

export class SpellData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  ...spellFields(),
})) {
  /** Only the modifiers that are "with this Item" count for its holder, as they cast it. */
  override get heldRules(): ModifierRule[] {
    return Object.values(this.modifiers).filter(isForCasting);
  }
}

export type SpellItem = ItemOf<"spell">;

declare module "../../../../core/items/model.ts" {
  interface ItemModels {
    spell: SpellData;
  }
}
