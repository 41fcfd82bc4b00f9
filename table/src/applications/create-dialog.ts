import { h } from "../core/dom.ts";
import { label } from "../core/i18n.ts";
import type { Data } from "../core/loose.ts";
import { CONFIG } from "../core/state.ts";
import { ask, formGroup } from "./dialog.ts";

export async function askNameAndType(Class: Data, data: Data, only?: string[]): Promise<Data | null> {
  const { documentName, TYPES = [] } = Class;
  const types: string[] = TYPES.filter((type: string) => type !== "base" && (!only || only.includes(type)));
  if (only && !types.length) throw new Error(`createDialog was given no valid ${documentName} type.`);
  const nameOf = (type?: string) => (type ? label(CONFIG[documentName].typeLabels[type]) : documentName);
  const options = types.map((type) =>
    h("option", { value: type, selected: type === data.type }, nameOf(type)),
  );
  const title = `Create ${documentName}`;
  const chosen = await ask(
    title,
    title,
    formGroup("Name", h("input", { type: "text", name: "name", value: data.name, autofocus: true })),
    types.length > 0 && formGroup("Type", h("select", { name: "type" }, options)),
  );
  return chosen && { ...chosen, name: chosen.name.trim() || nameOf(chosen.type) };
}
