// The generators' export for any tool: plain lists with finished figures.
import { MOST_EDGE } from "../rules/pools/edge.ts";
import { MOST_INITIATIVE_DICE } from "../rules/pools/runner.ts";
import { ATTRIBUTES, POOL_SKILLS } from "../rules/pools/tables.ts";
import { MOST_KARMA, type Draft } from "./draft.ts";
import { Field } from "./field.ts";
import { attributeNamed, commaList, nameOf, readable, skillNamed } from "./names.ts";
import { addWeapon } from "./weapons.ts";

const GEAR_LISTS = [
  ["qualities", "quality"],
  ["spells", "spell"],
  ["augmentations", "gear"],
  ["items", "gear"],
  ["matrixItems", "gear"],
] as const;

export const idOf = (row: Field): string => row.at("id", "name").id;

const rowWhere = (list: Field, test: (id: string) => boolean): Field =>
  list.list.find((row) => test(idOf(row))) ?? new Field(null);

export function readGeneric(draft: Draft, file: Field): void {
  const { system } = draft;
  readAttributes(draft, file.at("attributes"));
  for (const row of file.at("skills").list) readSkill(draft, row);

  const initiative = rowWhere(file.at("initiatives"), (id) => /^initiative(physical)?$/.test(id));
  const dice = initiative.at("dice").text.replace(/ ?[dw]6$/i, "");
  system.initiative.dice = draft.whole("Initiative", new Field(dice), 1, MOST_INITIATIVE_DICE);
  draft.checkInitiative(initiative.at("value"));
  system.karma = draft.whole("Karma", file.at("freeKarma", "karma"), 0, MOST_KARMA);
  system.concept = file.at("metaType").text;

  for (const list of ["longRangeWeapons", "closeCombatWeapons"]) {
    for (const row of file.at(list).list) addWeapon(draft, row, row);
  }
  for (const row of file.at("armors").list) {
    draft.addGear("gear", row, row, { rating: row.at("rating"), worn: !row.at("isIgnored").flag });
  }
  for (const [list, kind] of GEAR_LISTS) {
    for (const row of file.at(list).list) draft.addGear(kind, row, row);
  }
  // The sheet has room for one name, and the street name comes first.
  if (file.at("streetName").exists && file.at("name").exists) draft.skip("identities", file.at("name").text);
}

function readAttributes(draft: Draft, rows: Field): void {
  for (const id of ATTRIBUTES) {
    const row = rowWhere(rows, (name) => attributeNamed(name) === id);
    const natural = row.at("points", "modifiedValue");
    const augmented = row.at("modifiedValue").number;
    draft.setAttribute(id, natural, augmented === undefined ? 0 : augmented - (natural.number ?? augmented));
  }
  const edge = rowWhere(rows, (id) => id === "edge").at("modifiedValue", "points");
  const rank = draft.whole("Edge", edge, 0, MOST_EDGE);
  draft.system.edge = { value: rank, rank };
}

function readSkill(draft: Draft, row: Field): void {
  const id = skillNamed(idOf(row));
  if (!id) return draft.addSkillName(idOf(row), nameOf(row));
  const label = readable(id);
  const rank = draft.whole(label, row.at("rating"));
  const { base, bonus } = draft.system.attributes[POOL_SKILLS[id].attribute];
  const pool = row.at("pool").number;
  const specialties = (expertise: boolean): string =>
    commaList(
      row
        .at("specializations")
        .list.filter((entry) => entry.at("expertise").flag === expertise)
        .map((entry) => readable(entry.at("id").text || nameOf(entry))),
    );
  draft.system.skills[id] = {
    rank,
    // Only the finished pool shows a bonus.
    bonus: rank && pool ? draft.bonus(label, pool - rank - base - bonus) : 0,
    specialisation: specialties(false),
    expertise: specialties(true),
  };
}
