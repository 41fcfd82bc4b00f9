// Words that a user or a macro gives us.
import { t } from "../compat/language.ts";
import { Refusal } from "../compat/refusal.ts";
import { plain } from "../rules/common.ts";
import { oneOf } from "../rules/input.ts";

const MOST_TEXT = 500;

export function userText(field: string, value: unknown): string {
  if (typeof value === "string" && value.length <= MOST_TEXT) return value.trim();
  throw new Refusal("text", { field, most: MOST_TEXT });
}

/** One of these ids, by the id or by its name in the user's language. */
export function idNamed(field: string, group: string, ids: readonly string[], name: string): string {
  const found =
    typeof name === "string" &&
    ids.find((id) => [id, t(`${group}.${id}`)].some((known) => plain(known) === plain(name)));
  return found || oneOf(field, name, ["", ...ids]);
}
