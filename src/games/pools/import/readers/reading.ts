// A file as read after each of the steps in steps.ts. The merge and the dialog work from these.
import type { Moved } from "../../campaign/import/readers/types.ts";
import type { RunnerStats } from "../../rules/runner.ts";
import type { Remark } from "./remarks.ts";
import type { AnyItem, ImportedItem, ImportedRunner, RunnerWithMachines, WholeRunner } from "./types.ts";

/** A file as read: the public result, and what an update needs besides. */
export interface PlainReading<Item = ImportedItem> {
  runner: ImportedRunner<Item>;
  remarks: Remark[];
  /**
   * What the file is silent on, so that `runner` holds only a default there: a path such as `karma`, an item's key
   * and a path such as `weapon:rifle capacity`, or the key alone of an item that we added.
   */
  unstated: Set<string>;
}

export interface MagicReading extends PlainReading<AnyItem> {
  /** The same with its spells as gear, and the bonuses of its powers in its figures. */
  plain: PlainReading;
}

export interface MachineReading extends Omit<MagicReading, "runner"> {
  runner: RunnerWithMachines;
  /** The same with its devices as gear, and its programs, complex forms and vehicles only named. */
  magic: MagicReading;
}

export interface FileReading extends Omit<MachineReading, "runner"> {
  runner: WholeRunner;
  /** The same with its contacts, SINs and lifestyles only named, and the bonuses of its implants in its figures. */
  machines: MachineReading;
  /** By the key of each item that gives such bonuses now. */
  moved: Map<string, Moved>;
}

export function summaryOf(name: string, edge: number, stats: RunnerStats): ImportedRunner["summary"] {
  const { initiative, initiativeDice, monitors, defenseRating } = stats;
  // A single monitor takes the Stun too.
  const boxes = { physicalBoxes: monitors.physical, stunBoxes: monitors.stun || monitors.physical };
  return { name, initiative, initiativeDice, ...boxes, edge, defenseRating };
}
