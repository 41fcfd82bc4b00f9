import { cp, mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";

/** @typedef {Record<string, any>} Stored A document as a pack stores it. */
/** @typedef {{ documents: Stored[], folders: Stored[] }} Pack */

/**
 * Makes a reader of a system's compendiums, which reads them again only after a rebuild.
 * @param {string} system The folder that holds system.json.
 * @returns {() => Promise<string>} JSON: pack name to its documents and folders.
 */
export function packReader(system) {
  /** @type {{ stamp: string, json: string } | undefined} */
  let latest;
  return async () => {
    const manifest = JSON.parse(await readFile(join(system, "system.json"), "utf8"));
    /** @type {{ name: string, path?: string }[]} */
    const packs = manifest.packs ?? [];
    const folders = packs.map((pack) => join(system, pack.path ?? `packs/${pack.name}`));
    const stamp = (await Promise.all(folders.map(stampOf))).join();
    if (latest?.stamp !== stamp) {
      const contents = await Promise.all(folders.map(readPack));
      const byName = Object.fromEntries(packs.map((pack, index) => [pack.name, contents[index]]));
      latest = { stamp, json: JSON.stringify(byName) };
    }
    return latest.json;
  };
}

/** @param {string} folder */
async function stampOf(folder) {
  const files = await Promise.all((await readdir(folder)).map((file) => stat(join(folder, file))));
  return [folder, ...files.map((file) => file.mtimeMs)].join();
}

/**
 * LevelDB locks and rewrites the folder that it opens, so it gets a copy.
 * @param {string} folder
 * @returns {Promise<Pack>}
 */
async function readPack(folder) {
  const copy = await mkdtemp(join(tmpdir(), "practice-table-"));
  try {
    await cp(folder, copy, { recursive: true });
    /** @type {ClassicLevel<string, Stored>} */
    const database = new ClassicLevel(copy, { valueEncoding: "json", createIfMissing: false });
    try {
      return assemble(new Map(await database.iterator().all()));
    } finally {
      await database.close();
    }
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/**
 * Puts each embedded document (`!actors.items!<actor>.<item>`) where its parent lists its id.
 * @param {Map<string, Stored>} entries
 * @returns {Pack}
 */
function assemble(entries) {
  /** @type {Pack} */
  const pack = { documents: [], folders: [] };
  for (const [key, stored] of entries) {
    const [collections, ids] = key
      .split("!")
      .slice(1)
      .map((part) => part.split("."));
    if (!collections || !ids) continue;
    if (collections.length === 1) {
      (collections[0] === "folders" ? pack.folders : pack.documents).push(stored);
      continue;
    }
    const field = String(collections.pop());
    const id = ids.pop();
    const siblings = entries.get(`!${collections.join(".")}!${ids.join(".")}`)?.[field];
    if (siblings?.includes(id)) siblings[siblings.indexOf(id)] = stored;
  }
  return pack;
}
