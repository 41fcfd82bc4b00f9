// What vehicles and drones register, and their part of the API.
import { counterKinds } from "../../../core/ledger/rules/counter-kinds.ts";
import { RunnerSheet } from "../runner/sheet.ts";
import { VehicleData } from "./model.ts";
import { JUMPED, RIG_EDGE } from "./rules/jumps.ts";
import { watchVehicles } from "./watch.ts";

export const VEHICLE_ACTORS = {
  vehicle: {
    model: VehicleData,
    sheet: RunnerSheet,
    trackable: { bar: ["physical"], value: [] },
    damageBars: ["physical"],
  },
};
export const VEHICLE_CALLS = {};

export function registerVehicles(): void {
  // The card's own title says enough of both.
  counterKinds.registerAll({
    [JUMPED]: { words: () => "" },
    [RIG_EDGE]: { lapses: "round", words: () => "" },
  });
  watchVehicles();
}
