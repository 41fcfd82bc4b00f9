// Decides which parts of a card are its workings: the dice, their sources and the arithmetic, which stay folded away
// until the user asks for them. No button is ever among them. drawing.ts calls it.
import type { CardDraft, CardView, Row } from "./view.ts";

/** A row as templates/core/cards/card.hbs draws it. */
export interface DrawnRow extends Row {
  /** How much of it shows: nothing, only what its buttons need, its head, or everything. */
  shows: "none" | "buttons" | "head" | "all";
  hasWorkings: boolean;
  /** Nothing stands between its head and its buttons, so they can share a line. */
  isInline: boolean;
}

export interface Workings {
  rows: DrawnRow[];
  /** The switch beside the outcome, with the roller's dice in miniature. A card with nothing to fold has none. */
  peek?: { isOpen: boolean; isHeldOpen: boolean } & Pick<Row, "dice" | "total">;
  isFolded: boolean;
}

const isMinor = ({ folded, name, task, dice }: Row): boolean => folded ?? (!name && !task && !!dice?.length);

function drawnRow(row: Row, isFolded: boolean): DrawnRow {
  // The notes of a roll explain its dice. Those of any other row are what it has to say.
  const [notes, explained = []] = row.dice?.length ? [[], row.notes] : [row.notes, []];
  const workings = [...explained, ...(row.workings ?? [])];
  const hasButtons = row.choice !== undefined || !!row.buttons?.length;
  const hasWorkings = [row.dice, row.chips, workings].some((part) => part?.length);
  return {
    ...row,
    notes,
    workings,
    hasWorkings,
    isInline: !row.task && (isFolded || !hasWorkings),
    shows: !isFolded ? "all" : !isMinor(row) ? "head" : hasButtons ? "buttons" : "none",
  };
}

export function workingsOf({ outcome, rows = [] }: CardView, { showsWorkings }: CardDraft): Workings {
  const open = rows.map((row) => drawnRow(row, false));
  // With no outcome to stand for them, the dice are all that the card says.
  if (!outcome || !open.some((row) => row.hasWorkings || row.folded)) return { rows: open, isFolded: false };
  const isHeldOpen = rows.some(({ dice }) => dice?.some(({ pick }) => pick));
  const isOpen = isHeldOpen || showsWorkings === true;
  const { dice, total }: Row = rows[0] && isMinor(rows[0]) ? rows[0] : {};
  return {
    rows: isOpen ? open : rows.map((row) => drawnRow(row, true)),
    peek: { isOpen, isHeldOpen, dice, total },
    isFolded: !isOpen,
  };
}
