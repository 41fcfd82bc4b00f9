// Reads a program or an autosoft, whether a file lists it by itself, on a device or on a vehicle.
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { bareKey, type FileEntry } from "../../../import/readers/json-node.ts";
import { entryName } from "../../../import/readers/names.ts";
import { ratingIn, withoutRating } from "../../../import/readers/prose.ts";
import { gameTerm } from "../../../import/readers/remarks.ts";
import { autosoftNamed, programNamed } from "./names.ts";
import type { ProgramItem } from "./types.ts";

/** What is carried with a device, and does not run on it. */
const HARDWARE =
  /link|projector|projektor|micro|mikro|glove|handschuh|modul|trode|reader|leser|scanner|camera|kamera|dongle|case|gehäuse/i;

/** By its type in the file, or else by its name. On a deck or a console, a bare name is likelier a program than not. */
export function isSoftware({ entry, data }: FileEntry, isLikely = false): boolean {
  const sort = data.at("subtype", "type").id;
  if (sort) return /program|soft/.test(sort) || data.at("type").id === "software";
  const name = entryName(entry);
  if (programNamed(name) ?? /soft\b|program/i.test(name)) return true;
  return !HARDWARE.test(name) && (isLikely || Boolean(autosoftNamed(name)));
}

/** Its key is not numbered: a copy of a program gives nothing that the first does not. */
export function readProgram(
  builder: RunnerBuilder,
  { entry, data }: FileEntry,
  onVehicle = false,
): ProgramItem {
  const written = entryName(entry) || "?";
  const names = [written, data.at("genesisID", "id").text, entry.at("name").text];
  const stated = data.at("rating").number ? data.at("rating") : ratingIn(written);
  const name = withoutRating(written);
  const rating = builder.integer(name, stated);
  const program = names.map(programNamed).find(Boolean);
  const sort = data.at("subtype").id;
  // Stealth is both. Only the autosoft has a rating.
  const isAutosoft =
    /autosoft/i.test(`${sort} ${written}`) ||
    (!/program/.test(sort) && (!program || onVehicle || rating > 0));
  const autosoft = (isAutosoft && names.map(autosoftNamed).find(Boolean)) || "";
  const effect = autosoft ? "" : (program ?? "");
  if (!effect && !autosoft) builder.report("unknownPrograms", name);
  if (autosoft && !rating)
    builder.report("assumed", name, [{ ...gameTerm("Import.Term.rating"), figure: 1 }]);
  return {
    key: `program:${effect || bareKey(`${autosoft && "autosoft"} ${name}`) || name}`,
    type: "program",
    name,
    system: { effect, autosoft, rating: rating || Number(autosoft !== ""), active: autosoft !== "" },
  };
}

/** Each program once, at its best rating. */
export function distinct(programs: readonly ProgramItem[]): ProgramItem[] {
  const best = new Map<string, ProgramItem>();
  for (const program of programs)
    if (program.system.rating > (best.get(program.key)?.system.rating ?? -1)) best.set(program.key, program);
  return [...best.values()];
}
