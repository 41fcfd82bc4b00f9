// What an update changes on the vehicles that are there. Damage, speed, driver and mode belong to play, and no file has them.
import { actorAt } from "../../../../core/foundry/documents.ts";
import { noUpdate, resolveDifferences, type RunnerUpdate } from "../../import/merge/resolve.ts";
import { writeSnapshot } from "../../import/merge/snapshot.ts";
import type { ValuesByPath } from "../../import/merge/traits.ts";
import type { FileReading } from "../../import/readers/reading.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { isVehicle } from "../ties.ts";
import type { FleetComparison } from "./merge/fleet.ts";

interface VehicleEdit {
  actor: Runner;
  values: ValuesByPath;
  update: RunnerUpdate;
}

/** `update` is the runner's, which has the user's choices. */
export function vehicleEdits(
  runner: Runner,
  reading: FileReading,
  { matches }: FleetComparison,
  update: RunnerUpdate,
): VehicleEdit[] {
  const taken = new Set(update.taken.map(({ id }) => id));
  const updated = matches.flatMap(({ vehicle, held, comparison }): VehicleEdit | [] => {
    if (!held || !comparison) return [];
    const own = resolveDifferences(comparison, ({ id }) => taken.has(id));
    const actor = ownedRunner(`Actor.${held.id}`);
    const isDriverGone = isVehicle(actor) && actor.system.mode === "manual" && !actorAt(actor.system.driver);
    const values = {
      ...own.runner,
      ...(taken.has(vehicle.key) && { rigger: runner.uuid, ...(isDriverGone && { driver: runner.uuid }) }),
      importKey: vehicle.key,
      "imported.fleet": runner.uuid,
      "imported.name": reading.runner.name,
      "imported.snapshot": writeSnapshot({ ...comparison.said, open: [], noted: [] }),
    };
    return { actor, values, update: own };
  });
  // A vehicle may have tokens and a history, and a player may not delete it. So it only stops being the runner's.
  const left = update.taken.flatMap(({ kind, id }): VehicleEdit | [] =>
    kind === "leave" && game.actors.has(id)
      ? { actor: ownedRunner(`Actor.${id}`), values: { rigger: "", "imported.name": "" }, update: noUpdate() }
      : [],
  );
  return [...updated, ...left];
}
