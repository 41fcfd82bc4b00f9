// What the reader makes of a file. `legend-and-edge/import` publishes these types.
import type { AmmunitionItem, LifeItem } from "../../campaign/import/readers/types.ts";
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
  /** With the option `magic`, `machines` or `all`. */
  awakened?: Awakened;
  /** With the option `machines` or `all`, for a technomancer. */
  matrix?: { bonus: Record<MatrixAttribute, number> };
  /** Only with the option `all`, and not for a stat block. */
  nuyen?: number;
  totalKarma?: number;
  reputation?: number;
  heat?: number;
  metatype?: string;
  overflowBonus?: number;
}

/** With the option `magic`, `machines` or `all`. */
interface MayBeFocus {
  focus?: Focus;
}

export interface GearSystem extends GearFacts, MayBeFocus {
  kind: "gear" | "spell" | "quality";
  /** With the option `machines`, a control rig has one. With `all`, so have known implants and qualities. */
  modifiers?: Record<string, ModifierRule>;
  /** Only with the option `all`, where the file tells. `karma` is a quality's listed value, below 0 for a negative one. */
  karma?: number;
  essenceCost?: number;
  isCounted?: boolean;
  treatment?: string;
  rating?: number;
  count?: number;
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
export type MachineItem = AnyItem | MatrixItem;

/** With the option `all`, so are contacts, identities, lifestyles and ammunition. Later releases may add types. */
export type FileItem = MachineItem | LifeItem | AmmunitionItem;

/** All that the game imports, so the result grows with the game. The other options' results keep their shapes. */
export interface AllOptions {
  all: true;
}

export interface ReadOptions {
  magic: true;
}

/** It includes `magic`. */
export interface MachineOptions {
  machines: true;
}

export interface RunnerWithMachines extends ImportedRunner<MachineItem> {
  vehicles: ImportedVehicle[];
}

export interface WholeRunner extends ImportedRunner<FileItem> {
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
  "implants",
  "added",
  "withheld",
  "unrated",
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
  "licences",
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
