/** @type {Record<string, import("./pages.mjs").Table>} */
export const HOST_TABLES = {};
