// Lists every way in which a sheet differs from a file, and who caused each. It decides nothing: resolve.ts does.
import { withoutBlanks } from "../../../../core/rules/common.ts";
import {
  givesMore,
  isBeforeMagic,
  isMagic,
  saidAsGear,
  withoutMoved,
} from "../../magic/import/merge/before-magic.ts";
import { isMatrix, isMatrixType, outgrows } from "../../matrix/import/merge/as-gear.ts";
import type { ImportedVehicle } from "../../vehicles/import/readers/types.ts";
import type { FileReading } from "../readers/builder.ts";
import type { FileItem } from "../readers/types.ts";
import { earlierOf, type Earlier, type EarlierItem } from "./earlier.ts";
import { misreadBonuses, outgrownArmour, perhapsDeleted } from "./guesses.ts";
import { kinshipOf, type Kinship } from "./kinship.ts";
import { mergeTrait, type DifferenceCause, type ThreeVersions } from "./merge.ts";
import { pairItems } from "./pairs.ts";
import type { SheetFacts, SheetItem } from "./sheet.ts";
import type { Snapshot } from "./snapshot.ts";
import {
  importableValues,
  isSameValue,
  pathsOf,
  RIG,
  TRAITS,
  unsetMagic,
  valuesAt,
  type Trait,
  type ValuesByPath,
} from "./traits.ts";

/**
 * `id` stays the same while the file does, so that a choice made in a preview can be carried out later. `of` names the
 * vehicle that it is on. Vehicles themselves `arrive` and `leave`.
 */
export type Difference = { id: string; cause: DifferenceCause; of?: string } & (
  | { kind: "arrive"; name: string }
  | { kind: "leave"; name: string }
  | { kind: "value"; trait: Trait; held?: SheetItem; from: ValuesByPath; to: ValuesByPath }
  | { kind: "add"; item: FileItem }
  | { kind: "convert"; held: SheetItem; item: FileItem }
  | { kind: "remove"; held: SheetItem }
);

export interface Comparison {
  sheet: SheetFacts;
  kinship: Kinship;
  /** The last import stored no snapshot, so most differences are conflicts. */
  isGuessed: boolean;
  differences: Difference[];
  /** The key that each paired item of the sheet has in this file, by its id. */
  keys: Map<string, string>;
  /** What the next import compares with. */
  said: Pick<Snapshot, "runner" | "items">;
}

/** What even another character's file leaves alone by saying nothing. Its bonuses would be the wrong runner's. */
const NEVER_ASSUMED = ["name", "karma", "capacity"];

function statedTraits(unstated: ReadonlySet<string>, kinship: Kinship, item?: FileItem): Trait[] {
  const isStated = ({ id }: Trait): boolean => {
    // Files say what is worn, and never whether other gear is switched on.
    // A file that knows of no focus says nothing against one that was set up by hand.
    if (id.startsWith("focus.") && item && !("focus" in item.system)) return false;
    if (id === "active" && item?.type === "gear") return item.system.armour > 0;
    if (kinship === "stranger" && !NEVER_ASSUMED.includes(id)) return true;
    return item ? !unstated.has(item.key) && !unstated.has(`${item.key} ${id}`) : !unstated.has(id);
  };
  return TRAITS[item?.type ?? "runner"].filter(isStated);
}

/** The file's values, and the last import's where the file is silent. */
const saidOf = (stated: Trait[], earlier: ValuesByPath, file: ValuesByPath): ValuesByPath => ({
  ...file,
  ...earlier,
  ...valuesAt(file, stated.flatMap(pathsOf)),
});

/** `plain` is the file with its powers' bonuses still in its figures, if the sheet's hold them too. */
function valueDifferences(
  stated: Trait[],
  versions: ThreeVersions,
  plain: ValuesByPath | undefined,
  prefix = "",
  held?: SheetItem,
): Difference[] {
  const moved = plain ? withoutMoved(versions, plain) : versions;
  return stated.flatMap((trait): Difference[] => {
    const merged = mergeTrait(trait, moved);
    const [from, left] = [valuesAt(versions.sheet, pathsOf(trait)), valuesAt(moved.sheet, pathsOf(trait))];
    const common = { id: prefix + trait.id, kind: "value" as const, trait, held, from };
    if (merged?.cause === "file") return isSameValue(from, merged.to) ? [] : [{ ...common, ...merged }];
    // The bonus leaves the figure whichever side a conflict goes to.
    return withoutBlanks<Difference>([
      !isSameValue(from, left) && { ...common, id: `${common.id} moved`, cause: "file", to: left },
      merged && { ...common, from: left, ...merged },
    ]);
  });
}

/** Gear becomes the spell, power, device or control rig that it stood for, unless that would change what it gives. A name of its own stays. */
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

function removals(earlier: Earlier, paired: ReadonlySet<EarlierItem>): Difference[] {
  return earlier.items.flatMap((item) => {
    const { held, values } = item;
    if (!held || paired.has(item)) return [];
    return [{ id: held.id, kind: "remove", held, cause: isEdited(held, values) ? "both" : "file" }];
  });
}

