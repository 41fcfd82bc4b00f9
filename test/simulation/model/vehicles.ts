/** V1 to V8: the cast's van, who pays for what it does, and what has wrecked it. */
import type { Change, Member, Model } from "./model.ts";
import type { Effect, Held } from "./resources.ts";
import { stateOf } from "./statuses.ts";

/** Body 12 gives it 14 boxes. `piloting` is its driver's rank, and `belt` the rounds of its turret. */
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
  turret: 11,
  belt: 999,
};

export const vansIn = (model: Model): Member[] => [...model.cast.values()].filter(({ crew }) => crew);
export const isWrecked = ({ physical }: Held): boolean => physical >= VAN.monitor;

/** Whoever spends Edge and actions on this actor's rolls: a vehicle's driver while they are awake and it is whole (V4). */
export function payerOf(model: Model, uuid: string): string {
  const driver = model.cast.get(uuid)?.crew?.[0];
  return driver && stateOf(model.held(driver)) === "fine" && !isWrecked(model.held(uuid)) ? driver : uuid;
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
