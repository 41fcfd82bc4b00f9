// What a file says of a quality or a piece of gear besides its name: its rating, its choice, its worth and its use.
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { inRows, JsonNode, MOST_CHARACTERS } from "../../../import/readers/json-node.ts";
import { commaList, entryName, readableId } from "../../../import/readers/names.ts";
import { countIn, ratingIn, withoutCount } from "../../../import/readers/prose.ts";
import type { ImportedItem } from "../../../import/readers/types.ts";
import { treatmentNamed } from "./names.ts";

export type Gear = ImportedItem & { type: "gear" };

const MOST_VALUE = 99;

/** Some generators point at another entry by an id of their own, which tells a reader nothing. */
export const isReference = (text: string): boolean => /^[\da-f]{8}-[\da-f-]{27}$/i.test(text);

/** Its name, and the id that the file gives it. */
export const namesOf = (builder: RunnerBuilder, { key, name }: Gear): string[] => [
  name,
  builder.sources.get(key)?.[0]?.at("genesisID", "id").text ?? "",
];

/** Eden marks a quality that has levels by `level`, and keeps the level in `value`. */
const hasLevels = (data: JsonNode): boolean => data.at("level").id === "true";

/** Its rating as a field of the file has it, or 0. */
function statedRating(rows: readonly JsonNode[]): number {
  return inRows(rows, "rating", "level") || inRows(rows.filter(hasLevels), "value") || 0;
}

/** Its rating wherever the file has it, or 0. */
export function ratingOf(builder: RunnerBuilder, item: Gear): number {
  const [name = "", id = ""] = namesOf(builder, item);
  const inText = (text: string): number =>
    ratingIn(text) || Number(/(?<![×\d])\d(?!\d)/.exec(text)?.[0] ?? 0);
  return inText(name) || statedRating(builder.sources.get(item.key) ?? []) || inText(id);
}

/** The name with the rating, unless it has that already. The count stays last. */
const withRating = (name: string, rating: number): string =>
  !rating || ratingIn(withoutCount(name))
    ? name
    : name.replace(/(?: ×[\d.]+)?$/, (count) => ` ${rating}${count}`);

function asQuality(builder: RunnerBuilder, item: Gear, data: JsonNode): Gear {
  const rated = withRating(item.name, builder.integer(item.name, statedRating([data])));
  const written = data.at("choice", "explain").text.replace(/<[^<>]*>?/g, "");
  const choice = /^[A-Z]+(_[A-Z]+)*$/.test(written) && written.length > 4 ? readableId(written) : written;
  const isNews = !isReference(choice) && !rated.toLowerCase().includes(choice.toLowerCase());
  const name = !isNews ? rated : rated.endsWith(")") ? `${rated}: ${choice}` : `${rated} (${choice})`;

  // Genesis writes 0 or 1 in `value`, whatever the quality is worth.
  const value = !hasLevels(data) && Math.abs(data.at("value").number ?? 0) > 1 ? ["value"] : [];
  const listed = inRows([data], "karma", "karmaCost", "cost", ...value) ?? 0;
  const isNegative =
    listed < 0 ||
    data.at("positive").id === "false" ||
    /^(negativ|disadv|nachteil)/.test(data.at("category").id);
  const karma = builder.integer(name, Math.abs(listed), 0, MOST_VALUE) * (isNegative ? -1 : 1);
  return {
    ...item,
    name: name.slice(0, MOST_CHARACTERS),
    system: { ...item.system, ...(karma && { karma }) },
  };
}

export function withDetails(builder: RunnerBuilder, item: Gear): Gear {
  const rows = builder.sources.get(item.key) ?? [];
  const [data = new JsonNode(null)] = rows;
  if (item.system.kind === "quality") return asQuality(builder, item, data);

  const treatment = treatmentNamed(...namesOf(builder, item));
  if (treatment) {
    const rating = builder.integer(item.name, ratingOf(builder, item));
    // Patches are counted as they are used. A medkit's count is its sets of supplies, which no file has.
    const isPatch = treatment.endsWith("Patch");
    const count = builder.integer(item.name, countIn(item.name), 1, MOST_VALUE);
    return {
      ...item,
      name: isPatch ? withoutCount(item.name) : item.name,
      system: { ...item.system, treatment, rating, ...(isPatch && { count }) },
    };
  }
  // The runner's Essence has it counted, as their Magic has.
  const essenceCost = Math.max(0, inRows(rows, "essence") ?? 0);
  // The rating of armour is its armour, and a focus and a rig show theirs.
  const isShown = item.system.armour || item.system.focus || item.system.modifiers;
  return {
    ...item,
    name: isShown ? item.name : withRating(item.name, builder.integer(item.name, statedRating(rows))),
    system: { ...item.system, ...(essenceCost && { essenceCost, isCounted: true }) },
  };
}

/** The earlier steps cut a long text of accessories short, and leave out the ratings in a list of them. */
export function reportWholeAccessories(builder: RunnerBuilder): void {
  const named = (entry: JsonNode): string =>
    entry.isGroup ? withRating(entryName(entry), entry.at("rating").number ?? 0) : entry.longText.trim();
  for (const [subject, detail, lists] of builder.accessories)
    if (builder.retractOne({ section: "accessories", subject, detail }))
      builder.report(
        "accessories",
        subject,
        commaList(lists.flatMap(({ list }) => list.map(named))) || detail,
      );
}
