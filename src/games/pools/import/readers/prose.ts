// Reads what stat blocks and generators write as running text: lists with commas, and figures after their labels.
import { splitOutsideBrackets } from "./blocks/text.ts";
import { JsonNode, requireItemLimit } from "./json-node.ts";

const RATING = /(?:rating|stufe|level):? ?(\d{1,2})(?!\d)/i;

/** A list's entries, also where it is one text such as "Edit, Evasion, Rating 3", in which a rating follows its name. */
export function entriesIn(list: JsonNode): JsonNode[] {
  if (list.isGroup) return list.list;
  const names: string[] = [];
  for (const part of splitOutsideBrackets(list.longText, /[,;]/g)) {
    const name = names.length && RATING.exec(part)?.[0] === part ? `${names.pop()} ${part}` : part;
    requireItemLimit(names.push(name.slice(0, 500)));
  }
  return names.map((name) => new JsonNode(name));
}

/** It ends the name, or stands before what the name has in brackets. */
const RATED =
  /,? (?:[([](?:(?:rating|stufe|level):? ?|R)?(\d{1,2})[)\]]|(?:(?:rating|stufe|level):? ?|R)?(\d{1,2}))(?=$| [([])/i;

/** The rating in "Evasion 3", "Evasion (3)" or "Evasion, Rating 3". */
export function ratingIn(name: string): number {
  const [, inBrackets, bare] = RATED.exec(name) ?? RATING.exec(name) ?? [];
  return Number(inBrackets ?? bare ?? 0);
}

export const withoutRating = (name: string): string => name.replace(RATED, "");

/** What stands in an entry's brackets, with commas between its parts. */
export const bracketedIn = (text: string): string =>
  text
    .slice(text.search(/[([]|$/) + 1, Math.max(0, text.lastIndexOf(")"), text.lastIndexOf("]")))
    .replaceAll("|", ",");

/** The figures after a label, as in "Handling 3/5". `label` is a pattern. */
export const figuresAfter = (text: string, label: string): number[] =>
  new RegExp(String.raw`(?<![\p{L}/])(?:${label})\.?:? ?(\d{1,4}(?: ?/ ?\d{1,4}){0,3})`, "iu")
    .exec(text)?.[1]
    ?.split("/")
    .map(Number) ?? [];

/** The end of a name such as "Stim Patch ×3", as `addGear` writes it. */
const COUNT = / ×([\d.]+)$/;

export const countIn = (name: string): number => Number(COUNT.exec(name)?.[1] ?? 1);
export const withoutCount = (name: string): string => name.replace(COUNT, "");
