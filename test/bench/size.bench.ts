import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { importsOf } from "../../tools/checks/import-direction.mjs";
import { DIST, filesIn, readJson } from "../../tools/project.mjs";
import { test } from "../support/index.ts";
import { report } from "./figures.ts";

function reportSize(what: string, files: string[], most: number): void {
  const kilobytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length / 1000,
    0,
  );
  report({ what, measured: `${kilobytes.toFixed(1)} kB`, target: `≤ ${most} kB`, holds: kilobytes <= most });
}

/** These scripts, and all that a browser must fetch before it can run them. */
function withImports(scripts: string[]): string[] {
  const found = new Set(scripts);
  for (const file of found) {
    for (const { path, when } of importsOf(file, readFileSync(join(DIST, file), "utf8")))
      if (when === "start") found.add(posix.join(posix.dirname(file), path!));
  }
  return [...found];
}

test("the installed size", () => {
  const { esmodules, styles } = readJson(join(DIST, "system.json"));
  reportSize("JavaScript at start-up, gzip", withImports(esmodules), 100);
  reportSize(
    "JavaScript in all, gzip",
    filesIn(DIST).filter((file) => file.endsWith(".mjs")),
    119,
  );
  reportSize(
    "CSS, gzip",
    styles.map((style) => style.src ?? style),
    12,
  );
});
