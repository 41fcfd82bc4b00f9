// The compendium of Twist ideas: one Item for each Category and language.
import { z } from "zod";
import { FORMAT, MANIFEST, Pack } from "./pack.mjs";
import { rules, wordsIn } from "./rules.mjs";
import { readSource, text } from "./sources.mjs";

const LISTS = [...rules.TWIST_KINDS, ...Object.values(rules.MAJOR_LISTS)];
const GROUPS = /** @type {const} */ (["general", ...rules.CATEGORIES]);

const ideas = z.array(text.regex(/^.*$/, "An idea is one line.")).transform((lines) => lines.join("\n"));
const sixLists = z.strictObject(rules.byId(LISTS, () => ideas));
const TWISTS = z.strictObject({ ...rules.byId(GROUPS, () => sixLists), twists: text });

/** @param {import("./pack.mjs").Sources} sources */
export function twistsPack({ folder, icons }) {
  const pack = new Pack("twists", "Item");
  const tintOf = (/** @type {string} */ group) => (group === "general" ? "twists" : group);
  const pictures = rules.byId(GROUPS, (group) => icons.add(`twists ${group}`, "whirlwind", tintOf(group)));
  for (const { lang: language, name: folderName } of MANIFEST.languages) {
    const { twists, ...groups } = readSource(folder, `twists/${language}`, TWISTS);
    const label = wordsIn(language);
    for (const group of GROUPS) {
      const category = group === "general" ? "" : group;
      pack.add({
        name: `${category ? label("Category", category) : label("Ideas", group)} (${twists})`,
        type: "twists",
        img: pictures[group],
        folder: pack.folder(folderName, icons.tint("twists")),
        system: { format: FORMAT, category, language, replaces: true, ...groups[group] },
        effects: [],
      });
    }
  }
  return pack;
}
