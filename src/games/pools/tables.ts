// The tables that a module can change, under `CONFIG.legendAndEdge.tables`. They hold every figure that no open source
// confirms, each marked "Recalled" where it stands.
import { RANGES } from "./rules/weapons.ts";

export const POOL_TABLES = {
  ranges: RANGES,
};
