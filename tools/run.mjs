import { spawnSync } from "node:child_process";
import { inProject, readJson, ROOT } from "./project.mjs";

/**
 * Runs a program in the project's folder, on this terminal.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function run(program, args, options) {
  return spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;
}

/**
 * Runs a command of an installed package with this Node. No shell takes part, so Windows needs no quoting.
 * @param {string} name the package
 * @param {string[]} commandLine the command and its arguments
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runPackage(name, [command = name, ...args], options) {
  const { bin } = readJson(inProject("node_modules", name, "package.json"));
  const script = inProject("node_modules", name, typeof bin === "string" ? bin : bin[command]);
  return run(process.execPath, [script, ...args], options);
}

/**
 * @param {string[]} args plain words, which need no quoting
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runNpm(args, options) {
  // On Windows npm is a batch file, which only a shell can start.
  return run(["npm", ...args].join(" "), [], { ...options, shell: true });
}
