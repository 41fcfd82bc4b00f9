// `legend-and-edge/import`. Every name here is public, and keeps working in later releases.
export { ImportError, type ImportErrorCode } from "./error.ts";
export { MOST_ITEMS } from "./field.ts";
export { MOST_BYTES } from "./json.ts";
export { readRunner } from "./read.ts";
export type { GearSystem, ImportedItem, ImportedRunner, RunnerSystem, Section, Shape } from "./types.ts";
