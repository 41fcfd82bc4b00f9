// The table of the page on spirits' powers.
import { rules } from "../rules.mjs";

/** @type {Record<string, import("./pages.mjs").Table>} */
export const SPIRIT_TABLES = {
  spiritPowers: ({ label, means }) => [
    [means("power"), means("gives")],
    ...Object.entries(rules.SPIRIT_POWERS).flatMap(([id, { status }]) =>
      status ? [[label("SpiritPower", id), label("Status", status)]] : [],
    ),
  ],
};
