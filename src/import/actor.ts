// Genesis, Commlink and Eden all write an actor of the Eden system, with small differences.
import { MOST_EDGE } from "../rules/pools/edge.ts";
import { MOST_INITIATIVE_DICE } from "../rules/pools/runner.ts";
import { ATTRIBUTES } from "../rules/pools/tables.ts";
import { MOST_KARMA, MOST_RATING, type Draft } from "./draft.ts";
import { Effects } from "./effects.ts";
import { Field } from "./field.ts";
import { attributeNamed, commaList, nameOf, readable, skillNamed, specialties } from "./names.ts";
import { addWeapon } from "./weapons.ts";

const MOST_DAMAGE = 99;

const dataOf = (item: Field): Field => item.at("system", "data");

export function readActor(draft: Draft, file: Field, root: Field): void {
  const { system } = draft;
  const effects = new Effects(file);
  /** A bonus field, with all that the effects add to it. */
  const bonusAt = (label: string, path: string): number =>
    draft.bonus(label, draft.bonus(label, root.at(path)) + effects.take(path));

  readAttributes(draft, root, bonusAt);
  readSkills(draft, root, bonusAt);
  readItems(draft, file.at("items").list);

  system.edge = {
    rank: draft.whole("Edge", bonusAt("Edge", "edge.max"), 0, MOST_EDGE),
    value: draft.whole("Edge", root.at("edge.value", "edge.max"), 0, MOST_EDGE),
  };
  system.karma = draft.whole("Karma", root.at("karma"), 0, MOST_KARMA);
  system.concept = root.at("metatype").text;

  const dice = bonusAt("Initiative", "initiative.physical.dice") || 1;
  const moreDice = bonusAt("Initiative", "initiative.physical.diceMod");
  system.initiative.dice = draft.whole("Initiative", dice + moreDice, 1, MOST_INITIATIVE_DICE);
  if (draft.shape === "eden") {
    system.initiative.bonus = bonusAt("Initiative", "initiative.physical.mod");
    system.defenseBonus = bonusAt("Defense Rating", "defenserating.physical.mod");
  } else {
    // A generator writes the whole score here, or 0.
    draft.checkInitiative(root.at("initiative.physical.mod"));
    // Its total knows the qualities that change the formula.
    const total = draft.whole("Defense Rating", root.at("derived.defense_rating.pool"), 0, 2 * MOST_RATING);
    if (total) system.defenseBonus = draft.bonus("Defense Rating", total - draft.stats.defenseRating);
  }

  for (const monitor of ["physical", "stun"] as const) {
    const label = readable(monitor);
    const value = draft.whole(label, root.at(`${monitor}.dmg`), 0, MOST_DAMAGE);
    system[monitor] = { value, bonus: bonusAt(label, `${monitor}.mod`) };
  }
  const overflow = draft.whole("Overflow", root.at("overflow.dmg"));
  if (overflow) system.physical.value = draft.stats.monitors.physical + overflow;

  effects.skipRest(draft);
  draft.skipUnread(root);
}

type BonusAt = (label: string, path: string) => number;

function readAttributes(draft: Draft, root: Field, bonusAt: BonusAt): void {
  const rows = root.at("attributes").children;
  for (const id of ATTRIBUTES) {
    const row = rows.find(({ key }) => attributeNamed(key) === id) ?? new Field(null);
    // `pool` is worked out on load, so a saved one may be stale.
    const added = bonusAt(readable(id), `attributes.${row.key}.mod`);
    draft.setAttribute(id, row.isGroup ? row.at("base") : row, added);
  }
}

function readSkills(draft: Draft, root: Field, bonusAt: BonusAt): void {
  for (const row of root.at("skills").children) {
    const id = skillNamed(row.key);
    if (!id) {
      draft.skip("skills", readable(new Field(row.key).text));
      continue;
    }
    const label = readable(id);
    const specialisations = [row.at("specialization"), row.at("expandedSpecializations")];
    draft.system.skills[id] = {
      rank: draft.whole(label, row.isGroup ? row.at("points") : row),
      bonus: bonusAt(label, `skills.${row.key}.modifier`),
      specialisation: commaList(specialisations.flatMap(specialties)),
      expertise: commaList(specialties(row.at("expertise"))),
    };
  }
}

function readItems(draft: Draft, items: Field[]): void {
  const isArmour = (data: Field): boolean => data.at("type").id === "armor";
  const worn = wornArmour(draft, items.map(dataOf).filter(isArmour));
  for (const item of items) {
    const type = item.at("type").id;
    const data = dataOf(item);
    const inner = data.at("type").id;
    if (type === "spell" || type === "quality") draft.addGear(type, item, data);
    else if (type === "skill") draft.addSkillName(data.at("genesisID").id, nameOf(item));
    else if (type !== "gear" && type !== "focus") draft.skipEntry(type, nameOf(item));
    else if (/vehicle|drone/.test(inner)) draft.skip("vehicles", nameOf(item));
    else if (isArmour(data))
      draft.addGear("gear", item, data, { rating: data.at("defense"), worn: worn.has(data) });
    // Implanted weapons are listed as ware.
    else if (inner.startsWith("weapon") || (data.at("dmg").number && data.at("skill").exists))
      addWeapon(draft, item, data);
    else draft.addGear("gear", item, data);
  }
}

/** Generators do not say what is worn: take implants and powers, which are free, and the best of each sort. */
function wornArmour(draft: Draft, armour: Field[]): Set<Field> {
  const flagged = armour.filter((data) => data.at("usedForPool").flag);
  if (draft.shape === "eden" || flagged.length) return new Set(flagged);

  const rating = (data: Field): number => data.at("defense").number ?? 0;
  const best = new Map<Field | string, Field>();
  for (const data of armour.toSorted((a, b) => rating(b) - rating(a))) {
    const sort =
      data.at("price").number === 0 ? data : (/helmet|shield/.exec(data.at("subtype").id)?.[0] ?? "");
    if (!best.has(sort)) best.set(sort, data);
  }
  return new Set(best.values());
}
