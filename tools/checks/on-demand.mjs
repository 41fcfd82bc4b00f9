// Keeps what is fetched on demand out of the script that starts a page. One plain import would bring it back unnoticed.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { filesIn } from "../project.mjs";
import { importsOf } from "./import-direction.mjs";

/** Only an import of a file needs these. */
const FOLDERS = /\/(readers|merge)\//;

/**
 * Finds every import that brings into the start a file that some `import()` names, or one of those folders.
 * @param {string} root the project's folder
 * @returns {string[]} one line for each
 */
export function earlyImports(root) {
  const imports = filesIn(root, "src").flatMap((file) =>
    importsOf(file, readFileSync(join(root, file), "utf8")).map(({ path = "", line, when }) => ({
      file,
      line,
      when,
      target: posix.join(posix.dirname(file), path),
    })),
  );
  const demanded = new Set(imports.filter(({ when }) => when === "demand").map(({ target }) => target));
  const atStart = new Set(["src/main.ts"]);
  const faults = [];
  for (const from of atStart) {
    for (const { file, line, target } of imports.filter((one) => one.file === from && one.when === "start")) {
      if (!demanded.has(target) && !FOLDERS.test(target)) atStart.add(target);
      else
        faults.push(
          `${file}:${line}: runs at start-up, and imports ${target}, which is to be fetched on demand`,
        );
    }
  }
  return faults;
}
