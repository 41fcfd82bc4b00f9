// The table of the page on a vehicle's pools.
import { rules } from "../rules.mjs";

/** @type {Record<string, import("./pages.mjs").Table>} */
export const VEHICLE_TABLES = {
  vehiclePools: ({ label, means }) => [
    [means("test"), means("driven"), label("Control", "jumpedIn"), label("Control", "autonomous")],
    ...Object.entries(rules.VEHICLE_POOLS).map(([test, pool]) => [
      test === "engineering" ? means("weapons") : label("Test", test),
      `${label("Test", pool.skill)} + ${label("Attribute", pool.driven)}`,
      `${label("Test", pool.skill)} + ${label("Attribute", pool.jumpedIn)}`,
      `${label("Autosoft", pool.autosoft)} + ${label("Attribute", pool.autonomous)}`,
    ]),
  ],
};
