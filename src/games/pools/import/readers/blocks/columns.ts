// Reads a stat block's tables: a row of labels and a row of values, in whatever way copying has broken their lines.
import type { Attribute } from "../../../rules/tables.ts";
import { attributeNamed } from "../names.ts";
import type { Figure } from "./headings.ts";

export type Column = Attribute | Figure;

const LABELS: Record<string, Column> = {
  B: "body",
  K: "body",
  A: "agility",
  G: "agility",
  R: "reaction",
  S: "strength",
  W: "willpower",
  L: "logic",
  I: "intuition",
  C: "charisma",
  M: "magic",
  E: "edge",
  EDG: "edge",
  EDGE: "edge",
  ESS: "essence",
  ESSENCE: "essence",
  ESSENZ: "essence",
  DR: "defense",
  "I/ID": "initiative",
  AC: "actions",
  CM: "monitor",
  MOVE: "move",
};

/** A pair of actions; figures with slashes and brackets, such as `3(4)` or `10/15/+1`; or any other word. */
const CELL =
  /A ?\d ?[,/]? ?I ?\d\b|\+?\d{0,3}(?:[.,]?\d{1,3})(?: ?\/ ?\+? ?\d{1,3}| ?\([^()]{0,30}\)){0,6}\*?(?![^\s|;,:])|I ?\/ ?ID|CM ?\([^()]{0,9}\)|[^\s|;,:]+/giu;

export interface Cell {
  text: string;
  /** Set on a label. */
  column?: Column;
  isValue: boolean;
}

export const cellsOf = (text: string): Cell[] =>
  Array.from(text.matchAll(CELL), ([cell]) => {
    const label = cell
      .slice(0, 20)
      .toUpperCase()
      .replace(/ |\(.*/g, "");
    const isValue = /^(?:[+.,]?\d|A ?\d|\p{Pd}$)/iu.test(cell);
    const column = isValue ? undefined : (LABELS[label] ?? attributeNamed(label));
    return { text: cell, column, isValue };
  })
    // The rule under a Markdown table's head, and a title before the first label.
    .filter(({ text: cell }) => !/^(?:-{2,}|attributes?)$/i.test(cell));

/** Whether a line is part of a table. One that is may still hold a word or two that we do not know. */
export function isTableRow(line: string): boolean {
  if (line.length > 300) return false;
  const cells = cellsOf(line);
  // The second half of "A1, I3" can have a line of its own.
  const known = cells.filter(({ text, column, isValue }) => column ?? (isValue || /^I\d$/.test(text))).length;
  return known === cells.length || (known > 2 && known > 2 * (cells.length - known));
}

export interface Table {
  values: Map<Column, string>;
  /** Columns that we do not know, and values that have no label. */
  unread: string[];
  /** Labels that have no value. */
  empty: string[];
}

/** Each value goes to the label that has waited longest, so rows, columns and "B 4, A 3" all read alike. */
export function readTable(rows: readonly string[]): Table {
  const table: Table = { values: new Map(), unread: [], empty: [] };
  let [labels, filled]: [Cell[], number] = [[], 0];
  const endRow = (): void => {
    for (const { text } of labels.slice(filled)) table.empty.push(text);
    [labels, filled] = [[], 0];
  };
  for (const cell of cellsOf(rows.join(" "))) {
    // An unknown word is a label among labels, and a value among values.
    if (cell.column ?? (!cell.isValue && !filled)) {
      if (filled) endRow();
      labels.push(cell);
      continue;
    }
    const label = labels[filled++];
    if (label?.column && !table.values.has(label.column)) table.values.set(label.column, cell.text);
    else table.unread.push(label ? `${label.text} ${cell.text}` : cell.text);
  }
  endRow();
  return table;
}
