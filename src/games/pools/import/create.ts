// Makes a new runner from a file, in one write. commands.ts calls it when there is none to update.
import { create, merged } from "../../../core/foundry/documents.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { derivedId } from "../../../core/ledger/plans.ts";
import { FORMAT } from "../../../core/storage/format.ts";
import { newestBy } from "../../../core/threads/card-index.ts";
import { fleetValues } from "../vehicles/import/fleet.ts";
import { firstSnapshot, importedItemData, readyLooks } from "./documents.ts";
import { withRemarks } from "./notes.ts";
import type { FileReading } from "./readers/reading.ts";

export function requireMayCreate(): void {
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("mayNotCreate");
}

/** Foundry would overwrite an actor that has this id, and a deleted one's cards and tokens would pass to the new one. */
const isTaken = (id: string): boolean =>
  game.actors.has(id) ||
  game.actors.invalidDocumentIds.has(id) ||
  newestBy(`Actor.${id}`) !== undefined ||
  game.scenes.some((scene) => scene.tokens.some(({ actorId }) => actorId === id));

/**
 * Two seats that import one file at once choose one id, so the second write only repeats the first. A player has ids of
 * their own, because the repeat would take the runner away from whoever made it first.
 */
function idFor(snapshot: string): string {
  const seed = derivedId(`${game.user.isGM ? "" : game.user.id} ${snapshot}`);
  for (let count = 0; ; count++) {
    const id = derivedId(`${count} ${seed}`);
    if (!isTaken(id)) return id;
  }
}

/** Without `withVehicles`, the file's vehicles are left for an update. */
export async function createRunner(reading: FileReading, withVehicles: boolean): Promise<Actor> {
  requireMayCreate();
  const { name, system, items } = reading.runner;
  const looks = await readyLooks();
  const snapshot = firstSnapshot(reading);
  const _id = idFor(snapshot);
  const imported = {
    name: reading.unstated.has("name") ? "" : name,
    edge: system.edge.rank,
    karma: system.karma,
    snapshot,
  };
  const actor = await create("Actor", {
    _id,
    name,
    type: "runner",
    system: merged(
      { ...system, format: FORMAT, imported, notes: withRemarks("", reading.remarks) },
      withVehicles ? fleetValues(`Actor.${_id}`, reading, looks, _id) : {},
    ),
    items: importedItemData(items, looks, _id),
  });
  if (!actor) throw new Refusal("notSaved");
  return actor;
}
