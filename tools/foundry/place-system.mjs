import fs from "node:fs";
import { dirname, join } from "node:path";
import { ID, Problem, readJson, reasonOf } from "../project.mjs";

/**
 * Refuses to go on unless `target` is free, or is an installed copy of this system or a link to one.
 * @param {string} target
 */
export function checkReplaceable(target) {
  // Also true of a link to nothing, as when a linked checkout has been deleted.
  if (!fs.existsSync(target)) return;
  const isLink = fs.lstatSync(target).isSymbolicLink();
  const names = fs.statSync(target).isDirectory() ? fs.readdirSync(target) : undefined;
  if (names?.length === 0) return;

  const advice = "Move it away, then install again. Nothing was changed.";
  if (!holdsThisSystem(target)) throw new Problem(`${target} exists and is not Legend & Edge. ${advice}`);
  // A clone has our system.json too, and may hold somebody's work.
  if (!isLink && names?.some((name) => [".git", "package.json"].includes(name))) {
    throw new Problem(`${target} holds source code, not an installed system. ${advice}`);
  }
}

/** @param {string} folder */
function holdsThisSystem(folder) {
  try {
    return readJson(join(folder, "system.json")).id === ID;
  } catch {
    return false;
  }
}

/**
 * Puts the system at `target`. The new one is made whole beside it, and only then takes the old one's place.
 * @param {string} system
 * @param {string} target
 * @param {{ link?: boolean }} [options]
 */
export function placeSystem(system, target, { link = false } = {}) {
  checkReplaceable(target);
  let bench;
  try {
    fs.mkdirSync(dirname(target), { recursive: true });
    bench = fs.mkdtempSync(join(dirname(target), `.${ID}-`));
    const fresh = join(bench, "new");
    // Windows allows a junction without administrator rights. Elsewhere it is a plain link.
    if (link) fs.symlinkSync(system, fresh, "junction");
    else fs.cpSync(system, fresh, { recursive: true, dereference: true });
    swap(fresh, target, join(bench, "old"));
  } catch (error) {
    throw new Problem(`${failure(error, target)}\n${tidyAfterFailure(bench)}`);
  }
  // This removes links and never follows them.
  fs.rmSync(bench, { recursive: true, maxRetries: 3 });
}

/**
 * @param {string} fresh
 * @param {string} target
 * @param {string} aside
 */
function swap(fresh, target, aside) {
  const isTaken = fs.lstatSync(target, { throwIfNoEntry: false });
  if (isTaken) fs.renameSync(target, aside);
  try {
    fs.renameSync(fresh, target);
  } catch (error) {
    if (isTaken) fs.renameSync(aside, target);
    throw error;
  }
}

/**
 * @param {string | undefined} bench
 * @returns {string} what became of the old install
 */
function tidyAfterFailure(bench) {
  if (bench && fs.readdirSync(bench).includes("old"))
    return `The old install is whole, in ${join(bench, "old")}.`;
  if (bench) fs.rmSync(bench, { recursive: true, maxRetries: 3 });
  return "Nothing was changed.";
}

/**
 * @param {unknown} error
 * @param {string} target
 */
function failure(error, target) {
  const reason = reasonOf(error);
  const advice = /^(EBUSY|EPERM|EACCES)/.test(reason)
    ? "\nClose Foundry, and check that you may write to that folder."
    : "";
  return `Could not install into ${target}: ${reason}${advice}`;
}
