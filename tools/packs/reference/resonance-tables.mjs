/** @type {Record<string, import("./pages.mjs").Table>} */
export const RESONANCE_TABLES = {};
