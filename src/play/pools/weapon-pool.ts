import { term } from "../../compat/language.ts";
import type { Runner } from "../../data/actors.ts";
import type { ItemOf } from "../../data/items.ts";
import { specialtyFor } from "../../rules/pools/pool.ts";
import { namesOfWeapon } from "../../rules/pools/specialisations.ts";
import { attackPool } from "../../rules/pools/weapons.ts";
import type { TestChoices } from "./prepare.ts";

/** S12: the weapon's pool, with the specialisation that fits it. */
export function weaponPool(
  actor: Runner,
  { name, system }: ItemOf<"weapon">,
): Pick<TestChoices, "test" | "attribute" | "specialty"> {
  const { test, attribute } = attackPool(system);
  const names = namesOfWeapon(name, system, term("AttackKind", system.kind));
  return { test, attribute, specialty: specialtyFor(actor.system.skills[test], names) };
}
