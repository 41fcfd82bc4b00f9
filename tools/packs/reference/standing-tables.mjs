// The prices of lifestyles, and the levels of Heat.
import { rules } from "../rules.mjs";

/** @type {Record<string, import("./pages.mjs").Table>} */
export const STANDING_TABLES = {
  lifestyles: ({ label, means, language }) => [
    [means("level"), means("rent")],
    ...Object.entries(rules.LIFESTYLES).map(([id, rent]) => [
      label("Lifestyle", id),
      rent.toLocaleString(language),
    ]),
  ],
  heatLevels: ({ label }) =>
    Object.entries(rules.HEAT_LEVELS)
      .map(([id, from], index, all) => {
        const next = all[index - 1]?.[1];
        return [next ? `${from}–${next - 1}` : `${from}+`, label("Heat", id)];
      })
      .reverse(),
};
