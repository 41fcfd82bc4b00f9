// Draws an Item's fields from its schema, with Foundry's own form groups. A new field is on the sheet with no more ado.
import { fieldView, type Option } from "../forms/fields.ts";
import { elementId } from "../foundry/applications.ts";
import { storedDataOf, typeOf } from "../foundry/documents.ts";
import { schemaOf, type SchemaEntry } from "../foundry/fields.ts";
import { t } from "../foundry/language.ts";
import { itemTypeOf } from "../games.ts";
import { withoutBlanks } from "../rules/common.ts";

/** What a field's type cannot tell. No field has `choices`, so a select gets its options here. */
export interface FieldLook {
  /** By default `LE.Field.<name>`. */
  label?: string;
  hint?: string;
  options?: readonly Option[];
  isHidden?: boolean;
  /** It takes a whole row. A list always does. */
  isWide?: boolean;
  /** A large number, which may be typed as "12,000". */
  isAmount?: boolean;
}

export const HIDDEN: FieldLook = { isHidden: true };

/** Every Item has these, and its sheet has other places for them. */
const DRAWN_ELSEWHERE = ["format", "description", "active", "modifiers"];

/** Each field that is no group, by its path. */
const leavesOf = (fields: Record<string, SchemaEntry>, prefix = ""): [string, SchemaEntry][] =>
  Object.entries(fields).flatMap(([name, entry]) =>
    entry.fields ? leavesOf(entry.fields, `${prefix}${name}.`) : [[prefix + name, entry]],
  );

/** A select would show its first option for a value that it lacks, such as a newer release's, and then save that. */
const withStored = (options: readonly Option[], value: unknown): Option[] =>
  options.some((option) => option.value === value)
    ? [...options]
    : [...options, { value: String(value), label: String(value) || "–" }];

function formGroup(
  entry: SchemaEntry,
  name: string,
  value: unknown,
  look: FieldLook & { label: string },
  sheetId: string,
): string {
  const { label, hint, options, isWide } = look;
  const group = entry.toFormGroup(
    {
      label,
      hint: hint || undefined,
      classes: withoutBlanks(["le-field", !isWide && "half", typeof value === "boolean" && "le-tick"]),
    },
    {
      name,
      value,
      ...(options && { options: withStored(options, value), blank: false }),
      // A whole number with limits would otherwise be a slider.
      ...(typeof value === "number" && { type: "number" }),
    },
  );
  // Foundry's own ids have dots, by which it cannot find the focused field again after a redraw.
  const id = elementId(sheetId, name);
  group.querySelector("[name]")?.setAttribute("id", id);
  group.querySelector("label")?.setAttribute("for", id);
  return group.outerHTML;
}

/** The `fields` of templates/core/sheets/item.hbs. They show what is stored. */
export function schemaFormView(item: Item, sheetId: string): object[] {
  const looks = itemTypeOf(typeOf(item))?.looks?.(item) ?? {};
  const { system } = storedDataOf(item);
  return leavesOf(schemaOf(item.system))
    .filter(([path]) => !DRAWN_ELSEWHERE.includes(path) && !looks[path]?.isHidden)
    .map(([path, entry]) => {
      const look = { ...looks[path], label: looks[path]?.label ?? t(`Field.${path}`) };
      const [name, value] = [`system.${path}`, foundry.utils.getProperty(system, path)];
      // Foundry has no input for a list, so that is drawn as our dialogs draw one.
      if (Array.isArray(value)) return fieldView({ ...look, kind: "checks", name }, value, sheetId);
      if (look.isAmount) return fieldView({ ...look, kind: "amount", name, half: true }, value, sheetId);
      return { html: formGroup(entry, name, value, look, sheetId) };
    });
}
