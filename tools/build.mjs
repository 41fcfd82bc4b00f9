import { existsSync } from "node:fs";
import { buildLibrary } from "./build/library.mjs";
import { buildSystem } from "./build/system.mjs";
import { main } from "./command.mjs";
import { DIST, inProject, Problem } from "./project.mjs";
import { runPackage } from "./run.mjs";

const packsBuilder = "./packs/build.mjs";
/** @type {Record<string, [string, () => unknown]>} */
const PARTS = {
  system: ["src/main.ts", () => buildSystem(DIST)],
  packs: ["tools/packs/build.mjs", async () => (await import(packsBuilder)).buildPacks(DIST)],
  table: [
    "table/vite.config.mjs",
    () => {
      if (!runPackage("vite", ["vite", "build", "--config", "table/vite.config.mjs", "--logLevel", "warn"]))
        throw new Problem("The table did not build.");
    },
  ],
  lib: ["src/rules/index.ts", buildLibrary],
};

await main(async (args) => {
  for (const name of args.length ? args : Object.keys(PARTS)) {
    const part = PARTS[name];
    if (!part) throw new Problem(`There is no part "${name}".`);
    if (!existsSync(inProject(part[0]))) console.log(`Left out ${name}: there is no ${part[0]} yet.`);
    else {
      await part[1]();
      console.log(`Built ${name}.`);
    }
  }
});
