// Compares one trait three ways: as the last import left it, as the sheet has it, and as the file has it now.
import { normalisedName } from "../../../../core/rules/common.ts";
import { mergeLicences } from "../../campaign/import/merge/life.ts";
import { commaList } from "../readers/names.ts";
import { isSameValue, pathsOf, valuesAt, type Trait, type ValuesByPath } from "./traits.ts";

/** Who made the sheet and the file differ. `both` is a conflict, and also stands where nobody can tell. */
export type DifferenceCause = "file" | "sheet" | "both";

export interface ThreeVersions {
  /** A missing path is one that nobody knows. */
  earlier: ValuesByPath;
  sheet: ValuesByPath;
  file: ValuesByPath;
}

const namesIn = (list: unknown): string[] =>
  String(list)
    .split(",")
    .map((name) => name.trim());

/** The sheet's names, without those that the file dropped and with those that it added. */
function mergeLists(earlier: unknown, sheet: unknown, file: unknown): string {
  const setOf = (list: unknown): Set<string> => new Set(namesIn(list).map(normalisedName));
  const [before, held, now] = [setOf(earlier), setOf(sheet), setOf(file)];
  const kept = namesIn(sheet).filter(
    (name) => now.has(normalisedName(name)) || !before.has(normalisedName(name)),
  );
  const added = namesIn(file).filter(
    (name) => !before.has(normalisedName(name)) && !held.has(normalisedName(name)),
  );
  return commaList([...kept, ...added]);
}

/**
 * Says who made the sheet and the file differ, and gives as `to` the values that taking the file's side would leave.
 * Null where they agree.
 *
 * Last import 3, sheet 3, file 4: the file did. Last import 3, sheet 5, file 4: both did, which is a conflict.
 */
export function mergeTrait(
  trait: Trait,
  versions: ThreeVersions,
): { cause: DifferenceCause; to: ValuesByPath } | null {
  const { earlier, sheet, file } = versions;
  const paths = pathsOf(trait);
  const differing = paths.filter((path) => !isSameValue(sheet[path], file[path]));
  if (!differing.length) return null;
  if (paths.some((path) => !(path in earlier))) return { cause: "both", to: valuesAt(file, paths) };

  const changed = differing.filter((path) => !isSameValue(earlier[path], file[path]));
  if (!changed.length) return { cause: "sheet", to: valuesAt(file, paths) };
  const to = { ...valuesAt(sheet, paths), ...valuesAt(file, changed) };
  if (changed.every((path) => isSameValue(earlier[path], sheet[path]))) return { cause: "file", to };
  if (!trait.isList) return { cause: "both", to };

  const { id } = trait;
  const isText = typeof sheet[id] === "string";
  const merged = (isText ? mergeLists : mergeLicences)(earlier[id], sheet[id], file[id]);
  return isSameValue(merged, isText ? commaList(namesIn(sheet[id])) : sheet[id])
    ? { cause: "sheet", to }
    : { cause: "file", to: { [id]: merged } };
}
