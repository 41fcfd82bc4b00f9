import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inProject, Problem, readJson, ROOT } from "../project.mjs";
import { bundle } from "./bundle.mjs";
import { mergeLanguage, shareNames } from "./languages.mjs";

const COPIED = ["templates", "LICENSE", "system.json"];

/**
 * Writes the installable system, all but its compendiums.
 * @param {string} dist
 * @param {string} [root] the folder of the sources
 */
export async function buildSystem(dist, root = ROOT) {
  checkVersion(root);
  const languages = readdirSync(join(root, "lang"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ code: name, strings: mergeLanguage(join(root, "lang", name)) }));
  shareNames(languages.map(({ strings }) => strings));

  // Only this part's own files: a running Foundry holds the packs beside them open.
  for (const name of ["lang", "scripts", ...COPIED])
    rmSync(join(dist, name), { recursive: true, force: true });

  const configFile = inProject("vite.config.mjs");
  for (const mode of ["production", "styles"]) {
    await bundle({ root, mode, configFile, build: { outDir: dist } });
  }
  mkdirSync(join(dist, "lang"));
  for (const { code, strings } of languages) {
    writeFileSync(join(dist, "lang", `${code}.json`), `${JSON.stringify(strings, null, 2)}\n`);
  }
  for (const name of COPIED) cpSync(join(root, name), join(dist, name), { recursive: true });
}

/** @param {string} root */
function checkVersion(root) {
  const system = readJson(join(root, "system.json")).version;
  const npm = readJson(join(root, "package.json")).version;
  if (system !== npm) {
    throw new Problem(`system.json has version ${system} and package.json has ${npm}. Make them the same.`);
  }
}
