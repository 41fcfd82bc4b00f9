// Finds the encounter and the round that an actor is in. The ledger asks, because limits and counters go by them.
import { savedId } from "../foundry/documents.ts";
import type { Moment } from "../ledger/rules/receipt.ts";

/**
 * Whether a combatant is this actor. It goes by ids alone, because it runs while actors are prepared, when
 * `combatant.actor` could start building this very one.
 */
function standsFor({ token, actorId, tokenId }: Combatant, actor: Actor): boolean {
  if (actor.token) return tokenId === actor.token.id && token?.parent?.id === actor.token.parent?.id;
  return token ? token.actorLink && token.actorId === actor.id : actorId === actor.id;
}

/** The actor's place in an encounter: a started one before any other, whichever the tracker shows. */
export function combatantOf(actor: Actor): Combatant | undefined {
  // Actors are first prepared before the encounters are loaded.
  const combats = (game.combats as typeof game.combats | undefined)?.contents ?? [];
  const weight = (combat: Combat): number => 2 * Number(combat.started) + Number(combat.active);
  return combats
    .toSorted((a, b) => weight(b) - weight(a))
    .flatMap((combat) => combat.combatants.contents)
    .find((combatant) => standsFor(combatant, actor));
}

/** The encounter that the actor is in, or else that of someone whom it follows. */
export function encounterOf(actor: Actor): Combat | undefined {
  // The actors' model imports this file, so it cannot be asked whether the actor is one of ours.
  const followed: Actor[] = Reflect.get(Object(actor.system), "follows") ?? [];
  return (combatantOf(actor) ?? followed.map(combatantOf).find(Boolean))?.parent ?? undefined;
}

/** The round of the confrontation that the actor is in, if any. A started encounter is a confrontation (S9). */
export function momentOf(actor: Actor): Moment | undefined {
  const combat = encounterOf(actor);
  return combat?.started ? { encounter: savedId(combat), round: combat.round } : undefined;
}

/** Hidden in the tracker, or one of the opposition whose token has been hidden since. Their cards are for the GM. */
export const isSecret = (combatant?: Combatant): boolean =>
  !!combatant && (combatant.hidden || (combatant.token?.hidden === true && !combatant.actor?.hasPlayerOwner));
