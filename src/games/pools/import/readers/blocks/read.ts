// Reads pasted stat blocks, in English or German, for their dialog and the library.
import { isIn } from "../../../../../core/rules/common.ts";
import { listedPowers } from "../../../magic/import/readers/powers.ts";
import type { ListedPower } from "../../../magic/import/readers/types.ts";
import { MOST_VEHICLES } from "../../../vehicles/import/readers/vehicles.ts";
import { RunnerBuilder } from "../builder.ts";
import { ImportError } from "../error.ts";
import { asEntry, JsonNode, MOST_CHARACTERS } from "../json-node.ts";
import { commaList } from "../names.ts";
import type { FileReading } from "../reading.ts";
import { gameTerm } from "../remarks.ts";
import { runnerAsAsked, withEverything, type AnyOptions, type FirstPass } from "../steps.ts";
import type {
  AllOptions,
  AnyItem,
  FileItem,
  ImportedRunner,
  MachineOptions,
  ReadOptions,
  RunnerWithMachines,
  Section,
  WholeRunner,
} from "../types.ts";
import { addUnarmed, unlockExotics } from "../weapons.ts";
import { readTable, type Column } from "./columns.ts";
import { readAttributes, readTotals } from "./figures.ts";
import { isList, type List } from "./headings.ts";
import { blocksIn, NEEDED, PROFESSIONAL_RATING, type Block, type BlockSection } from "./layout.ts";
import { readSkillEntry } from "./skills.ts";
import { splitOutsideBrackets, unwrapped } from "./text.ts";
import { readWeapon } from "./weapons.ts";

const MOST_TEXT_BYTES = 200_000;
const LONGEST_ENTRY = 500;
const NAMELESS = "Grunt";

/** A stat block as read. */
export interface BlockReading extends FileReading {
  /** Its description, and the whole of it. Both are plain text. */
  notes: string;
  source: string;
}

/** The lists that are kept by name alone, as a file's are. */
const NAMED_ONLY = {
  powers: "powers",
  techniques: "powers",
  forms: "powers",
  vehicles: "vehicles",
} satisfies Partial<Record<List, Section>>;

