// What vehicles and drones register, and their part of the API.
import { RunnerSheet } from "../runner/sheet.ts";
import { VehicleData } from "./model.ts";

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
  // The game's index.ts calls this as Foundry starts.
}
