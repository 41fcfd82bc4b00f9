// Whom a spell can reach, and whom its area catches (M4, M16).
import { requireActor } from "../../../../core/actors/rights.ts";
import type { Someone } from "../../../../core/cards/card.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { metresBetween } from "../../../../core/rules/distance.ts";
import { bystanders } from "../../blasts/bystanders.ts";
import { asRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { isVehicle } from "../../vehicles/ties.ts";
import { isOn, planeOf, requireOffMatrix, requirePlane, type Plane } from "../astral/planes.ts";
import { radiusOf } from "../rules/spells.ts";
import { standingIn, type Aimed } from "./area.ts";
import type { SpellItem } from "./model.ts";

/** A physical spell needs bodies at both ends. A mana spell needs only a plane that both are on (M16). */
function planeFor(caster: Runner, { system }: SpellItem): Plane | "both" {
  return system.type === "mana" ? planeOf(caster) : "physical";
}

function canTouch(caster: Runner, item: SpellItem, actor: string): boolean {
  const [plane, other] = [planeFor(caster, item), runnerOf({ actor })];
  if (item.system.type === "mana" && isVehicle(other)) return false;
  return other !== null && (plane === "both" || isOn(other, plane));
}

/** Those in its area whom it can touch. */
export function caughtBy(
  caster: Runner,
  item: SpellItem,
  target: string,
  enlargements: number,
  chosen?: readonly string[],
): string[] {
  return standingIn(caster, target, radiusOf(enlargements), chosen).filter(
    (actor) => actor === target || canTouch(caster, item, actor),
  );
}

/** The hidden tokens that it catches as well, measured as the others are. */
export function hiddenIn(
  caster: Runner,
  item: SpellItem,
  { target, targets }: Aimed,
  radius: number,
): Someone[] {
  const all = bystanders(caster, target) ?? [];
  const middle = all.find(({ actor }) => actor === target);
  return all.filter(
    (one) =>
      one.isHidden &&
      middle &&
      metresBetween(one, middle) <= radius &&
      !targets.includes(one.actor) &&
      canTouch(caster, item, one.actor),
  );
}

export function requireSubjects(caster: Runner, item: SpellItem, form: Aimed & { object: string }): Runner[] {
  const { name, system } = item;
  const subjects = form.object ? [] : [...new Set(form.targets)].map((uuid) => asRunner(requireActor(uuid)));
  if ((form.object || subjects.some(isVehicle)) && system.type === "mana")
    throw new Refusal("manaOnObject", { spell: name });
  if (subjects.length > 1 && system.range !== "area")
    throw new Refusal("tooManyTargets", { mode: name, most: 1 });
  const plane = planeFor(caster, item);
  if (plane === "both") requireOffMatrix(name, subjects);
  else requirePlane(plane, name, caster, subjects);
  return subjects;
}
