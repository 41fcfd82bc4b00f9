// Reads what a vehicle carries: autosofts, mounted weapons and other fittings.
import { RunnerBuilder } from "../../../import/readers/builder.ts";
import { readWeapon } from "../../../import/readers/blocks/weapons.ts";
import { asEntry, bareKey, JsonNode } from "../../../import/readers/json-node.ts";
import { commaList, entryName } from "../../../import/readers/names.ts";
import { addWeapon } from "../../../import/readers/weapons.ts";
import { distinct, isSoftware, readProgram } from "../../../matrix/import/readers/programs.ts";
import type { ImportedVehicle } from "./types.ts";

/** For a weapon that a file only names. The figures are our own. */
const STAND_IN = { damage: "4P", attackRating: "6/10/9/6/-", mode: "SA/BF/FA" };

const hasDamage = (entry: JsonNode): boolean => entry.at("damage").exists || Boolean(entry.at("dmg").number);

/** The weapon in "Targeting (Light Gun)", "[Light Gun] Targeting" or "Weapon mount (Light Gun)". A size is none. */
function weaponIn(name: string): string {
  const inner = /[([]([^()[\]]+)[)\]]/.exec(name)?.[1]?.trim() ?? "";
  return /^(?:(?:rating|stufe) ?)?\d*$|^(?:standard|small|light|medium|large|heavy|klein|leicht|mittel|groß|schwer|weapon|waffe)e?$/i.test(
    inner,
  )
    ? ""
    : inner;
}

/** `held` are the runner's own weapons, by their bare names. */
export function readMounts(
  builder: RunnerBuilder,
  vehicle: string,
  entries: readonly JsonNode[],
  held: ReadonlyMap<string, ImportedVehicle["items"][number]>,
): Pick<ImportedVehicle, "items" | "accessories" | "guessed"> {
  // Keys are counted for each actor apart.
  const own = new RunnerBuilder(builder.shape);
  const [software, named, others]: [JsonNode[], string[], string[]] = [[], [], []];
  for (const entry of entries) {
    const name = entryName(entry);
    if (hasDamage(entry)) addWeapon(own, entry, entry);
    else if (/\b(?:DV|Schaden)\b/.test(name) && readWeapon(own, entry.longText)) continue;
    else if (isSoftware(asEntry(entry))) software.push(entry);
    else if (entry.at("type").id.startsWith("weapon") || held.has(bareKey(name))) named.push(name);
    else {
      others.push(name);
      if (/mount|halterung|turret|turm/i.test(name)) named.push(weaponIn(name));
    }
  }
  const programs = distinct(software.map((entry) => readProgram(builder, asEntry(entry), true)));
  // Generators leave a drone's weapon out, and only its autosoft tells that there is one.
  if (!own.items.length && !named.some(Boolean))
    named.push(
      ...programs.flatMap(({ name, system }) => (system.autosoft === "targeting" ? weaponIn(name) : [])),
    );

  for (const name of named.filter(Boolean)) {
    const like = held.get(bareKey(name));
    if (like?.type === "weapon") {
      own.items.push({ ...structuredClone(like), key: own.keyFor("weapon", name) });
      continue;
    }
    const standIn = new JsonNode({ name, skill: "engineering", ...STAND_IN });
    own.unstated.add(addWeapon(own, standIn, standIn));
    builder.report("standIns", `${name} (${vehicle})`, Object.values(STAND_IN).join(", "));
  }
  for (const { system } of own.items)
    Object.assign(system, {
      kind: "vehicleMounted",
      skill: "",
      specialisation: "Gunnery",
      ratingBonus: "none",
    });
  for (const { section, subject, detail } of own.finish(vehicle).remarks)
    if (section === "adjusted") builder.report(section, subject, detail);
  return { items: [...own.items, ...programs], accessories: commaList(others), guessed: [...own.unstated] };
}
