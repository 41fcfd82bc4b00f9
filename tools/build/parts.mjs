import { existsSync } from "node:fs";
import { DIST, inProject, Problem } from "../project.mjs";
import { runPackage } from "../run.mjs";
import { buildAndStamp } from "../setup/stamps.mjs";
import { buildLibrary } from "./library.mjs";
import { buildSystem } from "./system.mjs";

/** @typedef {import("../setup/stamps.mjs").Part} Part */

const OWED = {
  system: "src/main.ts",
  packs: "tools/packs/build.mjs",
  table: "table/vite.config.mjs",
  lib: "src/rules/index.ts",
};

/** @type {Record<Part, () => unknown>} */
const BUILDERS = {
  system: () => buildSystem(DIST),
  // Loaded only when wanted, because loading it reads the rules and the language files.
  packs: async () => (await import("../packs/build.mjs")).buildPacks(DIST),
  table: buildTable,
  lib: buildLibrary,
};

/** @param {Part[]} parts */
export async function buildParts(parts) {
  for (const part of parts) {
    if (!existsSync(inProject(OWED[part]))) {
      console.log(`Left out ${part}: there is no ${OWED[part]} yet.`);
      continue;
    }
    await buildAndStamp(part, BUILDERS[part]);
    console.log(`Built: ${part}`);
  }
}

function buildTable() {
  if (!runPackage("vite", ["vite", "build", "--config", "table/vite.config.mjs", "--logLevel", "warn"])) {
    throw new Problem("The practice table could not be built: see the errors above.");
  }
}
