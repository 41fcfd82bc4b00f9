// Reads a complex form. One that the system knows gets its effect, and the file's Fading wins.
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import type { FileEntry } from "../../../import/readers/json-node.ts";
import { entryName, readableId } from "../../../import/readers/names.ts";
import { figuresAfter } from "../../../import/readers/prose.ts";
import { gameTerm } from "../../../import/readers/remarks.ts";
import { attributeIn, formNamed } from "./names.ts";
import type { FormItem } from "./types.ts";

export function readForm(builder: RunnerBuilder, { entry, data }: FileEntry): FormItem {
  const id = data.at("genesisID", "id").text;
  const name = entryName(entry) || readableId(id) || "?";
  const effect = [name, id, entry.at("name").text].map(formNamed).find(Boolean) ?? "";
  // Generators write 0 for what they have not worked out.
  const stated = data.at("fading").number || figuresAfter(name, "Fading(?: Value)?|FV|Schwund(?:wert)?")[0];
  const fading = stated ? builder.integer(name, stated, 1) : null;
  // A bare S is "sofort" in German too, but far more forms are sustained than instant.
  const isSustained = !effect && /^(s$|sus|a$|aufrecht)/.test(data.at("duration").id);
  const attribute = effect.endsWith("fusion") ? attributeIn(`${data.at("choice").text} ${name} ${id}`) : "";
  const key = builder.keyFor("complexForm", effect ? `${effect} ${attribute}` : id || name);
  if (!stated) builder.unstated.add(`${key} fading`);
  if (!effect) builder.report("unknownForms", name);
  if (!effect && !stated) builder.report("absent", name, [gameTerm("Import.Term.fading")]);
  return { key, type: "complexForm", name, system: { effect, fading, isSustained, attribute } };
}
