// What a runner's or a grunt's persona is made from: their devices, or else their Resonance (X1, X13).
import { itemsOf } from "../../../../core/items/model.ts";
import { byId } from "../../../../core/rules/common.ts";
import type { RunnerStats } from "../../rules/runner.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import type { PersonaBase } from "../rules/persona.ts";

export function personaBaseOf(actor: Actor, attributes: RunnerStats["attributes"]): PersonaBase | null {
  const { charisma, intuition, logic, willpower, resonance } = attributes;
  if (resonance) {
    const own = { attack: charisma, sleaze: intuition, dataProcessing: logic, firewall: willpower };
    return { kind: "living", attributes: own, deviceRating: resonance };
  }
  const devices = itemsOf(actor, "device").flatMap(({ system }) => (system.active ? system : []));
  if (!devices.length) return null;
  return {
    kind: "device",
    attributes: byId(MATRIX_ATTRIBUTES, (id) => Math.max(...devices.map((device) => device[id]))),
    deviceRating: Math.max(...devices.map(({ rating }) => rating)),
  };
}
