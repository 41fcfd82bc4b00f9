// Reads the generators' export for any tool: plain lists with finished figures. read.ts calls it.
import type { MagicInFile } from "../../magic/import/readers/types.ts";
import { MOST_EDGE } from "../../rules/edge.ts";
import { MOST_INITIATIVE_DICE } from "../../rules/runner.ts";
import { ATTRIBUTES, POOL_SKILLS, type Specialty } from "../../rules/tables.ts";
import type { RunnerBuilder } from "./builder.ts";
import { asEntry, bareKey, JsonNode, type FileEntry } from "./json-node.ts";
import { attributeNamed, commaList, entryName, readableId, skillNamed } from "./names.ts";
import { gameTerm } from "./remarks.ts";
import { checkInitiative, checkNamedTest, checkPool, checkTotal, namedTestOf } from "./totals.ts";
import { addWeapon } from "./weapons.ts";

/** One thing may stand in several of these. */
const GEAR_LISTS = ["armors", "augmentations", "items", "matrixItems"];

export const rowId = (row: JsonNode): string => row.at("id", "name").id;

const rowWhere = (list: JsonNode, test: (id: string) => boolean): JsonNode =>
  list.list.find((row) => test(rowId(row))) ?? new JsonNode(null);

export function readGeneric(builder: RunnerBuilder, file: JsonNode): MagicInFile {
  const { system } = builder;
  readAttributes(builder, file.at("attributes"));
  readSkills(builder, file.at("skills").list);

  const initiatives = file.at("initiatives");
  const initiative = rowWhere(initiatives, (id) => /^initiative(physical)?$/.test(id));
  const dice = initiative.at("dice").text.replace(/ ?[dw]6$/i, "");
  system.initiative.dice = builder.integer(
    gameTerm("Label.initiative"),
    new JsonNode(dice),
    1,
    MOST_INITIATIVE_DICE,
  );
  const astral = rowWhere(initiatives, (id) => id === "initiativeastral");
  checkInitiative(builder, initiative.at("value"), astral.at("value"));
  builder.setKarma(file.at("freeKarma", "karma"));
  builder.setConcept(file.at("metaType"));
  // This shape has no place for these. It has none for a Defense bonus either, but says what is worn: a bonus that
  // made up for another shape's guess at that must not stay.
  for (const path of ["initiative.bonus", "physical.bonus", "stun.bonus"]) builder.unstated.add(path);

  for (const row of file.at("longRangeWeapons").list) addWeapon(builder, row, row);
  for (const row of file.at("closeCombatWeapons").list) addWeapon(builder, row, row, true);
  const things = thingsIn(file);
  for (const { row, twins } of things.filter(({ list }) => list === "armors")) {
    const armour = { rating: row.at("rating"), worn: !row.at("isIgnored").flag };
    builder.addGear("gear", row, row, { armour, twins });
  }
  for (const row of file.at("qualities").list) builder.addGear("quality", row, row);
  for (const row of file.at("spells").list) builder.addGear("spell", row, row);
  for (const { row, twins } of things.filter(({ list }) => list !== "armors"))
    builder.addGear("gear", row, row, { twins });

  for (const row of file.at("attributes").list) {
    const total = row.at("modifiedValue");
    if (rowId(row) === "essence") checkTotal(builder, gameTerm("Field.essence"), total, system.essence);
    else checkNamedTest(builder, rowId(row), total);
  }
  // The sheet has room for one name, and the street name comes first.
  if (file.at("streetName").exists && file.at("name").exists)
    builder.report("identities", file.at("name").text);

  const { programs, forms, vehicles } = builder.machines;
  // These lists are not marked as read, so that a reading with no machines still names what is in them.
  const listed = (key: string): FileEntry[] =>
    file.unread.flatMap((node) => (bareKey(node.key) === key ? node.list : [])).map(asEntry);
  programs.push(...listed("programs"));
  forms.push(...listed("complexforms"));
  vehicles.push(...listed("vehicles"), ...listed("drones").map((row) => ({ ...row, isDrone: true })));

  const powers = file.at("adeptPowers").list;
  for (const row of powers) builder.report("powers", entryName(row) || "adeptpowers");
  return {
    root: file,
    powers: powers.map((row) => ({ kind: "adept", ...asEntry(row) })),
    defense: rowWhere(file.at("attributes"), (id) => namedTestOf(id) === "defense").at("modifiedValue"),
  };
}

