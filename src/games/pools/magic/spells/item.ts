// What a spell does as an Item: how its sheet draws its fields, and what a click does.
import { optionsOf, sortedOptions } from "../../../../core/forms/fields.ts";
import { t, term } from "../../../../core/foundry/language.ts";
import type { ItemType } from "../../../../core/games.ts";
import type { ItemOf } from "../../../../core/items/model.ts";
import { idsOf } from "../../../../core/rules/common.ts";
import { HIDDEN, type FieldLook } from "../../../../core/sheets/schema-form.ts";
import { ELEMENTS } from "../../rules/after-soak.ts";
import { ruleOf, STATUSES } from "../../rules/statuses.ts";
import { ATTRIBUTES, SPELL_CATEGORIES } from "../../rules/tables.ts";
import {
  isAttack,
  isSustained,
  SPELL_DURATIONS,
  SPELL_RANGES,
  SPELL_TESTS,
  SPELL_TYPES,
  type Spell,
} from "../rules/spells.ts";
import { castSpell } from "./commands.ts";
import { SpellData } from "./model.ts";

/** A field shows only where it counts, so that writing a spell takes no manual. */
function looks(spell: Spell): Record<string, FieldLook> {
  const { test, status, amount } = spell;
  const attacks = isAttack(spell);
  const look = (name: string, isShown: unknown, rest?: FieldLook): FieldLook => ({
    label: t(`SpellField.${name}`),
    isHidden: !isShown,
    ...rest,
  });
  const attributes = { options: optionsOf("Attribute", ATTRIBUTES, "–") };
  const statuses = idsOf(STATUSES).filter((id) => !ruleOf(id).isGiven);
  return {
    importKey: HIDDEN,
    category: { options: optionsOf("SpellCategory", SPELL_CATEGORIES) },
    range: look("range", true, { options: optionsOf("SpellRange", SPELL_RANGES) }),
    type: look("type", true, { options: optionsOf("SpellType", SPELL_TYPES) }),
    duration: look("duration", !attacks && !spell.heals, {
      options: optionsOf("SpellDuration", SPELL_DURATIONS),
    }),
    drain: { label: t("Role.drain") },
    test: {
      options: optionsOf("SpellTest", SPELL_TESTS),
      hint: attacks ? "" : t("SpellField.modifiersHint"),
      isWide: true,
    },
    "against.attribute": look("against", test === "opposed", attributes),
    "against.second": { ...attributes, label: t("Field.second"), isHidden: test !== "opposed" },
    threshold: { isHidden: test !== "threshold" },
    stun: { isHidden: !attacks },
    element: { options: optionsOf("Element", idsOf(ELEMENTS), "–"), isHidden: !attacks },
    status: look("status", !attacks, { options: sortedOptions("Status", statuses, "–") }),
    isVariant: {
      label: term("StatusVariant", ruleOf(status).variant ?? ""),
      isHidden: attacks || !ruleOf(status).variant,
    },
    heals: look("heals", !attacks),
    raises: look("raises", isSustained(spell)),
    amount: look("amount", !attacks),
    unit: look("unit", !attacks && amount),
    mostHits: look("mostHits", !attacks),
    drainPerHit: look("drainPerHit", !attacks),
  };
}

export const SPELL_ITEM: ItemType<ItemOf<"spell">> = {
  model: SpellData,
  looks: ({ system }) => looks(system),
  isRolled: true,
  use: (_spell, actor, held, options) => castSpell(actor, held, options),
  // A copy was made by no import, so none may replace it.
  whenCopied: () => ({ importKey: "" }),
};
