/** @type {Record<string, import("./pages.mjs").Table>} */
export const PERSONA_TABLES = {};
