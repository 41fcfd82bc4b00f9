import { z } from "zod";
import { ID } from "../project.mjs";
import { asHeld } from "./adepts.mjs";
import { FORMAT, Pack } from "./pack.mjs";
import { rules } from "./rules.mjs";
import { count, named, paragraph, readSource, text } from "./sources.mjs";

/** @typedef {import("./pack.mjs").Sources} Sources */

const { byId, idsOf } = rules;

/** A player's token is the actor itself, and needs sight on a scene with vision. Each token of an opponent takes its own damage. */
const PLAYER_TOKEN = { actorLink: true, disposition: 1, sight: { enabled: true } };
const OPPONENT_TOKEN = { actorLink: false, disposition: -1 };
const TYPES = {
  character: { folder: "Ready Characters", token: PLAYER_TOKEN },
  npc: { folder: "Opponents", token: OPPONENT_TOKEN },
  runner: { folder: "Ready Runners", token: PLAYER_TOKEN },
  grunt: { folder: "Opponents", token: OPPONENT_TOKEN },
};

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
  levels: z.record(text, count).optional(),
  awakened: z
    .strictObject({ tradition: z.enum(idsOf(rules.TRADITIONS)), path: z.enum(rules.PATHS) })
    .optional(),
  knowledge: text.default(""),
  languages: text.default(""),
  notes: paragraph,
});
const RUNNERS = z.strictObject({ runner, grunt: runner });

/** The folder of each role of the ready opponents. */
const ROLES = { grunt: "Grunts", lieutenant: "Lieutenants", critter: "Critters" };
const OPPONENTS = z.record(z.enum(idsOf(ROLES)), runner);

/**
 * Starts a pack of actors.
 * @param {string} packName
 * @param {Sources} sources
 */
function actorPack(packName, { icons }) {
  const pack = new Pack(packName, "Actor");
  /**
   * @param {keyof typeof TYPES} type
   * @param {string} name
   * @param {{ icon: string, essence?: number, levels?: Record<string, number> } & Record<string, unknown>} fields
   * @param {[from: Pack, names: string[]][]} held
   * @param {keyof typeof ROLES} [role]
   */
  const add = (type, name, { icon, levels, ...system }, held, role) => {
    const { items, essenceCost } = asHeld(
      held.flatMap(([from, wanted]) => wanted.map((item) => from.copy(item, name))),
      levels,
    );
    // A source gives the Essence that is left, and a sheet stores it as it was before the implants.
    if (system.essence) system.essence += essenceCost;
    const img = icons.add(`${type} ${name}`, icon, type);
    const actor = {
      name,
      type,
      img,
      folder: pack.folder(role ? ROLES[role] : TYPES[type].folder, icons.tint(type)),
      system: { format: FORMAT, ...system },
      prototypeToken: { name, texture: { src: img }, ...TYPES[type].token },
      effects: [],
      ...(role && { flags: { [ID]: { role } } }),
    };
    pack.add(actor, { items });
  };
  return { pack, add };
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
      add(type, name, fields, [
        [items.skills, skills],
        [items.tricks, tricks],
        [items.flaws, flaws],
      ]);
    }
  }
  return pack;
}

/**
 * @param {Sources} sources
 * @param {Record<"weapons" | "gear" | "magic", Pack>} items
 */
export function runnersPack(sources, items) {
  const { pack, add } = actorPack("runners", sources);
  const written = readSource(sources.folder, "runners", RUNNERS);
  for (const type of /** @type {const} */ (["runner", "grunt"])) {
    for (const [name, { weapons, gear, magic, ...fields }] of Object.entries(written[type])) {
      add(type, name, fields, [
        [items.weapons, weapons],
        [items.gear, gear],
        [items.magic, magic],
      ]);
    }
  }
  return pack;
}

/**
 * @param {Sources} sources
 * @param {Record<"weapons" | "gear" | "magic", Pack>} items
 */
export function opponentsPack(sources, items) {
  const { pack, add } = actorPack("opponents", sources);
  const written = readSource(sources.folder, "opponents", OPPONENTS);
  for (const role of idsOf(ROLES))
    for (const [name, { weapons, gear, magic, ...fields }] of Object.entries(written[role]))
      add(
        "grunt",
        name,
        fields,
        [
          [items.weapons, weapons],
          [items.gear, gear],
          [items.magic, magic],
        ],
        role,
      );
  return pack;
}
