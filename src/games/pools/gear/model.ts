// What a piece of gear stores. Spells and qualities are gear too.
import {
  booleanField,
  integerField,
  listField,
  numberField,
  signedField,
  textField,
} from "../../../core/foundry/fields.ts";
import { itemModel, type ModifierRow } from "../../../core/items/model.ts";
import type { ModifierRule } from "../../../core/modifiers/rules/gather.ts";
import { focusField } from "../magic/foci/held.ts";
import { gearRules, type GearField } from "../rules/modifiers.ts";

const wordsOf = ({ target, domains, when = [], unless = [], ask = "" }: ModifierRule): string =>
  JSON.stringify([target, domains, when, unless, ask]);

/** Such a field can hold another amount, but no other words: `dice` and `wild` share their `tests`. */
const fieldOf = (name: GearField, held: ModifierRule): ModifierRow["field"] => ({
  cleared: { [`system.${name}`]: name === "wild" ? "" : 0 },
  write(rule) {
    if (wordsOf(rule) !== wordsOf(held)) return null;
    return name === "wild" ? {} : { [`system.${name}`]: rule.value };
  },
});

export class GearData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  kind: textField("gear"),
  /** A quality's listed value: above 0 for a positive one, and below 0 for a negative one (K5). */
  karma: signedField(),
  armour: signedField(),
  initiativeDice: signedField(),
  dice: signedField(),
  wild: textField(),
  tests: listField(textField()),
  /** What it is used as, if it treats wounds. A medkit's `count` is its sets of supplies. */
  treatment: textField(),
  rating: integerField(),
  count: integerField(1),
  /** What it takes from its holder's Essence, unless that was typed with it counted (M17). */
  essenceCost: numberField(0),
  isCounted: booleanField(),
  focus: focusField(),
})) {
  /** Its released fields are listed and edited as modifiers, and stay where macros and imports find them. */
  override get modifierRows(): ModifierRow[] {
    const fixed = gearRules(this).map(([name, rule]) => ({
      key: `gear.${name}`,
      rule,
      field: fieldOf(name, rule),
    }));
    return [...fixed, ...super.modifierRows];
  }
}

declare module "../../../core/items/model.ts" {
  interface ItemModels {
    gear: GearData;
  }
}
