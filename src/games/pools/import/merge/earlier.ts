// What a sheet held before anyone changed it by hand: the third side of the comparison with a file.
import type { Kinship } from "./kinship.ts";
import { wasImported, type SheetFacts, type SheetItem } from "./sheet.ts";
import { readSnapshot, typeOfKey } from "./snapshot.ts";
import { BLANK_VALUES, unsetValues, type ImportedItemType, type ValuesByPath } from "./traits.ts";

export interface EarlierItem {
  key: string;
  type: ImportedItemType;
  name: string;
  /** A missing path is one that nobody knows. */
  values: ValuesByPath;
  /** Missing if it has been deleted from the sheet. */
  held?: SheetItem;
}

export interface Earlier {
  /** A missing path is one that nobody knows. */
  values: ValuesByPath;
  items: EarlierItem[];
  open: ReadonlySet<string>;
  /** The last import stored no snapshot. */
  isGuessed: boolean;
}

const fromSheet = (held: SheetItem, values: ValuesByPath): EarlierItem => ({ ...held, values, held });

export function earlierOf(sheet: SheetFacts, kinship: Kinship): Earlier {
  const known = { open: new Set<string>(), isGuessed: false };
  const keyed = sheet.items.filter(({ key }) => key);
  // Another character replaces this one, so every difference counts as the file's.
  if (kinship === "stranger")
    return { ...known, values: sheet.values, items: keyed.map((item) => fromSheet(item, item.values)) };
  if (!wasImported(sheet))
    return { ...known, values: { ...BLANK_VALUES.runner, name: sheet.values.name }, items: [] };

  const snapshot = readSnapshot(sheet.imported.snapshot);
  if (!snapshot) {
    const { name, edge, karma } = sheet.imported;
    const values = { ...unsetValues("runner"), name, "edge.rank": edge, karma };
    return { ...known, values, items: keyed.map((item) => fromSheet(item, {})), isGuessed: true };
  }
  // A copy of an item has its key too, and comes later.
  const byKey = new Map(keyed.toReversed().map((item) => [item.key, item]));
  const items = [...snapshot.items].map(([key, values]) => {
    const held = byKey.get(key);
    const type = typeOfKey(key, values);
    // Gear may have become a spell or a power since, or have stayed gear when the import made one.
    const fits = (held?.type === "weapon") === (type === "weapon");
    return { key, type, name: String(values.name), values, held: fits ? held : undefined };
  });
  return { ...known, values: snapshot.runner, items, open: new Set(snapshot.open) };
}
