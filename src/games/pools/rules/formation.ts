// Finds room on a map for tokens that arrive together. Everything is counted in squares.
export interface Size {
  width: number;
  height: number;
}

export interface Place {
  column: number;
  row: number;
}

const ABREAST = 6;
/** The empty squares that are left around them, so that they can be told from those who were there. */
const GAP = 1;

const isFree = (
  { column, row, width, height }: Place & Size,
  taken: readonly (Place & Size)[],
  gap: number,
): boolean =>
  Math.min(column, row) >= 0 &&
  taken.every(
    (other) =>
      other.column >= column + width + gap ||
      other.row >= row + height + gap ||
      column >= other.column + other.width + gap ||
      row >= other.row + other.height + gap,
  );

/** Side by side in rows, from the corner at 0, 0. */
function ranks(sizes: readonly Size[]): (Place & Size)[] {
  let [column, row, next] = [0, 0, 0];
  return sizes.map(({ width, height }, index) => {
    if (index % ABREAST === 0) [column, row] = [0, next];
    const place = { column, row, width: Math.ceil(width), height: Math.ceil(height) };
    column += place.width;
    next = Math.max(next, row + place.height);
    return place;
  });
}

/** A place for each, in the free room that is nearest to the `middle`. None is left of, or above, the map's corner. */
export function formation(sizes: readonly Size[], taken: readonly (Place & Size)[], middle: Place): Place[] {
  const places = ranks(sizes);
  const width = Math.max(...places.map((place) => place.column + place.width));
  const height = Math.max(...places.map((place) => place.row + place.height));
  const left = Math.max(0, Math.round(middle.column - width / 2));
  const top = Math.max(0, Math.round(middle.row - height / 2));

  for (let steps = 0; ; steps++) {
    for (let across = 0; across <= steps; across++) {
      const down = steps - across;
      const corner = [left + across, left - across]
        .flatMap((column) => [top + down, top - down].map((row) => ({ column, row })))
        .find((place) => isFree({ ...place, width, height }, taken, GAP));
      if (corner)
        return places.map(({ column, row }) => ({ column: corner.column + column, row: corner.row + row }));
    }
  }
}

/** The sides before the corners, each clockwise from the right. */
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;

/** A free square next to one token, or else as near to it as a straight line finds one. */
export function squareBeside(token: Place & Size, taken: readonly (Place & Size)[]): Place {
  const [left, top] = [Math.round(token.column), Math.round(token.row)];
  for (let steps = 1; ; steps++) {
    const free = WAYS.map(([across, down]) => ({
      column: left + across * steps,
      row: top + down * steps,
    })).find((place) => isFree({ ...place, width: 1, height: 1 }, taken, 0));
    if (free) return free;
  }
}
