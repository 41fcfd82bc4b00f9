// Measures an attack's range between tokens (C4). It only suggests: the attacker can always choose another band.
import { nameOf } from "../../../core/actors/model.ts";
import { distanceBetween } from "../../../core/actors/places.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { t } from "../../../core/foundry/language.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { idsOf } from "../../../core/rules/common.ts";
import { bandAt, bandFor } from "../rules/range.ts";
import { baseRating, isMelee, RANGES, type Range } from "../rules/weapons.ts";
import type { Runner } from "../runner/model.ts";

export interface Measured {
  /** The band to attack in. */
  range: Range;
  /** "Ash is 12 m away: Near", or "" if nothing was measured. */
  text: string;
  /** Why the weapon does not reach, or "". */
  warning: string;
}

/** The bands in which this weapon can attack at all. */
export const usableRanges = (actor: Runner, weapon: ItemOf<"weapon">): Range[] =>
  idsOf(RANGES).filter((range) => baseRating(weapon.system, range, actor.system.stats.attributes) > 0);

/** Against several targets, the farthest counts. */
export function measure(actor: Runner, weapon: ItemOf<"weapon">, targets: readonly string[]): Measured {
  const { system } = weapon;
  const usable = usableRanges(actor, weapon);
  const [farthest] = targets
    .flatMap((uuid) => {
      const target = actorAt(uuid);
      const metres = distanceBetween(actor, target);
      return target && metres !== null ? [{ name: nameOf(target), metres }] : [];
    })
    .sort((a, b) => b.metres - a.metres);
  if (!farthest) return { range: bandFor(null, usable), text: "", warning: "" };

  const band = bandAt(farthest.metres);
  const range = bandFor(isMelee(system) ? 0 : farthest.metres, usable);
  const words = {
    name: farthest.name,
    metres: Math.ceil(farthest.metres),
    band: t(`Range.${band}`),
    weapon: weapon.name,
  };
  return {
    range,
    text: t(targets.length > 1 ? "Distance.farthest" : "Distance.away", words),
    warning: range === band ? "" : t(isMelee(system) ? "Distance.melee" : "Distance.unrated", words),
  };
}

/** Keeps an open dialog's range at what is measured, for as long as nobody has chosen another. */
export function followRange(values: { range: Range; measured: Range }, { range }: Measured): void {
  if (values.range === values.measured) Object.assign(values, { range, measured: range });
}
