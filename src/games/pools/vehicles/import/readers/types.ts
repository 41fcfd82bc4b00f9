// What is made of a file's vehicle or drone.
import type { ImportedItem } from "../../../import/readers/types.ts";
import type { ProgramItem } from "../../../matrix/import/readers/types.ts";

type ByGround = Record<"onRoad" | "offRoad", number>;

export interface VehicleSystem {
  isDrone: boolean;
  craft: string;
  handling: ByGround;
  speedInterval: ByGround;
  acceleration: number;
  topSpeed: number;
  attributes: { body: { base: number } };
  armor: number;
  pilot: number;
  sensor: number;
  seats: number;
}

/** One actor's worth: a drone with a count of 3 is three of these. */
export interface ImportedVehicle {
  /** Unique in the file, and the same in the runner's next export. */
  key: string;
  type: "vehicle";
  name: string;
  system: VehicleSystem;
  /** Its autosofts and mounted weapons. */
  items: (ImportedItem | ProgramItem)[];
  /** The names of its other fittings. */
  accessories: string;
  /** What the file is silent on: paths in `system`, and the keys of items. */
  guessed: string[];
}
