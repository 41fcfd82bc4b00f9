/** @type {Record<string, import("./pages.mjs").Table>} */
export const DRIVING_TABLES = {};
