// What magic registers, and its part of the API. The game's index.ts calls it.
import { loadPartials } from "../../../core/foundry/system.ts";
import { POWER_ITEM } from "./adepts/item.ts";
import { SPELL_ITEM } from "./spells/item.ts";

export const MAGIC_ITEMS = {
  spell: SPELL_ITEM,
  power: POWER_ITEM,
};

export const MAGIC_CALLS = {};

export function registerMagic(): void {
  loadPartials({
    spells: "games/pools/magic/spells",
    tradition: "games/pools/magic/tradition",
  });
}
