import { accessSync, constants, statSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { posix, win32 } from "node:path";
import { Problem } from "./project.mjs";

/**
 * What the search asks of a computer.
 * @typedef {object} Machine
 * @property {string} platform
 * @property {Record<string, string | undefined>} env
 * @property {string} home
 * @property {(file: string) => boolean} isProgram
 * @property {() => string} playwrightBrowser where Playwright puts its own Chromium
 */

const COMMANDS = [
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chromium-browser",
  "chrome",
  "microsoft-edge",
  "microsoft-edge-stable",
  "msedge",
];

/** @type {Machine} */
const THIS_MACHINE = {
  platform: process.platform,
  env: process.env,
  home: homedir(),
  isProgram(file) {
    try {
      accessSync(file, constants.X_OK);
      return statSync(file).isFile();
    } catch {
      return false;
    }
  },
  // Loaded late: this file is imported before the packages are installed.
  playwrightBrowser: () => createRequire(import.meta.url)("@playwright/test").chromium.executablePath(),
};

/**
 * Finds Chrome, Chromium or Edge: the LEGEND_BROWSER setting, PATH, the usual places, then Playwright's own.
 * @param {Machine} [machine]
 * @returns {string | undefined} the program's path
 */
export function findBrowser(machine = THIS_MACHINE) {
  const { env, isProgram } = machine;
  if (env.LEGEND_BROWSER) {
    const chosen = [env.LEGEND_BROWSER, ...onPath(env.LEGEND_BROWSER, machine)].find(isProgram);
    if (chosen) return chosen;
    throw new Problem(
      `LEGEND_BROWSER is "${env.LEGEND_BROWSER}", which is not a program. ` +
        "Set it to the path of Chrome, Chromium or Edge, or unset it.",
    );
  }
  const places = [...COMMANDS.flatMap((command) => onPath(command, machine)), ...usualPlaces(machine)];
  return places.find(isProgram) ?? [machine.playwrightBrowser()].find(isProgram);
}

/**
 * @param {string} command
 * @param {Machine} machine
 */
function onPath(command, { platform, env }) {
  const [path, file] = platform === "win32" ? [win32, `${command}.exe`] : [posix, command];
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, file));
}

/** @param {Machine} machine */
function usualPlaces({ platform, env, home }) {
  if (platform === "win32") {
    const folders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
    return [
      "Google/Chrome/Application/chrome.exe",
      "Chromium/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ].flatMap((program) => folders.flatMap((folder) => (folder ? win32.join(folder, program) : [])));
  }
  if (platform === "darwin") {
    return ["Google Chrome", "Chromium", "Microsoft Edge"].flatMap((name) =>
      ["", home].map((folder) => `${folder}/Applications/${name}.app/Contents/MacOS/${name}`),
    );
  }
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge"];
}
