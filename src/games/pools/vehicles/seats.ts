// The commands that say who owns a vehicle, who drives it and how, and who rides in it.
import { inReach } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { requireActor, requireGm, type ActorLike } from "../../../core/actors/rights.ts";
import { actorOptions, field } from "../../../core/forms/common-fields.ts";
import { ask } from "../../../core/forms/form.ts";
import { update, updateUnchecked } from "../../../core/foundry/documents.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { fleet, isPerson, ownedVehicle, personAt } from "./crew.ts";
import { park } from "./garage.ts";
import type { Vehicle } from "./model.ts";
import { CHOSEN_MODES } from "./rules/vehicle.ts";

function requirePerson(who: ActorLike): Runner {
  const actor = requireActor(who);
  const name = nameOf(actor);
  if (isPerson(actor)) return actor;
  throw new Refusal("takesNoSeat", { name });
}

/** Whom this user can put in a vehicle, with those who are named on it already. */
export function peopleFor({ system }: Vehicle): Runner[] {
  const named = withoutBlanks([system.rigger, system.driver, ...system.passengers].map(personAt));
  return [...new Set([...named, ...inReach("pools").filter(isPerson)])];
}

/** A body is in one place, so whoever gets in leaves the others that this user owns. A pattern of tokens stands for many. */
async function leaveOthers(vehicle: Vehicle, boarding: readonly string[]): Promise<void> {
  const isOne = (person: Runner | null): boolean => !!(person?.token ?? person?.prototypeToken.actorLink);
  const leaves = (uuid: string): boolean => boarding.includes(uuid) && isOne(personAt(uuid));
  for (const other of fleet().filter(({ uuid, isOwner }) => isOwner && uuid !== vehicle.uuid)) {
    const { mode, driver, passengers } = other.system;
    const changes = {
      ...(mode === "manual" && leaves(driver) && { "system.mode": "autonomous" }),
      ...(passengers.some(leaves) && { "system.passengers": passengers.filter((one) => !leaves(one)) }),
    };
    if (Object.keys(changes).length) await update(other, changes);
  }
}

/** Sets how it is controlled, and by whom. With no driver named, the one it has drives, or else its rigger. */
export async function setControl(
  which: ActorLike,
  mode: string,
  options: { driver?: ActorLike } = {},
): Promise<void> {
  const vehicle = ownedVehicle(which);
  const was = vehicle.system;
  const { ties, rigger, speed } = was;
  const isDriven = oneOf("mode", mode, CHOSEN_MODES) !== "autonomous";
  const named = options.driver ? requirePerson(options.driver).uuid : "";
  const driver = named || (isDriven && !ties.driver && ties.rigger ? rigger : was.driver);
  const atWheel = mode === "manual" ? driver : "";
  // Nobody gets out of a moving vehicle by letting go of the wheel.
  const staying = speed && was.mode === "manual" && ties.driver ? [was.driver] : [];
  const passengers = [...new Set([...was.passengers, ...staying])].filter((one) => one !== atWheel);
  await update(vehicle, { "system.mode": mode, "system.driver": driver, "system.passengers": passengers });
  await leaveOthers(vehicle, [atWheel]);
}

async function setPassengers(vehicle: Vehicle, passengers: string[]): Promise<void> {
  const boarding = passengers.filter((one) => !vehicle.system.passengers.includes(one));
  await update(vehicle, { "system.passengers": [...new Set(passengers)] });
  await leaveOthers(vehicle, boarding);
}

/** Gives someone this place, or else the first that is free. A new driver takes over from the Pilot. */
export async function seat(which: ActorLike, who: ActorLike, place?: string): Promise<void> {
  const [vehicle, { uuid }] = [ownedVehicle(which), requirePerson(who)];
  const { ties, isDrone, mode, passengers, driver } = vehicle.system;
  const free = isDrone ? (ties.rigger ? "driver" : "rigger") : ties.driver ? "passengers" : "driver";
  const taken = place ?? (uuid === driver ? "driver" : free);
  const driven = mode === "remote" || isDrone ? "remote" : "manual";
  if (taken === "rigger") await update(vehicle, { "system.rigger": uuid });
  else if (taken === "driver") await setControl(vehicle, driven, { driver: uuid });
  else await setPassengers(vehicle, [...passengers, uuid]);
}

/** A vehicle that is dropped on someone's sheet becomes theirs. One from a compendium is made first. */
export async function giveVehicle(who: ActorLike, vehicle: Vehicle): Promise<void> {
  const person = ownedRunner(requirePerson(who));
  await (vehicle.pack ? park(person, vehicle) : seat(vehicle, person, "rigger"));
}

export async function choosePassengers(which: ActorLike): Promise<void> {
  const vehicle = ownedVehicle(which);
  const chosen = await ask(
    {
      title: `${nameOf(vehicle)}: ${t("Field.passengers")}`,
      game: "pools",
      page: "vehicles",
      confirm: () => t("Vehicle.getIn"),
      fields: () => [
        field("checks", "passengers", { options: actorOptions(peopleFor(ownedVehicle(vehicle))) }),
      ],
    },
    { passengers: vehicle.system.passengers.filter(personAt) },
  );
  if (chosen) await setPassengers(ownedVehicle(vehicle), chosen.passengers);
}

/** The players whose character owns or drives it, but who cannot roll for it. */
export function playersLeftOut(vehicle: Vehicle): User[] {
  const crew = withoutBlanks(Object.values(vehicle.system.ties));
  const owns = (user: User, actor: Actor): boolean => actor.testUserPermission(user, "OWNER");
  return game.users.filter((user) => !owns(user, vehicle) && crew.some((one) => owns(user, one)));
}

/** An unlinked token has the ownership of its base actor. */
export async function handOver(which: ActorLike): Promise<void> {
  requireGm();
  const vehicle = ownedVehicle(which);
  const owners = playersLeftOut(vehicle).map(({ id }) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]);
  await updateUnchecked(vehicle.token?.baseActor ?? vehicle, { ownership: Object.fromEntries(owners) });
}
