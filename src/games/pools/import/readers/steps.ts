// The steps that follow the reader of a shape, for a file and a stat block alike. That reader makes only weapons and gear.
// Magic, then machines, then life between runs each make more of those. Every step's result is kept: the library has
// promised them, and an update must know what an earlier release made of the same file.
import { withCampaign } from "../../campaign/import/readers/read.ts";
import { withMagic } from "../../magic/import/readers/read.ts";
import type { MagicInFile } from "../../magic/import/readers/types.ts";
import { withMachines } from "../../matrix/import/readers/read.ts";
import { MOST_VEHICLES } from "../../vehicles/import/readers/vehicles.ts";
import type { RunnerBuilder } from "./builder.ts";
import type { JsonNode } from "./json-node.ts";
import type { FileReading } from "./reading.ts";
import type {
  AllOptions,
  FileItem,
  ImportedRunner,
  MachineOptions,
  ReadOptions,
  WholeRunner,
} from "./types.ts";

/** What the reader of a shape leaves for the steps. */
export interface FirstPass {
  builder: RunnerBuilder;
  name: string;
  magic: MagicInFile;
  /** The file, or a stat block's text. */
  source: JsonNode | string;
}

export type AnyOptions = Partial<ReadOptions & MachineOptions & AllOptions>;

/** All that the game imports. `room` is how many vehicles it may make. */
export const withEverything = (
  { builder, name, magic, source }: FirstPass,
  room = MOST_VEHICLES,
): FileReading => withCampaign(builder, withMachines(builder, withMagic(builder, name, magic), room), source);

/** What the library returns. It stops at the step that is asked for, so a later one's limits refuse no file. */
export function runnerAsAsked(
  pass: FirstPass,
  options?: AnyOptions,
  room = MOST_VEHICLES,
): ImportedRunner<FileItem> & Partial<Pick<WholeRunner, "vehicles">> {
  if (options?.all) return withEverything(pass, room).runner;
  const reading = withMagic(pass.builder, pass.name, pass.magic);
  if (options?.machines) return withMachines(pass.builder, reading, room).runner;
  return (options?.magic ? reading : reading.plain).runner;
}
