import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inProject, Problem } from "../project.mjs";
import { charactersPack, opponentsPack, runnersPack } from "./actors.mjs";
import { adventuresPack } from "./adventures.mjs";
import { compile } from "./compile.mjs";
import { Icons } from "./icons.mjs";
import { conditionsPack, flawsPack, gearPack, skillsPack, tricksPack, weaponsPack } from "./items.mjs";
import { lifePack } from "./life.mjs";
import { macrosPack } from "./macros.mjs";
import { magicPack } from "./magic.mjs";
import { hostsPack, matrixPack } from "./matrix.mjs";
import { MANIFEST } from "./pack.mjs";
import { referencePack } from "./reference/pages.mjs";
import { twistsPack } from "./twists.mjs";
import { vehiclesPack } from "./vehicles.mjs";

/**
 * Writes the compendiums, their icons, the fonts, the credits and the stylesheets for printing.
 * @param {string} dist
 * @param {string} [folder] of the sources
 */
export async function buildPacks(dist, folder = inProject("packs")) {
  // Everything is read before anything is written, so a mistake in a source leaves the last build whole.
  const icons = new Icons(folder);
  const packs = readPacks({ folder, icons });
  checkManifest(packs);

  for (const pack of packs) await compile(pack, join(dist, "packs", pack.name));
  for (const name of readdirSync(join(dist, "packs"))) {
    if (!packs.some((pack) => pack.name === name)) rmSync(join(dist, "packs", name), { recursive: true });
  }

  rmSync(join(dist, "icons"), { recursive: true, force: true });
  mkdirSync(join(dist, "icons"));
  for (const [name, svg] of icons.files) writeFileSync(join(dist, "icons", name), svg);
  cpSync(inProject("fonts"), join(dist, "fonts"), { recursive: true });
  copyFileSync(inProject("CREDITS.md"), join(dist, "CREDITS.md"));
  copyFileSync(inProject("styles/core/reference.css"), join(dist, "reference.css"));
  const paper = ["fonts", "paper"].map((name) => readFileSync(inProject(`styles/core/${name}.css`), "utf8"));
  writeFileSync(join(dist, "paper.css"), paper.join("\n"));
}

/** @param {import("./pack.mjs").Sources} sources */
function readPacks(sources) {
  const weapons = weaponsPack(sources);
  const items = {
    skills: skillsPack(sources),
    tricks: tricksPack(sources),
    flaws: flawsPack(sources),
    conditions: conditionsPack(sources),
    weapons,
    gear: gearPack(sources),
    magic: magicPack(sources, weapons),
    matrix: matrixPack(sources),
    life: lifePack(sources),
  };
  const stock = { ...items, vehicles: vehiclesPack(sources, items) };
  const packs = [
    ...Object.values(stock),
    charactersPack(sources, items),
    runnersPack(sources, stock),
    opponentsPack(sources, stock),
    hostsPack(sources),
    twistsPack(sources),
    macrosPack(sources),
    referencePack(sources),
  ];
  return [...packs, adventuresPack(sources, packs)];
}

/** @param {import("./pack.mjs").Pack[]} packs */
function checkManifest(packs) {
  /** @param {{ name: string, type: string }[]} list */
  const summary = (list) =>
    list
      .map(({ name, type }) => `${name} (${type})`)
      .sort()
      .join(", ");
  if (summary(MANIFEST.packs) !== summary(packs))
    throw new Problem(`system.json must list exactly these packs: ${summary(packs)}.`);
}
