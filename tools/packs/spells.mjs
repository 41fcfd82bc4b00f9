// The spells of the Magic compendium. Their figures come from the rules, and their icons and words from spells.yaml.
import { Problem } from "../project.mjs";
import { label, rules } from "./rules.mjs";
import { named, paragraph, readSource } from "./sources.mjs";

/**
 * @param {ReturnType<typeof import("./items.mjs").itemPack>["add"]} add
 * @param {import("./pack.mjs").Sources} sources
 */
export function addSpells(add, { folder }) {
  const written = readSource(folder, "spells", named({ description: paragraph }));
  const stray = Object.keys(written).find((name) => !(name in rules.SPELLS));
  if (stray) throw new Problem(`spells.yaml has "${stray}", which is not in known-spells.ts.`);
  for (const [name, row] of Object.entries(rules.SPELLS)) {
    const words = written[name];
    if (!words) throw new Problem(`spells.yaml lacks "${name}".`);
    const system = rules.spellSystem(row);
    const look = { as: "spell", folder: `${label("SpellCategory", system.category)} Spells` };
    add(name, { ...system, ...words }, look);
  }
}
