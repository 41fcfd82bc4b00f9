// Whether a file is of the runner that it is about to update. Files have no id, so names and likeness must tell.
import { normalisedName } from "../../../../core/rules/common.ts";
import { isLifeType } from "../../campaign/import/merge/life.ts";
import { ATTRIBUTES, SPECIAL_ATTRIBUTES } from "../../rules/tables.ts";
import type { FileReading } from "../readers/reading.ts";
import { wasImported, type SheetFacts } from "./sheet.ts";
import { readSnapshot } from "./snapshot.ts";
import { BLANK_VALUES, COUNTERS, importableValues, isSameValue } from "./traits.ts";

/**
 * - `blank`: a runner that was made to be imported into, and has nothing to lose.
 * - `same`: the file is of this runner.
 * - `renamed`: it looks like this runner, under another name.
 * - `stranger`: it is another character's.
 */
export type Kinship = "blank" | "same" | "renamed" | "stranger";

/** The user is warned that the file may be another character's. */
export const isInDoubt = (kinship: Kinship): boolean => kinship === "renamed" || kinship === "stranger";

/** What a GM may fill in before handing a new runner to its player. */
const HANDED_OVER = ["name", "concept", "metatype", ...COUNTERS];

const NATURAL = ATTRIBUTES.filter((id) => !SPECIAL_ATTRIBUTES.includes(id)).map(
  (id) => `attributes.${id}.base`,
);
/** A runner raises an attribute or two between exports. */
const MOST_RAISED = 2;

/** How many of three signs say that the two are one character. Edits by hand hide none, since the last import counts too. */
function likeness(sheet: SheetFacts, { runner, unstated }: FileReading): number {
  const file = importableValues("runner", runner);
  const last = readSnapshot(sheet.imported.snapshot);
  const versions = [sheet.values, ...(last ? [last.runner] : [])];
  const held = new Set([
    ...sheet.items.flatMap(({ key, name }) => [key, normalisedName(name)]),
    ...(last?.items.keys() ?? []),
  ]);
  // Earlier releases imported no programs, forms, contacts, SINs or lifestyles.
  const items = runner.items.filter(
    ({ key, type }) =>
      !unstated.has(key) && type !== "program" && type !== "complexForm" && !isLifeType(type),
  );
  const shared = items.filter(({ key, name }) => held.has(key) || held.has(normalisedName(name)));
  return [
    file.concept !== "" && versions.some(({ concept }) => concept === file.concept),
    versions.some((values) => NATURAL.filter((path) => file[path] !== values[path]).length <= MOST_RAISED),
    2 * shared.length > items.length,
  ].filter(Boolean).length;
}

const isBlank = ({ values }: SheetFacts): boolean =>
  Object.keys(values).every(
    (path) => HANDED_OVER.includes(path) || isSameValue(values[path], BLANK_VALUES.runner[path]),
  );

export function kinshipOf(sheet: SheetFacts, reading: FileReading): Kinship {
  const name = reading.unstated.has("name") ? "" : normalisedName(reading.runner.name);
  const isNamesake = name === normalisedName(String(sheet.values.name));
  const signs = likeness(sheet, reading);
  if (!wasImported(sheet)) {
    if (isBlank(sheet)) return "blank";
    if (isNamesake) return "same";
  } else if (name && name === normalisedName(sheet.imported.name)) return signs ? "same" : "stranger";
  if (signs < 2) return "stranger";
  const wasNameless = wasImported(sheet) && !sheet.imported.name;
  return !name || isNamesake || wasNameless ? "same" : "renamed";
}
