// Reads a runner into the plain data that an update compares, and finds the runner that a file belongs to.
import { nameOf } from "../../../core/actors/model.ts";
import { storedDataOf, typeOf } from "../../../core/foundry/documents.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { SYSTEM_ID } from "../../../core/foundry/system.ts";
import { isItem, itemsOf, type ItemOf } from "../../../core/items/model.ts";
import { countOf } from "../../../core/ledger/receipts.ts";
import { byId, normalisedName } from "../../../core/rules/common.ts";
import { isLifeType, LIFE_TYPES } from "../campaign/import/merge/life.ts";
import { IMPORTED } from "../campaign/rules/implants.ts";
import { purchasesIn } from "../campaign/rules/bought.ts";
import { isReworked } from "../magic/import/documents.ts";
import { MATRIX_TYPES } from "../matrix/import/merge/as-gear.ts";
import { isRunner, ownedRunner, type Runner } from "../runner/model.ts";
import { firstSnapshot } from "./documents.ts";
import { kinshipOf } from "./merge/kinship.ts";
import { wasImported, type SheetFacts, type SheetItem } from "./merge/sheet.ts";
import { BLANK_VALUES, COUNTERS, importableValues, type ImportedItemType } from "./merge/traits.ts";
import type { FileReading } from "./readers/reading.ts";

/** The fields of an item that no file sets. */
const OWN_FIELDS = ["description", "attribute", "dice", "tests", "wild", "initiativeDice"];

function sheetItem(item: ItemOf<ImportedItemType>, type: ImportedItemType): SheetItem {
  const source = storedDataOf(item);
  const { name, system, img, effects = [] } = source;
  const isSet = (value: unknown): boolean => Boolean(Array.isArray(value) ? value.length : value);
  const hasOwnPicture = Boolean(img) && !img?.startsWith(`systems/${SYSTEM_ID}/`);
  const isWorkedOn =
    type === "spell" || type === "power" || isLifeType(type)
      ? isReworked(source)
      : Object.keys(item.system.modifiers).some((key) => key !== "controlRig" && !key.startsWith(IMPORTED)) ||
        OWN_FIELDS.some((field) => !(field in BLANK_VALUES[type]) && isSet(system[field]));
  return {
    id: item.id,
    type,
    name,
    key: item.system.importKey,
    sort: item.sort,
    values: importableValues(type, source),
    initiativeDice: Number(system.initiativeDice ?? 0),
    isCustomised: hasOwnPicture || effects.length > 0 || isWorkedOn,
    ...(isItem(item, "gear") && { rules: item.system.modifierRows.map(({ rule }) => rule) }),
    ...(isItem(item, "power") && item.system.isWorking && { power: Object.assign({}, item.system) }),
  };
}

function discardedKeys({ system }: Runner): Set<string> {
  const removals = [...system.folded.movements.keys()].filter(({ label }) => label.key === "removed");
  const items = removals.flatMap(({ plan }) => plan?.delete ?? []);
  return new Set(items.map((item) => String(Reflect.get(item.system, "importKey"))));
}

/** Stored values, so that what an Active Effect adds is never taken for a hand edit. Counters are as they stand now. */
export function sheetFactsOf(actor: Runner): SheetFacts {
  const { edge, imported } = actor.system;
  const items = (
    ["weapon", "gear", "spell", "power", "ammunition", ...MATRIX_TYPES, ...LIFE_TYPES] as const
  ).flatMap((type) => itemsOf(actor, type).map((item) => sheetItem(item, type)));
  return {
    values: {
      ...importableValues("runner", storedDataOf(actor)),
      "edge.rank": edge.rank,
      ...byId(COUNTERS, (id) => countOf(actor, id)),
    },
    items,
    imported,
    discarded: discardedKeys(actor),
    purchases: purchasesIn(actor.system.folded.tally),
  };
}

/** Vehicles and what lives in the Matrix share a runner's model, but no file is of them. */
const takesFiles = (actor: Actor): boolean => !["vehicle", "host", "ic", "sprite"].includes(typeOf(actor));

export function runnerToFill(uuid: string): Runner {
  const actor = ownedRunner(uuid);
  if (!takesFiles(actor)) throw new Refusal("takesNoFile", { name: nameOf(actor) });
  return actor;
}

export const ownRunners = (): Runner[] =>
  game.actors.contents
    .filter((actor) => isRunner(actor))
    .filter((actor) => actor.isOwner && takesFiles(actor));

/** This user's runners that the file is of. Those that were imported come first, and then those that bear its name. */
function runnersOf(reading: FileReading): Runner[] {
  if (reading.unstated.has("name")) {
    // With no name to go by, only the very same file is known again.
    const snapshots = [reading, reading.machines, reading.magic, reading.plain].map(firstSnapshot);
    return ownRunners().filter(({ system }) => snapshots.includes(system.imported.snapshot));
  }
  const isCalled = (name: string): boolean => normalisedName(name) === normalisedName(reading.runner.name);
  const rank = ({ name, system }: Runner): number =>
    2 * Number(isCalled(system.imported.name)) + Number(isCalled(name));
  return ownRunners()
    .filter((actor) => rank(actor) && kinshipOf(sheetFactsOf(actor), reading) !== "stranger")
    .sort((a, b) => rank(b) - rank(a));
}

/** The runner that an earlier import of this character made, even if it has been renamed since. */
export const importedBefore = (reading: FileReading): Runner | undefined =>
  runnersOf(reading).find(({ system }) => wasImported(system));

/** The same, or else a runner of that name that was made by hand. Only a preview may choose that one unasked. */
export const suggestedRunner = (reading: FileReading): Runner | undefined => runnersOf(reading)[0];
