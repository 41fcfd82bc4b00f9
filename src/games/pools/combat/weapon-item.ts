// What a weapon does as an Item: how its sheet draws its fields, and what a click rolls. index.ts registers it.
import { optionsOf, sortedOptions } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import type { ItemType } from "../../../core/games.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { idsOf } from "../../../core/rules/common.ts";
import { HIDDEN } from "../../../core/sheets/schema-form.ts";
import { blastLooks } from "../blasts/fields.ts";
import { focusLooks, unbonded } from "../magic/foci/view.ts";
import { ELEMENTS } from "../rules/after-soak.ts";
import { AMMUNITION } from "../rules/ammunition.ts";
import { ATTRIBUTES, POOL_SKILLS } from "../rules/tables.ts";
import { ATTACK_KINDS, RANGES, RATING_BONUSES, WEAPON_MODES } from "../rules/weapons.ts";
import { attack } from "./attack-commands.ts";
import { WeaponData } from "./weapon-model.ts";

export const WEAPON_ITEM: ItemType<ItemOf<"weapon">> = {
  model: WeaponData,
  looks: (item) => ({
    importKey: HIDDEN,
    kind: { options: optionsOf("AttackKind", idsOf(ATTACK_KINDS)) },
    skill: { options: sortedOptions("Test", idsOf(POOL_SKILLS), t("Sheet.byKind")) },
    attribute: { options: optionsOf("Attribute", ATTRIBUTES, t("Sheet.byKind")) },
    ...Object.fromEntries(
      idsOf(RANGES).map((range) => [
        `ratings.${range}`,
        { label: t("Sheet.ratingAt", { range: t(`Range.${range}`) }) },
      ]),
    ),
    element: { options: optionsOf("Element", idsOf(ELEMENTS), "–") },
    ratingBonus: { options: optionsOf("RatingBonus", idsOf(RATING_BONUSES)) },
    modes: { options: WEAPON_MODES.map((value) => ({ value, label: value })) },
    ammunition: { label: t("Ammo.loadedWith"), options: optionsOf("Ammunition", idsOf(AMMUNITION)) },
    capacity: { hint: t("Sheet.capacityHint") },
    ...blastLooks(item.system.blast.radius),
    ...focusLooks(item),
  }),
  isRolled: true,
  use: (_weapon, actor, held, options) => attack(actor, held, options),
  // A copy was made by no import, so none may replace it.
  whenCopied: (item) => ({ importKey: "", ...unbonded(item) }),
};
