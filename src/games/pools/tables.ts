// The tables that a module can change, under `CONFIG.legendAndEdge.tables`. They hold every figure that no open source
// confirms, each marked "Recalled" where it stands.
import { GROUP_EDGE, SINGLE_MONITOR } from "./rules/groups.ts";
import { RANGES } from "./rules/weapons.ts";

export const POOL_TABLES = {
  ranges: RANGES,
  groupEdge: GROUP_EDGE,
  singleMonitor: SINGLE_MONITOR,
};
