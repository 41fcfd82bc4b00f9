// The actors whom a user can name: the party, their targets, those in sight and their own. Dialogs fill their lists
// from these. `only` is the id of a game. Those with no body are left out, unless `evenBodiless` is set.
import { typeOf } from "../foundry/documents.ts";
import { actorTypeOf, gameIdOf, isPlayerType } from "../games.ts";
import { playedGames } from "../settings.ts";
import { isOurs, type OurActor } from "./model.ts";

export const hasBody = (actor: Actor): boolean => !actorTypeOf(typeOf(actor))?.isBodiless;

const inGame = (
  actors: readonly (Actor | null | undefined)[],
  only?: string,
  evenBodiless = false,
): OurActor[] =>
  [...new Set(actors)]
    .filter(isOurs)
    .filter((actor) => (!only || gameIdOf(actor) === only) && (evenBodiless || hasBody(actor)));

/** The player characters: those that a player owns, or all of a game's while players own none. */
export function party(only?: string): OurActor[] {
  return (only ? [only] : playedGames()).flatMap((id) => {
    const all = inGame(game.actors.contents, id).filter((actor) => isPlayerType(typeOf(actor)));
    const played = all.filter((actor) => actor.hasPlayerOwner);
    return played.length ? played : all;
  });
}

export const targeted = (only: string, evenBodiless = false): OurActor[] =>
  inGame(
    [...game.user.targets].map((token) => token.actor),
    only,
    evenBodiless,
  );

/** The tokens of the viewed scene that this user may know of. */
export const sceneTokens = (): TokenDocument[] =>
  (game.scenes.current?.tokens.contents ?? []).filter((token) => game.user.isGM || !token.hidden);

/** An unlinked token's actor has that one token. A world's actor has those that are linked to it on the viewed scene. */
export const tokensOf = (actor: Actor): TokenDocument[] =>
  actor.token
    ? [actor.token]
    : sceneTokens().filter((token) => token.actorLink && token.actorId === actor.id);

/** Those of these who have a token on the scene, or all of them if none has. */
export function placedOrAll<A extends Actor>(actors: A[]): A[] {
  const placed = actors.filter((actor) => tokensOf(actor).length);
  return placed.length ? placed : actors;
}

/** The sidebar's actors, but for those that are only the pattern of tokens on the scene. */
export function sidebarActors(): Actor[] {
  const patterns = new Set(sceneTokens().map((token) => !token.actorLink && token.actorId));
  return game.actors.contents.filter((actor) => !patterns.has(actor.id));
}

/**
 * Whom this user can name as an opponent: their targets, then those on the scene or in its encounter, and nobody they
 * cannot know of. Where the players or their opposition have nobody there, the sidebar stands in for that side.
 */
export function inSight(only: string, evenBodiless = false): OurActor[] {
  const unplaced = (game.combat?.combatants.contents ?? []).filter(({ token, visible }) => !token && visible);
  const present = inGame(
    [...sceneTokens(), ...unplaced].map(({ actor }) => actor),
    only,
    evenBodiless,
  );
  const bodies = present.filter(hasBody);
  const players = new Set<Actor>(party(only));
  const sides = new Set(bodies.length > 1 ? bodies.map((actor) => players.has(actor)) : []);
  const listed = sidebarActors().filter(
    (actor) => (actor.hasPlayerOwner || actor.visible) && !(hasBody(actor) && sides.has(players.has(actor))),
  );
  return inGame([...targeted(only, evenBodiless), ...present, ...listed], only, evenBodiless);
}

/** Whom this user can name as an ally. One of the party can be helped from afar. */
export const inReach = (only: string): OurActor[] =>
  inGame([...inSight(only), ...party(only).filter((actor) => actor.hasPlayerOwner || actor.visible)]);

/** Whom this user can act as, the likeliest first. */
export function ownActors(only?: string): OurActor[] {
  const selected = (canvas?.tokens?.controlled ?? []).map((token) => token.actor);
  const all = [
    ...selected,
    game.user.character,
    ...sceneTokens().map((token) => token.actor),
    ...sidebarActors(),
  ];
  return inGame(all, only).filter((actor) => actor.isOwner);
}
