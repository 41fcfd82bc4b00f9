// A persona: who someone is in the Matrix, with four attributes and a monitor of their own (X1, X2).
import {
  gather,
  modifierLine,
  withinLimits,
  type Modifier,
} from "../../../../core/modifiers/rules/gather.ts";
import { byId } from "../../../../core/rules/common.ts";
import { attributeWord } from "../../rules/modifiers.ts";
import { MATRIX_ATTRIBUTES, type MatrixAttribute } from "../../rules/tables.ts";

export type MatrixAttributes = Record<MatrixAttribute, number>;

/** What a persona is made from, before any modifier. */
export interface PersonaBase {
  /** What it runs on. IC and sprites are `code`. */
  kind: "device" | "living" | "code" | "host" | "vehicle";
  attributes: MatrixAttributes;
  deviceRating: number;
}

export interface Persona extends PersonaBase {
  attackRating: number;
  defenseRating: number;
}

export function personaFrom(base: PersonaBase, modifiers: readonly Modifier[]): Persona {
  const attributes = byId(MATRIX_ATTRIBUTES, (id) => {
    const target = attributeWord(id);
    return withinLimits(gather([modifierLine(target, "base", base.attributes[id]), ...modifiers], target), 0)
      .total;
  });
  const { attack, sleaze, dataProcessing, firewall } = attributes;
  return { ...base, attributes, attackRating: attack + sleaze, defenseRating: dataProcessing + firewall };
}
