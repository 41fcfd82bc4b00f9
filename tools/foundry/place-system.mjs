import fs from "node:fs";
import { dirname, join } from "node:path";
import { filesIn, ID, lookAt, Problem, readJson, reasonOf } from "../project.mjs";

const SIGNALS = ["SIGINT", "SIGTERM"];

/**
 * Refuses to go on unless `target` is free, or is an installed copy of this system or a link to one.
 * @param {string} target
 */
export function checkReplaceable(target) {
  // Also true of a link to nothing, as when a linked checkout has been deleted.
  if (!lookAt(target)) return;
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
  const manifest = join(folder, "system.json");
  try {
    return Boolean(lookAt(manifest)?.isFile()) && readJson(manifest)?.id === ID;
  } catch (error) {
    // A manifest that cannot be read may well be ours, and the user should hear why.
    if (error instanceof Problem) return false;
    throw error;
  }
}

/**
 * Puts the system at `target`. The new one is made whole beside it, and only then takes the old one's place.
 * @param {string} system
 * @param {string} target
 * @param {{ link?: boolean }} [options]
 * @returns {string[]} a warning for each temporary folder that could not be deleted
 */
export function placeSystem(system, target, { link = false } = {}) {
  checkReplaceable(target);
  // Read first, because copying does not say which folder it could not open.
  filesIn(system);
  const systems = dirname(target);
  let bench;
  // A signal that has a listener waits for this function, and so cannot leave the work half done.
  const wait = () => {};
  for (const signal of SIGNALS) process.on(signal, wait);
  try {
    fs.mkdirSync(systems, { recursive: true });
    bench = fs.mkdtempSync(join(systems, `.${ID}-`));
    const fresh = join(bench, "new");
    // Windows allows a junction without administrator rights. Elsewhere it is a plain link.
    if (link) fs.symlinkSync(system, fresh, "junction");
    else fs.cpSync(system, fresh, { recursive: true, dereference: true });
    for (const folder of [fresh, target]) openUp(folder);
    swap(fresh, target, join(bench, "old"));
    // With those of earlier runs, which were killed or could not delete theirs.
    return benchesIn(systems, bench).flatMap(remove);
  } catch (error) {
    throw new Problem([failure(error, target), ...tidyAfterFailure(bench)].join("\n"));
  } finally {
    for (const signal of SIGNALS) process.off(signal, wait);
  }
}

/**
 * Lets the owner into each folder at or under a path, because a read-only one can be neither moved nor emptied.
 * It follows no link.
 * @param {string} path
 */
function openUp(path) {
  const found = fs.lstatSync(path, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return;
  if (found.uid === process.getuid?.() && (found.mode & 0o700) !== 0o700)
    fs.chmodSync(path, found.mode | 0o700);
  // Another user's folder stops the install here, before anything is moved that could not then be deleted.
  fs.accessSync(path, fs.constants.R_OK | fs.constants.W_OK | fs.constants.X_OK);
  for (const name of fs.readdirSync(path)) openUp(join(path, name));
}

/**
 * The installer's temporary folders, known by their names and by what they hold.
 * @param {string} systems
 * @param {string} own this run's
 */
function benchesIn(systems, own) {
  const others = namesIn(systems)
    ?.filter((name) => new RegExp(`^\\.${ID}-\\w{6}$`).test(name))
    .map((name) => join(systems, name))
    .filter((path) => path !== own && namesIn(path)?.every((name) => name === "new" || name === "old"));
  return [own, ...(others ?? [])];
}

/**
 * @param {string} folder
 * @returns {string[] | undefined} nothing, if it cannot be read
 */
function namesIn(folder) {
  try {
    return fs.readdirSync(folder);
  } catch {
    return undefined;
  }
}

/**
 * Removes links, and never follows them.
 * @param {string} bench
 * @returns {string[]} a warning, if it stays
 */
function remove(bench) {
  try {
    openUp(bench);
    fs.rmSync(bench, { recursive: true, force: true, maxRetries: 3 });
    return [];
  } catch (error) {
    return [`Please delete the temporary folder ${bench}. It could not be removed: ${reasonOf(error)}`];
  }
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
 * @returns {string[]} what became of the old install
 */
function tidyAfterFailure(bench) {
  if (bench && namesIn(bench)?.includes("old"))
    return [`The old install is whole, in ${join(bench, "old")}.`];
  return ["Nothing was changed.", ...(bench ? remove(bench) : [])];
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
