import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn, ID, ROOT } from "../project.mjs";

/** What each part of the build is made from, and what shows that it is there. */
const PARTS = {
  system: {
    sources: ["src", "styles", "templates", "lang", "system.json", "LICENSE", "vite.config.mjs"],
    products: [
      "dist/system.json",
      `dist/${ID}.mjs`,
      "dist/scripts",
      `dist/${ID}.css`,
      "dist/templates",
      "dist/lang",
    ],
  },
  packs: {
    sources: [
      "packs",
      "tools/packs",
      "src",
      "lang",
      "system.json",
      "styles/core/reference.css",
      "styles/core/paper.css",
      "styles/core/fonts.css",
      "fonts",
      "CREDITS.md",
    ],
    products: ["dist/packs", "dist/icons", "dist/fonts"],
  },
  table: { sources: ["table"], products: ["build/table/index.html", "build/headless/table.js"] },
  lib: {
    sources: ["src", "library", "tsconfig.lib.json"],
    products: ["build/lib/library/rules.js", "build/lib/library/import.js"],
  },
};

const SOURCES_OF_ALL = ["package.json", "package-lock.json", "tsconfig.base.json", "tools/build"];

/** @typedef {keyof typeof PARTS} Part */

export const ALL_PARTS = /** @type {Part[]} */ (Object.keys(PARTS));

/**
 * A hash of a part's sources. File times would miss a deleted file, and mean nothing after a checkout.
 * @param {Part} part
 */
export function fingerprint(part, root = ROOT) {
  const hash = createHash("sha256");
  for (const source of [...SOURCES_OF_ALL, ...PARTS[part].sources]) {
    for (const file of filesIn(root, source))
      hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** @param {Part} part */
export function isStale(part, root = ROOT) {
  const stamp = stampFile(part, root);
  const files = [stamp, ...PARTS[part].products.map((product) => join(root, product))];
  return !files.every(existsSync) || readFileSync(stamp, "utf8") !== fingerprint(part, root);
}

/**
 * Builds a part and records what from. A build that fails or is interrupted leaves the part stale.
 * @param {Part} part
 * @param {() => unknown} build
 */
export async function buildAndStamp(part, build, root = ROOT) {
  const stamp = stampFile(part, root);
  const sources = fingerprint(part, root);
  rmSync(stamp, { force: true });
  await build();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, sources);
}

/**
 * @param {Part} part
 * @param {string} root
 */
const stampFile = (part, root) => join(root, "build", "stamps", part);
