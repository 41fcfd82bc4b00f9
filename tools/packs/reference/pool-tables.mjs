import { rules } from "../rules.mjs";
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

/**
 * @param {import("./pages.mjs").Words["means"]} means
 * @param {number} face
 */
function wildWorth(means, face) {
  const cancelled = cancelledBy(face);
  if (cancelled.length) return means("cancels", span(cancelled));
  const { hits } = rules.resolvePool({ dice: [], wild: [face] });
  return hits ? means("hits", hits) : means("nothing");
}

/** @type {(ids: (keyof typeof rules.BOOSTS)[]) => import("./pages.mjs").Table} */
const edgeActions =
  (ids) =>
  ({ label }) =>
    ids.map((id) => [`${label("Boost", id)} (${rules.BOOSTS[id].cost})`, label("BoostMeans", id)]);

/**
 * A page must fit a card, so each lists a few.
 * @type {(...ids: string[]) => import("./pages.mjs").Table}
 */
const statuses =
  (...ids) =>
  ({ label, means }) =>
    ids.map((id) => {
      const { rounds } = rules.ruleOf(id);
      return [label("Status", id), label("StatusMeans", id) + (rounds ? ` ${means("rounds", rounds)}` : "")];
    });

/** @type {Record<string, import("./pages.mjs").Table>} */
export const POOL_TABLES = {
  training: ({ label, means }) => [
    [means("training"), means("dice")],
    [means("untrained"), signed(untrainedDice())],
    [label("Part", "specialisation"), signed(rules.SPECIALTY_DICE.specialisation)],
    [label("Part", "expertise"), signed(rules.SPECIALTY_DICE.expertise)],
  ],

  poolSkills: ({ label, means }) => [
    [means("attribute"), means("skills")],
    ...rules.ATTRIBUTES.flatMap((attribute) => {
      const skills = Object.entries(rules.POOL_SKILLS).filter(([, rule]) => rule.attribute === attribute);
      const names = skills.map(([id, { untrained }]) => label("Test", id) + (untrained ? "" : "*"));
      return names.length ? [[label("Attribute", attribute), names.join(", ")]] : [];
    }),
  ],

  attributeTests: ({ label, means }) => [
    [means("test"), means("pool")],
    ...Object.entries(rules.NAMED_TESTS).map(([id, attributes]) => [
      label("Test", id),
      attributes.map((attribute) => label("Attribute", attribute)).join(" + "),
    ]),
  ],

  wildDie: ({ means }) => [
    [means("face"), means("result")],
    ...grouped(FACES, (face) => wildWorth(means, face)).map(([worth, faces]) => [span(faces), worth]),
  ],

  boughtHits({ means }) {
    const pools = range(0, 6 * rules.DICE_PER_BOUGHT_HIT - 1);
    return [
      [means("pool"), means("hits")],
      ...grouped(pools, rules.boughtHits).map(([hits, sizes]) => [span(sizes), hits]),
    ];
  },

  retries: ({ means }) => [
    [means("tries"), means("dice")],
    ...range(1, 4).map((tries) => [tries, signed(tries * rules.RETRY_DICE)]),
  ],

  actionBudget({ means }) {
    const dice = range(1, rules.MOST_INITIATIVE_DICE);
    const budgets = dice.map((count) => rules.actionBudget(count, false));
    return [
      [means("dice"), ...dice],
      [means("major"), ...budgets.map(({ major }) => major)],
      [means("minor"), ...budgets.map(({ minor }) => minor)],
    ];
  },

  boosts: ({ label, means }) => [
    [means("cost"), means("boost"), means("when")],
    ...idsOf(rules.BOOSTS)
      .filter((id) => !rules.isEdgeAction(id))
      .map((id) => [rules.BOOSTS[id].cost, label("Boost", id), means(rules.BOOSTS[id].when)]),
  ],

  edgeActions: edgeActions(["shank", "fireFromCover", "knockoutBlow", "disarm", "vitals"]),
  moreEdgeActions: edgeActions([
    "anticipation",
    "bigSpeech",
    "emergencyBoost",
    "signalScream",
    "underTheRadar",
  ]),

  elements: ({ label }) =>
    Object.entries(rules.ELEMENTS).map(([id, { status }]) => [label("Element", id), label("Status", status)]),

  lingering: statuses("burning", "corrosive", "poisoned", "nauseated"),
  ofTheBody: statuses("chilled", "fatigued", "wet", "zapped"),
  ofTheMind: statuses("confused", "dazed", "frightened", "panicked", "hazed"),
  ofTheSenses: statuses("blinded", "deafened", "invisible", "silent"),
  ofMovement: statuses("hobbled", "immobilized", "petrified", "prone"),

  ranges({ label, means }) {
    const ends = Object.values(rules.RANGES);
    return [
      [means("range"), means("metres")],
      ...Object.entries(rules.RANGES).map(([id, end], index) => [
        label("Range", id),
        Number.isFinite(end) ? means("upTo", end) : means("over", ...ends.slice(index - 1)),
      ]),
    ];
  },

  weaponSkills: ({ label, language }) =>
    grouped(idsOf(rules.ATTACK_KINDS), (kind) => rules.ATTACK_KINDS[kind]).map(([skill, kinds]) => [
      `${label("Test", skill)} + ${label("Attribute", rules.POOL_SKILLS[skill].attribute)}`,
      // German nouns keep their capitals.
      kinds
        .map((kind) => label("AttackKind", kind))
        .map((name) => (language === "de" ? name : name.toLowerCase()))
        .join(", "),
    ]),

  firingModes: ({ label, means }) => [
    [means("mode"), means("rating"), means("damage"), means("ammo")],
    ...Object.entries(rules.FIRING_MODES).map(([id, { needs, rating, damage, rounds }]) => [
      `${label("FiringMode", id)} (${needs})`,
      signed(rating),
      signed(damage),
      rounds,
    ]),
  ],

  groupAttack({ means }) {
    const sizes = range(2, 7);
    return [
      [means("standing"), ...sizes],
      [means("dice"), ...sizes.map((size) => signed(rules.groupAttack(size).dice))],
      [means("rating"), ...sizes.map((size) => signed(rules.groupAttack(size).attackRating))],
    ];
  },

  morale({ label, means }) {
    const size = 100;
    const breaksAt = (/** @type {number} */ rating) =>
      range(1, size).find((down) => rules.moraleOf(rating, size, down) !== "holds") ?? size;
    return [
      [means("rating"), means("down"), means("result")],
      ...grouped(range(0, rules.MOST_PROFESSIONAL_RATING), breaksAt).map(([down, ratings]) => [
        span(ratings),
        ...(down === size
          ? ["–", means("never")]
          : [
              down > 1 ? means("over", down - 1) : means("any"),
              label("Morale", rules.moraleOf(ratings[0] ?? 0, size, down)),
            ]),
      ]),
    ];
  },

  monitors({ means }) {
    const sizes = grouped(range(1, 8), (base) => plainRunner(base).stats.monitors.physical);
    return [
      [means("attribute"), ...sizes.map(([, bases]) => span(bases))],
      [means("boxes"), ...sizes.map(([boxes]) => boxes)],
    ];
  },
};
