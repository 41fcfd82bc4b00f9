// What `[[/skill …]]` in a journal does. index.ts registers it.
import { idWritten } from "../../../core/forms/arguments.ts";
import type { RollTextRules } from "../../../core/game-parts.ts";
import { CATEGORIES } from "../rules/categories.ts";
import { readSkillText, type SkillText } from "../rules/roll-text.ts";
import { rollSkill } from "./commands.ts";

export const SKILL_TEXT: RollTextRules<SkillText> = {
  command: "skill",
  read(text) {
    const roll = readSkillText(text);
    return roll && { ...roll, category: idWritten("unknownCategory", "Category", CATEGORIES, roll.category) };
  },
  label: ({ skill }) => skill,
  roll: rollSkill,
};
