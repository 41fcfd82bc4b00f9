import { label, rules } from "../rules.mjs";
import { cancelledBy, FACES, plainRunner, range, signed, span } from "./figures.mjs";

const { idsOf } = rules;

/**
 * @template T
 * @template {string | number} Key
 * @param {readonly T[]} values
 * @param {(value: T) => Key} keyOf
 * @returns {[Key, T[]][]} the values that share each key, in order of first appearance
 */
const grouped = (values, keyOf) =>
  [...new Set(values.map(keyOf))].map((key) => [key, values.filter((value) => keyOf(value) === key)]);

/** What being untrained does to a pool. */
function untrainedDice() {
  const nothing = { attribute: "", second: "", specialty: "", dice: 0, tries: 0, wild: 0, wounds: false };
  const choice = { ...nothing, test: "athletics", without: [], modifiers: [] };
  return rules.buildPool(choice, plainRunner(6)).size - 6;
}

/** @param {number} face */
function wildWorth(face) {
  const cancelled = cancelledBy(face);
  if (cancelled.length) return `cancels every ${cancelled.join(" and ")}`;
  const { hits } = rules.resolvePool({ dice: [], wild: [face] });
  return hits ? `${hits} hits` : "nothing";
}

/** @type {Record<string, import("./pages.mjs").Table>} */
export const POOL_TABLES = {
  training: () => [
    ["Training", "Dice"],
    ["Untrained, where allowed", signed(untrainedDice())],
    ["Specialisation", signed(rules.SPECIALTY_DICE.specialisation)],
    ["Expertise", signed(rules.SPECIALTY_DICE.expertise)],
  ],

  poolSkills: () => [
    ["Attribute", "Skills"],
    ...rules.ATTRIBUTES.flatMap((attribute) => {
      const skills = Object.entries(rules.POOL_SKILLS).filter(([, rule]) => rule.attribute === attribute);
      const names = skills.map(([id, { untrained }]) => label("Test", id) + (untrained ? "" : "*"));
      return names.length ? [[label("Attribute", attribute), names.join(", ")]] : [];
    }),
  ],

  attributeTests: () => [
    ["Test", "Pool"],
    ...Object.entries(rules.NAMED_TESTS).map(([id, attributes]) => [
      label("Test", id),
      attributes.map((attribute) => label("Attribute", attribute)).join(" + "),
    ]),
  ],

  wildDie: () => [
    ["Face", "Result"],
    ...grouped(FACES, wildWorth).map(([worth, faces]) => [span(faces), worth]),
  ],

  boughtHits() {
    const pools = range(0, 6 * rules.DICE_PER_BOUGHT_HIT - 1);
    return [
      ["Pool", "Hits"],
      ...grouped(pools, rules.boughtHits).map(([hits, sizes]) => [span(sizes), hits]),
    ];
  },

  retries: () => [
    ["Earlier tries", "Dice"],
    ...range(1, 4).map((tries) => [tries, signed(tries * rules.RETRY_DICE)]),
  ],

  actionBudget() {
    const dice = range(1, rules.MOST_INITIATIVE_DICE);
    const budgets = dice.map((count) => rules.actionBudget(count, false));
    return [
      ["Initiative Dice", ...dice],
      ["Major", ...budgets.map(({ major }) => major)],
      ["Minor", ...budgets.map(({ minor }) => minor)],
    ];
  },

  boosts: (means) => [
    ["Cost", "Boost", "When"],
    ...Object.entries(rules.BOOSTS).map(([id, { cost, when }]) => [cost, label("Boost", id), means(when)]),
  ],

  ranges() {
    const ends = Object.values(rules.RANGES);
    return [
      ["Range", "Metres"],
      ...Object.entries(rules.RANGES).map(([id, end], index) => [
        label("Range", id),
        Number.isFinite(end) ? `up to ${end}` : `over ${ends[index - 1]}`,
      ]),
    ];
  },

  weaponSkills: () =>
    grouped(idsOf(rules.ATTACK_KINDS), (kind) => rules.ATTACK_KINDS[kind]).map(([skill, kinds]) => [
      `${label("Test", skill)} + ${label("Attribute", rules.POOL_SKILLS[skill].attribute)}`,
      kinds.map((kind) => label("AttackKind", kind).toLowerCase()).join(", "),
    ]),

  firingModes: () => [
    ["Mode", "AR", "DV", "Ammo"],
    ...Object.entries(rules.FIRING_MODES).map(([id, { needs, rating, damage, rounds }]) => [
      `${label("FiringMode", id)} (${needs})`,
      signed(rating),
      signed(damage),
      rounds,
    ]),
  ],

  monitors() {
    const sizes = grouped(range(1, 8), (base) => plainRunner(base).stats.monitors.physical);
    return [
      ["Attribute", ...sizes.map(([, bases]) => span(bases))],
      ["Boxes", ...sizes.map(([boxes]) => boxes)],
    ];
  },
};
