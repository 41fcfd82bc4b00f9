// What a Condition stores. Its bearer's modifiers and its token icon both follow from these fields.
import { alwaysShown } from "../../../core/foundry/documents.ts";
import { booleanField, listField, textField } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { itemModel } from "../../../core/items/model.ts";
import { isIn } from "../../../core/rules/common.ts";
import { CONDITIONS } from "../rules/conditions.ts";

export class ConditionData extends itemModel(() => ({
  /** One of the four Conditions of the rules, or "" for a GM's own. */
  status: textField(),
  severity: textField("minor"),
  leadsTo: textField("distraught"),
  categories: listField(textField()),
  recovery: textField(),
  /** It was added by hand, and nothing has been written on it. So it is not yet one of three Minors. */
  isBlank: booleanField(),
})) {
  get isMajor(): boolean {
    return this.severity === "major";
  }

  get howToRecover(): string {
    return this.recovery || t(`Recovery.${isIn(CONDITIONS, this.status) ? this.status : "other"}`);
  }

  override prepareDerivedData(): void {
    // Not left to stored data alone: this Condition may date from before the world moved to v14.
    for (const effect of this.parent.effects) if (effect.statuses.size) Object.assign(effect, alwaysShown());
  }
}

declare module "../../../core/items/model.ts" {
  interface ItemModels {
    condition: ConditionData;
  }
}
