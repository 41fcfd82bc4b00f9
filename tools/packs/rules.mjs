import { runnerImport } from "vite";
import { mergeLanguage } from "../build/languages.mjs";
import { inProject, Problem } from "../project.mjs";

/** @typedef {typeof import("./rules-tables.mjs")} Rules */

/** @type {{ module: Rules }} */
const loaded = await runnerImport(inProject("tools/packs/rules-tables.mjs"), { logLevel: "warn" });

export const rules = loaded.module;

const english = mergeLanguage(inProject("lang/en"));

/**
 * The English name that the sheets use, such as `label("Category", "social")`.
 * @param {string} group
 * @param {string} id
 */
export function label(group, id) {
  /** @type {typeof english[string] | undefined} */
  let found = english;
  for (const step of ["LE", group, id]) found = typeof found === "object" ? found[step] : undefined;
  if (typeof found !== "string") throw new Problem(`lang/en has no text for LE.${group}.${id}.`);
  return found;
}
