// The way into the readers, for the import dialog and the library: it hands a file to the reader of its shape.
import { withCampaign } from "../../campaign/import/readers/read.ts";
import { withMagic } from "../../magic/import/readers/read.ts";
import { withMachines } from "../../matrix/import/readers/read.ts";
import { readActor } from "./actor.ts";
import { RunnerBuilder, type FileReading, type MagicReading } from "./builder.ts";
import { ImportError } from "./error.ts";
import { readGeneric, rowId } from "./generic.ts";
import { bareKey, JsonNode } from "./json-node.ts";
import { parseJson } from "./json.ts";
import { attributeNamed } from "./names.ts";
import { gameTerm } from "./remarks.ts";
import type {
  AnyItem,
  CampaignOptions,
  FileItem,
  MachineOptions,
  RunnerWithMachines,
  ImportedRunner,
  ReadOptions,
  Shape,
} from "./types.ts";
import { addUnarmed, unlockExotics } from "./weapons.ts";

const NAMELESS = "Runner";

/** Reads a character export, or throws an `ImportError` that names why it cannot. */
export function readRunner(bytes: Uint8Array, options: MachineOptions | CampaignOptions): RunnerWithMachines;
export function readRunner(bytes: Uint8Array, options: ReadOptions): ImportedRunner<AnyItem>;
export function readRunner(bytes: Uint8Array): ImportedRunner;
export function readRunner(
  bytes: Uint8Array,
  options?: Partial<ReadOptions & MachineOptions & CampaignOptions>,
): ImportedRunner<FileItem> {
  if (options?.campaign) return readExport(bytes).runner;
  // The later steps are not taken, so their limits refuse no file that was read before.
  const [builder, reading] = readUpToMagic(bytes);
  if (options?.machines) return withMachines(builder, reading).runner;
  return (options?.magic ? reading : reading.plain).runner;
}

/** All that the game imports, with what an update needs besides. */
export function readExport(bytes: Uint8Array): FileReading {
  const [builder, reading, file] = readUpToMagic(bytes);
  return withCampaign(builder, withMachines(builder, reading), file);
}

function readUpToMagic(bytes: Uint8Array): [RunnerBuilder, MagicReading, JsonNode] {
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
  return [builder, withMagic(builder, name || NAMELESS, magic), file];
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
