// What a command asks of a persona before it spends anything.
import { nameOf } from "../../../../core/actors/model.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import type { Runner } from "../../runner/model.ts";
import { overwatchOf } from "../overwatch/score.ts";
import { converges } from "../rules/overwatch.ts";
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

/** Only a person's persona has a mode, and attributes to arrange. */
export const isOwnSort = ({ kind }: Persona): boolean => kind === "device" || kind === "living";

export function ownPersona(actor: Runner): Persona {
  if (!isOwnSort(anyPersona(actor))) throw new Refusal("fixedPersona", wordsFor(actor));
  return workingPersona(actor);
}

/** Why they can take no Matrix action: their device is down, noise has cut them off, or a Tarpit holds them (X5, X8). */
export function hindrance(actor: Runner, ignoresNoise = false): Refusal | null {
  const { down, isCut, noise, deviceRating, attributes, arranged } = anyPersona(actor);
  const isTarred = !attributes.dataProcessing && arranged.dataProcessing;
  const why = down || (isCut && !ignoresNoise ? "cutOff" : isTarred && "noProcessing");
  return why ? new Refusal(why, { ...wordsFor(actor), noise: noise.total, rating: deviceRating }) : null;
}

/** One that can take a Matrix action. */
export function requirePersona(actor: Runner, { ignoresNoise = false } = {}): Persona {
  const why = hindrance(actor, ignoresNoise);
  if (why) throw why;
  return anyPersona(actor);
}

/** A link-locked persona cannot reboot, switch mode or leave a host (X10). */
export function requireUnlocked(actor: Runner): void {
  if (actor.system.persona?.isLinkLocked) throw new Refusal("linkLocked", wordsFor(actor));
}

/** Nobody slips away between the fortieth point and its card's Apply (X6). */
export function requireUnconverged(actor: Runner): void {
  if (converges(overwatchOf(actor))) throw new Refusal("converged", wordsFor(actor));
}

export function requireFreeToGo(actor: Runner): void {
  requireUnlocked(actor);
  requireUnconverged(actor);
}

export function requireResonance(actor: Runner, what: string): void {
  if (!actor.system.stats.attributes.resonance)
    throw new Refusal("noResonance", { name: nameOf(actor), what });
  workingPersona(actor);
}
