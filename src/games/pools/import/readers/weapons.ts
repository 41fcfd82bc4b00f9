// Reads one weapon, for the reader of any shape of file.
import { byId, idsOf, sum } from "../../../../core/rules/common.ts";
import { deriveRunner } from "../../rules/runner.ts";
import { coveredBy, weaponFamilyNamed } from "../../rules/specialisations.ts";
import type { PoolSkill } from "../../rules/tables.ts";
import {
  ATTACK_KINDS,
  attackPool,
  RANGES,
  RATING_BONUSES,
  WEAPON_MODES,
  type AttackKind,
  type WeaponFacts,
} from "../../rules/weapons.ts";
import type { RunnerBuilder } from "./builder.ts";
import { bareKey, JsonNode } from "./json-node.ts";
import { commaList, readableId, skillNamed } from "./names.ts";
import { gameTerm } from "./remarks.ts";
import { checkWeaponPool } from "./totals.ts";

const MOST_FIGURE = 99;
const MOST_ROUNDS = 9999;
const GERMAN_MODES = { SS: "EM", SA: "HM", BF: "SM", FA: "AM" };

/** By a weapon's subtype: its kind and, where the subtype is not that already, its specialisation. */
const SUBTYPES: [RegExp, AttackKind, string?][] = [
  [/unarmed/, "unarmed"],
  [/blade/, "blade"],
  [/club/, "club"],
  [/whip/, "improvised"],
  [/pistol|holdout|taser/, "pistol"],
  [/shotgun/, "shotgun"],
  [/sniper/, "sniperRifle", "Rifles"],
  [/rifle/, "rifle", "Rifles"],
  [/submachine/, "rifle"],
  [/^[lmh]mg|machinegun/, "rifle", "Machine Guns"],
  [/cannon/, "rifle", "Assault Cannons"],
  [/launcher/, "grenadeLauncher"],
  [/laser/, "laser"],
  [/^grenade/, "handGrenade", "Throwing"],
  [/bow|archery/, "bow", "Archery"],
  [/^throw/, "thrownKnife"],
];

/** By a weapon's type, as an id or as English or German words: the skill of one that names none. */
const TYPES: [RegExp, PoolSkill][] = [
  [/closecombat|nahkampf/, "closeCombat"],
  [/firearm|feuerwaffe/, "firearms"],
  [/special|spezial|exoti/, "exoticWeapons"],
  [/vehicle|fahrzeug/, "engineering"],
];

/** For any other subtype, a kind that rolls the same skill. */
const KIND_BY_SKILL: Partial<Record<PoolSkill, AttackKind>> = {
  closeCombat: "improvised",
  athletics: "thrownKnife",
  exoticWeapons: "ray",
  engineering: "vehicleMounted",
};

/**
 * Generic files write as text ("3P", "6/5/-/-/-", "SA/BF") what the others keep as numbers and flags.
 * `listedAsMelee` is for a shape that has a list of such weapons. Returns the new item's key.
 */
export function addWeapon(
  builder: RunnerBuilder,
  entry: JsonNode,
  data: JsonNode,
  listedAsMelee = false,
): string {
  const { name, id } = builder.readItemBasics(entry, data);
  const subtype = data.at("subtype", "skillSpec").text;
  // Newer exports write the subtype in the user's language, where older ones have an id.
  const subtypeId = bareKey(weaponFamilyNamed(subtype) ?? subtype);
  const [, knownKind, specialty] = SUBTYPES.find(([pattern]) => pattern.test(subtypeId)) ?? [];
  const byType = TYPES.find(([pattern]) => pattern.test(data.at("type").id))?.[1];
  const melee = listedAsMelee || byType === "closeCombat";

  const named = data.at("skill").text;
  const bySubtype = subtypeId === "whips" ? "exoticWeapons" : knownKind && ATTACK_KINDS[knownKind];
  const statedSkill = skillNamed(named) ?? bySubtype ?? byType ?? (melee ? "closeCombat" : undefined);
  const skill = statedSkill ?? "firearms";
  const kind = knownKind ?? KIND_BY_SKILL[skill] ?? "rifle";
  if (named ? !skillNamed(named) : !statedSkill) builder.reportChange(name, named, readableId(skill));

  const weapon: WeaponFacts = {
    kind,
    skill: skill === ATTACK_KINDS[kind] ? "" : skill,
    attribute: "",
    specialisation: readableId(data.at("skillSpec").text) || specialty || readableId(subtype),
    ...readDamage(builder, name, data),
    ratings: readRatings(builder, name, data.at("attackRating")),
    ratingBonus: "none",
    modes: readModes(data.at("modes", "mode")),
    capacity: builder.integer(name, parseInt(data.at("ammocap", "ammunition").text) || 0, 0, MOST_ROUNDS),
  };
  const exoticMelee = isWhip(weapon) || weapon.specialisation === "Brawling";
  if (melee || exoticMelee || skill === "closeCombat") separateAttributes(builder, weapon);
  checkWeaponPool(builder, name, weapon, data.at("pool"));

  const key = builder.keyFor("weapon", id);
  builder.items.push({ key, type: "weapon", name, system: weapon });
  // No magazine holds nothing, so 0 only says that the file does not know.
  if (!weapon.capacity) builder.unstated.add(`${key} capacity`);
  // A stat block's grunt does not count shots.
  if (!weapon.capacity && weapon.modes.length && builder.shape !== "statBlock")
    builder.report("absent", gameTerm("Import.Term.ammunition"));
  return key;
}

