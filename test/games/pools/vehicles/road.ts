// A van on the road with a passenger of another player's, for the tests of driving.
import type { Seat, Table } from "../../../support/index.ts";
import { call, NOW, update } from "../../../support/play.ts";
import { KESTREL, rolling, scoring } from "../helpers.ts";
import { garage } from "./fleet.ts";

/** At speed 65 the van has 5 dice against Handling 4. It soaks with 12, Axle with 3 and Kestrel with 4. */
export async function onTheRoad(table: Table) {
  const all = await garage(table);
  const rider = await table.seat("player2");
  const kestrel = await all.gm.createActor(KESTREL, rider);
  await update(all.gm, all.van, { "system.passengers": [kestrel], "system.speed": 65 });
  await table.settle();
  return { ...all, rider, kestrel };
}

export const speedOf = (seat: Seat, vehicle: string): Promise<number> => seat.read(vehicle, "system.speed");
export const boxesOf = (seat: Seat, ...actors: string[]): Promise<number[]> =>
  Promise.all(actors.map((actor) => seat.read(actor, "system.physical.value")));

/** A handling test of 5 dice with this many hits. */
export const steer = (seat: Seat, van: string, hits: number, options = {}): Promise<string> =>
  rolling(seat, scoring(hits, 5), () => call(seat, "pilot", van, { ...options, ...NOW }));

export const crashCards = (seat: Seat): Promise<string[]> =>
  seat.run(() => game.messages.filter(({ type }) => type === "crash").map(({ id }) => id));
