/** What damage and healing do to someone, from whatever card. */
import { letGo } from "./magic.ts";
import { change, type Effect, type Held, RUNNER, untreated } from "./resources.ts";
import { inflict, stateByMonitors } from "./statuses.ts";

export function stateAfter(held: Held, effects: Effect[]): string {
  const after = { ...held };
  for (const effect of effects) effect(after);
  return stateByMonitors(after);
}

/** Damage, and what comes with it unless it kills. Whoever falls lets go of their spells (M8). */
export function harm(held: Held, wounds: Effect[], others: Effect[] = []): Effect[] {
  const state = wounds.length ? stateAfter(held, wounds) : "fine";
  if (state === "dead") return [...wounds, ...letGo(held)];
  const falls = state !== "fine" && stateByMonitors(held) === "fine";
  return [...wounds, ...others, ...(falls ? letGo(held) : [])];
}

/** C8 */
export const afterSoak = (boxes: number, net: number, element?: string): Effect[] => [
  ...(boxes > RUNNER.body ? [inflict("prone")] : []),
  ...(element === "electricity" ? [inflict("zapped")] : []),
  ...(element === "fire" ? [inflict("burning", { level: Math.max(1, net) })] : []),
];

/** C14: it heals these boxes, and has been tried on the rest. */
function treat(held: Held, method: string, healed: { stun: number; physical: number }): Effect[] {
  if (!untreated(held, "stun", method) && !untreated(held, "physical", method)) return [];
  return Object.entries(healed).flatMap(([name, boxes]) => [
    change(name, -boxes),
    change(`${method} ${name}`, untreated(held, name, method) - boxes),
  ]);
}

/** C14, with a threshold of 0. The moves ask for Stun to be healed, if there is a choice. */
export function firstAid(held: Held, net: number): Effect[] {
  const stun = Math.min(net, untreated(held, "stun"));
  const physical = stun ? 0 : Math.min(Math.floor(net / 2), untreated(held, "physical"));
  return treat(held, "treated", { stun, physical });
}

/** M7, likewise. By the manual's ruling, hits that are enough to wake the patient go to that first. */
export function heal(held: Held, net: number): Effect[] {
  const open = (name: string) => untreated(held, name, "healed");
  const toWake = (name: string, size: number) => Math.max(0, Math.min(held[name] + 1 - size, open(name)));
  const needed = toWake("physical", held.monitor);
  const spared = needed + toWake("stun", held.stunMonitor) <= net ? needed : 0;
  const stun = Math.min(net - spared, open("stun"));
  return treat(held, "healed", { stun, physical: Math.min(net - stun, open("physical")) });
}
