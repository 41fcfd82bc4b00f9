// The way into the readers, for the import dialog and the library: it hands a file to the reader of its shape.
import { readActor } from "./actor.ts";
import { RunnerBuilder } from "./builder.ts";
import { ImportError } from "./error.ts";
import { readGeneric, rowId } from "./generic.ts";
import { bareKey, JsonNode } from "./json-node.ts";
import { parseJson } from "./json.ts";
import { attributeNamed } from "./names.ts";
import type { FileReading } from "./reading.ts";
import { gameTerm } from "./remarks.ts";
import { runnerAsAsked, withEverything, type AnyOptions, type FirstPass } from "./steps.ts";
import type {
  AllOptions,
  AnyItem,
  FileItem,
  ImportedRunner,
  MachineOptions,
  ReadOptions,
  RunnerWithMachines,
  Shape,
  WholeRunner,
} from "./types.ts";
import { addUnarmed, unlockExotics } from "./weapons.ts";

const NAMELESS = "Runner";

/** Reads all that the game imports of a character export, or throws an `ImportError` that names why it cannot. */
export function readRunner(bytes: Uint8Array, options: AllOptions): WholeRunner;
/** Reads weapons, gear, magic, devices and vehicles. `{ all: true }` reads the rest too. */
export function readRunner(bytes: Uint8Array, options: MachineOptions): RunnerWithMachines;
/** Reads weapons, gear and magic. `{ all: true }` reads the rest too. */
export function readRunner(bytes: Uint8Array, options: ReadOptions): ImportedRunner<AnyItem>;
/** Reads a runner whose items are only weapons and gear. `{ all: true }` reads spells, vehicles, contacts and the rest too. */
export function readRunner(bytes: Uint8Array): ImportedRunner;
export function readRunner(bytes: Uint8Array, options?: AnyOptions): ImportedRunner<FileItem> {
  return runnerAsAsked(readFile(bytes), options);
}

/** All that the game imports, with what an update needs besides. */
export const readExport = (bytes: Uint8Array): FileReading => withEverything(readFile(bytes));

function readFile(bytes: Uint8Array): FirstPass {
  const file = new JsonNode(parseJson(bytes));
  const root = file.at("system", "data");
  const name = file.at("streetName", "name").text;
  const builder = new RunnerBuilder(shapeOf(file, root, name));
  const magic = builder.shape === "generic" ? readGeneric(builder, file) : readActor(builder, file, root);
  addUnarmed(builder);
  unlockExotics(builder);
  builder.reportUnread(file);
  if (!name) {
    builder.reportChange(gameTerm("Field.name"), "", NAMELESS);
    builder.unstated.add("name");
  }
  return { builder, name: name || NAMELESS, magic, source: file };
}

/** Foundry's own export of one of our actors or items. Every actor of ours has a ledger, also where Foundry's stamp is lost. */
const isOurs = (file: JsonNode, root: JsonNode): boolean =>
  file.at("_stats.exportSource.systemId", "_stats.systemId").id === "legendandedge" ||
  (root.at("format").exists && root.at("ledger.receipts").exists);

function shapeOf(file: JsonNode, root: JsonNode, name: string): Shape {
  const isBody = (id: string): boolean => attributeNamed(id) === "body";
  if (root.id === "shadowrun6") {
    if (file.at("attributes").list.map(rowId).some(isBody)) return "generic";
    throw new ImportError("noRunner");
  }
  // Other games have attributes too, and other editions a `body` spelled out.
  if (root.at("attributes").children.some(({ key }) => isBody(key) && bareKey(key) !== "body")) {
    if (file.at("generatorName").id.startsWith("commlink")) return "commlink";
    return file.at("prototypeToken").exists ? "eden" : "genesis";
  }
  if (isOurs(file, root)) throw new ImportError("ownExport", { name });
  throw name && root.exists ? new ImportError("otherGame", { name }) : new ImportError("noRunner");
}
