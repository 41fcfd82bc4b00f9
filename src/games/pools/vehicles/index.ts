// What vehicles and drones register, and their part of the API.
import type { Changes, StoredData } from "../../../core/foundry/documents.ts";
import { iconPath, loadPartials } from "../../../core/foundry/system.ts";
import { counterKinds } from "../../../core/ledger/rules/counter-kinds.ts";
import { modifierLine } from "../../../core/modifiers/rules/gather.ts";
import { modifierSources, type ModifierSource } from "../../../core/modifiers/sources.ts";
import { watchGarages } from "./garage.ts";
import { watchUndoneImports } from "./import/undo.ts";
import { jumpIn, jumpOut } from "./jumping.ts";
import { VehicleData } from "./model.ts";
import { orderDrones } from "./orders.ts";
import { JUMPED, RIG_EDGE } from "./rules/jumps.ts";
import { VEHICLE_RULES } from "./rules/vehicle.ts";
import { setControl } from "./seats.ts";
import { VehicleSheet } from "./sheet.ts";
import { consoleOf } from "./ties.ts";
import { watchVehicles } from "./watch.ts";

/** A drone that has no picture of its own must not look like a car. */
function droneIcon({ img, system }: StoredData): Changes {
  const icon = iconPath("drone");
  const isDrone = Reflect.get(system, "isDrone") && img === iconPath("vehicle");
  return isDrone ? { img: icon, "prototypeToken.texture.src": icon } : {};
}

export const VEHICLE_ACTORS = {
  vehicle: {
    model: VehicleData,
    sheet: VehicleSheet,
    trackable: { bar: ["physical"], value: [] },
    damageBars: ["physical"],
    onArrival: droneIcon,
  },
};
export const VEHICLE_CALLS = { jumpIn, jumpOut, orderDrones, setControl };

/** A console takes noise away (V6). */
const CONSOLE_SOURCE: ModifierSource = {
  isOurOwn: true,
  modifiersOf(actor) {
    const device = consoleOf(actor);
    const by = -VEHICLE_RULES.noisePerConsoleRating;
    return device ? [modifierLine("noise", "device", by * device.system.rating, device.name)] : [];
  },
};

export function registerVehicles(): void {
  // The card's own title says enough of these.
  const words = (): string => "";
  counterKinds.registerAll({
    [JUMPED]: { words, state: () => "interface" },
    [RIG_EDGE]: { lapses: "round", words },
  });
  modifierSources.register("console", CONSOLE_SOURCE);
  watchVehicles();
  watchGarages();
  watchUndoneImports();
  loadPartials({
    "vehicle-controls": "games/pools/vehicles/controls",
    "vehicle-row": "games/pools/vehicles/row",
    "vehicle-weapons": "games/pools/vehicles/weapons",
  });
}
