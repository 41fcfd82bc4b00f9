// `legend-and-edge/import`. Every name here is public, and keeps working in later releases.
export { readStatBlock } from "../src/games/pools/import/readers/blocks/read.ts";
export { ImportError, type ImportErrorCode } from "../src/games/pools/import/readers/error.ts";
export { MOST_ITEMS } from "../src/games/pools/import/readers/json-node.ts";
export { MOST_BYTES } from "../src/games/pools/import/readers/json.ts";
export { readRunner } from "../src/games/pools/import/readers/read.ts";
export type {
  AllOptions,
  AnyItem,
  FileItem,
  GearSystem,
  ImportedItem,
  ImportedRunner,
  MachineItem,
  MachineOptions,
  ReadOptions,
  RunnerSystem,
  RunnerWithMachines,
  Section,
  Shape,
  WholeRunner,
} from "../src/games/pools/import/readers/types.ts";
export type { ImportedVehicle } from "../src/games/pools/vehicles/import/readers/types.ts";
export type { AmmunitionItem, LifeItem } from "../src/games/pools/campaign/import/readers/types.ts";
