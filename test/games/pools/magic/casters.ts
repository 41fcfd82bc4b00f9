// A mage, their spells, and the moves that the tests of spellcasting make.
import type { Seat, Table } from "../../../support/index.ts";
import { call, NOW } from "../../../support/play.ts";
import { GANGER, KESTREL, rolling, scoring } from "../helpers.ts";

export const spell = (name: string, system: object) => ({ name, type: "spell", system });
const each = (...targets: string[]) =>
  Object.fromEntries(targets.map((target, key) => [`m${key}`, { target, value: 1 }]));
const lasting = { duration: "sustained", range: "touch", type: "physical" };

const SPELLS = [
  spell("Manabolt", { drain: 4 }),
  spell("Fireball", { drain: 6, test: "indirect", type: "physical", range: "area", element: "fire" }),
  spell("Armor", {
    ...lasting,
    category: "manipulation",
    drain: 4,
    test: "hits",
    modifiers: each("defenseRating"),
  }),
  spell("Increase Attribute", {
    ...lasting,
    category: "health",
    test: "healing",
    raises: true,
    mostHits: 4,
    drainPerHit: 1,
  }),
  spell("Confusion", { category: "illusion", duration: "sustained", test: "opposed", status: "confused" }),
  spell("Heal", { category: "health", range: "touch", duration: "permanent", test: "healing", heals: true }),
  spell("Levitate", {
    ...lasting,
    category: "manipulation",
    drain: 6,
    test: "hits",
    amount: 50,
    unit: "kg lifted",
  }),
];

const bases = { body: 4, agility: 2, reaction: 3, willpower: 4, logic: 5, intuition: 4, magic: 5 };

/** Casting 11, Drain 9, Defense 7, and an Attack Rating of 10. Each monitor has 10 boxes. */
export const WREN = {
  name: "Wren",
  type: "runner",
  system: {
    attributes: Object.fromEntries(Object.entries(bases).map(([id, base]) => [id, { base }])),
    skills: { sorcery: { rank: 6 } },
    edge: { rank: 4, value: 4 },
  },
  items: SPELLS,
};

/** Wren is the first player's, and Kestrel the second's. */
export async function coven(table: Table) {
  const [gm, one, two] = await table.seats("gm", "player1", "player2");
  const wren = await gm.createActor(WREN, one);
  const kestrel = await gm.createActor(KESTREL, two);
  return { gm, one, two, wren, kestrel, ganger: await gm.createActor(GANGER) };
}

interface Cast {
  hits: number;
  /** The hits of the Drain roll; by default enough. */
  resists?: number;
  /** The casting pool. */
  dice?: number;
  [option: string]: unknown;
}

/** Casts with no dialog, and rolls exactly Wren's dice. Resolves to the card's id. */
export const cast = (
  seat: Seat,
  caster: string,
  name: string,
  { hits, resists = 9, dice = 11, ...options }: Cast,
) =>
  rolling(seat, [...scoring(hits, dice), ...scoring(resists, 9)], () =>
    call(seat, "castSpell", caster, name, { ...options, ...NOW }),
  );

/** The same, and applies the caster's part. */
export async function sustain(...given: Parameters<typeof cast>): Promise<string> {
  const card = await cast(...given);
  await call(given[0], "apply", card);
  return card;
}
