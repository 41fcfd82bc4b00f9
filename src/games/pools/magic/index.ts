// What magic registers, and its part of the API. The game's index.ts calls it.
import { loadPartials } from "../../../core/foundry/system.ts";
import { modifierSources } from "../../../core/modifiers/sources.ts";
import { POWER_ITEM } from "./adepts/item.ts";
import { ASTRAL_CALLS, registerAstral } from "./astral/index.ts";
import { ESSENCE_SOURCE } from "./essence/essence.ts";
import { activateFocus, bondFocus } from "./foci/commands.ts";
import { FOCI_SOURCE } from "./foci/held.ts";
import { SPELL_ITEM } from "./spells/item.ts";
import { registerSpirits, SPIRIT_CALLS } from "./spirits/index.ts";

export const MAGIC_ITEMS = {
  spell: SPELL_ITEM,
  power: POWER_ITEM,
};

export const MAGIC_CALLS = { bondFocus, activateFocus, ...ASTRAL_CALLS, ...SPIRIT_CALLS };

export function registerMagic(): void {
  registerSpirits();
  modifierSources.register("essence", ESSENCE_SOURCE);
  modifierSources.register("foci", FOCI_SOURCE);
  registerAstral();
  loadPartials({
    powers: "games/pools/magic/powers",
    foci: "games/pools/magic/foci",
    astral: "games/pools/magic/astral",
    spells: "games/pools/magic/spells",
    tradition: "games/pools/magic/tradition",
  });
}
