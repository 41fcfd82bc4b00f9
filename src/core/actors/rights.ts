// Whom a command acts on, and whether this user may. Nearly every command begins by calling one of these.
import type { Someone } from "../cards/card.ts";
import { actorAt } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { isFromNewer, isOurs, nameOf, type OurActor } from "./model.ts";

/** How the API names an actor: the Actor, a Token, or the uuid of either. */
export type ActorLike = Actor | { actor: Actor | null } | string | null | undefined;

function tokenAt(uuid: string): TokenDocument | null {
  const found: unknown = /^Scene\.\w+\.Token\.\w+$/.test(uuid) && fromUuidSync(uuid, { strict: false });
  return found instanceof TokenDocument ? found : null;
}

/** The actor as they stand now. It refuses unless they are of one of our games, and in the world. */
export function requireActor(who: ActorLike): OurActor {
  const named = (typeof who === "string" && tokenAt(who)) || who;
  const given = typeof named === "string" || named instanceof Actor ? named : named?.actor;
  // Looked up afresh, because a token's actor can be rebuilt after any write.
  const actor = actorAt(typeof given === "string" ? given : String(given?.uuid));
  if (isOurs(actor)) return actor;
  throw new Refusal(given instanceof Actor && given.pack ? "inCompendium" : "noActor");
}

/** The same, for an actor whom this user may change. */
export function requireOwned(who: ActorLike): OurActor {
  const actor = requireActor(who);
  if (!actor.isOwner) throw new Refusal("notOwner", { name: nameOf(actor) });
  if (isFromNewer(actor)) throw new Refusal("newer", { name: nameOf(actor) });
  return actor;
}

export function requireGm(): void {
  if (!game.user.isGM) throw new Refusal("gmOnly");
}

/** Whether this user acts for someone on a card. The GM acts for anyone made up on the spot. */
export const actsFor = (uuid: string): boolean => (uuid ? (actorAt(uuid)?.isOwner ?? false) : game.user.isGM);

export const someone = (actor: Actor): Someone => ({ actor: actor.uuid, name: nameOf(actor) });

/** Whether this screen does a chore that is the active GM's. With no GM online, `standsIn` decides. */
export const isActiveGmOr = (standsIn: boolean): boolean =>
  game.users.activeGM ? game.user.isActiveGM : standsIn;

/** Whether this screen writes what a change has made due on an actor: its maker's, or else that of one owner who is online. */
export function isWriterFor(actor: Actor, userId?: string): boolean {
  const owners = game.users.filter((user) => user.active && actor.testUserPermission(user, "OWNER"));
  return (owners.find(({ id }) => id === userId) ?? owners[0])?.id === game.user.id;
}
