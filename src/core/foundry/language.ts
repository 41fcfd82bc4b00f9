// Words in the reader's language, and text made safe to show. Every visible string comes through here from lang/.
import type { Label } from "../ledger/rules/receipt.ts";

export type Words = Record<string, string | number>;

/** One of our strings. The placeholders are filled in one pass, so a user's `{name}` or `$&` stays as typed. */
export function t(key: string, words: Words = {}): string {
  return game.i18n
    .localize(`LE.${key}`)
    .replace(/\{(\w+)\}/g, (all, name: string) => String(words[name] ?? all));
}

/** A string with a form for `one`, perhaps for `two`, and for any `other` count. */
export function counted(key: string, count: number, words: Words = {}): string {
  const form = `${key}.${["other", "one", "two"][Math.abs(count)] ?? "other"}`;
  return t(game.i18n.has(`LE.${form}`) ? form : `${key}.other`, { count, ...words });
}

/** The name of a stored id. One that this release does not know is shown as it is. */
export const term = (group: string, id: string): string =>
  game.i18n.has(`LE.${group}.${id}`) ? t(`${group}.${id}`) : id;

/** A label in the reader's language. Its `term` may be several keys, joined by "+". */
export const worded = ({ key, name = "", term: inner }: Label): string =>
  t(`Label.${key}`, {
    name,
    term: inner
      ? inner
          .split("+")
          .map((id) => t(id))
          .join(" + ")
      : "",
  });

/** A sentence that is stored for readers of any language. One with a form for each count has a `count` in its words. */
export interface Phrase {
  key: string;
  words?: Words;
}

export const phrased = ({ key, words = {} }: Phrase): string =>
  game.i18n.has(`LE.${key}.other`) ? counted(key, Number(words.count), words) : t(key, words);

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** A number, with its digits grouped and its decimals marked as the reader's language does. */
export const grouped = (value: number): string => value.toLocaleString(game.i18n.lang);

/** Most lists hold one name, and a formatter is slow to make. */
export const listed = (names: readonly string[]): string =>
  names.length < 2 ? names.join("") : new Intl.ListFormat(game.i18n.lang).format(names);

/** Sorts by the alphabet of the reader's language. The ids' own order is that of their English names. */
export const byAlphabet = (one: string, other: string): number => one.localeCompare(other, game.i18n.lang);

export const byName = (one: { name: string }, other: { name: string }): number =>
  byAlphabet(one.name, other.name);

export const escapeHtml = (text: string): string => foundry.utils.escapeHTML(text);

/** Text for a field that Foundry enriches. The zero-width space keeps `[[1d6]]` and `@UUID[…]` as text. */
export const inertHtml = (text: string): string => escapeHtml(text).replaceAll("[", "\u200b[");

/** Rich text without its markup or its secrets. */
export function plainText(html: string): string {
  if (!html) return "";
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  // Otherwise one paragraph's last word would run into the next one's first.
  for (const block of body.querySelectorAll("p, li, br, h1, h2, h3, h4, td")) block.after(" ");
  return (body.textContent ?? "")
    .replace(/@UUID\[[^\]]*]\{([^}]*)}/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
}
