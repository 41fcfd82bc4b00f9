// What spirits register, and their part of the API.
import { loadPartials } from "../../../../core/foundry/system.ts";
import type { ActorType } from "../../../../core/games.ts";
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import { modifierSources } from "../../../../core/modifiers/sources.ts";
import { registerProcedure } from "../../procedures/card.ts";
import { RunnerSheet } from "../../runner/sheet.ts";
import { followTypes } from "../../servants/naming.ts";
import { registerServants } from "../../servants/watch.ts";
import { SPIRIT_SOURCE, spiritArrival, spiritIcon } from "./actor.ts";
import { BOND_COUNTERS, spirits } from "./bonds.ts";
import { BANISHING_CARD, SUMMONING_CARD } from "./cards.ts";
import { banish, summon } from "./conjure.ts";
import { addSpirit, shapeNewSpirit } from "./hostile.ts";
import { isSpirit, SpiritData, spiritName, type Spirit } from "./model.ts";
import { POWER_CARD, usePower } from "./powers.ts";
import { commandSpirit, dismissSpirit } from "./services.ts";

export const SPIRIT_ACTOR: ActorType<Spirit> = {
  model: SpiritData,
  sheet: RunnerSheet,
  trackable: { bar: ["physical", "edge"], value: [] },
  damageBars: ["physical"],
  onArrival: spiritArrival,
  isReturning: ({ system }) => system.isReturning,
  onCreatedByUser: shapeNewSpirit,
};

export const SPIRIT_CALLS = { summon, banish, commandSpirit, dismissSpirit, usePower, addSpirit };

export function registerSpirits(): void {
  counterKinds.registerAll(BOND_COUNTERS);
  modifierSources.register("spirit", SPIRIT_SOURCE);
  registerProcedure("summoning", SUMMONING_CARD);
  registerProcedure("banishing", BANISHING_CARD);
  registerProcedure("powerUse", POWER_CARD);
  followTypes(isSpirit, spiritName, spiritIcon);
  registerServants(spirits);
  loadPartials({
    spirits: "games/pools/magic/spirits",
    spirit: "games/pools/magic/spirit",
    "spirit-powers": "games/pools/magic/spirit-powers",
    orders: "games/pools/servants/orders",
  });
}
