/** V1 to V8: the cast's van and drone, who pays for what they do, and what has wrecked them. */

import type { Change, Member, Model } from "./model.ts";
import { change, type Effect, gainEdge, type Held, isBricked } from "./resources.ts";
import { stateOf } from "./statuses.ts";

/** The drone has these too. Body 12 gives it 14 boxes. `piloting` is its driver's rank, and `belt` the rounds of its turret. */
export const VAN = {
  body: 12,
  monitor: 14,
  armor: 4,
  handling: 4,
  speed: 45,
  acceleration: 30,
  topSpeed: 100,
  interval: 25,
  piloting: 4,
  sensor: 2,
  pilot: 2,
  turret: 11,
  belt: 999,
};

export const vansIn = (model: Model): Member[] => [...model.cast.values()].filter(({ crew }) => crew);
export const isWrecked = ({ physical }: Held): boolean => physical >= VAN.monitor;

/** The rating of the rigger's control rig. */
export const RIG = 2;

/** V4: a wreck takes no actions, and nor does a vehicle whose driver is out. */
export function isStalled(model: Model, uuid: string): boolean {
  const [driver] = model.cast.get(uuid)!.crew!;
  return isWrecked(model.held(uuid)) || (!!driver && stateOf(model.held(driver)) !== "fine");
}

/** How a stalled vehicle's move is refused. */
export const STALLED = /wreck|unconscious|driver/i;

/** V8: a skid waits while nobody can make the second test. */
export const cannotRegain = (model: Model, { role, actor }: { role: string; actor: string }): boolean =>
  role === "regain" && isStalled(model, actor);

/** Whoever spends Edge and actions on this actor's rolls. The Pilot stands in for a driver who has left their body. */
export function payerOf(model: Model, uuid: string): string {
  const { crew, rigger } = model.cast.get(uuid) ?? {};
  if (!crew || isStalled(model, uuid)) return uuid;
  if (!rigger) return model.held(crew[0]).projecting ? uuid : crew[0];
  const held = model.held(rigger);
  return held.jumped && stateOf(held) === "fine" && !isBricked(held) ? rigger : uuid;
}

export const isJumpedInto = (model: Model, uuid: string): boolean =>
  payerOf(model, uuid) === model.cast.get(uuid)?.rigger;

/** V5: a control rig gives 1 Edge with the first test of each round, but for a soak. */
export function rigEdge(model: Model, uuid: string, role = "lead"): Effect[] {
  const held = isJumpedInto(model, uuid) && model.held(payerOf(model, uuid));
  return held && held.fighting && !held.rigged && role !== "soak" ? [gainEdge(1), change("rigged", 1)] : [];
}

/** A roll's cost. If a driver bears any of it, the vehicle has a receipt too, for what is its `own`. */
export function costOf(model: Model, actor: string, borne: Effect[], own: Effect[] = []): Change[] {
  const payer = payerOf(model, actor);
  if (payer !== actor && borne.length)
    return [
      { actor: payer, effects: borne },
      { actor, effects: own },
    ];
  return borne.length + own.length ? [{ actor, effects: [...borne, ...own] }] : [];
}

/** V4. With no driver, it has no Maneuvering to add. */
export const vehicleDefenseOf = (model: Model, uuid: string): number =>
  VAN.armor + (payerOf(model, uuid) === uuid ? 0 : VAN.piloting);

/** V2: one press, within what is left of the round's Acceleration. */
export function speedStep({ speed, spedUp, slowedDown }: Held, wanted: string): number {
  const changed = spedUp - slowedDown;
  if (wanted === "faster")
    return Math.max(0, Math.min(VAN.acceleration - Math.max(0, changed), VAN.topSpeed - speed));
  const floor = wanted === "brake" ? 0 : Math.max(0, Math.floor(speed / VAN.interval) * VAN.interval - 1);
  return -Math.max(0, Math.min(speed - floor, VAN.acceleration + Math.min(0, changed)));
}

/** How far each change that stands has moved one of an actor's numbers. */
export function movementsOf(model: Model, uuid: string, name: string): (Change & { by: number })[] {
  const { start, history } = model.cast.get(uuid)!;
  const held = { ...start };
  return history.map((made) => {
    const before = held[name];
    for (const effect of made.effects) effect(held);
    return { ...made, by: held[name] - before };
  });
}

/** The slot of the damage that filled a wreck's monitor. */
export const wreckerOf = (model: Model, uuid: string): string | undefined =>
  isWrecked(model.held(uuid))
    ? movementsOf(model, uuid, "physical").findLast(({ by }) => by > 0)!.slot
    : undefined;
