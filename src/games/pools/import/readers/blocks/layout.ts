// Finds the stat blocks in a text, and sorts each one's lines into its name, notes, tables and sections.
import { ATTRIBUTES, SPECIAL_ATTRIBUTES } from "../../../rules/tables.ts";
import { cellsOf, isTableRow, type Cell, type Column } from "./columns.ts";
import { byHeadings, headingOf, type Heading } from "./headings.ts";
import { linesOf, opened, unwrapped, withoutBullet } from "./text.ts";

export const NEEDED = ATTRIBUTES.filter((id) => !SPECIAL_ATTRIBUTES.includes(id));
export const PROFESSIONAL_RATING =
  /\(?\b(?:Professional Rating|Professionalit(?:ä|ae)tsstufe|PR):? ?(\d{1,3})\b\)?/i;
const WEAPON = /\b(?:DV|Schaden):? ?\d/;
const LONGEST_NAME = 80;

export interface BlockSection extends Heading {
  lines: string[];
}

export interface Block {
  name: string;
  /** What stands between the name and the attributes. */
  notes: string;
  rows: string[];
  sections: BlockSection[];
  /** Lines that belong to nothing. */
  strays: string[];
  /** All of its lines. */
  source: string;
}

/** The lines at which a row of attributes starts. Its labels may run over many lines, with their values between them. */
function attributeRows(lines: readonly string[]): number[] {
  const rows: number[] = [];
  let [start, seen] = [-1, new Set<Column | undefined>()];
  for (const [index, line] of lines.entries()) {
    if (!line) continue;
    const cells = isTableRow(line) ? cellsOf(line) : null;
    if (cells?.[0]?.column === "body") [start, seen] = [index, new Set()];
    if (!cells) start = -1;
    for (const { column } of cells ?? []) seen.add(column);
    if (start < 0 || !NEEDED.every((id) => seen.has(id))) continue;
    rows.push(start);
    start = -1;
  }
  return rows;
}

/** Whether a line is plainly part of a block's figures or lists. */
const isContent = (line: string): boolean =>
  line !== "" &&
  (/\d ?\)$|\]/.test(line.replace(PROFESSIONAL_RATING, "")) ||
    WEAPON.test(line) ||
    (headingOf(line)?.id ?? "rating") !== "rating" ||
    isTableRow(line));

const isOpenEnded = (line = ""): boolean => /(?:[,;:]|\p{L}-)$/u.test(line);

const couldBeName = (line: string): boolean =>
  line.length <= LONGEST_NAME && /^[^\p{Ll}].*[^.!?,;:]$/u.test(line) && !headingOf(line)?.id;

/** Where the block starts whose attributes are at `row`. The one before it has its own at `earlier`, or there is none. */
function startOf(lines: readonly string[], earlier: number, row: number): number {
  let [paragraph, index] = [-1, row - 1];
  // A name follows a blank line. Only the attributes' own paragraph may hold a heading before them.
  for (let isOwn = true; index > earlier; index--) {
    const line = lines[index] ?? "";
    const isFirst = line !== "" && !lines[index - 1] && !isOpenEnded(lines[index - 2]);
    if (isFirst && couldBeName(line) && (isOwn || !isContent(line))) return index;
    if (!line) isOwn = false;
    else if (!isOwn && isContent(line)) break;
    else if (isFirst && !isContent(line)) paragraph = index;
  }
  if (earlier < 0) return 0;
  if (paragraph >= 0) return paragraph;

  // With no blank line, the name is the first that does not carry on from the last block.
  index = row;
  while (index - 1 > earlier && !isContent(lines[index - 1] ?? "")) index--;
  const carriesOn = (line = ""): boolean => /^[^\p{Lu}]|[,:]/u.test(line);
  while (index < row && (isOpenEnded(lines[index - 1]) || (index < row - 1 && carriesOn(lines[index]))))
    index++;
  return index;
}

const UNHEADED_WEAPONS = { id: "weapons", label: "", isPools: false, rest: "" } as const;

