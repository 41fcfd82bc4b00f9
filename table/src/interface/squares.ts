/** Where the viewed scene's tokens stand, counted in squares of its grid. */
import type { Data } from "../core/loose.ts";
import { canvas } from "../core/state.ts";

export interface Square {
  column: number;
  row: number;
}

/** The pixels of a square in a new scene. */
export const SQUARE = 100;

const size = (): number => canvas.scene?.grid.size ?? SQUARE;

export const squareOf = ({ x, y }: Data): Square => ({ column: x / size(), row: y / size() });

export const cornerOf = ({ column, row }: Square) => ({
  x: Math.max(0, Math.round(column)) * size(),
  y: Math.max(0, Math.round(row)) * size(),
});

export const middleOf = ({ column, row }: Square) => ({
  x: (column + 0.5) * size(),
  y: (row + 0.5) * size(),
});

/** The first empty square, with a gap on every side, for a token that was not dropped on the grid. */
export function freeSquare(): Square {
  const taken: Square[] = canvas.scene?.tokens.map(squareOf) ?? [];
  for (let index = 0; ; index++) {
    const square = { column: 1 + 2 * (index % 8), row: 1 + 2 * Math.floor(index / 8) };
    if (!taken.some(({ column, row }) => column === square.column && row === square.row)) return square;
  }
}
