// Compares a file's vehicles with those that its runner has. Each vehicle is an actor with a snapshot of its own, and is
// merged as a runner is. The runner remembers only which actor each one became.
import { compareVehicle, type Comparison, type Difference } from "../../../import/merge/compare.ts";
import { pairByKeyOrName } from "../../../import/merge/pairs.ts";
import type { SheetFacts } from "../../../import/merge/sheet.ts";
import type { Berth } from "../../rules/berths.ts";
import type { ImportedVehicle } from "../readers/types.ts";

/** A vehicle's actor. */
export interface HeldVehicle {
  id: string;
  key: string;
  name: string;
  /** The runner is its rigger. */
  isLinked: boolean;
  /** It lost its rigger by an import, or with a deleted runner, and not because someone chose so. */
  isAdrift: boolean;
  /** Null for one that this user may not change. */
  sheet: SheetFacts | null;
}

export interface FleetFacts {
  berths: Berth[];
  /** Those that the berths name, and any other that could be one of the file's. */
  held: HeldVehicle[];
  /** The slips of those that are still to be made. */
  waiting: ReadonlySet<string>;
}

export interface VehicleMatch {
  vehicle: ImportedVehicle;
  berth?: Berth;
  held?: HeldVehicle;
  comparison?: Comparison;
}

export interface FleetComparison {
  matches: VehicleMatch[];
  /** The last file's vehicles that this one lacks. */
  dropped: Berth[];
  differences: Difference[];
}

export function compareFleet(
  { berths, held, waiting }: FleetFacts,
  vehicles: readonly ImportedVehicle[],
  markOf: (vehicle: ImportedVehicle) => string,
): FleetComparison {
  const earlier = berths.map((berth) => ({ ...berth, type: "vehicle", berth }));
  const byHand = held.flatMap((one) =>
    berths.some(({ id }) => id === one.id) ? [] : { ...one, type: "vehicle" },
  );
  const before = pairByKeyOrName(vehicles, earlier);
  const actorOf = (berth?: Berth): HeldVehicle | undefined => held.find(({ id }) => id === berth?.id);
  const isGone = (berth?: Berth): boolean => !actorOf(berth) && !waiting.has(berth?.slip ?? "");
  // One that was made by hand may have taken the place of one that was deleted.
  const found = pairByKeyOrName(
    vehicles.filter((one) => isGone(before.get(one)?.berth)),
    byHand,
  );

  const differences: Difference[] = [];
  const matches = vehicles.map((vehicle): VehicleMatch => {
    const { key: id, name } = vehicle;
    const berth = before.get(vehicle)?.berth;
    const actor = actorOf(berth) ?? found.get(vehicle);
    if (actor?.sheet) {
      const comparison = compareVehicle(actor.sheet, vehicle);
      if (actor.isAdrift) differences.push({ id, kind: "arrive", name, cause: "file" });
      differences.push(...comparison.differences.map((one) => ({ ...one, of: actor.name })));
      return { vehicle, berth, held: actor, comparison };
    }
    const hasNews = berth?.mark !== markOf(vehicle);
    // One that was deleted stays so, unless the file has news of it.
    if (!actor && isGone(berth))
      differences.push({ id, kind: "arrive", name, cause: !berth ? "file" : hasNews ? "both" : "sheet" });
    else if (!actor && hasNews) differences.push({ id, kind: "arrive", name, cause: "file" });
    return { vehicle, berth, held: actor };
  });
  const dropped = berths.filter((berth) => !matches.some((match) => match.berth === berth));
  for (const berth of dropped) {
    const actor = actorOf(berth);
    if (actor ? actor.isLinked && actor.sheet : waiting.has(berth.slip))
      differences.push({ id: berth.id, kind: "leave", name: actor?.name ?? berth.name, cause: "file" });
  }
  return { matches, dropped, differences };
}
