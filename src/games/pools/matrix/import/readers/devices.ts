// Finds the commlinks, decks, cyberjacks, consoles and control rigs among a file's gear.
import { storedRule } from "../../../../../core/modifiers/rules/gather.ts";
import { byId, idsOf } from "../../../../../core/rules/common.ts";
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { bareKey, inRows, type JsonNode } from "../../../import/readers/json-node.ts";
import { ratingIn } from "../../../import/readers/prose.ts";
import { gameTerm } from "../../../import/readers/remarks.ts";
import type { ImportedItem } from "../../../import/readers/types.ts";
import { MATRIX_ATTRIBUTES } from "../../../rules/tables.ts";
import { FIGURE_IDS, figuresIn, type Figure } from "./figures.ts";
import type { DeviceItem } from "./types.ts";

/** How the bare name or type of each kind ends. So a commlink's case is no commlink. */
const KINDS = {
  console: /((rigger|command|kommando|befehls)[ck]onsole|rcc)s?$/,
  cyberjack: /cyber(jack|buchse)s?$/,
  cyberdeck: /cyberdecks?$/,
  commlink: /[ck]omm?links?$/,
};
const RIG = /(controlrig|riggerkontrolle)$/;

const TERMS: Partial<Record<Figure, string>> = {
  rating: "Attribute.deviceRating",
  slots: "Modifier.Target.programSlots",
};
const USUAL_RATING = 2;
const MOST_RIG = 3;

/** A plain device of this kind and rating, for a file that gives no more. These figures are our own. */
function plainDevice(kind: string, rating: number): Partial<Record<Figure, number>> {
  const half = Math.ceil(rating / 2);
  if (kind === "cyberdeck") return { attack: rating + 3, sleaze: rating + 2, slots: 2 * rating };
  if (kind === "cyberjack") return { dataProcessing: rating + 3, firewall: rating + 2 };
  if (kind === "console") return { dataProcessing: rating + 1, firewall: rating + 1, slots: rating };
  return { dataProcessing: half, firewall: Math.floor(rating / 3), slots: half };
}

/** What gear may be called, each up to its first figure: its name, what follows that in brackets, and its id. */
const wordsFor = (name: string, rows: readonly JsonNode[]): string[] =>
  [...name.split(/[([]/, 2), rows[0]?.at("genesisID").text ?? ""].map((text) =>
    bareKey(text.replace(/(?:[,;|)\]×]|\b(?:rating|stufe|device|gerätestufe)\b).*/i, "")).replace(/\d+$/, ""),
  );

function kindOf(
  name: string,
  rows: readonly JsonNode[],
  stated: Partial<Record<Figure, number>>,
): string | undefined {
  const fitting = (ids: string[]): string | undefined =>
    idsOf(KINDS).find((kind) => ids.some((id) => KINDS[kind].test(id)));
  const sorts = rows.map((row) => row.at("subtype").id);
  // A name counts only for an implant, or where the file gives no type.
  const words = sorts.every((sort) => /^$|cyber|head/.test(sort)) ? wordsFor(name, rows) : [];
  // A model's name may follow the kind, as in "Cyberdeck Slate". Only figures tell that from "Commlink Case".
  const first = Object.values(stated).some(Boolean)
    ? fitting([bareKey(name.split(" ")[0] ?? "")])
    : undefined;
  const kind = fitting(sorts) ?? fitting(words) ?? first;
  if (kind) return kind;
  // A single letter and a figure in some other name prove nothing, so it takes both of a pair.
  if (stated.attack && stated.sleaze) return "cyberdeck";
  if (!stated.dataProcessing || stated.firewall === undefined) return undefined;
  return rows[0]?.isGroup ? "other" : "commlink";
}

/** Whether a part of a stat block's entry gives the device's kind or its figures. */
export const describes = (text: string): boolean =>
  Object.values(KINDS).some((kind) => kind.test(bareKey(text))) ||
  /^(?:(?:rating|stufe) ?)?\d+$/i.test(text) ||
  Object.values(figuresIn([], text)).some((figure) => figure !== undefined);

/** It takes the key of the gear that it has been read as so far. `rows` are its entries in the file. */
export function readDevice(
  builder: RunnerBuilder,
  { key, name: written }: ImportedItem,
  rows: readonly JsonNode[],
): DeviceItem | undefined {
  const isText = builder.shape === "statBlock";
  const stated = figuresIn(rows, isText ? written : "");
  const kind = kindOf(written, rows, stated);
  if (!kind) return undefined;
  // A stat block's figures are no part of the name.
  const name = (isText && written.replace(/ ?[([].*\d.*/, "")) || written;
  stated.rating ||=
    inRows(rows, "rating", "level") || (isText || kind === "cyberjack" ? ratingIn(written) : 0);
  const rating = builder.integer(name, stated.rating || USUAL_RATING, 1);
  const usual = { ...plainDevice(kind, rating), rating };
  // Eden keeps a 0 in every field that nobody has filled in.
  const isBare = !MATRIX_ATTRIBUTES.some((id) => stated[id]);
  const guessed = FIGURE_IDS.filter((id) => {
    if (id === "rating") return !stated.rating;
    return id in usual && (isBare ? !stated[id] : id === "slots" && stated.slots === undefined);
  });
  const figures = byId(FIGURE_IDS, (id) =>
    id === "rating" ? rating : builder.integer(name, (guessed.includes(id) ? usual : stated)[id] ?? 0),
  );
  for (const id of guessed) builder.unstated.add(`${key} ${id}`);
  const terms = guessed.map((id) => ({ ...gameTerm(TERMS[id] ?? `Attribute.${id}`), figure: figures[id] }));
  // No file says how many dice a cyberjack adds.
  const initiativeDice = kind === "cyberjack" ? 1 + Number(rating > 3) + Number(rating > 5) : 0;
  if (initiativeDice) terms.push({ ...gameTerm("Field.initiativeDice"), figure: initiativeDice });
  if (terms.length) builder.report("assumed", name, terms);
  return { key, type: "device", name, system: { kind, ...figures, initiativeDice } };
}

/** The same gear, with the modifier that makes it a control rig, if it is one. */
export function asControlRig(
  builder: RunnerBuilder,
  item: ImportedItem,
  rows: readonly JsonNode[],
): ImportedItem {
  const { name } = item;
  if (item.type !== "gear" || !wordsFor(name, rows).some((word) => RIG.test(word))) return item;
  const inId = Number(/\d$/.exec(rows[0]?.at("genesisID").text ?? "")?.[0]);
  const stated = inRows(rows, "rating", "level") || ratingIn(name) || inId;
  if (!stated) builder.report("assumed", name, [{ ...gameTerm("Import.Term.rating"), figure: 1 }]);
  const value = builder.integer(name, stated || 1, 1, MOST_RIG);
  const controlRig = storedRule({ target: "controlRig", value, domains: [] });
  return { ...item, system: { ...item.system, modifiers: { controlRig } } };
}
