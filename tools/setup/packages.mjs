import { existsSync } from "node:fs";
import { join } from "node:path";
import { Problem, readJson, ROOT } from "../project.mjs";
import { runNpm } from "../run.mjs";

/**
 * The first package that is not installed at the version in the lockfile.
 * @param {string} [root]
 * @returns {string | undefined} its name
 */
export function missingPackage(root = ROOT) {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson(join(root, "package-lock.json")).packages;
  const missing = Object.entries(locked).find(([folder, { version, optional }]) => {
    // Optional packages are mostly binaries for other platforms.
    if (!folder || optional) return false;
    const file = join(root, folder, "package.json");
    return !existsSync(file) || readJson(file).version !== version;
  });
  // npm writes this file last, so an interrupted install lacks it.
  const finished = existsSync(join(root, "node_modules", ".package-lock.json"));
  return finished ? missing?.[0].split("node_modules/").at(-1) : "node_modules";
}

/** @param {import("node:child_process").SpawnSyncOptions} options */
export function installPackages(options) {
  // The settings of the npm that started us are inherited, such as those of `npm pack --dry-run`.
  const settings = ["--include=dev", "--global=false", "--dry-run=false", "--no-audit", "--no-fund"];
  if (!runNpm(["ci", ...settings], options)) {
    throw new Problem("The packages could not be installed: see npm's message above.");
  }
}
