// The pool with which a target defends in the Matrix (X8).
import { t, term } from "../../../../core/foundry/language.ts";
import { certain, sum } from "../../../../core/rules/common.ts";
import { isMachineAttribute, type PoolAttribute } from "../../rules/tables.ts";
import { bestDefense, type Defense } from "../rules/actions.ts";
import type { Target } from "./targets.ts";

/** A host or an unattended device uses its rating for any attribute that it lacks. A commlink's owner lends theirs. */
function figureOf({ actor, rating, isStandIn }: Target, id: PoolAttribute): [PoolAttribute, number] {
  const { stats, persona } = actor?.system ?? {};
  if (id === "pilot") return [id, stats?.machine?.pilot ?? 0];
  if (!stats || id === "edge" || (isStandIn && isMachineAttribute(id))) return ["deviceRating", rating];
  const isVehicle = persona?.kind === "vehicle";
  if (!isMachineAttribute(id)) return isVehicle ? ["deviceRating", rating] : [id, stats.attributes[id]];
  const own = stats.machine?.[id] ?? 0;
  return isVehicle && !own && (id === "attack" || id === "sleaze") ? ["deviceRating", rating] : [id, own];
}

/** The larger of the pools on offer, as a choice for `rollTest`. A stand-in has no sheet to roll from, and rolls bare `dice`. */
export function defenseOf(
  target: Target,
  offered: readonly Defense[],
): { attribute: string; second: string; dice: number } {
  const dice = (defense: Defense): number => sum(defense.map((id) => figureOf(target, id)[1]));
  const best = certain(bestDefense(offered, dice), "a pool to defend with");
  if (target.isStandIn) return { attribute: "", second: "", dice: dice(best) };
  return { attribute: figureOf(target, best[0])[0], second: figureOf(target, best[1])[0], dice: 0 };
}

/** Such as "Willpower + Firewall, or Firewall × 2". */
export const defenseText = (offered: readonly Defense[]): string =>
  offered
    .map(([first, second]) =>
      first === second
        ? t("Hacking.twice", { name: term("Attribute", first) })
        : `${term("Attribute", first)} + ${term("Attribute", second)}`,
    )
    .join(t("Hacking.or"));
