// A persona: who someone is in the Matrix, with four attributes and a monitor of their own (X1, X2, X13).
import {
  gather,
  modifierLine,
  withinLimits,
  type Gathered,
  type Modifier,
} from "../../../../core/modifiers/rules/gather.ts";
import { byId, sum } from "../../../../core/rules/common.ts";
import { attributeWord } from "../../rules/modifiers.ts";
import { BOXES_PER_WOUND } from "../../rules/runner.ts";
import { MATRIX_ATTRIBUTES, type MatrixAttribute } from "../../rules/tables.ts";

export type MatrixAttributes = Record<MatrixAttribute, number>;

/** What a persona is made from, before any modifier. */
export interface PersonaBase {
  /** What it runs on. IC and sprites are `code`. */
  kind: "device" | "living" | "code" | "host" | "vehicle";
  attributes: MatrixAttributes;
  deviceRating: number;
  /** Where each attribute comes from. */
  sources?: Record<MatrixAttribute, Modifier["source"]>;
  /** The Item that it runs on, which takes its damage. */
  device?: { id: string; name: string; slots: number };
}

/** What each of the four has been swapped for. Anything but a true reordering, with every 0 in its place, is the usual one. */
export function orderOf(base: MatrixAttributes, stored: readonly string[]): MatrixAttribute[] {
  const order = MATRIX_ATTRIBUTES.map(
    (id, index) => MATRIX_ATTRIBUTES.find((one) => one === stored[index]) ?? id,
  );
  const isWhole = MATRIX_ATTRIBUTES.every((id, index) =>
    base[id] ? order.includes(id) : order[index] === id,
  );
  return isWhole ? order : [...MATRIX_ATTRIBUTES];
}

/** The base attribute whose value this one has, in that order. */
const sourceOf = (order: readonly MatrixAttribute[], id: MatrixAttribute): MatrixAttribute =>
  order[MATRIX_ATTRIBUTES.indexOf(id)]!;

export function swapped(
  order: readonly MatrixAttribute[],
  one: MatrixAttribute,
  other: MatrixAttribute,
): MatrixAttribute[] {
  return MATRIX_ATTRIBUTES.map((id) => sourceOf(order, id === one ? other : id === other ? one : id));
}

export const MOST_BONUS = 4;

/** An attribute takes at most half its base in bonus points, and at most 4 (X13). */
export const mostBonus = (base: number): number => Math.min(MOST_BONUS, Math.ceil(base / 2));

/** The bonus points that count. If there are too few, as after a loss of Resonance, the last attributes go short. */
export function bonusWithin(
  base: MatrixAttributes,
  wanted: MatrixAttributes,
  points: number,
): MatrixAttributes {
  const given: number[] = [];
  return byId(MATRIX_ATTRIBUTES, (id) => {
    const share = Math.min(wanted[id], mostBonus(base[id]), points - sum(given));
    given.push(share);
    return share;
  });
}

/** How its owner has set a persona up. */
export interface Setup {
  order: readonly string[];
  bonus: MatrixAttributes;
}

export interface PersonaFigures {
  order: MatrixAttribute[];
  /** The attributes after any swap, and before anything else. */
  arranged: MatrixAttributes;
  bonus: MatrixAttributes;
  attributes: MatrixAttributes;
  attackRating: number;
  defenseRating: number;
  /** Each with its lines, for a sheet to explain. */
  figures: Record<MatrixAttribute | "attackRating" | "defenseRating", Gathered>;
}

export function personaFigures(
  base: PersonaBase,
  setup: Setup,
  modifiers: readonly Modifier[],
): PersonaFigures {
  const order = orderOf(base.attributes, setup.order);
  const arranged = byId(MATRIX_ATTRIBUTES, (id) => base.attributes[sourceOf(order, id)]);
  const bonus = bonusWithin(arranged, setup.bonus, base.kind === "living" ? base.deviceRating : 0);
  const own = byId(MATRIX_ATTRIBUTES, (id) => {
    const target = attributeWord(id);
    const first = modifierLine(target, "base", arranged[id]);
    const lines = [
      { ...first, source: base.sources?.[sourceOf(order, id)] ?? first.source },
      modifierLine(target, "attribute", bonus[id], "resonance"),
    ];
    return withinLimits(gather([...lines, ...modifiers], target), 0);
  });
  const rating = (target: string, ...ids: MatrixAttribute[]): Gathered =>
    gather([...ids.map((id) => modifierLine(target, "attribute", own[id].total, id)), ...modifiers], target);
  const attackRating = rating("", "attack", "sleaze");
  const defenseRating = rating("matrixDefense", "dataProcessing", "firewall");
  return {
    order,
    arranged,
    bonus,
    attributes: byId(MATRIX_ATTRIBUTES, (id) => own[id].total),
    attackRating: attackRating.total,
    defenseRating: defenseRating.total,
    figures: { ...own, attackRating, defenseRating },
  };
}

/** A device's monitor (X2). */
export const deviceBoxes = (deviceRating: number): number => 8 + Math.ceil(deviceRating / 2);

/** The dice that a device's damage costs on tests made with it. */
export const devicePenalty = (damage: number): number => Math.floor(damage / BOXES_PER_WOUND);
