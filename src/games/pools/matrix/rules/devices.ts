// How several devices make one persona (X1). Which of them it runs on is a ruling.
import type { Modifier } from "../../../../core/modifiers/rules/gather.ts";
import { byId, sum } from "../../../../core/rules/common.ts";
import { MATRIX_ATTRIBUTES, type MatrixAttribute } from "../../rules/tables.ts";
import type { MatrixAttributes, PersonaBase } from "./persona.ts";

/** A persona runs on the first of these that is switched on. */
export const DEVICE_KINDS = ["cyberdeck", "console", "cyberjack", "commlink", "other"] as const;

export interface DeviceFacts extends MatrixAttributes {
  id: string;
  name: string;
  kind: string;
  rating: number;
  slots: number;
  /** It is bricked, or wiped. */
  isDead: boolean;
}

/** Each pair comes from one device. */
const pairOf = (id: MatrixAttribute): MatrixAttribute[] =>
  id === "attack" || id === "sleaze" ? ["attack", "sleaze"] : ["dataProcessing", "firewall"];

const rankOf = ({ kind }: DeviceFacts): number => {
  const rank = DEVICE_KINDS.findIndex((known) => known === kind);
  return rank < 0 ? DEVICE_KINDS.length : rank;
};

/** A dead device keeps the persona that runs on it, so that nobody falls back on a commlink unawares. */
export function personaOfDevices(devices: readonly DeviceFacts[]): PersonaBase | null {
  const [own, ...others] = devices.toSorted((a, b) => rankOf(a) - rankOf(b) || b.rating - a.rating);
  if (!own) return null;
  const giverOf = (id: MatrixAttribute): DeviceFacts => {
    const worth = (device: DeviceFacts): number => sum(pairOf(id).map((one) => device[one]));
    return others.reduce((best, next) => (!next.isDead && worth(next) > worth(best) ? next : best), own);
  };
  return {
    kind: "device",
    attributes: byId(MATRIX_ATTRIBUTES, (id) => giverOf(id)[id]),
    deviceRating: own.rating,
    sources: byId(MATRIX_ATTRIBUTES, (id): Modifier["source"] => ({
      kind: "device",
      name: giverOf(id).name,
    })),
    device: { id: own.id, name: own.name, slots: own.slots },
  };
}

/** What a living persona takes each attribute from (X13). */
export const LIVING_PERSONA = {
  attack: "charisma",
  sleaze: "intuition",
  dataProcessing: "logic",
  firewall: "willpower",
} as const;

export const livingPersona = (
  attributes: Record<(typeof LIVING_PERSONA)[MatrixAttribute] | "resonance", number>,
): PersonaBase => ({
  kind: "living",
  attributes: byId(MATRIX_ATTRIBUTES, (id) => attributes[LIVING_PERSONA[id]]),
  deviceRating: attributes.resonance,
  sources: byId(MATRIX_ATTRIBUTES, (id) => ({ kind: "attribute", name: LIVING_PERSONA[id] })),
});
