// A vehicle's speed: its counter, the dice that it costs, and the command that changes it by the rules (V2).
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { signed, t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { freshSlot } from "../../../../core/ledger/hand-edits.ts";
import { recordChange } from "../../../../core/ledger/receipts.ts";
import type { CounterKind } from "../../../../core/ledger/rules/counter-kinds.ts";
import { add, stepOf } from "../../../../core/ledger/rules/receipt.ts";
import type { ModifierSource } from "../../../../core/modifiers/sources.ts";
import { sum } from "../../../../core/rules/common.ts";
import { oneOf } from "../../../../core/rules/input.ts";
import { ownedVehicle } from "../crew.ts";
import { isVehicle, type Vehicle } from "../model.ts";
import { SPEED_CHANGES, speedModifiers, speedStep, type Motion } from "../rules/speed.ts";

export const SPEED_COUNTER: CounterKind = {
  path: "speed",
  actorTypes: ["vehicle"],
  words: ({ by }) => t("Driving.speedBy", { by: signed(by) }),
};

/** A figure that has one value on the road and one off it, as it is now. */
export const onGround = ({ system }: Vehicle, figure: "handling" | "speedInterval"): number =>
  system[figure][system.isOffRoad ? "offRoad" : "onRoad"];

export const SPEED_SOURCE: ModifierSource = {
  isOurOwn: true,
  modifiersOf: (actor) =>
    isVehicle(actor) ? speedModifiers(actor.system.speed, onGround(actor, "speedInterval")) : [],
  isShownElsewhere: true,
};

/**
 * The step in the slot of each change of speed that is made in this round; "" outside a confrontation. A counter that
 * lapses would not do, since it is often only the driver who is in the tracker.
 */
export function roundStep(vehicle: Vehicle): string {
  const { atControls, ties } = vehicle.system;
  const at = [vehicle, atControls, ties.rigger].map((one) => one && momentOf(one)).find(Boolean);
  return at ? `speed-${at.encounter}-${at.round}` : "";
}

export function motionOf(vehicle: Vehicle): Motion {
  const { speed, acceleration, topSpeed, folded } = vehicle.system;
  const step = roundStep(vehicle);
  const made = [...folded.movements].flatMap(([{ slot }, moved]) => (stepOf(slot) === step ? moved : []));
  const changed = sum(made.map(({ counter, by }) => (counter === "speed" ? by : 0)));
  return { speed, changed, acceleration, topSpeed, interval: onGround(vehicle, "speedInterval") };
}

/** Speeds up or slows down, within Acceleration and Top Speed. Resolves to the new speed. */
export async function changeSpeed(who: ActorLike, wanted: string): Promise<number> {
  const change = oneOf("change", wanted, SPEED_CHANGES);
  const vehicle = ownedVehicle(who);
  await recordChange(vehicle, freshSlot(roundStep(vehicle) || "speed"), () => {
    const now = ownedVehicle(vehicle);
    const motion = motionOf(now);
    const by = speedStep(change, motion);
    if (!by) throw new Refusal("speedLimit", { name: nameOf(now), ...motion });
    // With `below`, the second of two presses at one instant is worked out again.
    const changes = [{ ...add("speed", by), below: motion.speed + 1 }];
    return { label: { key: "term", term: `Driving.${change}` }, changes };
  });
  return ownedVehicle(vehicle).system.speed;
}
