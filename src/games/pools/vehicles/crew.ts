// The vehicles of the world, and who owns, drives and rides in them.
import { nameOf } from "../../../core/actors/model.ts";
import { requireActor, requireOwned, type ActorLike } from "../../../core/actors/rights.ts";
import { actorAt, typeOf } from "../../../core/foundry/documents.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { runnerOf, type Runner } from "../runner/model.ts";
import type { Vehicle } from "./model.ts";
import { isVehicle, mostLinks, ties } from "./ties.ts";

/** A machine, a spirit or a program takes no seat and no controls. */
export const isPerson = (actor: Actor | null): actor is Runner =>
  !!actor && ["runner", "grunt"].includes(typeOf(actor));

export function personAt(uuid: string): Runner | null {
  const found = runnerOf({ actor: uuid });
  return isPerson(found) ? found : null;
}

/** The unlinked tokens of the world. watch.ts keeps the list. */
export const unlinked: TokenDocument[] = [];

/** Whom a vehicle means by a uuid. An actor that is only the pattern of tokens means its first, near the vehicle if possible. */
export function namedBy({ token }: Vehicle, uuid: string): Runner | null {
  const named = personAt(uuid);
  if (!named || named.token || named.prototypeToken.actorLink) return named;
  const placed = unlinked.filter(({ actorId }) => actorId === named.id);
  const actor = (placed.find(({ parent }) => parent === token?.parent) ?? placed[0])?.actor ?? null;
  return isPerson(actor) ? actor : named;
}

/** Every vehicle, but for one in the sidebar that is only the pattern of unlinked tokens. */
export function fleet(): Vehicle[] {
  const all = [...ties.keys()].map(actorAt).filter(isVehicle);
  const patterns = new Set(all.map(({ token }) => token?.actorId));
  return all
    .filter((one) => one.token || one.prototypeToken.actorLink || !patterns.has(one.id))
    .sort((a, b) => (a.uuid < b.uuid ? -1 : 1));
}

export const drivenBy = ({ uuid }: Actor): Vehicle[] =>
  [...ties]
    .filter(([, { driver, jumper }]) => driver?.uuid === uuid || jumper?.uuid === uuid)
    .map(([vehicle]) => actorAt(vehicle))
    .filter(isVehicle)
    .filter(({ system }) => system.atControls?.uuid === uuid);

/** The drones that a rigger's console has room for (V6). A wreck takes none. */
export const linkedBy = (rigger: Runner): Vehicle[] =>
  fleet()
    .filter(({ system }) => system.isDrone && system.stats.state === "fine")
    .filter((drone) => namedBy(drone, drone.system.rigger) === rigger)
    .slice(0, mostLinks(rigger));

/** Those that someone owns, drives or has jumped into. */
export const vehiclesOf = ({ uuid }: Actor): Vehicle[] =>
  fleet().filter(({ system }) => Object.values(system.ties).some((one) => one?.uuid === uuid));

/** Who is inside: its passengers, and its driver while the mode is manual, even if they have also jumped in. */
export function aboard(vehicle: Vehicle): Runner[] {
  const { mode, driver, passengers } = vehicle.system;
  const inside = [mode === "manual" ? driver : "", ...passengers].map((uuid) => namedBy(vehicle, uuid));
  return [...new Set(withoutBlanks(inside))];
}

export function asVehicle(actor: Actor): Vehicle {
  if (isVehicle(actor)) return actor;
  throw new Refusal("notAVehicle", { name: nameOf(actor) });
}

/** The vehicle as it stands now, for a command that only reads it. */
export function requireVehicle(who: ActorLike): Vehicle {
  const uuid = who instanceof Actor && !who.pack ? who.uuid : who;
  if (typeof uuid === "string" && /^(Scene\..+\.)?Actor\.\w+$/.test(uuid) && !actorAt(uuid))
    throw new Refusal("vehicleGone");
  return asVehicle(requireActor(who));
}

/** The same, for one that this user may roll for. */
export function ownedVehicle(who: ActorLike): Vehicle {
  const vehicle = requireVehicle(who);
  if (!vehicle.isOwner) throw new Refusal("vehicleNotYours", { name: nameOf(vehicle) });
  return asVehicle(requireOwned(vehicle));
}
