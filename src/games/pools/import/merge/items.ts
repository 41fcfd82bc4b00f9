// Compares an actor's items with a file's: which are new, which have gone, and how the others differ.
import { changedBonuses } from "../../campaign/import/merge/implants.ts";
import { givesMore, isBeforeMagic, isMagic, saidAsGear } from "../../magic/import/merge/before-magic.ts";
import { isMatrixType, outgrows } from "../../matrix/import/merge/as-gear.ts";
import type { FileItem } from "../readers/types.ts";
import type { Comparison, Difference } from "./compare.ts";
import type { Earlier, EarlierItem } from "./earlier.ts";
import { outgrownArmour, perhapsDeleted } from "./guesses.ts";
import type { Kinship } from "./kinship.ts";
import type { DifferenceCause } from "./merge.ts";
import { pairItems } from "./pairs.ts";
import type { SheetFacts, SheetItem } from "./sheet.ts";
import type { Snapshot } from "./snapshot.ts";
import {
  GIVES,
  importableValues,
  isSameValue,
  pathsOf,
  RIG,
  unsetValues,
  type Trait,
  type ValuesByPath,
} from "./traits.ts";
import { saidOf, statedTraits, valueDifferences } from "./values.ts";

/** These were gear to an earlier release, and still are in a file that says too little. */
const wasGear = (type: string): boolean => isMatrixType(type) || type === "ammunition";

/** Gear becomes what it stood for, unless that would change what it gives. A name of its own stays. */
function conversion(item: FileItem, held: SheetItem, { type, values }: EarlierItem): Difference {
  const isRenamed = "name" in values ? values.name !== held.name : item.type === "spell";
  // Somebody has taken the modifier off a rig that was imported as one.
  const wouldChange = isMagic(item) ? givesMore(held, item) : Boolean(values[RIG]);
  const cause = !wouldChange ? "file" : type === "gear" && isMagic(item) ? "both" : "sheet";
  return {
    id: item.key,
    kind: "convert",
    held,
    item: isRenamed ? { ...item, name: held.name } : item,
    cause,
  };
}

/** Whether an item holds work that deleting it would lose. Switching gear on or off is play, not work. */
function isEdited(held: SheetItem, earlier: ValuesByPath): boolean {
  if (held.isCustomised) return true;
  // With no snapshot, only gear that has no figures is known to be untouched.
  if (!("name" in earlier)) return held.type === "weapon" || held.values.armour !== 0;
  return Object.keys(held.values).some(
    (path) => path !== "active" && !isSameValue(held.values[path], earlier[path]),
  );
}

function removals(
  earlier: Earlier,
  paired: ReadonlySet<EarlierItem>,
  absorbed?: ReadonlySet<string>,
): Difference[] {
  return earlier.items.flatMap((item) => {
    const { held, values } = item;
    if (!held || paired.has(item)) return [];
    const cause = !absorbed?.has(held.id) && isEdited(held, values) ? "both" : "file";
    return { id: held.id, kind: "remove", held, cause };
  });
}

/** What the last import is taken to have said of an item. Gear that stood for a device had none of its figures. */
function saidBefore(item: FileItem, file: ValuesByPath, partner?: EarlierItem): ValuesByPath {
  if (partner?.type === "gear" && isMagic(item)) return saidAsGear(partner, file);
  if (partner && wasGear(item.type) !== wasGear(partner.type)) return file;
  return { ...unsetValues(item.type), ...partner?.values };
}

/** One of the file's items, with its values now and at the last import, and the traits that the file states. */
interface Listed {
  item: FileItem;
  file: ValuesByPath;
  before: ValuesByPath;
  stated: Trait[];
}

/** How an item that is on the sheet differs from the file's. `plain` is as for `valueDifferences`. */
function heldDifferences(
  { item, file, before, stated }: Listed,
  held: SheetItem,
  partner: EarlierItem,
  plain?: ValuesByPath,
): Difference[] {
  const isStandIn = held.type === "gear" && (isMagic(item) || wasGear(item.type));
  if (isStandIn || outgrows(item, held)) return [conversion(item, held, partner)];
  // A device stays one, though a later file may not tell it from gear.
  if (wasGear(item.type) !== wasGear(held.type)) return [];
  const versions = { earlier: before, sheet: held.values, file };
  const cause = changedBonuses(versions);
  const remade = cause ? [{ ...conversion(item, held, partner), cause }] : [];
  if (cause === "file") return remade;
  // A rig whose modifier was written by hand is the sheet's own affair.
  const compared = stated.filter(({ id }) => id !== GIVES && (id !== RIG || held.values[RIG]));
  return [...remade, ...valueDifferences(compared, versions, plain, `${item.key} `, held)];
}

/** Who has made the sheet lack an item. `isDoubtful` if no snapshot can tell whether it `wasDeleted`. */
function causeOfLack(
  { item, file, before, stated }: Listed,
  earlier: Earlier,
  wasDeleted: boolean,
  isDoubtful: boolean,
): DifferenceCause {
  // The sheet's bonus goes to the focus, so that must be there even if its line was deleted.
  if (isBeforeMagic(earlier) && "focus" in item.system) return "file";
  if (!wasDeleted) return isDoubtful && isSameValue(file[GIVES] ?? {}, {}) ? "both" : "file";
  // It stays deleted, unless the file has news of it.
  const hasNews = stated.flatMap(pathsOf).some((path) => !isSameValue(before[path], file[path]));
  return hasNews ? "both" : "sheet";
}

interface FileItems {
  items: readonly FileItem[];
  unstated: ReadonlySet<string>;
  /** The same with the bonuses of powers still in their figures. */
  plainItems: readonly FileItem[];
  /** The ids of the armour that stood for an implant. */
  absorbed?: ReadonlySet<string>;
}

export function compareItems(
  sheet: SheetFacts,
  { items, unstated, plainItems, absorbed }: FileItems,
  kinship: Kinship,
  earlier: Earlier,
): Pick<Comparison, "differences" | "keys"> & Pick<Snapshot, "items"> {
  const known = new Set(earlier.items.map(({ held }) => held));
  const byHand = sheet.items
    .filter((held) => !known.has(held))
    .map((held) => ({ ...held, values: {}, held }));
  const pairs = pairItems(items, earlier.items, byHand);
  const doubtful = earlier.isGuessed ? perhapsDeleted(sheet, items, pairs) : new Set();
  const added = items.filter((item) => !pairs.has(item) && !doubtful.has(item));
  const outgrown = earlier.isGuessed ? outgrownArmour(added, pairs) : new Set();

  const weapons = isBeforeMagic(earlier) ? plainItems.filter(({ type }) => type === "weapon") : [];
  const plain = new Map(weapons.map((item) => [item.key, importableValues("weapon", item)]));

  const keys = new Map<string, string>();
  const said = new Map<string, ValuesByPath>();
  const differences = items.flatMap((item): Difference[] => {
    const partner = pairs.get(item);
    const file = importableValues(item.type, item);
    const before = outgrown.has(item) ? { active: true } : saidBefore(item, file, partner);
    const stated = statedTraits(unstated, kinship, item);
    said.set(item.key, saidOf(stated, before, file));
    const listed = { item, file, before, stated };
    if (!partner?.held) {
      const cause = causeOfLack(listed, earlier, partner !== undefined, doubtful.has(item));
      return [{ id: item.key, kind: "add", item, cause }];
    }
    keys.set(partner.held.id, item.key);
    return heldDifferences(listed, partner.held, partner, plain.get(item.key));
  });
  return {
    differences: [...differences, ...removals(earlier, new Set(pairs.values()), absorbed)],
    keys,
    items: said,
  };
}
