// Starts a confrontation, for the GM's desk and for macros: an encounter that needs no scene.
import { party, tokensOf } from "../actors/at-hand.ts";
import { isOurs } from "../actors/model.ts";
import { requireGm } from "../actors/rights.ts";
import { actorsOrParty, type Several } from "../forms/choose.ts";
import { create } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { gameOf, games } from "../games.ts";
import { combatantOf } from "./confrontation.ts";
import { shareScores } from "./reorder.ts";

/** Whether all of an actor's tokens are hidden: in the scene that the GM sees, or else in the players'. */
function isHidden(actor: Actor): boolean {
  const tokens = [game.scenes.current, game.scenes.active]
    .map((scene) => scene?.tokens.filter(({ actorId }) => actorId === actor.id) ?? [])
    .find((found) => found.length);
  return tokens?.every(({ hidden }) => hidden) ?? false;
}

function combatantFor(actor: Actor, named: readonly TokenDocument[]): object {
  const token = actor.token ?? named.find((one) => one.actor?.uuid === actor.uuid);
  if (!token) return { actorId: actor.id, hidden: isHidden(actor) };
  return { actorId: token.actorId, tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden };
}

/**
 * A started encounter that needs no scene and no tokens, such as a negotiation (S9). Whoever is hidden on the map is
 * hidden in the tracker. `tokens` are those by which any of the actors were named.
 */
async function createConfrontation(
  actors: readonly Actor[],
  tokens: readonly TokenDocument[] = [],
): Promise<Combat> {
  requireGm();
  if (!actors.length) throw new Refusal("nobody");
  const combatants = [...new Set(actors)].map((actor) => combatantFor(actor, tokens));
  const combat = await create("Combat", { scene: null, active: true, combatants });
  if (!combat) throw new Refusal("notSaved");
  await combat.startCombat();
  return combat;
}

/** One who is fighting already brings nobody: the GM may have taken their followers out. */
function withFollowers(actors: readonly Actor[]): Actor[] {
  const followers = actors
    .filter(isOurs)
    .filter((actor) => !combatantOf(actor)?.parent?.started)
    .flatMap((actor) => gameOf(actor).initiative.followersOf?.(actor) ?? []);
  return [...new Set([...actors, ...followers])];
}

/** Brings these actors `into` an encounter, or one that any of them is in, or a new one, and rolls for all who have no score. */
export async function joinFight(named: readonly Actor[], into?: Combat): Promise<Combat> {
  requireGm();
  const actors = withFollowers(named);
  const tokens = actors.flatMap(tokensOf);
  const joined = actors.map((actor) => combatantOf(actor)?.parent);
  const combat =
    into ??
    joined.find((one) => one?.started) ??
    joined.find(Boolean) ??
    (await createConfrontation(actors, tokens));
  const missing = actors.filter(({ uuid }) => !combat.combatants.some(({ actor }) => actor?.uuid === uuid));
  if (missing.length)
    await combat.createEmbeddedDocuments(
      "Combatant",
      missing.map((actor) => combatantFor(actor, tokens)),
    );
  // Whoever joins their group takes its score.
  await shareScores(combat);
  await combat.rollAll();
  if (!combat.started) await combat.startCombat();
  return combat;
}

/** Starts one for these actors, or for the party of each game that has confrontations. */
export async function startConfrontation(who?: Several): Promise<Combat> {
  const actors = who
    ? actorsOrParty(who)
    : games.entries.flatMap(([id, { initiative }]) => (initiative.confronts ? party(id) : []));
  // A linked token's actor does not say which token it was named by.
  const tokens = [who]
    .flat()
    .map((one): unknown => (one instanceof foundry.canvas.placeables.Token ? one.document : one))
    .filter((one) => one instanceof TokenDocument);
  return createConfrontation(actors, tokens);
}
