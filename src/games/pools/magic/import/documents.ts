// A spell or a power that an import or a conversion makes, as an Item's data.
import { storedDataOf, type StoredData } from "../../../../core/foundry/documents.ts";
import { iconPath, SYSTEM_ID } from "../../../../core/foundry/system.ts";
import { packContents } from "../../../../core/items/library.ts";
import { derivedId, type NewItem } from "../../../../core/ledger/plans.ts";
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import { plainName } from "../rules/known-spells.ts";
import type { MagicItem } from "./readers/types.ts";

/** The compendium's entries, which lend their icons and descriptions. */
export const readyMagic = async (): Promise<StoredData[]> => (await packContents("magic")).map(storedDataOf);

/** The fields that come with a name, and that an update therefore does not compare one by one. */
const FIXED: Record<string, string> = {
  spell: "against status isVariant raises amount unit mostHits drainPerHit",
  power: "kind mostLevel improves grants",
};

/** A mark of those fields, the modifiers and the description's words. The server may spell the HTML its own way. */
function markOf(type: string, system: Record<string, unknown>): string {
  const { description = "", modifiers } = system;
  const rules = Object.values<ModifierRule>(Object(modifiers)).map((rule) =>
    Object.entries(rule).map(String).sort(),
  );
  const words = String(description).replace(/<[^>]*>|&[^;]*;|[^\p{L}\p{N}]/gu, "");
  return derivedId(JSON.stringify([words, rules, FIXED[type]?.split(" ").map((field) => system[field])]));
}

/** Someone has changed what it does or says since it was made. */
export const isReworked = ({ type, system, flags }: StoredData): boolean =>
  flags[SYSTEM_ID]?.asMade !== markOf(type, system);

/** An Item's data with the mark that tells that. */
export function asMade(item: NewItem): NewItem {
  const data = { ...item, flags: { [SYSTEM_ID]: { asMade: markOf(item.type, { ...item.system }) } } };
  return data;
}

export function magicItemData(
  { name, type, known, system: own }: MagicItem,
  ready: readonly StoredData[],
): NewItem {
  const entry = ready.find((one) => one.type === type && plainName(one.name) === plainName(known || name));
  const system = { ...own, description: entry?.system.description ?? "" };
  return asMade({ name, type, img: entry?.img ?? iconPath(type), system });
}
