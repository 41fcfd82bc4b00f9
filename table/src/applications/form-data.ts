import type { Data, Loose } from "../core/loose.ts";

function cast(field: Loose, value: Loose): unknown {
  const type = field.dataset.dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String");
  if (value === null || type === "String") return value;
  if (Array.isArray(value)) return value.map((entry) => cast(field, entry));
  if (type === "Number") return value === "" ? null : Number(value);
  return type === "Boolean" ? value === "true" : JSON.parse(value);
}

function valueOf(field: Loose): unknown {
  if (field.type === "checkbox")
    return field.hasAttribute("value") ? cast(field, field.checked ? field.value : null) : field.checked;
  if (field.type === "select-multiple")
    return cast(
      field,
      Array.from(field.selectedOptions, ({ value }: Data) => value),
    );
  return cast(field, field.value);
}

/** A form's values by flat name. Disabled fields are left out, and repeated names give an array. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super();
    const fields = [
      ...form.querySelectorAll<Loose>("[name]:is(input, select, textarea, prose-mirror):not(:disabled)"),
    ];
    for (const [name, named] of Map.groupBy(fields, (field): string => field.getAttribute("name"))) {
      if (named[0].type === "radio")
        this.object[name] = cast(named[0], named.find(({ checked }) => checked)?.value ?? null);
      else this.object[name] = named.length > 1 ? named.map(valueOf) : valueOf(named[0]);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[String(image.dataset.edit)] = image.getAttribute("src");
    }
    for (const [name, value] of Object.entries(this.object)) this.set(name, value);
  }
}
