// Everyone who keeps books, so that no click or redraw has to search the world's actors and tokens. watch.ts enrols them.
import { runnerOf, type Runner } from "../../runner/model.ts";
import { marksIn } from "../rules/books.ts";
import { partsIn } from "../rules/overwatch.ts";

const uuids = new Set<string>();

/** A link-lock counts, because it ends when its holder is deleted. */
const hasBooks = ({ system: { folded, persona } }: Runner): boolean =>
  marksIn(folded.tally).length + partsIn(folded.tally).length + (persona?.lockedBy.length ?? 0) > 0;

/** Nobody is struck off, since the change that empties their books must still be seen. */
export function enrol(actor: Runner): void {
  if (hasBooks(actor)) uuids.add(actor.uuid);
}

export const hackers = (): Runner[] => [...uuids].flatMap((actor) => runnerOf({ actor }) ?? []);