const ARMOUR = /[[(] ?\+ ?(\d{1,2}) ?[\])]/;
/** A critter's power. */
const HIDE = /^(?:Armou?r|Panzerung) \(?(\d{1,2})\b/i;

function entriesOf({ id, lines }: BlockSection): string[] {
  const text = unwrapped(lines, "\n");
  // A weapon has a line of its own, unless the breaks were lost.
  if (id === "weapons") return splitOutsideBrackets(text, /(?<=\])[,;.]?|•|(?<![,|/])\n(?![[(])/g);
  const listed = splitOutsideBrackets(text.replace(/\.$/, ""), /,(?!\d)|(?<!\d),|[;•]/g);
  // With nothing beside the heading and no commas, each line is an entry.
  const isColumn = listed.length === 1 && !lines[0];
  return isColumn ? splitOutsideBrackets(text, /\n/g) : listed;
}

function readGear(builder: RunnerBuilder, kind: "gear" | "spell" | "quality", entry: string): void {
  if (kind === "gear" && /\b(?:DV|Schaden)\b/.test(entry) && readWeapon(builder, entry)) return;
  const [mark = "", rating] = (kind !== "spell" && ARMOUR.exec(entry)) || [];
  const name = new JsonNode(entry.replace(mark, ""));
  const armour = rating ? { rating: new JsonNode(rating), worn: true } : undefined;
  builder.addGear(kind, name, name, { armour });
  if (entry.length > MOST_CHARACTERS) builder.report("unread", entry);
}

const isReadable = (entry: string): boolean => entry.length <= LONGEST_ENTRY;

function readEntry(builder: RunnerBuilder, id: List, entry: string, isPool: boolean): void {
  if (!isReadable(entry)) builder.report("unread", entry);
  else if (id === "skills") readSkillEntry(builder, entry, isPool);
  else if (id === "languages" || id === "knowledge") builder.addSkillName(id, entry);
  else if (id === "spells") readGear(builder, "spell", entry);
  else if (id === "qualities") readGear(builder, "quality", entry);
  else if (isIn(NAMED_ONLY, id)) builder.report(NAMED_ONLY[id], entry);
  else if (id !== "weapons") readGear(builder, "gear", entry);
  else if (!readWeapon(builder, entry)) builder.report("unread", entry);
}

/** The figures of a block's tables and of its single lines. Of two for one thing, the first counts. */
function printedIn(builder: RunnerBuilder, block: Block, name: string): Map<Column, string> {
  const { values, unread, empty } = readTable(block.rows);
  if (NEEDED.some((id) => !values.has(id))) throw new ImportError("noValues", { name });
  for (const text of unread) builder.report("unread", text);
  if (empty.length) builder.report("unmatched", empty.join(" "));

  for (const { id, label, lines } of block.sections) {
    const text = unwrapped(lines);
    if (id && isList(id)) continue;
    if (id && !values.has(id)) values.set(id, text);
    else builder.report("unread", label, text);
  }
  const [, rating] = PROFESSIONAL_RATING.exec(block.source) ?? [];
  if (rating && !values.has("rating")) values.set("rating", rating);
  // A magician's second initiative stands beside the first.
  const initiative = values.get("initiative") ?? "";
  const [aside, astral] = /\(Astrale?:? ?([^()]{1,20})\)/i.exec(initiative) ?? [];
  if (aside && astral) values.set("initiative", initiative.replace(aside, "")).set("astral", astral);
  return values;
}

/** Programs, complex forms and vehicles are only named at first, and kept for `withMachines`. */
function readList(
  builder: RunnerBuilder,
  id: List,
  { label, isPools }: BlockSection,
  entries: string[],
): void {
  if (id === "programs" || id === "persona") {
    if (entries.length)
      builder.report(id === "programs" ? "accessories" : "other", label, commaList(entries));
  } else for (const entry of entries) readEntry(builder, id, entry, isPools);
  if (id === "persona") builder.living = new JsonNode(entries.join(", "), label);
  if (id === "programs") builder.programLists.push(label);
  if (id !== "programs" && id !== "forms" && id !== "vehicles") return;
  const isDrone = /^dro/i.test(label);
  for (const entry of entries.filter(isReadable))
    builder.machines[id].push({ ...asEntry(new JsonNode(entry)), isDrone });
}

function readBlock(block: Block): FirstPass {
  const builder = new RunnerBuilder("statBlock");
  const name = new JsonNode(block.name).text || NAMELESS;
  if (!block.name) builder.reportChange(gameTerm("Field.name"), "", NAMELESS);
  const printed = printedIn(builder, block, name);
  readAttributes(builder, printed);

  let hide = 0;
  const powers: ListedPower[] = [];
  for (const section of block.sections) {
    const { id, label } = section;
    if (!id || !isList(id)) continue;
    const entries = entriesOf(section).filter((entry) => !/^(?:\p{Pd}|none|keine)$/iu.test(entry));
    readList(builder, id, section, entries);
    if (id !== "powers") continue;
    hide ||= Number(entries.map((entry) => HIDE.exec(entry)?.[1]).find(Boolean) ?? 0);
    powers.push(...listedPowers(label, entries.filter(isReadable), builder.system.attributes.magic.base > 0));
  }
  addUnarmed(builder);
  unlockExotics(builder);
  readTotals(builder, printed, hide);
  if (block.strays.length) builder.report("unread", block.strays.join(" / "));
  return { builder, name, magic: { powers }, source: block.source };
}

function requireBlocksIn(text: string): Block[] {
  if (typeof text !== "string") throw new ImportError("notText");
  if (text.length > MOST_TEXT_BYTES || new TextEncoder().encode(text).length > MOST_TEXT_BYTES)
    throw new ImportError("tooLong", { most: MOST_TEXT_BYTES / 1000 });
  const blocks = blocksIn(text);
  if (!blocks.length) throw new ImportError("noAttributes");
  return blocks;
}

/** Each stat block of a text, with what its dialog needs besides. */
export function readBlocks(text: string): BlockReading[] {
  let room = MOST_VEHICLES;
  return requireBlocksIn(text).map((block) => {
    const reading = withEverything(readBlock(block), room);
    room -= reading.runner.vehicles.length;
    return { ...reading, notes: block.notes, source: block.source };
  });
}

/** A stat block's runner, with its description as plain text. */
type WithNotes<Runner> = Runner & { notes: string };

/** Reads all that the game imports of one or several stat blocks, or throws an `ImportError` that names why it cannot. */
export function readStatBlock(text: string, options: AllOptions): WithNotes<WholeRunner>[];
/** Reads weapons, gear, magic, devices and vehicles. `{ all: true }` reads the rest too. */
export function readStatBlock(text: string, options: MachineOptions): WithNotes<RunnerWithMachines>[];
/** Reads weapons, gear and magic. `{ all: true }` reads the rest too. */
export function readStatBlock(text: string, options: ReadOptions): WithNotes<ImportedRunner<AnyItem>>[];
/** Reads runners whose items are only weapons and gear. `{ all: true }` reads spells, vehicles and the rest too. */
export function readStatBlock(text: string): WithNotes<ImportedRunner>[];
export function readStatBlock(text: string, options?: AnyOptions): WithNotes<ImportedRunner<FileItem>>[] {
  let room = MOST_VEHICLES;
  return requireBlocksIn(text).map((block) => {
    const runner = runnerAsAsked(readBlock(block), options, room);
    room -= runner.vehicles?.length ?? 0;
    return { ...runner, notes: block.notes };
  });
}
