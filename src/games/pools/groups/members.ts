// Who is in a grunt group (C11). Each member stores the group's id, name and scene, and no member holds anything for the
// others, so any of them can be deleted. A copy of a member is a member too, unless it is on another scene.
import { ownActorsOf } from "../../../core/actors/tokens.ts";
import { combatantOf } from "../../../core/encounters/confrontation.ts";
import { typeOf } from "../../../core/foundry/documents.ts";
import type { Runner } from "../runner/model.ts";

export const isGrunt = (actor: Actor | null | undefined): actor is Runner =>
  !!actor && typeOf(actor) === "grunt";

const sceneOf = (actor: Runner): string => actor.token?.parent?.id ?? actor.system.group.scene;

/** What all the members of one group have in common; "" for an actor who is in none. */
export const groupKeyOf = (actor: Actor | null | undefined): string =>
  isGrunt(actor) && !actor.pack && actor.system.group.id ? `${actor.system.group.id}${sceneOf(actor)}` : "";

/** All who could be in this actor's group, or could have been: its scene's grunts and the world's. */
export const gruntsAround = (actor: Runner): Runner[] =>
  [...ownActorsOf(game.scenes.get(sceneOf(actor))?.tokens.contents ?? []), ...game.actors.contents].filter(
    isGrunt,
  );

/** The members of this actor's group, with the actor among them; none if the actor is in no group. */
export function membersOf(actor: Runner): Runner[] {
  const key = groupKeyOf(actor);
  return key ? gruntsAround(actor).filter((other) => groupKeyOf(other) === key) : [];
}

/** A group goes by the highest Professional Rating in it. */
export const ratingOf = (members: readonly Runner[]): number =>
  Math.max(0, ...members.map(({ system }) => system.professionalRating));

/** Neither out by their monitors, nor marked as defeated in the tracker. */
export const isStanding = (actor: Runner): boolean =>
  actor.system.stats.state === "fine" && !combatantOf(actor)?.defeated;

/** The groups that these are in, each with all of its members. */
export const groupsAmong = (actors: readonly Runner[]): Runner[][] =>
  [...new Map(actors.map((actor) => [groupKeyOf(actor), actor]))].flatMap(([key, actor]) =>
    key ? [membersOf(actor)] : [],
  );
