// The compendium of contacts, SINs and lifestyles, and those that a ready runner has.
import { z } from "zod";
import { itemPack } from "./items.mjs";
import { count, named, paragraph, readSource, text } from "./sources.mjs";

const FOLDERS = { contact: "Contacts", identity: "SINs", lifestyle: "Lifestyles" };
const rating = count.min(1).max(6);

const LIFE = z.strictObject({
  contact: named({ description: paragraph, trade: text, connection: count.min(1), loyalty: count.min(1) }),
  identity: named({ description: paragraph, rating: rating.default(1), isReal: z.boolean().default(false) }),
  lifestyle: named({ description: paragraph, level: text }),
});

/** A runner's own fields for these. Contacts and SINs are by their own names, and say which entry each is made from. */
export const HELD_LIFE = z.strictObject({
  lifestyle: text,
  contacts: z.record(text, text),
  sins: z.record(text, z.strictObject({ rating, licences: z.array(text) })),
});

/** @param {import("./pack.mjs").Sources} sources */
export function lifePack(sources) {
  const { pack, add } = itemPack("life", "contact", sources);
  const written = readSource(sources.folder, "life", LIFE);
  for (const as of /** @type {const} */ (["contact", "identity", "lifestyle"]))
    for (const [name, entry] of Object.entries(written[as])) add(name, entry, { as, folder: FOLDERS[as] });
  return pack;
}

/**
 * @param {import("./pack.mjs").Pack} pack
 * @param {z.output<typeof HELD_LIFE>} held
 * @param {string} owner
 */
export function lifeOf(pack, { lifestyle, contacts, sins }, owner) {
  const blank = pack.copy("Solid Fake SIN", owner);
  return [
    pack.copy(lifestyle, owner),
    ...Object.entries(contacts).map(([name, entry]) => ({ ...pack.copy(entry, owner), name })),
    ...Object.entries(sins).map(([name, sin]) => {
      const licences = sin.licences.map((licence) => ({ name: licence, rating: sin.rating }));
      return { ...blank, name, system: { ...Object(blank.system), ...sin, licences, description: "" } };
    }),
  ];
}
