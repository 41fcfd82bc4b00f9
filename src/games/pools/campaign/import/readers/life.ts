// Reads a runner's contacts, their SINs with the licences on them, and their lifestyles.
import { idsOf } from "../../../../../core/rules/common.ts";
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { asEntry, bareKey, type FileEntry, type JsonNode } from "../../../import/readers/json-node.ts";
import { commaList, entryName, lookUpIn, readableId } from "../../../import/readers/names.ts";
import { gameTerm } from "../../../import/readers/remarks.ts";
import { LIFESTYLES } from "../../rules/rent.ts";
import { MOST_NUYEN } from "../../rules/standing.ts";
import { isReference } from "./gear.ts";
import { proseIn, wholeFigure } from "./standing.ts";
import type { Licence, LifeItem } from "./types.ts";

const MOST_TIE = 12;
const MOST_COUNT = 999;

/** The words that generators have for a fake's rating, from 1 to 6. */
const QUALITIES = [
  "anyone",
  "roughmatch",
  "goodmatch",
  "superficiallyplausible",
  "highlyplausible",
  "secondlife",
];

const levelNamed = lookUpIn({
  street: "straße strasse",
  squatter: "",
  low: "unterschicht",
  middle: "mittelschicht",
  high: "oberschicht",
  luxury: "luxus",
});

type Stated<System> = { [Field in keyof System]: System[Field] | undefined };

/** One Item's parts. A field that the file lacks gets its `usual` value, and an update leaves the sheet's alone. */
function partsOf<System extends object>(
  builder: RunnerBuilder,
  type: LifeItem["type"],
  name: string,
  { data }: FileEntry,
  usual: System,
  stated: Stated<System>,
): { key: string; name: string; notes: string; system: System } {
  const key = builder.keyFor(type, name);
  const system = { ...usual };
  for (const field of idsOf(usual)) {
    system[field] = stated[field] ?? usual[field];
    if (stated[field] === undefined) builder.unstated.add(`${key} ${String(field)}`);
  }
  return { key, name, notes: proseIn(builder, data.at("description", "notes")), system };
}

function readContact(builder: RunnerBuilder, listed: FileEntry): LifeItem {
  const { entry, data } = listed;
  const trade = data.at("type").text;
  const name = entryName(entry) || trade || "?";
  const tie = (field: string, ...keys: string[]): number | undefined => {
    if (!data.at(...keys).exists) builder.report("absent", name, [gameTerm(`Contact.${field}`)]);
    return wholeFigure(builder, name, data.at(...keys), 1, MOST_TIE);
  };
  const stated = {
    trade: trade || undefined,
    connection: tie("connection", "influence", "connection", "rating"),
    loyalty: tie("loyalty", "loyalty"),
    favours: wholeFigure(builder, name, data.at("favors", "favours"), 0, MOST_COUNT),
  };
  const usual = { trade: "", connection: 1, loyalty: 1, favours: 0 };
  return { type: "contact", ...partsOf(builder, "contact", name, listed, usual, stated) };
}

const fakeRating = (builder: RunnerBuilder, name: string, node: JsonNode): number | undefined =>
  QUALITIES.indexOf(node.id) + 1 || wholeFigure(builder, name, node, 1, QUALITIES.length);

function readLicence(builder: RunnerBuilder, { entry, data }: FileEntry): Licence {
  // Its name ends with its rating.
  const name = entryName(entry).replace(/ [1-6]$/, "") || data.at("type").text || "?";
  return { name, rating: fakeRating(builder, name, data.at("rating", "quality")) ?? 1 };
}

function readIdentity(builder: RunnerBuilder, listed: FileEntry, licences?: FileEntry[]): LifeItem {
  const name = entryName(listed.entry) || "SIN";
  const quality = listed.data.at("quality", "rating");
  // A real one is the first of a generator's qualities, so its number is 0.
  const isReal = /^(real|echt|0$)/.test(quality.id);
  if (!quality.exists) builder.report("absent", name, [gameTerm("Import.Term.rating")]);
  const stated = {
    rating: isReal ? QUALITIES.length : fakeRating(builder, name, quality),
    isReal: quality.exists ? isReal : undefined,
    licences: licences?.map((row) => readLicence(builder, row)),
  };
  const usual: LifeItem["system"] = { rating: 1, isReal: false, licences: [] };
  return { type: "identity", ...partsOf(builder, "identity", name, listed, usual, stated) };
}

function readLifestyle(builder: RunnerBuilder, listed: FileEntry): LifeItem {
  const { entry, data } = listed;
  const words = [data.at("type"), data.at("genesisID", "id"), entry.at("name"), entry].map(
    ({ text }) => text,
  );
  const level = words
    .flatMap((text) => text.split(/\P{L}/u))
    .map(levelNamed)
    .find(Boolean);
  const name = entryName(entry) || readableId(level ?? "") || "?";
  if (!level) builder.report("absent", name, [gameTerm("Rent.level")]);
  const paid = wholeFigure(builder, name, data.at("paid", "paidMonths"), 0, MOST_COUNT);
  const listedCost = wholeFigure(builder, name, data.at("cost"), 0, MOST_NUYEN) ?? 0;
  // Genesis gives what all of the paid months cost together.
  const [price, each] = [level ? LIFESTYLES[level] : 0, listedCost / (paid || 1)];
  const isTotal = each === price || (builder.shape === "genesis" && each > price);
  const cost = isTotal ? Math.round(each) : listedCost;

  const options = commaList(data.at("options").list.map(entryName));
  if (options) builder.report("accessories", name, options);
  const sin = data.at("sin").text;
  if (sin && !isReference(sin)) builder.report("other", name, `SIN ${sin}`);
  // With no cost of its own, it follows its level.
  const stated = { level, cost: cost === price ? 0 : cost || undefined, paid };
  const usual = { level: "low", cost: 0, paid: 0 };
  return { type: "lifestyle", ...partsOf(builder, "lifestyle", name, listed, usual, stated) };
}

export function readLife(builder: RunnerBuilder, file: JsonNode): LifeItem[] {
  /** Up to here each was only named among what is left out. */
  const listed = (type: string, list: string, section: "contacts" | "identities"): FileEntry[] => {
    const entries =
      builder.shape === "generic"
        ? file.at(list).list.map(asEntry)
        : file
            .at("items")
            .list.filter((item) => item.at("type").id === type)
            .map((entry) => ({ entry, data: entry.at("system", "data") }));
    builder.retractAll(section, ["", list, ...entries.map(({ entry }) => entryName(entry))]);
    return entries;
  };
  const sins = listed("sin", "sins", "identities");
  const licences = new Set(listed("license", "licenses", "identities"));
  const hasLicences = licences.size > 0 || file.at("licenses").exists;
  const identities = sins.map((sin) => {
    const isOn = ({ data }: FileEntry): boolean =>
      data.at("sin").id === bareKey(entryName(sin.entry)) || (sins.length === 1 && !data.at("sin").exists);
    const own = [...licences].filter((one) => isOn(one) && licences.delete(one));
    return readIdentity(builder, sin, hasLicences ? own : undefined);
  });
  for (const { entry } of licences) builder.report("licences", entryName(entry));
  return [
    ...listed("contact", "contacts", "contacts").map((one) => readContact(builder, one)),
    ...identities,
    ...listed("lifestyle", "lifestyles", "identities").map((one) => readLifestyle(builder, one)),
  ];
}
