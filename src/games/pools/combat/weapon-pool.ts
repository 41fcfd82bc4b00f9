// The pool that a weapon is rolled with, for its attack and for its row on the sheet.
import { nameOf } from "../../../core/actors/model.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { unlessRefused } from "../../../core/foundry/refusal.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { using } from "../../../core/modifiers/rules/vocabulary.ts";
import { idsOf } from "../../../core/rules/common.ts";
import { ATTACK_TARGETS, rangeFact } from "../rules/modifiers.ts";
import { barredBy, specialtyFor } from "../rules/pool.ts";
import { namesOfWeapon } from "../rules/specialisations.ts";
import { attackPool, baseRating, isMelee, RANGES, type Range } from "../rules/weapons.ts";
import type { Runner } from "../runner/model.ts";
import { poolChoiceOf, TEST_DEFAULTS, type TestChoices, type TestContext } from "../tests/prepare.ts";
import { doerOf, isVehicle } from "../vehicles/ties.ts";

/** The weapon's pool, with the specialisation that fits it (S12). */
export function weaponPool(
  actor: Runner,
  { name, system }: ItemOf<"weapon">,
): Pick<TestChoices, "test" | "attribute" | "specialty"> {
  // Whatever is on a vehicle is mounted, and its attribute goes by who drives (V4).
  if (isVehicle(actor)) {
    const mounted = { kind: "vehicleMounted", specialisation: "" };
    const names = [system.specialisation, ...namesOfWeapon(name, mounted, term("AttackKind", mounted.kind))];
    const specialty = specialtyFor(doerOf(actor).system.skills.engineering, names);
    return { test: "engineering", attribute: "", specialty };
  }
  const { test, attribute } = attackPool(system);
  const names = namesOfWeapon(name, system, term("AttackKind", system.kind));
  return { test, attribute, specialty: specialtyFor(actor.system.skills[test], names) };
}

/** What modifiers know an attack by. With no range, it is the attack as a sheet shows it. */
export const weaponContext = ({ id, system }: ItemOf<"weapon">, range?: Range): TestContext => ({
  domains: ["attack", isMelee(system) ? "melee" : "ranged", ...(system.kind === "bow" ? ["bow"] : [])],
  facts: [
    using(id),
    ...["blade", "unarmed"].filter((kind) => kind === system.kind),
    ...(range ? [rangeFact(range)] : []),
  ],
  targets: ATTACK_TARGETS,
});

/** Why this runner cannot attack with this weapon at all, or "". */
export function whyUnusable(
  actor: Runner,
  weapon: ItemOf<"weapon">,
  roller = actor.system.roller,
  pool = weaponPool(actor, weapon),
): string {
  const { name, system } = weapon;
  const words = { name: nameOf(actor), test: term("Test", pool.test), weapon: name };
  const choice = unlessRefused(() => poolChoiceOf({ ...TEST_DEFAULTS, ...pool }));
  const barred = choice && barredBy(choice, roller);
  if (barred) return t(`Refusal.${barred}`, words);
  if (pool.test === "exoticWeapons" && !pool.specialty)
    return t("Refusal.exotic", { ...words, weapon: system.specialisation || name });
  const isRated = idsOf(RANGES).some((range) => baseRating(system, range, roller.stats.attributes) > 0);
  return isRated ? "" : t("Refusal.unrated", words);
}
