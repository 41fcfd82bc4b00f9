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
import type { Runner } from "../runner/model.ts";
import { isPerson, ownedVehicle, personAt } from "./crew.ts";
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

/** Sets how it is controlled, and by whom. With no driver named, the one it has drives, or else its rigger. */
export async function setControl(
  which: ActorLike,
  mode: string,
  options: { driver?: ActorLike } = {},
): Promise<void> {
  const vehicle = ownedVehicle(which);
  const { ties, driver: stored } = vehicle.system;
  const isDriven = oneOf("mode", mode, CHOSEN_MODES) !== "autonomous";
  const named = options.driver ? requirePerson(options.driver).uuid : "";
  const driver = named || (isDriven && !ties.driver && ties.rigger ? vehicle.system.rigger : stored);
  await update(vehicle, { "system.mode": mode, "system.driver": driver });
}

/** Someone who is dropped on a sheet takes the place that they are dropped on, or else the first that is free. */
export async function seat(which: ActorLike, who: ActorLike, place?: string): Promise<void> {
  const [vehicle, { uuid }] = [ownedVehicle(which), requirePerson(who)];
  const { ties, seats, passengers, driver } = vehicle.system;
  const free = !seats ? (ties.rigger ? "driver" : "rigger") : ties.driver ? "passengers" : "driver";
  const taken = place ?? free;
  if (taken === "rigger") await update(vehicle, { "system.rigger": uuid });
  else if (taken === "driver") await setControl(vehicle, seats ? "manual" : "remote", { driver: uuid });
  else if (place || uuid !== driver)
    await update(vehicle, { "system.passengers": [...new Set([...passengers, uuid])] });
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
  if (chosen) await update(ownedVehicle(vehicle), { "system.passengers": chosen.passengers });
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
