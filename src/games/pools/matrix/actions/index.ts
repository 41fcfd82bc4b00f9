// What Matrix actions register, and their part of the API.
import { registerCard } from "../../../../core/cards/kinds.ts";
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import { modifierSources } from "../../../../core/modifiers/sources.ts";
import { registerProcedure } from "../../procedures/card.ts";
import { setAccess, setOverwatch } from "../overwatch/commands.ts";
import { CONVERGENCE_CARD } from "../overwatch/convergence.ts";
import { BOOK_COUNTERS } from "../overwatch/counters.ts";
import { JAMMING_SOURCE } from "../overwatch/jamming.ts";
import { watchHackers } from "../overwatch/watch.ts";
import { ACTION_CARD } from "./card.ts";
import { matrixAction } from "./commands.ts";
import { redrawWithTargets } from "./redraws.ts";

export const HACKING_CALLS = { matrixAction, setAccess, setOverwatch };

export function registerHacking(): void {
  counterKinds.registerAll(BOOK_COUNTERS);
  modifierSources.register("jamming", JAMMING_SOURCE);
  registerProcedure("matrixAction", ACTION_CARD);
  registerCard("convergence", CONVERGENCE_CARD);
  watchHackers();
  redrawWithTargets();
}
