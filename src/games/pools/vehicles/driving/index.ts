// What speed, handling tests, rams, crashes and repairs register, and their part of the API.
import { loadPartials } from "../../../../core/foundry/system.ts";
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import { modifierSources } from "../../../../core/modifiers/sources.ts";
import { registerProcedure } from "../../procedures/card.ts";
import { respondAs } from "../../procedures/reply-commands.ts";
import { crash, CRASH_CARD } from "./crash.ts";
import { HANDLING_CARD } from "./handling-card.ts";
import { pilot } from "./pilot.ts";
import { RAM_CARD } from "./ram-card.ts";
import { ram } from "./ram.ts";
import { REPAIR_CARD } from "./repair-card.ts";
import { repair } from "./repair.ts";
import { changeSpeed, SPEED_COUNTERS, SPEED_SOURCE } from "./speed.ts";
import { watchWrecks } from "./wrecks.ts";

export const DRIVING_CALLS = {
  changeSpeed,
  pilot,
  regainControl: respondAs("regain"),
  ram,
  crash,
  repair,
};

export function registerDriving(): void {
  counterKinds.registerAll(SPEED_COUNTERS);
  modifierSources.register("vehicleSpeed", SPEED_SOURCE);
  registerProcedure("handling", HANDLING_CARD);
  registerProcedure("ram", RAM_CARD);
  registerProcedure("crash", CRASH_CARD);
  registerProcedure("repair", REPAIR_CARD);
  watchWrecks();
  loadPartials({ driving: "games/pools/vehicles/driving" });
}
