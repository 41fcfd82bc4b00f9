// One control of a dialog or a sheet: how it is described, what its template is given, and how its value is read back.
import { elementId } from "../foundry/applications.ts";
import { byAlphabet, grouped, t, term } from "../foundry/language.ts";
import { certain } from "../rules/common.ts";
import { readFigure } from "../rules/figures.ts";

export interface Option {
  value: string;
  label: string;
  hint?: string;
  /** The heading that it stands under, with its neighbours of the same group. */
  group?: string;
}

/** One control of a dialog or an item sheet, as templates/core/forms/field.hbs draws it. */
export interface FormField {
  name: string;
  /** The options of a `portrait` are pictures, each with its path as its value. An `amount` is a large number, typed as text. */
  kind:
    | "text"
    | "textarea"
    | "search"
    | "number"
    | "amount"
    | "checkbox"
    | "select"
    | "radios"
    | "checks"
    | "file"
    | "portrait";
  label: string;
  hint?: string;
  options?: readonly Option[];
  suggestions?: readonly string[];
  /** In place of the value stored under `name`. */
  value?: unknown;
  /** Takes half a row. */
  half?: boolean;
  /** Goes under "More options". */
  more?: boolean;
  /** A number that may be left blank. */
  optional?: boolean;
  /** A number is whole, and from the first of these to the second. Otherwise its dialog stays open and says why. */
  range?: readonly [least: number, most: number];
  /** Radios drawn as a row of buttons, each with its hint as a second line. */
  segmented?: boolean;
  /** A textarea in which Enter confirms the dialog. Shift and Enter start a new line. */
  isLine?: boolean;
  placeholder?: string;
  /** A list whose label is drawn as a heading, because it is one of several. */
  isHeaded?: boolean;
}

/** A list of fields in which some are left out by `condition && field`. */
export type Fields = (FormField | false | null | undefined | "" | 0)[];

/** Options for ids whose names are `LE.<group>.<id>`; `none` adds a blank one first. */
export const optionsOf = (group: string, ids: readonly string[], none?: string): Option[] => [
  ...(none === undefined ? [] : [{ value: "", label: none }]),
  ...ids.map((value) => ({ value, label: term(group, value) })),
];

/** In the alphabetical order of the user's language. */
export const byLabel = <T extends { label: string }>(listed: readonly T[]): T[] =>
  listed.toSorted((a, b) => byAlphabet(a.label, b.label));

/** As `optionsOf`, for ids that have no order of their own. */
export const sortedOptions = (group: string, ids: readonly string[], none?: string): Option[] => [
  ...optionsOf(group, [], none),
  ...byLabel(optionsOf(group, ids)),
];

/** The values of a field's options that are chosen. */
export const chosenIn = (field: FormField, stored: unknown): string[] =>
  [field.value ?? stored].flat().map(String);

/** Why a field's number will not do, or "". */
export function numberFault(field: FormField, stored: unknown): string {
  const value = field.value ?? stored;
  if (!field.range || (field.optional && value === null)) return "";
  const [least, most] = field.range;
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return "";
  const words = { field: field.label, least, most, value: String(value) };
  return t(Number.isFinite(value) ? "Refusal.range" : "Refusal.noNumber", words);
}

const amountText = (amount: number): string => (Number.isFinite(amount) ? grouped(amount) : "");

export function fieldView(field: FormField, stored: unknown, windowId: string): object {
  const value = field.value ?? stored;
  const chosen = chosenIn(field, stored);
  const id = elementId(windowId, field.name);
  const options = field.options?.map((option, index, all) => ({
    ...option,
    opensGroup: option.group && option.group !== all[index - 1]?.group,
    closesGroup: option.group && option.group !== all[index + 1]?.group,
    // By its value, so that the focus stays with an option when others come and go.
    id: elementId(id, option.value),
    on: chosen.includes(option.value),
  }));
  return {
    ...field,
    [field.kind]: true,
    id,
    value: field.kind === "amount" ? amountText(Number(value)) : value,
    options,
    isInvalid: numberFault(field, stored) !== "",
    isDescribed: options?.some(({ hint, group }) => hint || group),
    mayBrowse: field.kind === "portrait" && game.user.can("FILES_BROWSE"),
  };
}

/** All the boxes of the list that this one is in. */
export const boxesAround = (box: HTMLInputElement): HTMLInputElement[] => [
  ...certain(box.closest("fieldset"), "a fieldset around a list of boxes").querySelectorAll("input"),
];

/** What a changed control holds. `before` says whether a tick or a choice stands for a number. */
export function readControl(input: HTMLInputElement, before: unknown): unknown {
  const { type, value, checked } = input;
  if (type === "file") return input.files?.[0] ?? null;
  if (type === "number" && (value !== "" || input.validity.badInput)) return input.valueAsNumber;
  if (type === "number") return "optional" in input.dataset ? null : 0;
  if (type === "text" && typeof before === "number") return readFigure(value);
  if (type !== "checkbox") return typeof before === "number" ? Number(value) : value;
  if (!("many" in input.dataset)) return typeof before === "number" ? Number(checked) : checked;
  return boxesAround(input)
    .filter((box) => box.checked)
    .map((box) => box.value);
}
