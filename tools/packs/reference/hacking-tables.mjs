/** @type {Record<string, import("./pages.mjs").Table>} */
export const HACKING_TABLES = {};
