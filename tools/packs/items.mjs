import { z } from "zod";
import { FORMAT, Pack } from "./pack.mjs";
import { label, rules } from "./rules.mjs";
import { count, named, paragraph, readSource, text } from "./sources.mjs";

/** @typedef {import("./pack.mjs").Sources} Sources */

const { byId, idsOf } = rules;
const GEAR_FOLDERS = { gear: "Gear", spell: "Spells", quality: "Qualities" };
const TESTS = [...idsOf(rules.POOL_SKILLS), ...idsOf(rules.NAMED_TESTS), "all"];

const described = { description: paragraph };

const SKILLS = z.record(z.enum(rules.CATEGORIES), named(described));
const TRICKS = z.record(
  z.enum([...rules.CATEGORIES, "any"]),
  named({ ...described, uses: count.default(0) }),
);
const CONDITIONS = z.record(z.enum(idsOf(rules.CONDITIONS)), z.strictObject({ icon: text, ...described }));

const WEAPONS = named({
  ...described,
  kind: z.enum(idsOf(rules.ATTACK_KINDS)),
  skill: z.enum(["", ...idsOf(rules.POOL_SKILLS)]).default(""),
  attribute: z.enum(["", ...rules.ATTRIBUTES]).default(""),
  specialisation: text.default(""),
  damage: count,
  stun: z.boolean().default(false),
  element: z.enum(["", ...rules.idsOf(rules.ELEMENTS)]).default(""),
  ratings: z.strictObject(byId(idsOf(rules.RANGES), () => count.default(0))).prefault({}),
  ratingBonus: z.enum(idsOf(rules.RATING_BONUSES)).default("none"),
  modes: z.array(z.enum(rules.WEAPON_MODES)).default([]),
  capacity: count.default(0),
  blast: z
    .strictObject({
      radius: count.default(0),
      close: count.default(0),
      near: count.default(0),
      statuses: z.array(z.enum(idsOf(rules.STATUSES))).default([]),
      level: count.default(1),
      rounds: count.default(0),
    })
    .prefault({}),
});

const GEAR = z.record(
  z.enum(idsOf(GEAR_FOLDERS)),
  named({
    ...described,
    active: z.boolean().default(true),
    armour: count.default(0),
    initiativeDice: count.default(0),
    dice: z.int().default(0),
    wild: z.enum(["", "adds", "replaces"]).default(""),
    tests: z.array(z.enum(TESTS)).default([]),
    treatment: z.enum(rules.GEAR_TREATMENTS).optional(),
    rating: count.optional(),
    count: count.optional(),
    karma: z.int().optional(),
    essenceCost: z.number().positive().optional(),
  }),
);

const AMMUNITION = named({ ...described, type: z.enum(idsOf(rules.AMMUNITION)), count });

/**
 * Starts a pack of one type of item.
 * @param {string} packName
 * @param {string} type
 * @param {Sources} sources
 */
export function itemPack(packName, type, { icons }) {
  const pack = new Pack(packName, "Item");
  /**
   * @param {string} name
   * @param {{ icon: string } & Record<string, unknown>} fields
   * @param {{ as?: string, tint?: string, folder?: string, file?: string }} [look] `as` is another type of item
   */
  const add = (name, { icon, ...system }, { as = type, tint = as, folder, file = `${as} ${name}` } = {}) =>
    pack.add({
      name,
      type: as,
      img: icons.add(file, icon, tint),
      folder: folder && pack.folder(folder, icons.tint(tint)),
      system: { format: FORMAT, ...system },
      effects: [],
    });
  return { pack, add };
}

/** @param {Sources} sources */
export function skillsPack(sources) {
  const { pack, add } = itemPack("skills", "skill", sources);
  for (const [category, skills] of Object.entries(readSource(sources.folder, "skills", SKILLS))) {
    const look = { tint: category, folder: label("Category", category) };
    for (const [name, skill] of Object.entries(skills)) add(name, { ...skill, category }, look);
  }
  return pack;
}

/** @param {Sources} sources */
export function tricksPack(sources) {
  const { pack, add } = itemPack("tricks", "trick", sources);
  for (const [group, tricks] of Object.entries(readSource(sources.folder, "tricks", TRICKS))) {
    const category = group === "any" ? "" : group;
    const look = category
      ? { tint: category, folder: label("Category", category) }
      : { folder: "No Category" };
    for (const [name, trick] of Object.entries(tricks)) add(name, { ...trick, category }, look);
  }
  return pack;
}

/** @param {Sources} sources */
export function flawsPack(sources) {
  const { pack, add } = itemPack("flaws", "flaw", sources);
  for (const [name, flaw] of Object.entries(readSource(sources.folder, "flaws", named(described))))
    add(name, flaw);
  return pack;
}

/** @param {Sources} sources */
export function conditionsPack(sources) {
  const { pack, add } = itemPack("conditions", "condition", sources);
  const written = readSource(sources.folder, "conditions", CONDITIONS);
  for (const status of idsOf(rules.CONDITIONS)) {
    const rule = rules.CONDITIONS[status];
    // A blank recovery lets the sheet show it in the player's language.
    const fields = { ...written[status], ...rule, status, recovery: "" };
    add(label("Condition", status), fields, { tint: rule.severity, file: status });
  }
  return pack;
}

/** @param {Sources} sources */
export function weaponsPack(sources) {
  const { pack, add } = itemPack("weapons", "weapon", sources);
  for (const [name, weapon] of Object.entries(readSource(sources.folder, "weapons", WEAPONS)))
    add(name, weapon, { folder: label("Test", rules.attackPool(weapon).test) });
  return pack;
}

/** @param {Sources} sources */
export function gearPack(sources) {
  const { pack, add } = itemPack("gear", "gear", sources);
  const written = readSource(sources.folder, "gear", GEAR);
  for (const kind of idsOf(GEAR_FOLDERS)) {
    const look = { tint: kind, folder: GEAR_FOLDERS[kind] };
    for (const [name, gear] of Object.entries(written[kind])) add(name, { ...gear, kind }, look);
  }
  for (const [name, rounds] of Object.entries(readSource(sources.folder, "ammunition", AMMUNITION)))
    add(name, rounds, { as: "ammunition", folder: label("Field", "ammunition") });
  return pack;
}