interface Thing {
  list: string;
  row: JsonNode;
  /** Its rows in later lists. */
  twins: JsonNode[];
}

/** Each piece of gear once. Two rows of a name are two things in one list, and one thing in two lists. */
function thingsIn(file: JsonNode): Thing[] {
  const things = new Map<string, Thing>();
  for (const list of GEAR_LISTS) {
    const copies = new Map<string, number>();
    for (const row of file.at(list).list) {
      const name = bareKey(entryName(row)) || entryName(row) || list;
      const copy = (copies.get(name) ?? 0) + 1;
      copies.set(name, copy);
      const known = things.get(`${name} ${copy}`);
      if (known) known.twins.push(row);
      else things.set(`${name} ${copy}`, { list, row, twins: [] });
    }
  }
  return [...things.values()];
}

function readAttributes(builder: RunnerBuilder, rows: JsonNode): void {
  for (const id of ATTRIBUTES) {
    const row = rowWhere(rows, (name) => attributeNamed(name) === id);
    const natural = row.at("points", "modifiedValue");
    const augmented = row.at("modifiedValue").number;
    builder.setAttribute(
      id,
      natural,
      augmented === undefined ? 0 : augmented - (natural.number ?? augmented),
    );
  }
  const edge = rowWhere(rows, (id) => id === "edge").at("modifiedValue", "points");
  const subject = gameTerm("Counter.edge");
  const rank = builder.integer(subject, edge, 0, MOST_EDGE);
  builder.system.edge = { value: rank, rank };
  if (!edge.exists) builder.reportMissing("edge.rank", subject);
}

function readSkills(builder: RunnerBuilder, rows: JsonNode[]): void {
  // Newer exports write 0 for a pool, or only its bonus. One such pool puts the file's other low ones in doubt.
  const isUnfinished = (row: JsonNode): boolean =>
    (row.at("pool").number ?? Infinity) < (row.at("rating").number ?? 0);
  const inDoubt = rows.some(isUnfinished);
  for (const row of rows) readSkill(builder, row, inDoubt);
}

function readSkill(builder: RunnerBuilder, row: JsonNode, inDoubt: boolean): void {
  const id = skillNamed(rowId(row));
  if (!id) return builder.addSkillName(rowId(row), entryName(row));
  const subject = gameTerm(`Test.${id}`);
  const rank = builder.integer(subject, row.at("rating"));
  const { base, bonus } = builder.system.attributes[POOL_SKILLS[id].attribute];
  const ours = rank + base + bonus;
  const pool = row.at("pool").number ?? 0;
  const finished = rank > 0 && pool >= (inDoubt ? ours : rank);

  const entries = row
    .at("specializations")
    .list.map((entry): { name: string; specialty: Specialty; total: JsonNode } => ({
      name: readableId(entry.at("id").text || entryName(entry)),
      specialty: entry.at("expertise").flag ? "expertise" : "specialisation",
      total: entry.at("pool"),
    }));
  const listed = (specialty: Specialty): string =>
    commaList(entries.filter((entry) => entry.specialty === specialty).map(({ name }) => name));
  builder.system.skills[id] = {
    rank,
    // Only the finished pool shows a bonus.
    bonus: finished ? builder.bonusToReach(subject, pool, ours) : 0,
    specialisation: listed("specialisation"),
    expertise: listed("expertise"),
  };
  if (!finished) builder.unstated.add(`skills.${id}.bonus`);
  checkPool(builder, subject, row.at("pool"), id);
  if (finished)
    for (const { name, specialty, total } of entries) checkPool(builder, name, total, id, specialty);
}
