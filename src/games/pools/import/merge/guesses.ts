// What can still be told about a runner that the first release imported, which stored no snapshot.
import { idsOf } from "../../../../core/rules/common.ts";
import { LIFE_TYPES } from "../../campaign/import/merge/life.ts";
import { POOL_SKILLS } from "../../rules/tables.ts";
import type { FileItem } from "../readers/types.ts";
import type { EarlierItem } from "./earlier.ts";
import { SORT_STEP, type SheetFacts } from "./sheet.ts";

type Pairs = ReadonlyMap<FileItem, EarlierItem>;

/**
 * Of the file's items that the sheet lacks, those that someone may have deleted. An import sorts its items in even
 * steps, so a deleted one leaves a gap after the item before it, and one that is new in the file finds none.
 */
export function perhapsDeleted(sheet: SheetFacts, file: readonly FileItem[], pairs: Pairs): Set<FileItem> {
  const sorts = new Set(sheet.items.filter(({ key }) => key).map(({ sort }) => sort));
  const last = Math.max(0, ...sorts);
  const doubtful = new Set<FileItem>();
  let next = SORT_STEP;
  for (const item of file) {
    const held = pairs.get(item)?.held;
    if (held?.key) next = held.sort + SORT_STEP;
    // No import of that age made any of these.
    else if (
      !held &&
      !["power", "program", "complexForm", ...LIFE_TYPES].includes(item.type) &&
      (sheet.discarded.has(item.key) || (next < last && !sorts.has(next)))
    )
      doubtful.add(item);
  }
  return doubtful;
}

const isWorn = ({ type, system }: FileItem): boolean => type === "gear" && system.armour > 0 && system.active;

/** The armour that the last import put on and new armour now replaces: the best that the file no longer wears. */
export function outgrownArmour(added: readonly FileItem[], pairs: Pairs): Set<FileItem> {
  const ratingOf = ({ type, system }: FileItem): number => (type === "gear" ? system.armour : 0);
  const takenOff = [...pairs]
    .filter(([item, { held }]) => ratingOf(item) && !isWorn(item) && held?.key && held.values.active)
    .map(([item]) => item)
    .sort((a, b) => ratingOf(b) - ratingOf(a));
  return new Set(takenOff.slice(0, added.filter(isWorn).length));
}

/** The first release took an unfinished pool for a total, and so stored a penalty that no file had stated. */
export const misreadBonuses = ({ values }: SheetFacts): string[] =>
  idsOf(POOL_SKILLS)
    .map((id) => `skills.${id}.bonus`)
    .filter((path) => Number(values[path]) < 0);
