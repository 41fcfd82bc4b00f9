// What devices and programs register, and their part of the API.
import { loadPartials } from "../../../../core/foundry/system.ts";
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import { modifierSources } from "../../../../core/modifiers/sources.ts";
import { registerProcedure } from "../../procedures/card.ts";
import { respondAs } from "../../procedures/reply-commands.ts";
import { dumpPersona, harmPersona, reboot, setNoise, switchInterface } from "./commands.ts";
import { PERSONA_COUNTERS } from "./counters.ts";
import { DEVICE_ITEM, PROGRAM_ITEM } from "./items.ts";
import { PERSONA_SOURCE } from "./modifiers.ts";
import { reconfigure, spreadBonus, storeConfiguration } from "./reconfigure.ts";
import { SHOCK_CARD } from "./shock-card.ts";
import { postDumpshock, watchDumps } from "./shock.ts";
import { runProgram, switchDevice } from "./switches.ts";

export const PERSONA_ITEMS = { device: DEVICE_ITEM, program: PROGRAM_ITEM };
export const PERSONA_CALLS = {
  reconfigure,
  storeConfiguration,
  spreadBonus,
  switchInterface,
  setNoise,
  runProgram,
  switchDevice,
  reboot,
  harmPersona,
  dumpPersona,
  postDumpshock,
  soakMatrix: respondAs("matrixSoak"),
  resistBiofeedback: respondAs("biofeedback"),
};

export function registerPersona(): void {
  counterKinds.registerAll(PERSONA_COUNTERS);
  modifierSources.register("persona", PERSONA_SOURCE);
  registerProcedure("matrixShock", SHOCK_CARD);
  watchDumps();
  loadPartials({
    connection: "games/pools/matrix/connection",
    "matrix-paper": "games/pools/matrix/paper",
    "kit-rows": "games/pools/matrix/kit-rows",
  });
}
