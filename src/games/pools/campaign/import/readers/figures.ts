// The figures to which an implant or a quality can add: where the sheet holds each, and the modifier that gives it.
import { storedRule, type ModifierRule } from "../../../../../core/modifiers/rules/gather.ts";
import { idsOf } from "../../../../../core/rules/common.ts";
import { POOL_BONUS_FIELDS, testDomain } from "../../../rules/modifiers.ts";
import { ATTRIBUTES, POOL_SKILLS } from "../../../rules/tables.ts";
import { IMPORTED } from "../../rules/implants.ts";
import type { Bonuses } from "./types.ts";

export interface Figure {
  id: string;
  /** The language key of its name. */
  term: string;
  /** Its field in `system`, and the one that an Eden actor's effects add to. Both are "" if a sheet has none. */
  path: string;
  eden: string;
  rule: Omit<ModifierRule, "value">;
}

const figure = (id: string, term: string, path = "", eden = ""): Figure => ({
  id,
  term,
  path,
  eden,
  rule: POOL_BONUS_FIELDS[path] ?? { target: id, domains: [] },
});

export const FIGURES: Figure[] = [
  ...ATTRIBUTES.map((id) => figure(id, `Attribute.${id}`, `attributes.${id}.bonus`, `attributes.${id}.mod`)),
  ...idsOf(POOL_SKILLS).map((id) => figure(id, `Test.${id}`, `skills.${id}.bonus`, `skills.${id}.modifier`)),
  figure("initiative", "Label.initiative", "initiative.bonus", "initiative.physical.mod"),
  figure("initiativeDice", "Field.initiativeDice", "initiative.dice", "initiative.physical.diceMod"),
  figure("defenseRating", "Sheet.defenseRating", "defenseBonus", "defenserating.physical.mod"),
  figure("physicalBoxes", "Counter.physical", "physical.bonus", "physical.mod"),
  figure("stunBoxes", "Counter.stun", "stun.bonus", "stun.mod"),
  figure("overflowBoxes", "Import.Term.overflow", "overflowBonus", "overflow.mod"),
  figure("woundsLater", "Modifier.Target.woundsLater"),
  { ...figure("soak", "Test.soak"), rule: { target: "dice", domains: [testDomain("soak")] } },
];

export const modifiersFor = (bonuses: Bonuses): Record<string, ModifierRule> =>
  Object.fromEntries(
    FIGURES.flatMap(({ id, rule }) => {
      const value = bonuses[id];
      return value ? [[IMPORTED + id, storedRule({ ...rule, value })]] : [];
    }),
  );

/** The same the other way round, from an item's data. */
export function bonusesOn(system: object): Bonuses {
  const modifiers: Record<string, ModifierRule | undefined> = Object(Reflect.get(system, "modifiers"));
  return Object.fromEntries(
    FIGURES.flatMap(({ id }) => {
      const value = modifiers[IMPORTED + id]?.value;
      return value ? [[id, value]] : [];
    }),
  );
}

/** Adds to a figure's field in a runner's data, if it has one. */
export function addTo(system: object, { path }: Figure, by: number): void {
  const steps = path.split(".");
  const field = steps.pop();
  const group: Record<string, number> = steps.reduce(
    (holder, key) => Reflect.get(holder, key),
    Object(system),
  );
  if (field && by) group[field] = (group[field] ?? 0) + by;
}
