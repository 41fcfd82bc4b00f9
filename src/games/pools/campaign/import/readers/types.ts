// What a file says of life between runs, and the Items that are made of it.
import type { FileItem } from "../../../import/readers/types.ts";

export interface Licence {
  name: string;
  rating: number;
}

/** `notes` is what its player wrote about it, as plain text. */
export type LifeItem = { key: string; name: string; notes: string } & (
  | { type: "contact"; system: { trade: string; connection: number; loyalty: number; favours: number } }
  | { type: "identity"; system: { rating: number; isReal: boolean; licences: Licence[] } }
  | { type: "lifestyle"; system: { level: string; cost: number; paid: number } }
);

export interface AmmunitionItem {
  key: string;
  type: "ammunition";
  name: string;
  system: { type: string; count: number; fits: string[] };
}

/** How much of each figure, by its id in figures.ts. */
export type Bonuses = Record<string, number>;

/** Where an implant's or a quality's modifiers came from. */
export interface Moved {
  /** What came off the runner's figures. */
  taken: Bonuses;
  /** The part of its Defense Rating that the file lists as armour. */
  armour: number;
  /** The item before it had them, and then that armour if it was listed apart. */
  was: FileItem[];
}
