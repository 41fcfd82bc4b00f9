import { z } from "zod";
import { actorPack, ROLES } from "./actor-pack.mjs";
import { asHeld } from "./adepts.mjs";
import { HELD_LIFE, lifeOf } from "./life.mjs";
import { rules } from "./rules.mjs";
import { count, named, paragraph, readSource, text } from "./sources.mjs";
import { autosoftRatings, autosoftsOf, garageOf } from "./vehicles.mjs";

/**
 * @typedef {import("./pack.mjs").Sources} Sources
 * @typedef {import("./pack.mjs").Pack} Pack
 * @typedef {Record<"weapons" | "gear" | "magic" | "matrix" | "life" | "vehicles", Pack>} Stock
 */

const { byId, idsOf } = rules;

const names = z.array(text).default([]);

const npc = {
  concept: text,
  initiativeBonus: z.int().default(0),
  notes: paragraph,
  skills: names,
  flaws: names,
};
const CHARACTERS = z.strictObject({
  character: named({
    ...npc,
    goal: text,
    legendDice: count.max(rules.MOST_LEGEND_DICE).transform((value) => ({ value })),
    tricks: names,
  }),
  npc: named(npc),
});

/**
 * A group of fields, which a bare number may stand for.
 * @param {string} field the one that the number fills
 * @param {z.ZodRawShape} shape
 * @param {number} initial
 */
const numberOr = (field, shape, initial) =>
  z
    .preprocess(
      (value) => (typeof value === "number" ? { [field]: value } : value),
      z.strictObject({ [field]: count, bonus: z.int().default(0), ...shape }),
    )
    .prefault(initial);

const runner = named({
  concept: text,
  edge: count.max(rules.MOST_EDGE).transform((rank) => ({ value: rank, rank })),
  professionalRating: count.max(10).optional(),
  karma: count.default(0),
  nuyen: count.optional(),
  metatype: text.optional(),
  life: HELD_LIFE.optional(),
  personaBonus: z.partialRecord(z.enum(rules.MATRIX_ATTRIBUTES), count).optional(),
  essence: z.number().positive().default(6),
  attributes: z.strictObject(
    byId(rules.ATTRIBUTES, (id) => numberOr("base", {}, rules.SPECIAL_ATTRIBUTES.includes(id) ? 0 : 1)),
  ),
  skills: z.strictObject(
    byId(idsOf(rules.POOL_SKILLS), () =>
      numberOr("rank", { specialisation: text.default(""), expertise: text.default("") }, 0),
    ),
  ),
  weapons: names,
  gear: names,
  magic: names,
  matrix: names,
  stored: names,
  autosofts: autosoftRatings,
  vehicles: names,
  levels: z.record(text, count).optional(),
  awakened: z
    .strictObject({ tradition: z.enum(idsOf(rules.TRADITIONS)), path: z.enum(rules.PATHS) })
    .optional(),
  knowledge: text.default(""),
  languages: text.default(""),
  notes: paragraph,
});
const RUNNERS = z.strictObject({ runner, grunt: runner });

const OPPONENTS = z.record(z.enum(idsOf(ROLES)), runner);

/**
 * @param {string} owner
 * @param {[from: Pack, names: string[]][]} held
 */
const copiesFor = (owner, held) =>
  held.flatMap(([from, wanted]) => wanted.map((item) => from.copy(item, owner)));

/**
 * A runner's or a grunt's own fields, and their Items.
 * @param {string} name
 * @param {z.output<typeof runner>[string]} written
 * @param {Stock} stock
 */
function equipped(name, written, stock) {
  const { weapons, gear, magic, levels, matrix, stored, autosofts, vehicles, personaBonus, life, ...fields } =
    written;
  const held = copiesFor(name, [
    [stock.weapons, weapons],
    [stock.gear, gear],
    [stock.magic, magic],
    [stock.matrix, matrix],
  ]);
  const switchedOff = copiesFor(name, [[stock.matrix, stored]]).map((item) => ({
    ...item,
    system: { ...Object(item.system), active: false },
  }));
  return {
    fields: {
      ...fields,
      ...(personaBonus && { matrix: { bonus: personaBonus } }),
      garage: garageOf(stock.vehicles, vehicles, name),
    },
    items: [
      ...asHeld(held, levels),
      ...switchedOff,
      ...autosoftsOf(stock.matrix, autosofts, name),
      ...(life ? lifeOf(stock.life, life, name) : []),
    ],
  };
}

/**
 * @param {Sources} sources
 * @param {Record<"skills" | "tricks" | "flaws", Pack>} items
 */
export function charactersPack(sources, items) {
  const { pack, add } = actorPack("characters", sources);
  const written = readSource(sources.folder, "characters", CHARACTERS);
  for (const type of /** @type {const} */ (["character", "npc"])) {
    for (const [name, entry] of Object.entries(written[type])) {
      const { skills, tricks, flaws, ...fields } = { tricks: [], ...entry };
      const held = copiesFor(name, [
        [items.skills, skills],
        [items.tricks, tricks],
        [items.flaws, flaws],
      ]);
      add(type, name, fields, held);
    }
  }
  return pack;
}

/**
 * @param {Sources} sources
 * @param {Stock} stock
 */
export function runnersPack(sources, stock) {
  const { pack, add } = actorPack("runners", sources);
  const written = readSource(sources.folder, "runners", RUNNERS);
  for (const type of /** @type {const} */ (["runner", "grunt"]))
    for (const [name, entry] of Object.entries(written[type])) {
      const { fields, items } = equipped(name, entry, stock);
      add(type, name, fields, items);
    }
  return pack;
}

/**
 * @param {Sources} sources
 * @param {Stock} stock
 */
export function opponentsPack(sources, stock) {
  const { pack, add } = actorPack("opponents", sources);
  const written = readSource(sources.folder, "opponents", OPPONENTS);
  for (const role of idsOf(ROLES))
    for (const [name, entry] of Object.entries(written[role])) {
      const { fields, items } = equipped(name, entry, stock);
      add("grunt", name, fields, items, role);
    }
  return pack;
}
