// The lists of a vehicle's pools, with a driver and with none.
import { rules } from "../rules.mjs";

/**
 * @param {(pool: typeof rules.VEHICLE_POOLS.piloting, words: import("./pages.mjs").Words) => string} poolText
 * @returns {import("./pages.mjs").Table}
 */
const byTest = (poolText) => (words) =>
  Object.entries(rules.VEHICLE_POOLS).map(([test, pool]) => [
    test === "engineering" ? words.label("Sheet", "weapons") : words.label("Test", test),
    poolText(pool, words),
  ]);

export const VEHICLE_TABLES = {
  drivenPools: byTest(({ skill, driven, jumpedIn }, { label }) => {
    const inside = jumpedIn === driven ? "" : ` (${label("Attribute", jumpedIn)})`;
    return `${label("Test", skill)} + ${label("Attribute", driven)}${inside}`;
  }),
  pilotPools: byTest(
    ({ autosoft, autonomous }, { label }) =>
      `${label("Autosoft", autosoft)} + ${label("Attribute", autonomous)}`,
  ),
};
