import { Pack } from "./pack.mjs";
import { named, readSource, text } from "./sources.mjs";

const MACROS = named({ call: text.regex(/^[a-z][A-Za-z]*$/) });

/** @param {import("./pack.mjs").Sources} sources */
export function macrosPack({ folder, icons }) {
  const pack = new Pack("macros", "Macro");
  for (const [name, { icon, call }] of Object.entries(readSource(folder, "macros", MACROS))) {
    pack.add({
      name,
      type: "script",
      scope: "global",
      img: icons.add(`macro ${name}`, icon, "macro"),
      command: `await game.system.api.${call}();`,
    });
  }
  return pack;
}
