import { rules } from "../rules.mjs";
import { contest, FACES, range, span } from "./figures.mjs";

/**
 * @param {import("./pages.mjs").Words["label"]} label
 * @param {import("../rules-tables.mjs").TableCell} cell
 */
const outcome = (label, { success, extra }) =>
  label("Outcome", success ? "success" : "twist") + (extra ? ` + ${label("Extra", extra)}` : "");

/** @type {Record<string, import("./pages.mjs").Table>} */
export const SKILL_TABLES = {
  outcomes({ label, means }) {
    const columns = rules.idsOf(rules.SKILL_TABLE);
    return [
      [means("roll"), ...columns.map((column) => label("Column", column))],
      ...FACES.map((face) => [
        face,
        ...columns.map((column) =>
          outcome(label, rules.resolveSkill({ skilled: column === "skilled", dice: [face] })),
        ),
      ]),
    ];
  },

  advantage: ({ label, means }) => [
    [means("have"), means("keep")],
    ...[
      { advantages: 1, disadvantages: 0 },
      { advantages: 0, disadvantages: 1 },
    ].map((sources) => [
      label("Net", rules.netOf(sources.advantages, sources.disadvantages)),
      means(rules.scoreSkill({ skilled: true, dice: [1, 6], ...sources }).kept === 6 ? "higher" : "lower"),
    ]),
  ],

  aspects: ({ label, means }) => [
    [means("aspect"), means("example")],
    ...rules.ASPECTS.map((id) => [label("Aspect", id), means(id)]),
  ],

  categories: ({ label, means }) =>
    rules.CATEGORIES.map((id) => [
      label("Category", id) + (rules.OPEN_CATEGORIES.includes(id) ? "*" : ""),
      means(id),
    ]),

  conditions: ({ label, means }) =>
    Object.entries(rules.CONDITIONS).map(([id, { severity }]) => [
      `${label("Condition", id)} (${label("Severity", severity)})`,
      `${means(id)} ${means("recover")} ${label("Recovery", id)}`,
    ]),

  setups({ label, means }) {
    /** @type {import("../rules-tables.mjs").TableCell[]} */
    const cells = [
      { success: true, extra: null },
      { success: true, extra: "condition" },
      { success: false, extra: null },
    ];
    return [
      [means("setup"), means("execution")],
      ...cells.map((cell) => [outcome(label, cell), label("Net", rules.setupGives(cell))]),
    ];
  },

  victories({ label, means }) {
    /** @param {string | null} victory */
    const leads = (victory) => range(0, 5).filter((lead) => contest(1 + lead, 1).victory === victory);
    return [
      [means("lead"), means("outcome")],
      [span(leads(null)), label("Outcome", "tie")],
      [span(leads("partial")), label("Outcome", "partial")],
      [means("orMore", ...leads("total")), label("Outcome", "total")],
    ];
  },

  strings: ({ label }) => rules.VICTORY_STRINGS.map((id) => [label("String", id), label("StringMeans", id)]),

  halvedInitiative({ means }) {
    const example = { rolled: 13, bonus: 2 };
    return [
      [means("majors"), means("example", example.rolled, example.bonus)],
      ...range(0, 2).map((majors) => [majors, rules.initiativeScore(example.rolled, example.bonus, majors)]),
    ];
  },
};
