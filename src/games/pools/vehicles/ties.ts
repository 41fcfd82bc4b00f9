// Who each vehicle goes by. watch.ts keeps this up to date, so that a vehicle looks nobody up while it is prepared.
import { tokensOf } from "../../../core/actors/at-hand.ts";
import { someone } from "../../../core/actors/rights.ts";
import { NOBODY, type Someone } from "../../../core/cards/card.ts";
import { typeOf } from "../../../core/foundry/documents.ts";
import { t } from "../../../core/foundry/language.ts";
import { itemsOf, type ItemOf } from "../../../core/items/model.ts";
import { gather } from "../../../core/modifiers/rules/gather.ts";
import { modifiersOf } from "../../../core/modifiers/sources.ts";
import { clamp } from "../../../core/rules/common.ts";
import type { Runner } from "../runner/model.ts";
import type { Vehicle } from "./model.ts";
import { VEHICLE_RULES } from "./rules/vehicle.ts";

export type Ties = {
  rigger: Runner | null;
  driver: Runner | null;
  /** Whoever has jumped in. */
  jumper: Runner | null;
  /** Its rigger, if their console links it. */
  linker: Runner | null;
};

export const NO_TIES: Ties = { rigger: null, driver: null, jumper: null, linker: null };

/** By the vehicle's uuid. It holds every vehicle of the world and of its unlinked tokens. */
export const ties = new Map<string, Ties>();

export const isVehicle = (actor: Actor | null | undefined): actor is Vehicle =>
  !!actor && typeOf(actor) === "vehicle";

/** Whose actions and Edge an actor's rolls spend and gain: a driven vehicle's driver's, and else their own. */
export const doerOf = (actor: Runner): Runner => (isVehicle(actor) && actor.system.atControls) || actor;

/** How a vehicle's card names someone in it. The players may see the car and not who is inside, if that token is hidden. */
export function onBoard(actor: Actor): Someone {
  const isUnseen = !actor.hasPlayerOwner && !isVehicle(actor) && tokensOf(actor).some(({ hidden }) => hidden);
  return { ...someone(actor), ...(isUnseen && { name: t("Vehicle.unseen") }) };
}

export function driverOf(actor: Runner): Someone {
  const doer = doerOf(actor);
  return doer === actor ? NOBODY : onBoard(doer);
}

export const controlRigOf = (actor: Actor): number =>
  clamp(gather(modifiersOf(actor), "controlRig").total, 0, VEHICLE_RULES.mostControlRig);

/** The best console that is switched on and works. */
export const consoleOf = (actor: Actor): ItemOf<"device"> | undefined =>
  itemsOf(actor, "device")
    .filter(({ system }) => system.active && system.kind === "console" && !system.isDead)
    .sort((a, b) => b.system.rating - a.system.rating)[0];

export const mostLinks = (actor: Actor): number =>
  (consoleOf(actor)?.system.rating ?? 0) * VEHICLE_RULES.dronesPerConsoleRating;
