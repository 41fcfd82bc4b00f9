import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The package's name, the system's id and the name of its folder in Foundry. */
export const ID = "legend-and-edge";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @param {string[]} parts */
export const inProject = (...parts) => join(ROOT, ...parts);

export const DIST = inProject("dist");

/** A failure that the user can put right. It is printed without a stack. */
export class Problem extends Error {}

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} file */
export function readJson(file) {
  const text = readFileSync(file, "utf8");
  try {
    // Editors on Windows may start a file with a byte order mark.
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new Problem(`${file} is not valid JSON: ${reasonOf(error)}`);
  }
}