/** A figure or two may be the end of a wrapped line. More than that, or a table's first label, cannot be. */
const startsTable = (cells: readonly Cell[], isOpen: boolean): boolean =>
  !isOpen && (cells.length > 2 || ["defense", "initiative"].includes(cells[0]?.column ?? ""));

/** Prose, which ends a list that was not left open. */
const isSentence = (line: string): boolean =>
  /^\p{Lu}[^,[(]*[.!?]$/u.test(line) && line.split(" ").length > 3;

/** Sorts the lines of a block, without its name. Its attributes are at `row`. */
function sortLines(block: Block, lines: readonly string[], row: number): void {
  const notes: string[] = [];
  const seen = new Set<string>();
  let section: BlockSection | undefined;
  let [depth, isForeign, last] = [0, false, ""];
  for (const [index, line] of lines.entries()) {
    if (!line) continue;
    const isOpen = depth > 0 || isOpenEnded(last) || section?.lines.at(-1) === "";
    const isApart = !isOpen && !lines[index - 1] && index > row;
    const cells = index >= row && isTableRow(line) ? cellsOf(line) : null;
    const isWeapon =
      index > row &&
      (section?.id ?? "weapons") === "weapons" &&
      (WEAPON.test(line) || /^[^[]{1,80}\[\p{L}/u.test(line));
    const heading = headingOf(line);
    // Attributes or a heading that come again are those of a block that was not found, and must not change this one.
    isForeign ||=
      index > row &&
      (cells?.[0]?.column === "body" ||
        (!section && block.strays.at(-1) === last && seen.has(heading?.label ?? "")));
    last = line;

    if (isForeign) block.strays.push(line);
    else if (cells && !heading?.id && (!section || index === row || isApart || startsTable(cells, isOpen))) {
      block.rows.push(line);
      [section, depth] = [undefined, 0];
    } else if (heading && (heading.id ?? (index > row && !isWeapon && depth <= 0))) {
      section = { ...heading, lines: [heading.rest] };
      block.sections.push(section);
      seen.add(heading.label);
      depth = opened(line);
    } else if (
      isWeapon ||
      (section && (isOpen || !(isApart || isSentence(line))) && (index > row || isOpen))
    ) {
      if (isWeapon && !section?.id) block.sections.push((section = { ...UNHEADED_WEAPONS, lines: [] }));
      section?.lines.push(line);
      depth += opened(line);
    } else {
      (index < row ? notes : block.strays).push(line);
      if (isApart) section = undefined;
    }
  }
  block.notes = unwrapped(notes);
}

export function blocksIn(text: string): Block[] {
  const lines = byHeadings(linesOf(text));
  const rows = attributeRows(lines);
  const starts = rows.map((row, index) => startOf(lines, rows[index - 1] ?? -1, row));
  return rows.map((row, index) => {
    const [start = 0, end = lines.length] = starts.slice(index, index + 2);
    const from = index ? start : 0;
    const front = lines.slice(start, row);
    const nameOn = (line: string): string =>
      withoutBullet(line.replace(PROFESSIONAL_RATING, "").trim())
        .replace(/^(?:Name)?: ?| ?[,–—-]$/gi, "")
        .trim();
    // A book's heading for all of one rating, "Professional Rating 3: Patrols", stands above the name.
    const isTitle = (line: string, next = ""): boolean =>
      line.search(PROFESSIONAL_RATING) === 0 && couldBeName(next);
    const at = front.findIndex(
      (line, place) => nameOn(line) && !headingOf(nameOn(line))?.id && !isTitle(line, front[place + 1]),
    );
    const block: Block = {
      name: nameOn(front[at] ?? ""),
      notes: "",
      rows: [],
      sections: [],
      strays: lines.slice(from, start).filter(Boolean),
      source: lines.slice(from, end).join("\n").trim(),
    };
    const others = lines.slice(start, end).map((line, place) => (place === at ? "" : line));
    sortLines(block, others, row - start);
    return block;
  });
}
