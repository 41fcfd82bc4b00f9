// The modifiers that Items give as plain data, with no actor behind them.
import type { Modifier } from "../../../../../core/modifiers/rules/gather.ts";
import { isIn } from "../../../../../core/rules/common.ts";
import type { GearFacts } from "../../../rules/modifiers.ts";
import {
  figuresOf,
  sheetModifiers,
  statsFrom,
  type RunnerFacts,
  type RunnerStats,
} from "../../../rules/runner.ts";
import {
  improvedBy,
  levelOfPower,
  mostImprovement,
  powerRules,
  type PowerSystem,
} from "../../rules/powers.ts";

export function powerModifiers(
  { attributes, skills }: RunnerFacts,
  powers: readonly PowerSystem[],
): Modifier[] {
  const raised = new Map<string, number>();
  return powers.flatMap((power) => {
    const id = improvedBy(power);
    const natural = isIn(skills, id) ? skills[id].rank : isIn(attributes, id) ? attributes[id].base : 0;
    const before = raised.get(id) ?? 0;
    raised.set(id, before + levelOfPower(power));
    const rules = powerRules(power, Object.values(power.modifiers), mostImprovement(natural) - before);
    return rules.map((rule) => ({ ...rule, source: { kind: "power", name: "" } }));
  });
}

/** As `deriveRunner`, for one who has powers too. */
export const deriveWithPowers = (
  runner: RunnerFacts,
  gear: readonly GearFacts[],
  powers: readonly PowerSystem[],
): RunnerStats =>
  statsFrom(runner, figuresOf(runner, [...sheetModifiers(runner, gear), ...powerModifiers(runner, powers)]));
