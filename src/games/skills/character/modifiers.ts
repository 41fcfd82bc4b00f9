// How Personal Skills' modifiers are named, and the one source that is its own: Conditions.
import { party } from "../../../core/actors/at-hand.ts";
import { byAlphabet } from "../../../core/foundry/language.ts";
import type { ModifierRules } from "../../../core/game-parts.ts";
import { itemsOf } from "../../../core/items/model.ts";
import type { ModifierSource } from "../../../core/modifiers/sources.ts";
import { knownSkills } from "../rolls/skill-model.ts";
import { conditionModifiers, SKILL_BONUS_FIELDS, SKILL_VOCABULARY, skillDomain } from "../rules/modifiers.ts";

export const SKILL_MODIFIERS: ModifierRules = {
  vocabulary: SKILL_VOCABULARY,
  bonusFields: SKILL_BONUS_FIELDS,
  families: { category: { terms: "Category" }, skill: { phrase: "Modifier.theSkill" } },
  async namedDomains({ actor }) {
    const held = [...(actor ? [actor] : []), ...party("skills")].flatMap((holder) =>
      itemsOf(holder, "skill"),
    );
    const names = new Set([...held.map(({ name }) => name), ...(await knownSkills()).keys()]);
    return [...names].sort(byAlphabet).map(skillDomain);
  },
};

export const CONDITIONS_SOURCE: ModifierSource = {
  isOurOwn: true,
  modifiersOf: (actor) =>
    conditionModifiers(
      itemsOf(actor, "condition")
        .filter(({ system }) => system.active)
        .map(({ name, system: { isMajor, categories } }) => ({ name, isMajor, categories })),
    ),
  isShownElsewhere: true,
};
