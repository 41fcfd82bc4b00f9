// What speed, handling tests, rams, crashes and repairs register, and their part of the API.
import { loadPartials } from "../../../../core/foundry/system.ts";
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import { modifierSources } from "../../../../core/modifiers/sources.ts";
import { changeSpeed, SPEED_COUNTER, SPEED_SOURCE } from "./speed.ts";

export const DRIVING_CALLS = { changeSpeed };

export function registerDriving(): void {
  counterKinds.register("speed", SPEED_COUNTER);
  modifierSources.register("speed", SPEED_SOURCE);
  loadPartials({ driving: "games/pools/vehicles/driving" });
}
