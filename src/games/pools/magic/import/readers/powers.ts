// Reads a power's entry: which power it is, its level, and what it improves.
import { storedRule } from "../../../../../core/modifiers/rules/gather.ts";
import { idsOf } from "../../../../../core/rules/common.ts";
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { asEntry, JsonNode } from "../../../import/readers/json-node.ts";
import { attributeNamed, entryName, readableId, skillNamed } from "../../../import/readers/names.ts";
import { gameTerm } from "../../../import/readers/remarks.ts";
import { plainName } from "../../rules/known-spells.ts";
import { improvedBy, levelOfPower, powerSystem, type PowerId, type PowerSystem } from "../../rules/powers.ts";
import { SPIRIT_POWERS } from "../../rules/spirit-powers.ts";
import type { CritterUse, ListedPower, MagicItem } from "./types.ts";

/** Each power's other names, as `plainName` leaves them. Its id is its English one. */
const NAMES: Record<PowerId, string> = {
  improvedReflexes: "(gesteigerte|verbesserte)reflexe",
  improvedPhysicalAttribute: "(gesteigertes|verbessertes)(korperliches)?attribut|improvedattribute",
  improvedAbility: "(gesteigerte|verbesserte)f(ert|ah)igkeit|improvedability(non)?combat",
  combatSense: "kampfsinn",
  criticalStrike: "kritischerschlag",
  mysticArmor: "mystischer?panzer(ung)?",
  painResistance: "schmerzresistenz",
  enhancedAccuracy: "(erhohte|gesteigerte|verbesserte)(prazision|genauigkeit)",
  killingHands: "todeskralle|todlichehande",
  astralPerception: "astralewahrnehmung",
};

export const powerNamed = (name: string): PowerId | undefined =>
  idsOf(NAMES).find((id) => new RegExp(`^(${plainName(id)}|${NAMES[id]})$`).test(plainName(name)));

/** A level ends the name or stands before its brackets, perhaps in brackets itself. */
const LEVEL = / \(?(?:(?:level|rating|stufe) )?(\d{1,2})\)?(?=$| [([])/i;

/** The German names of the spirits' powers that critters have too. */
const SHARED: Record<string, string> = {
  unfall: "accident",
  bindung: "binding",
  verschleierung: "concealment",
  verwirrung: "confusion",
  grauen: "fear",
  gifthauch: "noxiousBreath",
  gift: "venom",
};

/** What a critter's power does when it is used on someone, if it is one of those. */
function useOf(plain: string): CritterUse {
  const [, row] =
    Object.entries(SPIRIT_POWERS).find(([id]) => plainName(id) === plain || id === SHARED[plain]) ?? [];
  const { status, against: [attribute, second] = ["", ""], fades = false } = row ?? {};
  return status ? { status, against: { attribute, second }, fades } : {};
}

/** A power that no row knows does nothing until someone gives it modifiers. Some of a critter's are plain enough. */
function unlistedPower({ kind }: ListedPower, name: string, level: number): PowerSystem & CritterUse {
  const plain = kind === "critter" ? plainName(name) : "";
  const hide = storedRule({ target: "defenseRating", value: 1, domains: [] });
  return {
    ...powerSystem("killingHands", { level }),
    ...useOf(plain),
    kind,
    points: 0,
    mostLevel: 0,
    grants: /^(dualnatured?|dualwesen)$/.test(plain) ? "dualNatured" : "",
    modifiers: /^(armor|panzerung)$/.test(plain) ? { hide } : {},
  };
}

export function readPower(builder: RunnerBuilder, listed: ListedPower): MagicItem & { type: "power" } {
  const { entry, data, kind } = listed;
  const fileId = data.at("genesisID", "id").text;
  const written = entryName(entry).replace(/: (.+?)(?= \d+$|$)/, " ($1)") || readableId(fileId) || "?";
  const id = powerNamed(fileId) ?? powerNamed(written.replace(LEVEL, ""));
  const stated = data.at("level", "rating").number || Number(LEVEL.exec(written)?.[1]) || 1;
  const level = builder.integer(written, stated, 1);
  const name = written.replace(LEVEL, "");

  const [, inBrackets = ""] = /[([](.*)[)\]]$/.exec(name) ?? [];
  const choice = data.at("choice").text || inBrackets;
  const chosen = attributeNamed(choice) ?? skillNamed(choice);
  const system = id ? { ...powerSystem(id, { level, chosen }), kind } : unlistedPower(listed, name, level);
  system.chosen = improvedBy(system);
  system.level = levelOfPower(system);
  builder.reportChange(name, level, system.level);
  if (system.improves && !system.chosen) builder.report("absent", name, [gameTerm("Power.chosen")]);

  // A file gives the cost of all levels, and 0 for a power that a qi focus holds.
  if (!id && kind === "adept")
    system.points = Math.max(0, Math.min(data.at("cost").number ?? 0, 6 * level)) / level;
  if (!id && !system.grants && !("status" in system) && !Object.keys(system.modifiers).length)
    builder.report("unknownPowers", name);
  const key = builder.keyFor("power", (id ?? (fileId || name)) + system.chosen);
  return { key, type: "power", name, known: readableId(id ?? ""), system };
}

/** A stat block's list. Under a plain "Powers" they are an adept's if there is Magic, and one of them is known as such. */
export function listedPowers(label: string, entries: string[], hasMagic: boolean): ListedPower[] {
  const isAdept = /adept/i.test(label) || (hasMagic && entries.some((entry) => powerNamed(entry)));
  return entries.map((text) => ({ ...asEntry(new JsonNode(text)), kind: isAdept ? "adept" : "critter" }));
}
