// Recognises the names that files give to attributes and skills, and makes a file's ids fit to show.
import { idsOf } from "../../../../core/rules/common.ts";
import type { Attribute, PoolSkill } from "../../rules/tables.ts";
import { bareKey, type JsonNode } from "./json-node.ts";

/** The other ids and the German names of each attribute and skill, as bare keys. */
const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  body: "bod kon konstitution",
  agility: "agi ges geschicklichkeit",
  reaction: "rea reaktion",
  strength: "str sta starke staerke",
  willpower: "wil willenskraft",
  logic: "log logik",
  intuition: "int",
  charisma: "cha",
  magic: "mag magie",
  resonance: "res resonanz",
};

const SKILL_NAMES: Record<PoolSkill, string> = {
  astral: "",
  athletics: "athletik",
  biotech: "",
  closeCombat: "nahkampf",
  con: "uberreden ueberreden",
  conjuring: "beschworen beschwoeren",
  cracking: "cracken",
  electronics: "elektronik",
  enchanting: "verzaubern",
  engineering: "mechanik",
  exoticWeapons: "exotischewaffen",
  firearms: "feuerwaffen",
  influence: "einfluss",
  outdoors: "natur",
  perception: "wahrnehmung",
  piloting: "steuern",
  sorcery: "hexerei",
  stealth: "heimlichkeit",
  tasking: "tasken",
};

export function lookUpIn<Id extends string>(names: Record<Id, string>): (text: string) => Id | undefined {
  const ids = new Map<string, Id>();
  for (const id of idsOf(names)) {
    for (const name of `${bareKey(id)} ${names[id]}`.trim().split(" ")) ids.set(name, id);
  }
  return (text) => ids.get(bareKey(text));
}

export const attributeNamed = lookUpIn(ATTRIBUTE_NAMES);
export const skillNamed = lookUpIn(SKILL_NAMES);

/** An id as a sheet shows it: `pistols_heavy` becomes "Heavy Pistols". */
export const readableId = (id: string): string =>
  id
    .replace(/(?<=[a-z])(?=[A-Z])|[_,\s]+/g, " ")
    .trim()
    .toLowerCase()
    .replace(/^(pistols) (.+)/, "$2 $1")
    .replace(/(^| )./g, (start) => start.toUpperCase());

/** Specialisations, from a list of ids or from ids joined by commas. */
export const specialtyNames = (ids: JsonNode): string[] =>
  ids.list.flatMap(({ text }) => text.split(",")).map(readableId);

export const commaList = (names: string[]): string => [...new Set(names.filter(Boolean))].join(", ");

/** What the file calls an entry. */
export const entryName = (entry: JsonNode): string => entry.at("customName", "name", "id").text || entry.text;
