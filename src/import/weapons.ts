import { byId, idsOf, sum } from "../rules/common.ts";
import { specialtyFor } from "../rules/pools/pool.ts";
import { deriveRunner } from "../rules/pools/runner.ts";
import {
  ATTACK_KINDS,
  RANGES,
  RATING_BONUSES,
  WEAPON_MODES,
  type WeaponFacts,
} from "../rules/pools/weapons.ts";
import type { Draft } from "./draft.ts";
import { Field } from "./field.ts";
import { commaList, readable, skillNamed } from "./names.ts";

type Kind = keyof typeof ATTACK_KINDS;

const MOST_FIGURE = 99;
const MOST_ROUNDS = 9999;
const GERMAN_MODES = { SS: "EM", SA: "HM", BF: "SM", FA: "AM" };

/** By a weapon's subtype: its kind and, where the subtype is not that already, its specialisation. */
const SUBTYPES: [RegExp, Kind, string?][] = [
  [/unarmed/, "unarmed"],
  [/blade/, "blade"],
  [/club/, "club"],
  [/pistol|holdout|taser/, "pistol"],
  [/shotgun/, "shotgun"],
  [/sniper/, "sniperRifle", "Rifles"],
  [/rifle/, "rifle", "Rifles"],
  [/^[lmh]mg/, "rifle", "Machine Guns"],
  [/cannon/, "rifle", "Assault Cannons"],
  [/launcher/, "grenadeLauncher"],
  [/laser/, "laser"],
  [/^grenade/, "handGrenade", "Throwing"],
  [/bow/, "thrownKnife", "Archery"],
];

/** For any other subtype, a kind that rolls the same skill. */
const KIND_BY_SKILL: Record<string, Kind> = {
  closeCombat: "improvised",
  athletics: "thrownKnife",
  exoticWeapons: "ray",
  engineering: "vehicleMounted",
};

/** Generic files write as text ("3P", "6/5/-/-/-", "SA/BF") what the others keep as numbers and flags. */
export function addWeapon(draft: Draft, entry: Field, data: Field): void {
  const { name, id } = draft.noteItem(entry, data);
  const subtype = data.at("subtype", "skillSpec");
  const named = data.at("skill").text;
  const ownSkill = skillNamed(named);
  const [, knownKind, specialty] = SUBTYPES.find(([pattern]) => pattern.test(subtype.id)) ?? [];
  const melee = data.at("type").id === "weaponclosecombat";
  const kind = knownKind ?? KIND_BY_SKILL[ownSkill ?? (melee ? "closeCombat" : "")] ?? "rifle";
  const skill = ownSkill ?? ATTACK_KINDS[kind];
  if (named && !ownSkill) draft.adjust(name, named, readable(skill));

  const weapon: WeaponFacts = {
    kind,
    skill: skill === ATTACK_KINDS[kind] ? "" : skill,
    attribute: "",
    specialisation: readable(data.at("skillSpec").text) || specialty || readable(subtype.text),
    ...readDamage(draft, name, data),
    ratings: readRatings(draft, name, data.at("attackRating")),
    ratingBonus: "none",
    modes: readModes(data.at("modes", "mode")),
    capacity: draft.whole(name, parseInt(data.at("ammocap", "ammunition").text) || 0, 0, MOST_ROUNDS),
  };
  if (skill === "exoticWeapons") unlockExotic(draft, weapon, name);
  const exoticMelee = ["Whips", "Brawling"].includes(weapon.specialisation);
  if (melee || exoticMelee || skill === "closeCombat") separateAttributes(draft, weapon);
  draft.items.push({ key: draft.keyFor("weapon", id), type: "weapon", name, system: weapon });
}

/** Everyone can punch, but not every export says so. */
export function addUnarmed(draft: Draft): void {
  if (draft.items.some(({ system }) => system.kind === "unarmed")) return;
  const fists = new Field({ name: "Unarmed", subtype: "unarmed", damage: "2S" });
  addWeapon(draft, fists, fists);
}

function readDamage(draft: Draft, name: string, data: Field): Pick<WeaponFacts, "damage" | "stun"> {
  const field = data.at("dmg", "damage");
  if (field.number !== undefined) {
    return { damage: draft.whole(name, field, 0, MOST_FIGURE), stun: data.at("stun").flag };
  }

  // German sheets write K for Physical and G for Stun. An element may follow, as in "4S(e)".
  const [code, letter = ""] = /^\d+ ?([pksg])(?: ?\(\w+\))?/i.exec(field.text) ?? [];
  const damage = draft.whole(name, parseInt(field.text) || 0, 0, MOST_FIGURE);
  const stun = data.at("stun").flag || /[sg]/i.test(letter);
  if (code !== field.text) draft.adjust(name, field.text, `${damage}${stun ? "S" : "P"}`);
  return { damage, stun };
}

function readRatings(draft: Draft, name: string, field: Field): WeaponFacts["ratings"] {
  const bands = field.isGroup ? field : new Field(field.text.split("/"));
  const ranges = idsOf(RANGES);
  return byId(ranges, (range) => {
    const band = bands.at(String(ranges.indexOf(range)));
    return /^\p{Pd}+$/u.test(band.text) ? 0 : draft.whole(name, band, 0, MOST_FIGURE);
  });
}

function readModes(field: Field): string[] {
  const listed = field.list.flatMap(({ text }) => text.toUpperCase().split(/\W+/));
  return WEAPON_MODES.filter(
    (mode) => field.at(mode).flag || listed.includes(mode) || listed.includes(GERMAN_MODES[mode]),
  );
}

/** Files name an exotic weapon and its specialisation in many ways. Listing one adds no dice. */
function unlockExotic(draft: Draft, weapon: WeaponFacts, name: string): void {
  const skill = draft.system.skills.exoticWeapons;
  const names = [weapon.specialisation, readable(name)].filter(Boolean);
  const listed = names.find((candidate) => specialtyFor(skill, [candidate]));
  weapon.specialisation = listed ?? names[0] ?? "";
  if (listed || !skill.rank) return;
  skill.specialisation = commaList([skill.specialisation, weapon.specialisation]);
  draft.skip("adjusted", `${readable("exoticWeapons")}: + ${weapon.specialisation}`);
}

/** Generators add attributes into a melee rating. We keep them apart, so that it follows the sheet. */
function separateAttributes(draft: Draft, weapon: WeaponFacts): void {
  const { attributes } = deriveRunner(draft.system, []);
  const { ratings } = weapon;
  const eden = draft.shape === "eden";
  if (weapon.specialisation === "Whips") {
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
