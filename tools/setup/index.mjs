import { existsSync } from "node:fs";
import { inProject, Problem } from "../project.mjs";
import { run } from "../run.mjs";
import { installPackages, missingPackage } from "./packages.mjs";
import { isStale } from "./stamps.mjs";

/** Set-up reports on standard error, because `npm pack` prints its result on standard output. */
const ON_STDERR = /** @satisfies {import("node:child_process").SpawnSyncOptions} */ ({
  stdio: ["ignore", 2, 2],
});

/**
 * Installs and builds whatever is missing or stale. Nothing that this file imports needs a package.
 * @param {import("./stamps.mjs").Part[]} parts the parts of the build that the caller needs
 */
export function setUp(parts) {
  // The npm package comes built, without sources.
  if (!existsSync(inProject("src"))) return;

  checkNode(process.versions.node);
  const missing = missingPackage();
  if (missing) {
    console.error(`Installing packages (${missing} is missing or out of date)…`);
    installPackages(ON_STDERR);
  }

  const stale = parts.filter((part) => isStale(part));
  if (stale.length && !run(process.execPath, [inProject("tools/build.mjs"), ...stale], ON_STDERR)) {
    throw new Problem("The build failed: see the message above.");
  }
}

/** @param {string} version */
export function checkNode(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  // Vite's own range.
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new Problem(`This is Node ${version}. The build needs Node 20.19 or a later 20, or 22.12 or later.`);
}
