// Reads the files of Genesis, Commlink and Eden, which all write an actor of the Eden system, with small differences.
// read.ts calls it.
import type { ListedPower, MagicInFile } from "../../magic/import/readers/types.ts";
import { MOST_EDGE } from "../../rules/edge.ts";
import { MOST_INITIATIVE_DICE } from "../../rules/runner.ts";
import { ATTRIBUTES } from "../../rules/tables.ts";
import { isVehicleEntry } from "../../vehicles/import/readers/vehicles.ts";
import { MOST_RATING, type RunnerBuilder } from "./builder.ts";
import { EffectBonuses } from "./effects.ts";
import { bareKey, JsonNode } from "./json-node.ts";
import { attributeNamed, commaList, entryName, readableId, skillNamed, specialtyNames } from "./names.ts";
import { gameTerm, type RemarkSubject } from "./remarks.ts";
import { checkInitiative, checkNamedTest, checkPool, checkTotal } from "./totals.ts";
import { addWeapon } from "./weapons.ts";

const MOST_DAMAGE = 99;
const MONITORS = ["physical", "stun"] as const;
const EDGE = gameTerm("Counter.edge");
const INITIATIVE = gameTerm("Label.initiative");
const DEFENSE_RATING = gameTerm("Sheet.defenseRating");

const dataOf = (item: JsonNode): JsonNode => item.at("system", "data");

export function readActor(builder: RunnerBuilder, file: JsonNode, root: JsonNode): MagicInFile {
  const { system } = builder;
  const effects = new EffectBonuses(file);
  builder.effects = effects;
  /** A bonus field, with all that the effects add to it. */
  const bonusAt: BonusAt = (subject, path) =>
    builder.bonus(subject, builder.bonus(subject, root.at(path)) + effects.take(path));

  readAttributes(builder, root, bonusAt);
  readSkills(builder, root, bonusAt);
  readItems(builder, file.at("items").list);

  system.edge = {
    rank: builder.integer(EDGE, bonusAt(EDGE, "edge.max"), 0, MOST_EDGE),
    value: builder.integer(EDGE, root.at("edge.value", "edge.max"), 0, MOST_EDGE),
  };
  if (!root.at("edge.max").exists) builder.reportMissing("edge.rank", EDGE);
  builder.setKarma(root.at("karma"));
  builder.setConcept(root.at("metatype"));

  const dice = bonusAt(INITIATIVE, "initiative.physical.dice") || 1;
  const moreDice = bonusAt(INITIATIVE, "initiative.physical.diceMod");
  system.initiative.dice = builder.integer(INITIATIVE, dice + moreDice, 1, MOST_INITIATIVE_DICE);
  for (const monitor of MONITORS) {
    const subject = gameTerm(`Counter.${monitor}`);
    const value = builder.integer(subject, root.at(`${monitor}.dmg`), 0, MOST_DAMAGE);
    system[monitor] = { value, bonus: bonusAt(subject, `${monitor}.mod`) };
  }
  // Eden works out every total as it loads, so those that it saved may be stale.
  if (builder.shape === "eden") {
    system.initiative.bonus = bonusAt(INITIATIVE, "initiative.physical.mod");
    system.defenseBonus = bonusAt(DEFENSE_RATING, "defenserating.physical.mod");
  } else {
    reachTotals(builder, root);
    checkTotals(builder, root);
  }
  const overflow = builder.integer(gameTerm("Import.Term.overflow"), root.at("overflow.dmg"));
  if (overflow) system.physical.value = builder.stats.monitors.physical + overflow;

  effects.reportRest(builder);
  builder.reportUnread(root);
  builder.living = root.at("persona.living.mod");
  return { root, powers: file.at("items").list.flatMap(powerIn) };
}

function powerIn(entry: JsonNode): ListedPower[] {
  const kind = (["adept", "critter"] as const).find((id) => entry.at("type").id === `${id}power`);
  return kind ? [{ kind, entry, data: dataOf(entry) }] : [];
}

/** A generator's Defense Rating and boxes know the qualities that change the formulas, so we take them over. */
function reachTotals(builder: RunnerBuilder, root: JsonNode): void {
  const { system, stats } = builder;
  const rating = builder.integer(DEFENSE_RATING, root.at("derived.defense_rating.pool"), 0, 2 * MOST_RATING);
  if (rating) system.defenseBonus = builder.bonusToReach(DEFENSE_RATING, rating, stats.defenseRating);

  for (const monitor of MONITORS) {
    // Genesis counts half of the attribute into `base`, and Commlink into `mod`. Only their sum means one thing.
    const subject = gameTerm(`Counter.${monitor}`);
    const base = builder.integer(subject, root.at(`${monitor}.base`));
    const mod = system[monitor].bonus;
    if (base)
      system[monitor].bonus = builder.bonusToReach(subject, base + mod, stats.monitors[monitor] - mod);
  }
}

