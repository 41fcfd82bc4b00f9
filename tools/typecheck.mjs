import { existsSync } from "node:fs";
import { main } from "./command.mjs";
import { inProject, Problem } from "./project.mjs";
import { runPackage } from "./run.mjs";

/** Each folder is checked against only the globals that exist where it runs. */
const PROJECTS = new Map([
  ["rules", "src/rules/tsconfig.json"],
  ["import", "src/import/tsconfig.json"],
  ["src", "tsconfig.json"],
  ["table", "table/tsconfig.json"],
  ["tools", "tools/tsconfig.json"],
]);
/** @type {Record<string, string>} */
const ENTRIES = { rules: "src/rules/index.ts", import: "src/import/index.ts", src: "src/main.ts" };

await main((args) => {
  const names = args.length ? args : [...PROJECTS.keys()];
  const failed = names.filter((name) => {
    const project = PROJECTS.get(name);
    if (!project)
      throw new Problem(`There is no "${name}" to check. Choose from: ${[...PROJECTS.keys()].join(", ")}.`);
    if (!args.length && !existsSync(inProject(ENTRIES[name] ?? project)))
      return console.log(`Left out ${name}: not there yet.`);
    return !runPackage("typescript", ["tsc", "--project", project]);
  });
  if (failed.length) throw new Problem(`Type errors in: ${failed.join(", ")}.`);
});