interface FileItems {
  items: readonly FileItem[];
  unstated: ReadonlySet<string>;
  /** The same with the bonuses of powers still in their figures. */
  plainItems: readonly FileItem[];
}

function compareItems(
  sheet: SheetFacts,
  { items, unstated, plainItems }: FileItems,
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
    const wasGear = partner?.type === "gear" && isMagic(item);
    // A device that was gear had no figures, and one that has become gear again is taken as it was.
    const before =
      partner && partner.type !== item.type && !wasGear
        ? file
        : outgrown.has(item)
          ? { active: true }
          : wasGear
            ? saidAsGear(partner, file)
            : { ...unsetMagic(item.type), ...partner?.values };
    const stated = statedTraits(unstated, kinship, item).filter(
      ({ id }) =>
        id !== RIG ||
        (partner?.held ? Boolean(partner.held.values[RIG]) && Boolean(file[RIG]) : Boolean(before[RIG])),
    );
    said.set(item.key, { ...saidOf(stated, before, file), ...(RIG in file && { [RIG]: file[RIG] }) });
    if (partner?.held) {
      keys.set(partner.held.id, item.key);
      if ((partner.held.type === "gear" && isMagic(item)) || outgrows(item, partner.held))
        return [conversion(item, partner.held, partner)];
      if (isMatrix(item) !== isMatrixType(partner.held.type)) return [];
      const versions = { earlier: before, sheet: partner.held.values, file };
      return valueDifferences(stated, versions, plain.get(item.key), `${item.key} `, partner.held);
    }
    // The sheet's bonus goes to the focus, so that must be there even if its line was deleted.
    const isNeeded = isBeforeMagic(earlier) && "focus" in item.system;
    if (!partner || isNeeded)
      return [{ id: item.key, kind: "add", item, cause: doubtful.has(item) && !isNeeded ? "both" : "file" }];
    // It was deleted from the sheet, and stays so unless the file has news of it.
    const changed = stated.flatMap(pathsOf).some((path) => !isSameValue(before[path], file[path]));
    return [{ id: item.key, kind: "add", item, cause: changed ? "both" : "sheet" }];
  });
  return { differences: [...differences, ...removals(earlier, new Set(pairs.values()))], keys, items: said };
}

/** `ofVehicles` are the differences in the runner's vehicles, which the user decides along with the rest. */
export function compareWithFile(
  sheet: SheetFacts,
  reading: FileReading,
  ofVehicles: readonly Difference[] = [],
): Comparison {
  const kinship = kinshipOf(sheet, reading);
  const earlier = earlierOf(sheet, kinship);
  const file = importableValues("runner", reading.runner);
  // A misread bonus is put to the user although the file is silent on it, until they have answered.
  const misread = earlier.isGuessed ? misreadBonuses(sheet) : [];
  const isAsked = (path: string): boolean =>
    misread.includes(path) || (path.startsWith("skills.") && earlier.open.has(path));
  const unstated = new Set([...reading.unstated].filter((path) => !isAsked(path)));
  const stated = statedTraits(unstated, kinship);
  const {
    keys,
    items,
    differences: ofItems,
  } = compareItems(
    sheet,
    { items: reading.runner.items, unstated: reading.unstated, plainItems: reading.plain.runner.items },
    kinship,
    earlier,
  );
  const plain = isBeforeMagic(earlier) ? importableValues("runner", reading.plain.runner) : undefined;
  const differences = [
    ...valueDifferences(stated, { earlier: earlier.values, sheet: sheet.values, file }, plain),
    ...ofItems,
    ...ofVehicles,
  ].map((found): Difference => (earlier.open.has(found.id) ? { ...found, cause: "both" } : found));
  const said = { runner: saidOf(stated, earlier.values, file), items };
  return { sheet, kinship, isGuessed: earlier.isGuessed, differences, keys, said };
}

/** A vehicle is merged as a runner is, against a snapshot of its own. */
export function compareVehicle(sheet: SheetFacts, vehicle: ImportedVehicle): Comparison {
  const earlier = earlierOf(sheet, "same");
  const [unstated, file] = [new Set(vehicle.guessed), importableValues("vehicle", vehicle)];
  const stated = TRAITS.vehicle.filter(({ id }) => !unstated.has(id));
  const {
    keys,
    items,
    differences: ofItems,
  } = compareItems(sheet, { items: vehicle.items, unstated, plainItems: [] }, "same", earlier);
  const differences = [
    ...valueDifferences(stated, { earlier: earlier.values, sheet: sheet.values, file }, undefined),
    ...ofItems,
  ].map((found) => ({ ...found, id: `${vehicle.key} ${found.id}` }));
  const said = { runner: saidOf(stated, earlier.values, file), items };
  return { sheet, kinship: "same", isGuessed: false, differences, keys, said };
}

/** What a file says, for the actor that is made from it. */
export const saidBy = (
  actor: { name: string; system: object; items: readonly FileItem[] },
  type: "runner" | "vehicle" = "runner",
): Comparison["said"] => ({
  runner: importableValues(type, actor),
  items: new Map(actor.items.map((item) => [item.key, importableValues(item.type, item)])),
});
