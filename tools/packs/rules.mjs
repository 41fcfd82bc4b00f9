import { runnerImport } from "vite";
import { mergeLanguage } from "../build/languages.mjs";
import { inProject, Problem } from "../project.mjs";

/** @typedef {typeof import("./rules-tables.mjs")} Rules */

/** @type {{ module: Rules }} */
const loaded = await runnerImport(inProject("tools/packs/rules-tables.mjs"), { logLevel: "warn" });

export const rules = loaded.module;

/**
 * Looks up the names that the sheets use in one language.
 * @param {string} language
 * @returns {(group: string, id: string) => string}
 */
export function wordsIn(language) {
  const strings = mergeLanguage(inProject(`lang/${language}`));
  return (group, id) => {
    /** @type {typeof strings[string] | undefined} */
    let found = strings;
    for (const step of ["LE", ...group.split("."), id])
      found = typeof found === "object" ? found[step] : undefined;
    if (typeof found !== "string") throw new Problem(`lang/${language} has no text for LE.${group}.${id}.`);
    return found;
  };
}

/** The English name, such as `label("Category", "social")`. */
export const label = wordsIn("en");
