// The data of the spell, power or device that takes the place of a piece of gear. It keeps what someone has given the gear.
import { merged, storedDataOf } from "../../../../core/foundry/documents.ts";
import { iconPath } from "../../../../core/foundry/system.ts";
import type { ItemOf } from "../../../../core/items/model.ts";
import type { NewItem } from "../../../../core/ledger/plans.ts";
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import { IMPORTED } from "../../campaign/rules/implants.ts";
import type { FileItem } from "../../import/readers/types.ts";
import { supplanter } from "../rules/from-gear.ts";
import { isAttack } from "../rules/spells.ts";

const modifiersOf = ({ system }: FileItem): Record<string, ModifierRule> =>
  ("modifiers" in system && system.modifiers) || {};

/** The gear's modifiers that stay, and those that the new Item's own take the place of. */
export function sortedRules(
  gear: ItemOf<"gear">,
  item: FileItem,
): Record<"kept" | "replaced", ModifierRule[]> {
  const rules = gear.system.modifierRows.flatMap(({ key, rule }) => (key.startsWith(IMPORTED) ? [] : rule));
  const kept = rules.filter((rule) => !supplanter(rule, Object.values(modifiersOf(item))));
  return { kept, replaced: rules.filter((rule) => !kept.includes(rule)) };
}

/** `fresh` is the Item as it would be with no gear before it. */
export function replacementFor(gear: ItemOf<"gear">, item: FileItem, fresh: NewItem): NewItem {
  const { img, effects = [], flags } = storedDataOf(gear);
  const { description, active, essenceCost, isCounted, karma } = gear.system;
  const { kept } = sortedRules(gear, item);
  const modifiers = Object.fromEntries(kept.map((rule, index) => [`kept${index}`, rule]));
  // A spell's modifiers count for each net hit. Where they are all that it does, it gives just what the gear gave.
  const isFlat = item.type === "spell" && kept.length > 0 && !item.known && !isAttack(item.system);
  const system = {
    ...(item.type === "gear" && { essenceCost, isCounted, karma }),
    ...fresh.system,
    ...(description && { description }),
    ...(isFlat && { mostHits: 1, duration: "sustained" }),
    modifiers: { ...modifiersOf(item), ...modifiers },
    // A spell is left switched off only to keep its Active Effects off.
    active:
      item.type === "program"
        ? active && item.system.active
        : active || (item.type === "spell" && !effects.length),
  };
  const own = { effects, sort: gear.sort, img: img === iconPath("gear") ? fresh.img : img };
  return merged({ ...fresh, ...own, system }, { flags });
}