function checkTotals(builder: RunnerBuilder, root: JsonNode): void {
  const { attributes, monitors } = builder.stats;
  for (const row of root.at("attributes").children) {
    const id = attributeNamed(row.key);
    if (id) checkTotal(builder, gameTerm(`Attribute.${id}`), row.at("pool"), attributes[id]);
  }
  for (const row of root.at("skills").children) {
    const id = skillNamed(row.key);
    if (id) checkPool(builder, gameTerm(`Test.${id}`), row.at("pool"), id);
  }
  for (const monitor of MONITORS)
    checkTotal(builder, gameTerm(`Counter.${monitor}`), root.at(`${monitor}.value`), monitors[monitor]);
  // Most of these hold their total in `base`, and 0 in `pool`.
  for (const row of root.at("derived").children)
    checkNamedTest(builder, bareKey(row.key), row.at(row.at("pool").number ? "pool" : "base"));
  // Despite its name, this one is the soak pool.
  checkPool(builder, gameTerm("Test.soak"), root.at("resist.attacks.pool"), "soak");
  // A generator writes the whole score here, or 0, and never a bonus.
  builder.unstated.add("initiative.bonus");
  checkInitiative(builder, root.at("initiative.physical.mod"), root.at("initiative.astral.mod"));
}

type BonusAt = (subject: RemarkSubject, path: string) => number;

function readAttributes(builder: RunnerBuilder, root: JsonNode, bonusAt: BonusAt): void {
  const rows = root.at("attributes").children;
  for (const id of ATTRIBUTES) {
    const row = rows.find(({ key }) => attributeNamed(key) === id) ?? new JsonNode(null);
    // `pool` is worked out on load, so a saved one may be stale.
    const added = bonusAt(gameTerm(`Attribute.${id}`), `attributes.${row.key}.mod`);
    builder.setAttribute(id, row.isGroup ? row.at("base") : row, added);
  }
}

function readSkills(builder: RunnerBuilder, root: JsonNode, bonusAt: BonusAt): void {
  for (const row of root.at("skills").children) {
    const id = skillNamed(row.key);
    if (!id) {
      builder.report("skills", readableId(new JsonNode(row.key).text));
      continue;
    }
    const subject = gameTerm(`Test.${id}`);
    const specialisations = [row.at("specialization"), row.at("expandedSpecializations")];
    builder.system.skills[id] = {
      rank: builder.integer(subject, row.isGroup ? row.at("points") : row),
      bonus: bonusAt(subject, `skills.${row.key}.modifier`),
      specialisation: commaList(specialisations.flatMap(specialtyNames)),
      expertise: commaList(specialtyNames(row.at("expertise"))),
    };
  }
}

function readItems(builder: RunnerBuilder, items: JsonNode[]): void {
  const isArmour = (data: JsonNode): boolean => data.at("type").id === "armor";
  const worn = wornArmour(builder, items.map(dataOf).filter(isArmour));
  for (const item of items) {
    const type = item.at("type").id;
    const data = dataOf(item);
    const inner = data.at("type").id;
    const { programs, forms, vehicles } = builder.machines;
    if (type === "software") programs.push({ entry: item, data });
    if (type === "complexform") forms.push({ entry: item, data });
    if (type === "gear" && isVehicleEntry(data)) vehicles.push({ entry: item, data });
    if (type === "spell" || type === "quality") builder.addGear(type, item, data);
    else if (type === "skill") builder.addSkillName(data.at("genesisID").id, entryName(item));
    else if (type !== "gear" && type !== "focus") builder.reportEntry(type, entryName(item));
    else if (/vehicle|drone/.test(inner)) builder.report("vehicles", entryName(item));
    else if (isArmour(data))
      builder.addGear("gear", item, data, { armour: { rating: data.at("defense"), worn: worn.has(data) } });
    // Implanted weapons are listed as ware.
    else if (inner.startsWith("weapon") || (data.at("dmg").number && data.at("skill").exists))
      addWeapon(builder, item, data);
    else builder.addGear("gear", item, data);
  }
}

/** Generators do not say what is worn: take implants and powers, which are free, and the best of each sort. */
function wornArmour(builder: RunnerBuilder, armour: JsonNode[]): Set<JsonNode> {
  const flagged = armour.filter((data) => data.at("usedForPool").flag);
  if (builder.shape === "eden" || flagged.length) return new Set(flagged);

  const rating = (data: JsonNode): number => data.at("defense").number ?? 0;
  const best = new Map<JsonNode | string, JsonNode>();
  for (const data of armour.toSorted((a, b) => rating(b) - rating(a))) {
    const sort =
      data.at("price").number === 0 ? data : (/helmet|shield/.exec(data.at("subtype").id)?.[0] ?? "");
    if (!best.has(sort)) best.set(sort, data);
  }
  return new Set(best.values());
}
