// The Magic compendium. Each part of magic adds its own entries.
import { addPowersAndFoci } from "./adepts.mjs";
import { itemPack } from "./items.mjs";
import { addSpells } from "./spells.mjs";

/**
 * @param {import("./pack.mjs").Sources} sources
 * @param {import("./pack.mjs").Pack} weapons
 */
export function magicPack(sources, weapons) {
  const { pack, add } = itemPack("magic", "spell", sources);
  addSpells(add, sources);
  addPowersAndFoci(add, sources, weapons);
  return pack;
}
