import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseDocument } from "yaml";
import { Problem, readJson } from "../project.mjs";

/** @typedef {{ [key: string]: string | Strings }} Strings */

/**
 * Merges the JSON files of one language. As in Foundry, `"A.b"` and `"A": { "b" }` are the same key.
 * @param {string} folder
 * @returns {Strings}
 */
export function mergeLanguage(folder) {
  /** @type {Strings} */
  const merged = Object.create(null);
  /** The file that first used each key or group. @type {Map<string, string>} */
  const origins = new Map();

  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  for (const file of names.sort().map((name) => join(folder, name))) {
    for (const [key, text] of leaves(readStrings(file))) {
      const steps = key.split(".");
      let group = merged;
      for (const [index, step] of steps.entries()) {
        const path = steps.slice(0, index + 1).join(".");
        const isLast = path === key;
        if (step in group && (isLast || typeof group[step] === "string")) {
          throw new Problem(`The key ${path} is doubled: it is in ${origins.get(path)} and in ${file}.`);
        }
        if (!origins.has(path)) origins.set(path, file);
        if (isLast) group[step] = text;
        else group = /** @type {Strings} */ (group[step] ??= Object.create(null));
      }
    }
  }
  return merged;
}

/** The groups whose names a journal or a macro may write in any language. */
const NAMED_GROUPS = ["Attribute", "Category", "Test"];

/**
 * Foundry loads only the user's language, but everyone reads the same journal. So each language also gets every
 * language's names, as `LE.Names.Test.perception`: "Wahrnehmung|Perception".
 * @param {Strings[]} languages
 */
export function shareNames(languages) {
  /** @type {Record<string, Record<string, string>>} */
  const names = {};
  for (const [key, text] of languages.flatMap((strings) => [...leaves(structuredClone(strings))])) {
    const [, group = "", id = ""] = /^LE\.(\w+)\.(\w+)$/.exec(key) ?? [];
    if (!NAMED_GROUPS.includes(group)) continue;
    const known = (names[group] ??= {});
    known[id] = known[id] ? `${known[id]}|${text}` : text;
  }
  if (Object.keys(names).length) for (const { LE } of languages) Object.assign(LE ?? {}, { Names: names });
}

/**
 * @param {string} file
 * @returns {Strings}
 */
function readStrings(file) {
  const strings = readJson(file);
  // JSON.parse keeps the last of two equal keys in silence. JSON is YAML too, and that parser tells.
  const doubled = parseDocument(readFileSync(file, "utf8")).errors.find(
    ({ code }) => code === "DUPLICATE_KEY",
  );
  if (doubled) throw new Problem(`A key is doubled in ${file}, on line ${doubled.linePos?.[0].line}.`);
  return strings;
}

/**
 * @param {Strings} strings
 * @returns {Generator<[key: string, text: string]>}
 */
function* leaves(strings, prefix = "") {
  for (const [key, value] of Object.entries(strings)) {
    if (typeof value === "string") yield [prefix + key, value];
    else if (value?.constructor === Object) yield* leaves(value, `${prefix}${key}.`);
    else throw new Problem(`The key ${prefix}${key} must hold text or a group of keys.`);
  }
}
