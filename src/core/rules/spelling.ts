// Finds the name that a misspelt one was most likely meant to be.
import { normalisedName } from "./common.ts";

/** How many letters must be added, dropped or changed to turn one text into the other. */
function editsBetween(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (const letter of a.split("")) {
    let [diagonal, left] = [Infinity, Infinity];
    row = row.map((above, index) => {
      left = Math.min(above + 1, left + 1, diagonal + Number(letter !== b[index - 1]));
      diagonal = above;
      return left;
    });
  }
  return row.at(-1) ?? 0;
}

/** A name that holds the whole text comes first, so that "Vehicle" finds "Vehicle Operation". */
export function nearestName(text: string, names: readonly string[]): string {
  const typed = normalisedName(text);
  const distance = (name: string): number => (name.includes(typed) ? 0 : editsBetween(typed, name));
  const distances = names.map((name) => distance(normalisedName(name)));
  return names[distances.indexOf(Math.min(...distances))] ?? "";
}
