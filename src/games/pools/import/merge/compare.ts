// Lists every way in which a sheet differs from a file, and who caused each. It decides nothing: resolve.ts does.
import { settleImplants, typedFor, withBonusesHeld } from "../../campaign/import/merge/implants.ts";
import type { ImportedVehicle } from "../../vehicles/import/readers/types.ts";
import type { FileReading } from "../readers/reading.ts";
import type { FileItem } from "../readers/types.ts";
import { earlierOf } from "./earlier.ts";
import { misreadBonuses } from "./guesses.ts";
import { compareItems } from "./items.ts";
import { kinshipOf, type Kinship } from "./kinship.ts";
import type { DifferenceCause } from "./merge.ts";
import { keepingPurchases } from "./purchases.ts";
import type { SheetFacts, SheetItem } from "./sheet.ts";
import type { Snapshot } from "./snapshot.ts";
import { importableValues, TRAITS, type Trait, type ValuesByPath } from "./traits.ts";
import { saidOf, statedTraits, valueDifferences } from "./values.ts";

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

/** `ofVehicles` are the differences in the runner's vehicles, which the user decides along with the rest. */
export function compareWithFile(
  sheet: SheetFacts,
  asRead: FileReading,
  ofVehicles: readonly Difference[] = [],
): Comparison {
  const kinship = kinshipOf(sheet, asRead);
  const earlier = earlierOf(sheet, kinship);
  const settled = settleImplants(asRead, earlier);
  const { reading, leaving, absorbed } = settled;
  const file = importableValues("runner", reading.runner);
  // A misread bonus is put to the user although the file is silent on it, until they have answered.
  const misread = earlier.isGuessed ? misreadBonuses(sheet) : [];
  const isAsked = (path: string): boolean =>
    misread.includes(path) || (path.startsWith("skills.") && earlier.open.has(path));
  const unstated = new Set([...reading.unstated].filter((path) => !isAsked(path)));
  const stated = statedTraits(unstated, kinship);
  const listed = {
    items: reading.runner.items,
    unstated: reading.unstated,
    plainItems: reading.plain.runner.items,
    absorbed,
  };
  const { keys, items, differences: ofItems } = compareItems(sheet, listed, kinship, earlier);
  const bought = keepingPurchases(sheet, kinship, earlier, { values: file, items: listed.items });
  const differences = [
    ...valueDifferences(stated, bought.versions, withBonusesHeld(bought.versions.file, settled, earlier)),
    ...TRAITS.runner.flatMap((trait) =>
      stated.includes(trait) ? [] : typedFor(trait, sheet.values, leaving),
    ),
    ...ofItems.filter(bought.spares),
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
  const listed = { items: vehicle.items, unstated, plainItems: [] };
  const { keys, items, differences: ofItems } = compareItems(sheet, listed, "same", earlier);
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
