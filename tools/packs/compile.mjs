import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { Problem, reasonOf } from "../project.mjs";

/**
 * Writes one compendium's database, in place of what it held.
 * @param {import("./pack.mjs").Pack} pack
 * @param {string} folder
 */
export async function compile(pack, folder) {
  mkdirSync(folder, { recursive: true });
  // Opened first, because the CLI does not say why a database that Foundry holds would not open.
  await storedKeys(folder);

  // The CLI reads only files, one document to each.
  const scratch = mkdtempSync(join(tmpdir(), "legend-pack-"));
  try {
    for (const document of [...pack.folders, ...pack.documents])
      writeFileSync(join(scratch, `${document._id}.json`), JSON.stringify(document));
    await compilePack(scratch, folder);
  } finally {
    rmSync(scratch, { recursive: true });
  }

  // It also skips what it does not understand, in silence.
  const keys = await storedKeys(folder);
  const missing = pack.keys.filter((key) => !keys.includes(key));
  if (missing.length) throw new Problem(`The ${pack.name} pack was written without ${missing.join(", ")}.`);
}

/** @param {string} folder */
async function storedKeys(folder) {
  const database = new ClassicLevel(folder);
  try {
    await database.open();
  } catch (error) {
    const reason = reasonOf((error instanceof Error && error.cause) || error);
    throw new Problem(
      `Cannot open ${folder}. If Foundry has a world open, return to Setup and build again. (${reason})`,
    );
  }
  try {
    return await database.keys().all();
  } finally {
    await database.close();
  }
}
