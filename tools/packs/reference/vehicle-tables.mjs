/** @type {Record<string, import("./pages.mjs").Table>} */
export const VEHICLE_TABLES = {};
