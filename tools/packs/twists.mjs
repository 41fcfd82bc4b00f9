// The compendium of Twist ideas: one Item for each Category and language.
import { z } from "zod";
import { FORMAT, MANIFEST, Pack } from "./pack.mjs";
import { rules, wordsIn } from "./rules.mjs";
import { readSource, text } from "./sources.mjs";

const LISTS = [...rules.TWIST_KINDS, ...Object.values(rules.MAJOR_LISTS)];
const GROUPS = ["general", ...rules.CATEGORIES];

const ideas = z.array(text.regex(/^.*$/, "An idea is one line.")).transform((lines) => lines.join("\n"));
const TWISTS = z.record(z.enum(GROUPS), z.strictObject(rules.byId(LISTS, () => ideas)));

/** @param {import("./pack.mjs").Sources} sources */
export function twistsPack({ folder, icons }) {
  const pack = new Pack("twists", "Item");
  const tintOf = (/** @type {string} */ group) => (group === "general" ? "twists" : group);
  const pictures = rules.byId(GROUPS, (group) => icons.add(`twists ${group}`, "whirlwind", tintOf(group)));
  for (const { lang: language, name: folderName } of MANIFEST.languages) {
    const label = wordsIn(language);
    for (const [group, lists] of Object.entries(readSource(folder, `twists/${language}`, TWISTS))) {
      const category = group === "general" ? "" : group;
      pack.add({
        name: `${label("Outcome", "twist")}: ${category ? label("Category", category) : label("Ideas", group)}`,
        type: "twists",
        img: pictures[group],
        folder: pack.folder(folderName, icons.tint("twists")),
        system: { format: FORMAT, category, language, replaces: true, ...lists },
        effects: [],
      });
    }
  }
  return pack;
}
