// What the name of a specialisation means. Sheets, compendiums and generators spell one in many ways and in two
// languages, so "Pistols", "Pistole" and `pistols_heavy` are compared by meaning, never letter by letter.
import { idsOf, isIn } from "../../../core/rules/common.ts";
import type { AttackKind, WeaponFacts } from "./weapons.ts";

/** Each family of weapons, with its names besides its id. Plurals and the order of words need no entry. */
const FAMILIES = {
  unarmed: "unarmed combat, unarmed strike, waffenlos, waffenloser Kampf, unbewaffnet",
  blades: "bladed weapons, edged weapons, Klingen, Klingenwaffen",
  clubs: "blunt weapons, Knüppel",
  improvised: "improvised weapons, improvisiert, improvisierte Waffen",
  whips: "Peitschen",
  pistols: "handguns, Faustfeuerwaffen",
  tasers: "",
  holdouts: "holdout pistols, Holdout-Pistolen",
  lightPistols: "leichte Pistolen",
  machinePistols: "Automatikpistolen",
  heavyPistols: "schwere Pistolen",
  zipGuns: "Eigenbaupistolen",
  // The German word looks like "machine pistols", and is not.
  submachineGuns: "SMG, Maschinenpistolen",
  shotguns: "Schrotflinten",
  rifles: "Gewehre",
  assaultRifles: "Sturmgewehre",
  huntingRifles: "sporting rifles, Jagdgewehre, Sportgewehre",
  sniperRifles: "Scharfschützengewehre",
  machineGuns: "LMG, MMG, HMG, light machine guns, medium machine guns, heavy machine guns, Maschinengewehre",
  assaultCannons: "Sturmkanonen",
  launchers: "Werfer",
  grenadeLaunchers: "Granatwerfer",
  missileLaunchers: "rocket launchers, Raketenwerfer",
  blowguns: "Blasrohre",
  lasers: "laser weapons, Laserwaffen",
  rayWeapons: "rays, Strahlenwaffen",
  throwing: "thrown, throwing weapons, thrown weapons, Werfen, Wurfwaffen",
  throwingKnives: "throwing knife, thrown knife, thrown knives, Wurfmesser",
  shuriken: "throwing stars, Wurfsterne",
  grenades: "hand grenades, Granaten, Handgranaten",
  archery: "bows, crossbows, Bögen, Bogenschießen, Armbrüste, Projektilwaffen",
  gunnery: "vehicle-mounted, vehicle weapons, Geschütze, Fahrzeugwaffen",
};

export type WeaponFamily = keyof typeof FAMILIES;

/** A specialisation in the wider family covers the narrower one, but not the other way round. */
const WIDER: Partial<Record<WeaponFamily, WeaponFamily>> = {
  tasers: "pistols",
  holdouts: "pistols",
  lightPistols: "pistols",
  machinePistols: "pistols",
  heavyPistols: "pistols",
  assaultRifles: "rifles",
  huntingRifles: "rifles",
  sniperRifles: "rifles",
  grenadeLaunchers: "launchers",
  missileLaunchers: "launchers",
  throwingKnives: "throwing",
  shuriken: "throwing",
  grenades: "throwing",
};

const FAMILY_OF_KIND: Record<AttackKind, WeaponFamily> = {
  unarmed: "unarmed",
  blade: "blades",
  club: "clubs",
  improvised: "improvised",
  pistol: "pistols",
  rifle: "rifles",
  shotgun: "shotguns",
  sniperRifle: "sniperRifles",
  zipGun: "zipGuns",
  blowgun: "blowguns",
  laser: "lasers",
  ray: "rayWeapons",
  grenadeLauncher: "grenadeLaunchers",
  missileLauncher: "missileLaunchers",
  bow: "archery",
  thrownKnife: "throwingKnives",
  shuriken: "shuriken",
  handGrenade: "grenades",
  vehicleMounted: "gunnery",
};

/** English and German plurals and adjectives differ from their stems only in these letters. */
const stemOf = (word: string): string => word.replace(/(?<=..)[ens]{1,6}$/, "");

/** Two forms of a name: one that ignores where its words break, and one that ignores their order. */
function formsOf(name: string): string[] {
  const words =
    name
      .normalize("NFKD")
      .replace(/\p{M}|\+\s*\d/gu, "")
      .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
      .toLowerCase()
      .replaceAll("ß", "ss")
      .replace(/(?<=[aou])e/g, "")
      .match(/[\p{L}\p{N}\p{So}]+/gu) ?? [];
  const stems = words.map(stemOf);
  return words.length ? [words.slice(0, -1).join("") + stems.at(-1), stems.sort().join("")] : [];
}

const FAMILY_BY_FORM = new Map(
  idsOf(FAMILIES).flatMap((family) =>
    [family, ...FAMILIES[family].split(",")].flatMap(formsOf).map((form) => [form, family] as const),
  ),
);

export const weaponFamilyNamed = (name: string): WeaponFamily | undefined =>
  formsOf(name)
    .map((form) => FAMILY_BY_FORM.get(form))
    .find(Boolean);

/** What a name is compared by. One that is no known family still matches itself, in the singular or the plural. */
function meaningsOf(name: string): string[] {
  const family = weaponFamilyNamed(name);
  return family ? [family] : formsOf(name);
}

/** Makes a test of whether a skill's list, such as "Pistols, Shotguns", covers what goes by a name. */
export function coveredBy(list: string): (name: string) => boolean {
  const listed = new Set(list.split(/[,;]/).flatMap(meaningsOf));
  return (name) => {
    const family = weaponFamilyNamed(name);
    const wider = family && WIDER[family];
    return meaningsOf(name).some((meaning) => listed.has(meaning)) || (!!wider && listed.has(wider));
  };
}

/**
 * The names by which a specialisation can fit a weapon. Its kind is one of them unless the weapon says that it is of
 * another family: a machine gun rolls as a rifle does, and is no rifle. `kindName` is the kind in the user's language.
 */
export function namesOfWeapon(
  name: string,
  { kind, specialisation }: Pick<WeaponFacts, "kind" | "specialisation">,
  kindName = "",
): string[] {
  const own = weaponFamilyNamed(specialisation);
  const ofKind = isIn(FAMILY_OF_KIND, kind) ? FAMILY_OF_KIND[kind] : undefined;
  const kindFits = !own || !ofKind || [ofKind, WIDER[ofKind]].includes(own) || WIDER[own] === ofKind;
  return [specialisation, name, ...(kindFits ? [ofKind ?? kind, kindName] : [])];
}
