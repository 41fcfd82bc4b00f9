// The tables of the pages on foci and auras.
import { rules } from "../rules.mjs";

/** @type {Record<string, import("./pages.mjs").Table>} */
export const ADEPT_TABLES = {
  foci({ label, means }) {
    const kinds = Object.entries(rules.FOCUS_KINDS);
    const prices = [...new Set(Object.values(rules.FOCUS_KINDS))].sort((a, b) => a - b);
    return [
      [means("kinds"), means("karma")],
      ...prices.map((price) => [
        kinds.flatMap(([id, karma]) => (karma === price ? label("FocusKind", id) : [])).join(", "),
        price,
      ]),
    ];
  },

  auras: ({ label, means }) => [
    [means("hits"), means("shows")],
    ...rules.AURA_LAYERS.map((layer, index) => [index + 1, label("AuraLayer", layer)]),
  ],
};
