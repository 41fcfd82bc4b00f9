import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { lookAt, Problem, readJson } from "../project.mjs";

/** @typedef {{ platform: string, env: Record<string, string | undefined>, home: string }} Machine */

const HINT = 'Give --data PATH, where PATH is the "User Data Path" in Foundry\'s configuration.';

/**
 * Finds where Foundry keeps its game systems. The folder itself may not exist yet.
 * @param {string} [chosen] the user data folder, if the user named one
 * @param {Machine} [machine]
 */
export function findSystemsFolder(
  chosen,
  machine = { platform: process.platform, env: process.env, home: homedir() },
) {
  return join(chosen ? checkChosen(chosen) : search(usualPlaces(machine)), "Data", "systems");
}

/** @param {Machine} machine */
function usualPlaces({ platform, env, home }) {
  if (platform === "win32") return [join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  const parents = [env.XDG_DATA_HOME, join(home, ".local", "share"), home, "/local"];
  return parents.flatMap((parent) => (parent ? join(parent, "FoundryVTT") : []));
}

/** @param {string[]} places */
function search(places) {
  for (const place of places) {
    // A moved data folder leaves its old Data behind, so the setting comes first.
    const found = movedTo(place) ?? (hasData(place) && place);
    if (found) return found;
  }
  const list = places.map((place) => `  ${place}\n`).join("");
  throw new Problem(
    `Foundry's data folder was not found in:\n${list}Start Foundry once, so that it makes one. Or: ${HINT}`,
  );
}

/** @param {string} folder */
function checkChosen(folder) {
  if (!isFolder(folder)) throw new Problem(`There is no folder ${folder}. ${HINT}`);
  // Here Data comes before the setting, which may be a path inside a container.
  if (hasData(folder)) return folder;
  if (basename(folder) === "Data") return dirname(folder);
  if (basename(folder) === "systems" && basename(dirname(folder)) === "Data") return dirname(dirname(folder));
  // An empty folder is one that Foundry has yet to fill, such as a new server's.
  if (readdirSync(folder).length === 0) return folder;
  const moved = movedTo(folder);
  if (moved) return moved;
  throw new Problem(`${folder} is not Foundry's data folder: there is no "Data" in it. ${HINT}`);
}

/**
 * Where Foundry's settings in this folder say that the data is.
 * @param {string} folder
 */
function movedTo(folder) {
  const file = join(folder, "Config", "options.json");
  const dataPath = lookAt(file)?.isFile() && readJson(file)?.dataPath;
  if (!dataPath || typeof dataPath !== "string") return undefined;
  const moved = resolve(folder, dataPath);
  if (hasData(moved)) return moved;
  throw new Problem(`${file} says that Foundry's data is in ${moved}, but there is no "Data" there. ${HINT}`);
}

/** @param {string} folder */
const hasData = (folder) => isFolder(join(folder, "Data"));

/** @param {string} path */
const isFolder = (path) => lookAt(path)?.isDirectory() ?? false;
