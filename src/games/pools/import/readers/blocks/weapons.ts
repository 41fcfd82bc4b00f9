// Takes a weapon's line apart, and hands it to the reader of weapons that files use.
import { weaponFamilyNamed } from "../../../rules/specialisations.ts";
import { attackPool } from "../../../rules/weapons.ts";
import type { RunnerBuilder } from "../builder.ts";
import { JsonNode } from "../json-node.ts";
import { commaList, skillNamed } from "../names.ts";
import { gameTerm } from "../remarks.ts";
import { addWeapon } from "../weapons.ts";
import { splitOutsideBrackets } from "./text.ts";

const BAND = String.raw`(?:\d{1,2}\*?|\p{Pd}{1,2})`;
const MODE = "(?:SS|SA|BF|FA|EM|HM|SM|AM)";
const PARTS = {
  damage:
    /(?:\b(?:DV|Damage|Schaden):? ?|(?<![^ ,;|]))(\d{1,2} ?[PKSBG](?![\p{L}\d])(?: ?\(\p{L}{1,14}\))?)/iu,
  ratings: new RegExp(
    String.raw`(?:\b(?:Attack ?Ratings?|AR|Angriffswerte?|AW):? ?(?=${BAND})|(?<![^ ,;|])(?=${BAND} ?/))(${BAND}(?: ?/ ?${BAND}){0,4})`,
    "iu",
  ),
  modes: new RegExp(String.raw`(?:(?:Modes?|Modus|Modi):? ?)?\b(${MODE}(?: ?[/,] ?${MODE}){0,3})\b`),
  /** A blast's damage farther out, which is all that is left of "16P/12P/8P" by now. */
  zones: /(?<=,) ?\/ ?(\d{1,2} ?[PKSBG] ?\/ ?\d{1,2}) ?[PKSBG]\b/i,
  radius: /(?:Blast|Radius|Spreng\p{L}{0,9}):? ?(\d{1,3}) ?m\b/iu,
  capacity: /(?:(?:Ammo|Munition):? ?)?\b(\d{1,4}) ?\(\p{L}{1,4}\)/u,
};

/** What follows the damage in brackets, as in "4S(e)". A bare "(f)" is flechette, and no fire. */
const ELEMENT_MARKS: [RegExp, string][] = [
  [/^\((?:e\)|ele[ck])/i, "electricity"],
  [/^\((?:fire|feuer)/i, "fire"],
  [/^\((?:cold|kälte)/i, "cold"],
  [/^\((?:chem|acid|säure)/i, "chemical"],
];

/** A block seldom rates a grenade, and one with no rating cannot be thrown. */
const THROWN_RATINGS = "6/5";

/** Claws and teeth, which roll as bare hands do. */
const NATURAL = /\b(?:bite|claw|talon|fang|horn|tusk|fist|natural|biss|klaue|kralle|faust\b|natürlich)/i;

/** The name of a family of weapons in these words, or else in the first or last of them, as in "Exotic (Whip)". */
const familyIn = (text: string): string | undefined =>
  [text, ...text.split(/[ ()/]+/).toReversed()].find(weaponFamilyNamed);

/** False if the entry has no damage, and so is no weapon that can be rolled. */
export function readWeapon(builder: RunnerBuilder, entry: string): boolean {
  const at = entry.includes("[") ? entry.indexOf("[") : entry.search(/[(:,|]| (?:DV|Schaden)\b/);
  if (at < 0) return false;
  let rest = entry.slice(at + 1);
  rest = entry[at] === "(" ? rest.replace(/\)$/, "") : rest.replace(/\]([^\]]*)$/, ",$1");
  const take = (pattern: RegExp): string => {
    const [found, part = ""] = pattern.exec(rest) ?? [];
    if (found) rest = rest.replace(found, ",");
    return part;
  };
  const damage = take(PARTS.damage);
  if (!damage) return false;
  const [close, near] = take(PARTS.zones)
    .split("/")
    .map((figure) => parseInt(figure));
  const radius = near === undefined ? 0 : Number(take(PARTS.radius));
  const printedRating = take(PARTS.ratings).replace(/[ *]/g, "");
  const attackRating = printedRating || (near === undefined ? "" : THROWN_RATINGS);
  const [modes, ammunition] = [take(PARTS.modes), take(PARTS.capacity)];
  const [first = ""] = splitOutsideBrackets(entry.slice(at + 1), /[,;|]/g);
  const others = splitOutsideBrackets(rest, /[,;|]/g).filter((part) => /[\p{L}\d]/u.test(part));
  // The type comes first, if it is there at all.
  const type = others[0] && first.startsWith(others[0]) ? (others.shift() ?? "") : "";
  const name = entry.slice(0, at).trim() || type;

  const mark = /\(.*/.exec(damage)?.[0] ?? "";
  const isMelee = !modes && /^\d+[^\d]*$/.test(attackRating);
  const natural = !modes && NATURAL.test(`${type} ${name}`) ? "unarmed" : undefined;
  const subtype = familyIn(type) ?? natural ?? familyIn(name) ?? (near === undefined ? type : "grenades");
  const data = new JsonNode({
    name,
    type,
    subtype,
    damage: damage.replace(mark, ""),
    attackRating,
    modes,
    ammunition,
  });
  const key = addWeapon(builder, data, data, isMelee && !weaponFamilyNamed(subtype));

  const item = builder.items.at(-1);
  if (item?.key !== key || item.type !== "weapon") return true;
  // An id would be shown as "Smg".
  if (subtype === type && /\p{Lu}{2}/u.test(type)) item.system.specialisation = type;
  builder.reportChange(name, printedRating, attackRating);
  if (near !== undefined) item.system.blast = { close, near, radius };
  if (near !== undefined && !radius) builder.report("absent", gameTerm("StatBlock.radius"), name);
  if (!attackRating && item.system.kind !== "unarmed")
    builder.report("absent", gameTerm("Import.Term.attackRating"), name);
  if (type && subtype === type && !weaponFamilyNamed(type) && !skillNamed(type))
    builder.report("guessed", gameTerm(`Test.${attackPool(item.system).test}`), `${name} (${type})`);
  const element = ELEMENT_MARKS.find(([pattern]) => pattern.test(mark))?.[1];
  if (element) item.system.element = element;
  else if (mark) others.push(mark);
  if (others.length) builder.report("accessories", name, commaList(others));
  return true;
}
