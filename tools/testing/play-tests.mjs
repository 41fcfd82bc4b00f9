import { readFileSync } from "node:fs";
import { filesIn, inProject, ROOT } from "../project.mjs";

/**
 * The Vitest files that take their `test` from the driver. They open seats, and so can run in either version's
 * mode, and under Playwright too.
 * @returns {string[]} paths from the project's folder
 */
export function playTests() {
  const fromDriver = /^import \{[^}]*\btest\b[^}]*\} from "[./]+\/(support\/index|contract)\.ts"/m;
  return filesIn(ROOT, "test").filter(
    (file) => file.endsWith(".test.ts") && fromDriver.test(readFileSync(inProject(file), "utf8")),
  );
}

/**
 * Node has no layout and no IndexedDB, so the matrix runs these tests of play in a browser, to show that it agrees.
 * @param {string} file
 */
export const isAlsoInBrowser = (file) => /^test\/(games|gm|contract)\//.test(file);
