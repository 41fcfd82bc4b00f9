// What an import writes for a file's vehicles: on the runner, which actors they are and which are still to be made.
import { actorAt, savedId, storedDataOf, type Changes } from "../../../../core/foundry/documents.ts";
import { isFromNewer } from "../../../../core/actors/model.ts";
import { derivedId } from "../../../../core/ledger/plans.ts";
import { FORMAT } from "../../../../core/storage/format.ts";
import { importedItemData, type Looks } from "../../import/documents.ts";
import { saidBy } from "../../import/merge/compare.ts";
import type { RunnerUpdate } from "../../import/merge/resolve.ts";
import { writeSnapshot } from "../../import/merge/snapshot.ts";
import { importableValues } from "../../import/merge/traits.ts";
import { withRemarks } from "../../import/notes.ts";
import type { FileReading } from "../../import/readers/reading.ts";
import { sheetFactsOf } from "../../import/sheet.ts";
import type { Runner } from "../../runner/model.ts";
import { aboard, fleet } from "../crew.ts";
import { garagedId } from "../garage.ts";
import type { Vehicle } from "../model.ts";
import { readFleet, writeFleet, type Berth } from "../rules/berths.ts";
import { isVehicle } from "../ties.ts";
import { compareFleet, type FleetComparison } from "./merge/fleet.ts";
import type { ImportedVehicle } from "./readers/types.ts";

const snapshotOf = (vehicle: ImportedVehicle): string =>
  writeSnapshot({ ...saidBy(vehicle, "vehicle"), open: [], noted: [] });
const markOf = (vehicle: ImportedVehicle): string => derivedId(snapshotOf(vehicle));

function allVehicles(): Vehicle[] {
  const actors: Actor[] = game.actors.contents;
  return actors.filter(isVehicle);
}

/**
 * Whether a vehicle has no rigger, and came with this runner or with a deleted one of the same character. A vehicle's
 * `imported.fleet` is the uuid of the runner whom it came with.
 */
function isStranded(
  { isOwner, system: { rigger, imported } }: Vehicle,
  { runner }: FileReading,
  uuid = "",
): boolean {
  if (!isOwner || !imported.fleet || actorAt(rigger)) return false;
  return imported.fleet === uuid || (imported.name === runner.name && !actorAt(imported.fleet));
}

export const hasStranded = (reading: FileReading): boolean =>
  allVehicles().some((vehicle) => isStranded(vehicle, reading));

/** The actors that a file's vehicles may be. */
export function vehiclesFor({ uuid, system }: Runner, reading: FileReading): Vehicle[] {
  const ids = new Set(readFleet(system.imported.fleet, uuid).map(({ id }) => id));
  return allVehicles().filter(
    (vehicle) =>
      ids.has(savedId(vehicle)) || vehicle.system.rigger === uuid || isStranded(vehicle, reading, uuid),
  );
}

export const mayUpdate = (vehicle: Vehicle): boolean => vehicle.isOwner && !isFromNewer(vehicle);

const isAdrift = ({ system: { rigger, imported } }: Vehicle, uuid: string): boolean =>
  !actorAt(rigger) && (!imported.name || imported.fleet !== uuid);

export function compareVehicles(runner: Runner, reading: FileReading): FleetComparison {
  const berths = readFleet(runner.system.imported.fleet, runner.uuid);
  const held = vehiclesFor(runner, reading).map((vehicle) => ({
    id: savedId(vehicle),
    key: vehicle.system.importKey,
    name: vehicle.name,
    isLinked: vehicle.system.rigger === runner.uuid,
    isAdrift: isAdrift(vehicle, runner.uuid),
    sheet: mayUpdate(vehicle)
      ? { ...sheetFactsOf(vehicle), values: importableValues("vehicle", storedDataOf(vehicle)) }
      : null,
  }));
  const waiting = new Set(Object.keys(runner.system.garage).filter((slip) => runner.system.garage[slip]));
  return compareFleet({ berths, held, waiting }, reading.runner.vehicles, markOf);
}

function vehicleData(
  vehicle: ImportedVehicle,
  rigger: { name: string; fleet: string },
  looks: Looks,
  id: string,
  isDriven: boolean,
): object {
  const { key, name, system, items, accessories } = vehicle;
  const notes = withRemarks(
    "",
    accessories ? [{ section: "accessories", subject: accessories, detail: "" }] : [],
  );
  return {
    name,
    type: "vehicle",
    system: {
      ...system,
      format: FORMAT,
      importKey: key,
      mode: isDriven ? "manual" : "autonomous",
      notes,
      imported: { ...rigger, snapshot: snapshotOf(vehicle) },
    },
    items: importedItemData(items, looks, id),
  };
}

/**
 * The runner's fields, by their paths in `system`. One `seed` gives one set of actors. With no comparison, all of the
 * file's vehicles are new. A grunt from a stat block has no `uuid` yet, and needs no record.
 */
export function fleetValues(
  uuid: string,
  { runner }: FileReading,
  looks: Looks,
  seed: string,
  compared?: { fleet: FleetComparison; update: RunnerUpdate; garage: Record<string, string> },
): Changes {
  const matches: FleetComparison["matches"] =
    compared?.fleet.matches ?? runner.vehicles.map((vehicle) => ({ vehicle }));
  const taken = new Set(compared?.update.taken.map(({ id }) => id));
  const isWaiting = (berth?: Berth): berth is Berth => Boolean(berth && compared?.garage[berth.slip]);
  // The runner starts at the wheel of the roomiest. Any other is parked, and so is all that comes while they sit in one.
  const isSeated = fleet().some((one) => aboard(one).some((person) => person.uuid === uuid));
  const [driven] = runner.vehicles
    .filter(({ system }) => !isSeated && !system.isDrone && system.seats)
    .sort((a, b) => b.system.seats - a.system.seats);
  const values: Changes = {};
  const berths = matches.map(({ vehicle, berth, held }): Berth => {
    const said = { key: vehicle.key, name: vehicle.name, mark: markOf(vehicle) };
    if (held) return { ...said, id: held.id, slip: held.id === berth?.id ? berth.slip : "" };
    if (berth && !taken.has(vehicle.key)) return { ...berth, ...said };
    const slip = isWaiting(berth) ? berth.slip : derivedId(`${seed} ${vehicle.key}`);
    const id = garagedId(uuid, slip);
    values[`garage.${slip}`] = JSON.stringify(
      vehicleData(vehicle, { name: runner.name, fleet: uuid }, looks, id, vehicle === driven),
    );
    return { ...said, id, slip };
  });
  for (const { slip } of compared?.fleet.dropped.filter(isWaiting) ?? []) values[`garage.${slip}`] = "";
  return { ...values, "imported.fleet": uuid && writeFleet(uuid, berths) };
}
