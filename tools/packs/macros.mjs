import { Pack } from "./pack.mjs";
import { named, readSource, text } from "./sources.mjs";

const MACROS = named({ call: text.regex(/^[a-z][A-Za-z]*$/) });

/** Foundry refuses a macro without an author. The id need not be that of any user. */
const AUTHOR = "legendAndEdge000";

/** @param {import("./pack.mjs").Sources} sources */
export function macrosPack({ folder, icons }) {
  const pack = new Pack("macros", "Macro");
  for (const [name, { icon, call }] of Object.entries(readSource(folder, "macros", MACROS))) {
    pack.add({
      name,
      type: "script",
      scope: "global",
      author: AUTHOR,
      img: icons.add(`macro ${name}`, icon, "macro"),
      command: `await game.system.api.${call}();`,
    });
  }
  return pack;
}
