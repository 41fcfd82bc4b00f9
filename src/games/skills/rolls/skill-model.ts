// What a skill stores as an Item, and the Categories of the skills in the compendium, which dialogs suggest from.
import { booleanField, textField } from "../../../core/foundry/fields.ts";
import { suggestedItems } from "../../../core/items/library.ts";
import { itemModel } from "../../../core/items/model.ts";
import { normalisedName } from "../../../core/rules/common.ts";

export const FIRST_CATEGORY = "academia";

export class SkillData extends itemModel(() => ({
  category: textField(FIRST_CATEGORY),
  /** It was added by hand and nobody has chosen its Category, which therefore follows its name. */
  isGuessed: booleanField(),
})) {}

declare module "../../../core/items/model.ts" {
  interface ItemModels {
    skill: SkillData;
  }
}

/** Skills' Categories, by name. */
export const knownSkills = async (): Promise<Map<string, string>> =>
  new Map((await suggestedItems("skill")).map(({ name, system }) => [name, system.category]));

export const knownCategory = (known: ReadonlyMap<string, string> | undefined, skill: string): string =>
  [...(known ?? [])].find(([name]) => normalisedName(name) === normalisedName(skill))?.[1] ?? "";
