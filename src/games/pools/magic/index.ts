// What magic registers, and its part of the API. The game's index.ts calls it.
import { loadPartials } from "../../../core/foundry/system.ts";
import { POWER_ITEM } from "./adepts/item.ts";
import { SPELL_ITEM } from "./spells/item.ts";
import { registerSpirits, SPIRIT_CALLS } from "./spirits/index.ts";

export const MAGIC_ITEMS = {
  spell: SPELL_ITEM,
  power: POWER_ITEM,
};

export const MAGIC_CALLS = {
  ...SPIRIT_CALLS,
};

export function registerMagic(): void {
  registerSpirits();
  loadPartials({
    spells: "games/pools/magic/spells",
    tradition: "games/pools/magic/tradition",
  });
}
