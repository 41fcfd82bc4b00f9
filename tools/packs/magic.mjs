// The Magic compendium. Each part of magic adds its own entries.
import { itemPack } from "./items.mjs";
import { addSpells } from "./spells.mjs";

/** @param {import("./pack.mjs").Sources} sources */
export function magicPack(sources) {
  const { pack, add } = itemPack("magic", "spell", sources);
  addSpells(add, sources);
  return pack;
}
