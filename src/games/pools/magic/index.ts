// What magic registers, and its part of the API. The game's index.ts calls it.
import { loadPartials } from "../../../core/foundry/system.ts";
import { modifierSources } from "../../../core/modifiers/sources.ts";
import { registerProcedure } from "../procedures/card.ts";
import { respondAs } from "../procedures/reply-commands.ts";
import { POWER_ITEM } from "./adepts/item.ts";
import { ASTRAL_CALLS, registerAstral } from "./astral/index.ts";
import { COUNTERSPELL_CARD } from "./counterspelling/card.ts";
import { counterspell } from "./counterspelling/commands.ts";
import { ESSENCE_SOURCE } from "./essence/essence.ts";
import { activateFocus, bondFocus } from "./foci/commands.ts";
import { FOCI_SOURCE } from "./foci/held.ts";
import { convertSpell } from "./gear/convert.ts";
import { SPELL_CARD } from "./spells/card.ts";
import { castSpell } from "./spells/commands.ts";
import { SPELL_ITEM } from "./spells/item.ts";
import { registerSpirits, SPIRIT_CALLS } from "./spirits/index.ts";
import { dropSpell } from "../sustaining/commands.ts";

export const MAGIC_ITEMS = {
  spell: SPELL_ITEM,
  power: POWER_ITEM,
};

export const MAGIC_CALLS = {
  castSpell,
  convertSpell,
  resistDrain: respondAs("drain"),
  dropSpell,
  counterspell,
  bondFocus,
  activateFocus,
  ...ASTRAL_CALLS,
  ...SPIRIT_CALLS,
};

export function registerMagic(): void {
  registerSpirits();
  modifierSources.register("essence", ESSENCE_SOURCE);
  modifierSources.register("foci", FOCI_SOURCE);
  registerAstral();
  registerProcedure("spell", SPELL_CARD);
  registerProcedure("counterspell", COUNTERSPELL_CARD);
  loadPartials({
    "spell-rolls": "games/pools/magic/spell-rolls",
    powers: "games/pools/magic/powers",
    foci: "games/pools/magic/foci",
    astral: "games/pools/magic/astral",
    spells: "games/pools/magic/spells",
    convert: "games/pools/magic/convert",
    "gear-spells": "games/pools/magic/gear-spells",
    tradition: "games/pools/magic/tradition",
  });
}
