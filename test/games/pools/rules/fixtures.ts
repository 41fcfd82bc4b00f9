import { plainRoller } from "../../../../src/games/pools/rules/runner.ts";
import { POOL_SKILLS } from "../../../../src/games/pools/rules/tables.ts";

/** No two attributes are equal, so a pool shows which were read. */
const ATTRIBUTES = {
  body: 5,
  agility: 6,
  reaction: 4,
  strength: 7,
  willpower: 2,
  logic: 1,
  intuition: 3,
  charisma: 8,
  magic: 0,
  resonance: 0,
};

/** A sheet. An attribute is a base, or `[base, bonus]`; `physical` and `stun` are the damage taken. */
export const sheet = ({ attributes, skills, initiative, physical = 0, stun = 0, ...more } = {}) => ({
  attributes: Object.fromEntries(
    Object.entries({ ...ATTRIBUTES, ...attributes }).map(([id, value]) => {
      const [base, bonus = 0] = [value].flat();
      return [id, { base, bonus }];
    }),
  ),
  skills: Object.fromEntries(
    Object.keys(POOL_SKILLS).map((id) => [
      id,
      { rank: 0, bonus: 0, specialisation: "", expertise: "", ...skills?.[id] },
    ]),
  ),
  initiative: { bonus: 0, dice: 1, astral: false, ...initiative },
  defenseBonus: more.defenseBonus ?? 0,
  physical: { value: physical, bonus: more.physicalBoxes ?? 0 },
  stun: { value: stun, bonus: more.stunBoxes ?? 0 },
});

export const gear = (name, more) => ({
  id: `${name}-id`,
  name,
  active: true,
  armour: 0,
  initiativeDice: 0,
  dice: 0,
  wild: "",
  tests: ["all"],
  ...more,
});

/** A modifier of this target. */
export const of = (target, value, more) => ({
  source: { kind: "gear", name: "Thing" },
  target,
  value,
  domains: [],
  ...more,
});

export const roller = (facts, items = []) => plainRoller(sheet(facts), items);

export const choice = (more) => ({
  test: "",
  attribute: "",
  second: "",
  dice: 0,
  specialty: "",
  wounds: true,
  without: [],
  tries: 0,
  modifiers: [],
  wild: 0,
  ...more,
});

/** A pool that has been rolled. */
export const rolled = (dice, { wild = [], exploded = [], ...more } = {}) => ({
  choice: choice({ dice: dice.length }),
  parts: [{ kind: "dice", name: "", dice: dice.length }],
  lines: [],
  size: dice.length,
  method: "roll",
  faces: { dice, wild, exploded },
  boost: "",
  foe: { actor: "", name: "" },
  ...more,
});
