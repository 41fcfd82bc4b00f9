// What a command asks of a persona before it spends anything.
import { nameOf } from "../../../../core/actors/model.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import type { Runner } from "../../runner/model.ts";
import type { Persona } from "./base.ts";

export const wordsFor = (actor: Runner): { name: string; device: string } => ({
  name: nameOf(actor),
  device: actor.system.persona?.device?.name ?? nameOf(actor),
});

/** Any persona, however it stands. */
export function anyPersona(actor: Runner): Persona {
  const { persona } = actor.system;
  if (!persona) throw new Refusal("noPersona", wordsFor(actor));
  return persona;
}

/** One whose device works. */
export function workingPersona(actor: Runner): Persona {
  const persona = anyPersona(actor);
  if (persona.down) throw new Refusal(persona.down, wordsFor(actor));
  return persona;
}

/** One that can take a Matrix action: its device works, noise has not cut it off, and no Tarpit holds it (X5, X8). */
export function requirePersona(actor: Runner, { ignoresNoise = false } = {}): Persona {
  const persona = workingPersona(actor);
  const { isCut, noise, deviceRating, attributes, arranged } = persona;
  if (isCut && !ignoresNoise)
    throw new Refusal("cutOff", { ...wordsFor(actor), noise: noise.total, rating: deviceRating });
  if (!attributes.dataProcessing && arranged.dataProcessing)
    throw new Refusal("noProcessing", wordsFor(actor));
  return persona;
}

/** A link-locked persona cannot reboot, switch mode or leave a host (X10). */
export function requireUnlocked(actor: Runner): void {
  if (actor.system.persona?.isLinkLocked) throw new Refusal("linkLocked", wordsFor(actor));
}
