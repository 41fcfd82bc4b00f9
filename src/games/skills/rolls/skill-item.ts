// What a skill does as an Item: a click rolls it. index.ts registers it.
import { sortedOptions } from "../../../core/forms/fields.ts";
import type { ItemType } from "../../../core/games.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { HIDDEN } from "../../../core/sheets/schema-form.ts";
import { CATEGORIES } from "../rules/categories.ts";
import { rollSkill } from "./commands.ts";
import { FIRST_CATEGORY, knownCategory, knownSkills, SkillData } from "./skill-model.ts";

export const SKILL_ITEM: ItemType<ItemOf<"skill">> = {
  model: SkillData,
  looks: () => ({
    category: { options: sortedOptions("Category", CATEGORIES), isWide: true },
    isGuessed: HIDDEN,
  }),
  blank: { isGuessed: true },
  async onEdit(skill, { name, system }) {
    if (!skill.system.isGuessed) return {};
    if ("category" in system && system.category !== skill.system.category) return { isGuessed: false };
    return name === undefined ? {} : { category: knownCategory(await knownSkills(), name) || FIRST_CATEGORY };
  },
  isRolled: true,
  isSingle: true,
  gainWords: { now: "Effect.learn", earlier: "Effect.learned" },
  use: ({ name, system }, actor, _held, options) =>
    rollSkill(actor, { ...options, skill: name, category: system.category }),
};