const isWhip = ({ specialisation }: WeaponFacts): boolean => weaponFamilyNamed(specialisation) === "whips";

/** Everyone can punch, but not every export says so. */
export function addUnarmed(builder: RunnerBuilder): void {
  if (builder.items.some(({ system }) => system.kind === "unarmed")) return;
  const fists = new JsonNode({ name: "Unarmed", subtype: "unarmed", damage: "2S" });
  builder.unstated.add(addWeapon(builder, fists, fists));
}

function readDamage(
  builder: RunnerBuilder,
  name: string,
  data: JsonNode,
): Pick<WeaponFacts, "damage" | "stun"> {
  const node = data.at("dmg", "damage");
  if (node.number !== undefined) {
    return { damage: builder.integer(name, node, 0, MOST_FIGURE), stun: data.at("stun").flag };
  }

  // German sheets write K for Physical, and B or G for Stun. An element may follow, as in "4S(e)".
  const [code, letter = ""] = /^\d+ ?([pksgb])(?: ?\(\w+\))?/i.exec(node.text) ?? [];
  const damage = builder.integer(name, parseInt(node.text) || 0, 0, MOST_FIGURE);
  const stun = data.at("stun").flag || /[sgb]/i.test(letter);
  if (code !== node.text) builder.reportChange(name, node.text, `${damage}${stun ? "S" : "P"}`);
  return { damage, stun };
}

function readRatings(builder: RunnerBuilder, name: string, node: JsonNode): WeaponFacts["ratings"] {
  const bands = node.isGroup ? node : new JsonNode(node.text.split("/"));
  const ranges = idsOf(RANGES);
  return byId(ranges, (range) => {
    const band = bands.at(String(ranges.indexOf(range)));
    return /^\p{Pd}+$/u.test(band.text) ? 0 : builder.integer(name, band, 0, MOST_FIGURE);
  });
}

function readModes(node: JsonNode): string[] {
  const listed = node.list.flatMap(({ text }) => text.toUpperCase().split(/\W+/));
  return WEAPON_MODES.filter(
    (mode) => node.at(mode).flag || listed.includes(mode) || listed.includes(GERMAN_MODES[mode]),
  );
}

/** Files name an exotic weapon and its specialisation in many ways. Listing one adds no dice. */
export function unlockExotics(builder: RunnerBuilder): void {
  const skill = builder.system.skills.exoticWeapons;
  const isListed = coveredBy(`${skill.specialisation},${skill.expertise}`);
  const added: string[] = [];
  for (const { type, name, system: weapon } of builder.items) {
    if (type !== "weapon" || attackPool(weapon).test !== "exoticWeapons") continue;
    const names = [weapon.specialisation, readableId(name)].filter(Boolean);
    const listed = names.find(isListed);
    weapon.specialisation = listed ?? names[0] ?? "";
    if (listed || !skill.rank) continue;
    added.push(weapon.specialisation);
    builder.report("adjusted", gameTerm("Test.exoticWeapons"), `+ ${weapon.specialisation}`);
  }
  skill.specialisation = commaList([skill.specialisation, ...added]);
}

/** Generators add attributes into a melee rating. We keep them apart, so that it follows the sheet. */
function separateAttributes(builder: RunnerBuilder, weapon: WeaponFacts): void {
  const { attributes } = deriveRunner(builder.system, []);
  const { ratings } = weapon;
  const eden = builder.shape === "eden";
  if (isWhip(weapon)) {
    // A whip adds Reaction, which only the figure itself can hold.
    if (eden) ratings.close = Math.min(ratings.close + attributes.reaction, MOST_FIGURE);
    return;
  }
  const added = (bonus: "unarmed" | "strength"): number =>
    sum(RATING_BONUSES[bonus].map((id) => attributes[id]));
  const included = !eden && ratings.close > 0;
  // Bare hands add Reaction too. Eden marks them by a rating of 0.
  const bare =
    weapon.kind === "unarmed" && (!ratings.close || (included && ratings.close >= added("unarmed")));
  const bonus = bare ? "unarmed" : "strength";
  if (included && added(bonus) > ratings.close) return;
  if (included) ratings.close -= added(bonus);
  weapon.ratingBonus = bonus;
}
