import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { filesIn, ID, Problem, readJson } from "../project.mjs";

/**
 * The parts of system.json that name files.
 * @typedef {object} Manifest
 * @property {string[]} [esmodules]
 * @property {(string | { src: string })[]} [styles]
 * @property {{ path: string }[]} [languages]
 * @property {{ name: string, path?: string }[]} [packs]
 */

/**
 * Writes the two files that Foundry's installer reads: the manifest, and the zip that it points to.
 * @param {string} system a built system
 * @param {string} out
 * @param {{ manifest: string, download: string }} urls
 * @returns {string[]} the files written
 */
export function writeRelease(system, out, urls) {
  const manifest = { ...readJson(join(system, "system.json")), ...urls };
  const missing = filesNamedBy(manifest).filter((file) => !existsSync(join(system, file)));
  if (missing.length) throw new Problem(`system.json names what the build lacks: ${missing.join(", ")}.`);

  const manifestBytes = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  const files = Object.fromEntries(filesIn(system).map((file) => [file, readFileSync(join(system, file))]));
  // Foundry looks for updates at the address in the installed copy, so the zip's manifest needs the URLs too.
  const zip = zipSync({ ...files, "system.json": manifestBytes }, { level: 9 });

  mkdirSync(out, { recursive: true });
  return Object.entries({ [`${ID}.zip`]: zip, "system.json": manifestBytes }).map(([name, bytes]) => {
    writeFileSync(join(out, name), bytes);
    return join(out, name);
  });
}

/** @param {Manifest} manifest */
function filesNamedBy({ esmodules = [], styles = [], languages = [], packs = [] }) {
  return [
    ...esmodules,
    ...styles.map((style) => (typeof style === "string" ? style : style.src)),
    ...languages.map(({ path }) => path),
    ...packs.map(({ name, path = `packs/${name}` }) => path),
  ];
}
