// What treatment and rest register, and their part of the API. The game's index.ts calls it.
import { registerCard } from "../../../core/cards/kinds.ts";
import { changeKinds } from "../../../core/ledger/rules/changes.ts";
import { counterKinds } from "../../../core/ledger/rules/counter-kinds.ts";
import { registerProcedure } from "../procedures/card.ts";
import { DRAIN_CHANGES } from "../rules/drained.ts";
import { TREATMENT_CARD } from "./card.ts";
import { HEALING_COUNTERS } from "./counters.ts";
import { stimCrash } from "./crash.ts";
import { PATCH_CARD, usePatch } from "./patches.ts";
import { rest } from "./rest.ts";
import { treat } from "./treat.ts";

export const HEALING_CALLS = { treat, usePatch, rest, stimCrash };

export function registerHealing(): void {
  counterKinds.registerAll(HEALING_COUNTERS);
  changeKinds.registerAll(DRAIN_CHANGES);
  registerProcedure("treatment", TREATMENT_CARD);
  registerCard("patch", PATCH_CARD);
}
