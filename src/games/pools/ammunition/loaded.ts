// What the ammunition in a weapon does to its attacks, and so to its row on the sheet (C7).
import type { ItemOf } from "../../../core/items/model.ts";
import { termLine, type Modifier } from "../../../core/modifiers/rules/gather.ts";
import type { Tactic } from "../combat/tactics.ts";
import { ammunitionRule, REGULAR } from "../rules/ammunition.ts";

interface Loaded {
  modifiers: Modifier[];
  /** Its name as a key under `LE`. Regular rounds go without saying. */
  named?: string;
  card: { stun: boolean; element: string };
}

export function loadedIn({ system }: ItemOf<"weapon">): Loaded {
  const named = `Ammunition.${system.ammunition}`;
  const rule = ammunitionRule(system.ammunition);
  const { rating = 0, damage = 0, stun = system.stun, element = system.element } = rule;
  const modifiers = Object.entries({ attackRating: rating, damage }).flatMap(([target, value]) =>
    value ? termLine(target, named, value) : [],
  );
  const isSaid = system.ammunition !== REGULAR && game.i18n.has(`LE.${named}`);
  return { modifiers, named: isSaid ? named : undefined, card: { stun, element } };
}

/** It is chosen by reloading, so it has no field in the attack's dialog. */
export const AMMUNITION_TACTIC: Tactic = { effect: ({ weapon }) => loadedIn(weapon) };
