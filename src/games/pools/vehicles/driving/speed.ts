// A vehicle's speed: its counter, the dice that it costs, and the command that changes it by the rules (V2).
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { signed, t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { freshSlot } from "../../../../core/ledger/hand-edits.ts";
import { countOf, recordChange } from "../../../../core/ledger/receipts.ts";
import type { CounterKind } from "../../../../core/ledger/rules/counter-kinds.ts";
import { add } from "../../../../core/ledger/rules/receipt.ts";
import type { ModifierSource } from "../../../../core/modifiers/sources.ts";
import { oneOf } from "../../../../core/rules/input.ts";
import { requireWorking } from "../control.ts";
import { ownedVehicle } from "../crew.ts";
import type { Vehicle } from "../model.ts";
import { SPEED_CHANGES, speedModifiers, speedStep, type Motion } from "../rules/speed.ts";
import { isVehicle } from "../ties.ts";

const IN_THIS_ROUND: CounterKind = { lapses: "round", words: () => "" };

export const SPEED_COUNTERS: Record<string, CounterKind> = {
  vehicleSpeed: {
    label: "LE.Counter.speed",
    path: "speed",
    actorTypes: ["vehicle"],
    words: ({ by }) => t("Driving.speedBy", { by: signed(by) }),
  },
  /** How much of the round's Acceleration has been used, each way. */
  spedUp: IN_THIS_ROUND,
  slowedDown: IN_THIS_ROUND,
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

export function motionOf(vehicle: Vehicle): Motion {
  const { speed, acceleration, topSpeed } = vehicle.system;
  const changed = countOf(vehicle, "spedUp") - countOf(vehicle, "slowedDown");
  return { speed, changed, acceleration, topSpeed, interval: onGround(vehicle, "speedInterval") };
}

/** Speeds up or slows down, within Acceleration and Top Speed. Resolves to the new speed. */
export async function changeSpeed(who: ActorLike, wanted: string): Promise<number> {
  const change = oneOf("change", wanted, SPEED_CHANGES);
  const vehicle = ownedVehicle(who);
  await recordChange(vehicle, freshSlot("speed"), () => {
    const now = ownedVehicle(vehicle);
    requireWorking(now);
    const motion = motionOf(now);
    const by = speedStep(change, motion);
    if (!by) throw new Refusal("speedLimit", { name: nameOf(now), ...motion });
    const used = momentOf(now) ? [add(by > 0 ? "spedUp" : "slowedDown", Math.abs(by))] : [];
    // With `below`, the second of two presses at one instant is worked out again.
    const changes = [{ ...add("vehicleSpeed", by), below: motion.speed + 1 }, ...used];
    return { label: { key: "term", term: `Driving.${change}` }, changes };
  });
  return ownedVehicle(vehicle).system.speed;
}
