// The powers and foci of the Magic compendium, from adepts.yaml.
import { z } from "zod";
import { rules } from "./rules.mjs";
import { count, named, paragraph, readSource, text } from "./sources.mjs";

const { idsOf } = rules;
const words = z.array(text).default([]);
const modifier = z.strictObject({
  target: z.enum(idsOf(rules.POOL_VOCABULARY.targets)),
  value: z.int(),
  domains: words,
  when: words,
  unless: words,
});

const ADEPTS = z.strictObject({
  adept: named({ description: paragraph, id: z.enum(idsOf(rules.POWERS)) }),
  critter: named({
    description: paragraph,
    level: count.default(1),
    grants: z.enum(rules.POWER_GRANTS).optional(),
    modifiers: z.array(modifier).default([]),
  }),
  foci: named({
    description: paragraph,
    focus: z.strictObject({ kind: z.enum(idsOf(rules.FOCUS_KINDS)), force: count, of: text.optional() }),
    weapon: text.optional(),
  }),
});

/**
 * @param {ReturnType<typeof import("./items.mjs").itemPack>["add"]} add
 * @param {import("./pack.mjs").Sources} sources
 * @param {import("./pack.mjs").Pack} weapons
 */
export function addPowersAndFoci(add, { folder }, weapons) {
  const { adept, critter, foci } = readSource(folder, "adepts", ADEPTS);
  for (const [name, { id, ...written }] of Object.entries(adept))
    add(name, { ...rules.powerSystem(id), ...written }, { as: "power", folder: "Adept Powers" });
  for (const [name, { modifiers, ...written }] of Object.entries(critter)) {
    const keyed = Object.fromEntries(modifiers.map((rule, index) => [`critter${index}`, rule]));
    add(name, { ...written, kind: "critter", modifiers: keyed }, { as: "power", folder: "Critter Powers" });
  }
  for (const [name, { weapon, ...written }] of Object.entries(foci)) {
    const look = { as: weapon ? "weapon" : "gear", tint: "power", folder: "Foci" };
    add(name, { ...Object(weapon && weapons.copy(weapon, name).system), ...written }, look);
  }
}

/**
 * A ready actor's Items: their foci are bonded and active, and their powers at the `levels` given by name.
 * @param {import("./pack.mjs").Data[]} copies
 * @param {Record<string, number>} [levels]
 */
export function asHeld(copies, levels = {}) {
  return copies.map((item) => {
    /** @type {{ level?: number, focus?: object }} */
    const system = { ...Object(item.system) };
    if (levels[item.name]) system.level = levels[item.name];
    if (system.focus) system.focus = { ...system.focus, isBonded: true, isActive: true };
    return { ...item, system };
  });
}
