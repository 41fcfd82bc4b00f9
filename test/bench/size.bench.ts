import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, readJson } from "../../tools/project.mjs";
import { test } from "../support/index.ts";
import { report } from "./figures.ts";

function reportSize(what: string, files: string[], most: number): void {
  const kilobytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length / 1000,
    0,
  );
  report({ what, measured: `${kilobytes.toFixed(1)} kB`, target: `≤ ${most} kB`, holds: kilobytes <= most });
}

test("the installed size", () => {
  const { esmodules, styles } = readJson(join(DIST, "system.json"));
  reportSize("installed JavaScript, gzip", esmodules, 60);
  reportSize(
    "installed CSS, gzip",
    styles.map((style) => style.src ?? style),
    10,
  );
});
