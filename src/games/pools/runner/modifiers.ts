// How the dice-pool game's modifiers are named, and the one source that is its own: wounds.
import type { ModifierRules } from "../../../core/game-parts.ts";
import type { ModifierSource } from "../../../core/modifiers/sources.ts";
import { POOL_BONUS_FIELDS, POOL_VOCABULARY, woundModifiers } from "../rules/modifiers.ts";
import { isRunner } from "./model.ts";

export const POOL_MODIFIERS: ModifierRules = {
  vocabulary: POOL_VOCABULARY,
  bonusFields: POOL_BONUS_FIELDS,
  families: {
    skill: { terms: "Test" },
    test: { terms: "Test" },
    attribute: { terms: "Attribute", phrase: "Modifier.withAttribute" },
    element: { terms: "Element", phrase: "Modifier.againstElement" },
    spell: { terms: "SpellCategory", phrase: "Modifier.spellsOf" },
    spirit: { terms: "SpiritName", phrase: "Modifier.ofSpirits" },
    range: { terms: "Range", phrase: "Modifier.atRange" },
  },
};

export const WOUNDS_SOURCE: ModifierSource = {
  isOurOwn: true,
  // Wounds are one of the derived figures, so there are none yet while those are worked out.
  modifiersOf: (actor) =>
    isRunner(actor) && "stats" in actor.system ? woundModifiers(actor.system.stats.wounds) : [],
  isShownElsewhere: true,
};
