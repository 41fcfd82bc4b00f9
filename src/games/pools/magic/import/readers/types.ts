// What a file says of magic, and the Items that are made of it.
import type { FileEntry, JsonNode } from "../../../import/readers/json-node.ts";
import type { SpellSystem } from "../../rules/known-spells.ts";
import type { PowerSystem } from "../../rules/powers.ts";

/** Only a critter's power that is used on someone has these. */
export interface CritterUse {
  status?: string;
  against?: { attribute: string; second: string };
  fades?: boolean;
}

/** `known` is its English name, or "" if the system does not know it. */
export type MagicItem = { key: string; name: string; known: string } & (
  { type: "spell"; system: SpellSystem } | { type: "power"; system: PowerSystem & CritterUse }
);

export interface ListedPower extends FileEntry {
  kind: "adept" | "critter";
}

/** What the reader of a shape has found, and left for `withMagic`. */
export interface MagicInFile {
  powers: ListedPower[];
  /** Where the file may name a path, a tradition and a grade. */
  root?: JsonNode;
  /** The pool that it gives for a defence, which a power may account for. */
  defense?: JsonNode;
}
