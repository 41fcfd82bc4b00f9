// What the reader makes of a file. `legend-and-edge/import` publishes these types.
import type { MagicItem } from "../../magic/import/readers/types.ts";
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import type { MatrixItem } from "../../matrix/import/readers/types.ts";
import type { ImportedVehicle } from "../../vehicles/import/readers/types.ts";
import type { Focus } from "../../magic/rules/foci.ts";
import type { Awakened } from "../../magic/rules/traditions.ts";
import type { GearFacts } from "../../rules/modifiers.ts";
import type { RunnerFacts } from "../../rules/runner.ts";
import type { MatrixAttribute } from "../../rules/tables.ts";
import type { WeaponFacts } from "../../rules/weapons.ts";

export type Shape = "genesis" | "commlink" | "eden" | "generic" | "statBlock";

/** A runner's stored data. */
export interface RunnerSystem extends RunnerFacts {
  edge: { value: number; rank: number };
  karma: number;
  essence: number;
  concept: string;
  /** Names, separated by commas. */
  knowledge: string;
  languages: string;
  /** Only a stat block has this. */
  professionalRating?: number;
  /** Only with the option `magic`. */
  awakened?: Awakened;
  /** Only with the option `machines`, for a technomancer. */
  matrix?: { bonus: Record<MatrixAttribute, number> };
}

/** Only with the option `magic`. */
interface MayBeFocus {
  focus?: Focus;
}

export interface GearSystem extends GearFacts, MayBeFocus {
  kind: "gear" | "spell" | "quality";
  /** Only with the option `machines`. */
  modifiers?: { controlRig: ModifierRule };
}

/** Only a stat block gives these further fields. */
interface WeaponSystem extends WeaponFacts, MayBeFocus {
  element?: string;
  blast?: { close?: number; near: number; radius: number };
}

/** `key` is unique in the file, and the same in the runner's next export. */
export type ImportedItem = { key: string; name: string } & (
  { type: "weapon"; system: WeaponSystem } | { type: "gear"; system: GearSystem }
);

/** With the option `magic`, spells and powers are Items of their own types. */
export type AnyItem = ImportedItem | MagicItem;

/** With the option `machines`, so are devices, programs and complex forms. */
export type FileItem = AnyItem | MatrixItem;

export interface ReadOptions {
  magic: true;
}

/** All that the game imports. It includes `magic`. */
export interface MachineOptions {
  machines: true;
}

export interface RunnerWithMachines extends ImportedRunner<FileItem> {
  vehicles: ImportedVehicle[];
}

/** Each has a label, `LE.Import.Section.<id>`. */
export const SECTIONS = [
  "unread",
  "unmatched",
  "inferred",
  "unknownSpells",
  "unknownPowers",
  "assumed",
  "standIns",
  "unknownPrograms",
  "unknownForms",
  "tooManyVehicles",
  "adjusted",
  "bonuses",
  "moved",
  "raised",
  "absent",
  "guessed",
  "spare",
  "skills",
  "effects",
  "wild",
  "powers",
  "accessories",
  "vehicles",
  "contacts",
  "identities",
  "other",
] as const;

export type Section = (typeof SECTIONS)[number];

export interface ImportedRunner<Item = ImportedItem> {
  shape: Shape;
  name: string;
  system: RunnerSystem;
  items: Item[];
  /** What was left out or changed. */
  skipped: { section: Section; names: string[] }[];
  summary: {
    name: string;
    initiative: number;
    initiativeDice: number;
    physicalBoxes: number;
    stunBoxes: number;
    /** The Edge attribute. */
    edge: number;
    defenseRating: number;
  };
}
