// The data of what an import makes, whether in a new runner or in one that it updates.
import type { StoredData } from "../../../core/foundry/documents.ts";
import { iconPath } from "../../../core/foundry/system.ts";
import { suggestedItems } from "../../../core/items/library.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { derivedId, toCreate, type NewItem } from "../../../core/ledger/plans.ts";
import type { PlannedItem } from "../../../core/ledger/rules/receipt.ts";
import { lifeItemData } from "../campaign/import/documents.ts";
import { isLife } from "../campaign/import/merge/life.ts";
import { replacementFor } from "../magic/gear/replacement.ts";
import { magicItemData, readyMagic } from "../magic/import/documents.ts";
import { isMagic } from "../magic/import/merge/before-magic.ts";
import { matrixItemData, readyMatrix } from "../matrix/import/documents.ts";
import { isMatrix } from "../matrix/import/merge/as-gear.ts";
import { saidBy } from "./merge/compare.ts";
import { SORT_STEP } from "./merge/sheet.ts";
import { writeSnapshot } from "./merge/snapshot.ts";
import { remarkMark } from "./notes.ts";
import type { PlainReading } from "./readers/reading.ts";
import type { FileItem } from "./readers/types.ts";

/** What imported items borrow from the compendiums. */
export interface Looks {
  /** A weapon has the icon of the compendium's one of its kind. */
  weapons: ReadonlyMap<string, string | null>;
  magic: StoredData[];
  matrix: StoredData[];
}

export const readyLooks = async (): Promise<Looks> => ({
  weapons: new Map(
    (await suggestedItems("weapon")).toReversed().map(({ img, system }) => [system.kind, img]),
  ),
  magic: await readyMagic(),
  matrix: await readyMatrix(),
});

function itemData(item: FileItem, looks: Looks): NewItem {
  if (isMagic(item)) return magicItemData(item, looks.magic);
  if (isMatrix(item)) return matrixItemData(item, looks.matrix);
  if (isLife(item)) return lifeItemData(item);
  const { name, type, system } = item;
  if (type === "ammunition") return { name, type, img: iconPath(type), system };
  const isAlike = (entry: StoredData): boolean => Object(entry.system.focus).kind === system.focus?.kind;
  const img = looks.weapons.get(system.kind) ?? (system.focus && looks.magic.find(isAlike)?.img);
  return { name, type, img: img ?? iconPath(type), system };
}

/**
 * The items as documents, in the file's order and sorted `after` those that are there. One `seed` gives one set of ids.
 * `replaced` is the gear that an item takes the place of, by its key.
 */
export function importedItemData(
  items: readonly FileItem[],
  looks: Looks,
  seed: string,
  after = 0,
  replaced?: (key: string) => ItemOf<"gear"> | undefined,
): PlannedItem[] {
  const idFor = (key: string): string =>
    items.some((item) => item.key === key) ? derivedId(`${seed} ${key}`) : "";
  return items.map((item, index) => {
    const [fresh, gear] = [itemData(item, looks), replaced?.(item.key)];
    const data = gear ? replacementFor(gear, item, fresh) : fresh;
    const focus = "focus" in item.system && item.system.focus;
    // A qi focus holds its power by that one's id.
    if (focus && focus.kind === "qi")
      data.system = { ...data.system, focus: { ...focus, of: idFor(focus.of) } };
    const placed = {
      sort: after + (index + 1) * SORT_STEP,
      ...data,
      system: { ...data.system, importKey: item.key },
    };
    return toCreate(placed, `${seed} ${item.key}`);
  });
}

/** The snapshot of a runner that is made from this file. */
export const firstSnapshot = (reading: PlainReading<FileItem>): string =>
  writeSnapshot({ ...saidBy(reading.runner), open: [], noted: reading.remarks.map(remarkMark) });
