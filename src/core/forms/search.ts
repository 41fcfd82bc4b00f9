// A search box above a dialog's long lists.
import { t } from "../foundry/language.ts";
import { normalisedName } from "../rules/common.ts";
import { field } from "./common-fields.ts";
import { chosenIn, type FormField, type Option } from "./fields.ts";

/** Whether a text holds every word of a search, in any order. */
export function finds(search: string, text: string): boolean {
  const said = normalisedName(text);
  return search.split(/\s+/).every((word) => said.includes(normalisedName(word)));
}

/** The box, and the lists cut down to what it finds. What is chosen stays in view, and so stays chosen. */
export function searched(values: { search: string }, lists: readonly FormField[]): FormField[] {
  const isFound = (list: FormField, { label, hint = "", group = "" }: Option): boolean =>
    finds(values.search, [label, hint, group, list.isHeaded ? list.label : ""].join("|"));
  const found = lists.some((list) => list.options?.some((option) => isFound(list, option)));
  const shown = lists.map((list) => {
    const chosen = chosenIn(list, Reflect.get(values, list.name));
    return {
      ...list,
      options: list.options?.filter((option) => chosen.includes(option.value) || isFound(list, option)),
    };
  });
  return [
    field("search", "search", { hint: found ? "" : t("Dialog.nothingFound") }),
    ...shown.filter(({ options }) => options?.length),
  ];
}
