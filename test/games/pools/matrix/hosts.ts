// A host with an intruder in it, for the tests and the tour.
import type { Seat, Table } from "../../../support/index.ts";
import { call, NOW } from "../../../support/play.ts";
import { MOTH, varied } from "../helpers.ts";

const device = {
  kind: "cyberdeck",
  rating: 4,
  attack: 5,
  sleaze: 5,
  dataProcessing: 5,
  firewall: 5,
  slots: 2,
};

/** Cracking 10, Willpower 4, Logic 4, Intuition 2. Each Matrix attribute is 5, and the deck has 10 boxes. */
export const INTRUDER = varied(
  MOTH,
  { skills: { cracking: { rank: 6 }, electronics: { rank: 4 } } },
  { name: "Deck", type: "device", system: device },
  { name: "Browse", type: "program", system: { effect: "browse" } },
);

/** Forces User access, which alerts the host, and goes in. */
export async function breakIn(seat: Seat, hacker: string, host: string) {
  const pool = Array<number>(10).fill(5);
  await seat.forceDice(...pool, ...Array<number>(2 * (await seat.read(host, "system.rating")) + 3).fill(2));
  await call(
    seat,
    "settle",
    await call(seat, "matrixAction", hacker, "bruteForce", { target: host, ...NOW }),
  );
  await call(seat, "matrixAction", hacker, "enterHost", { target: host, ...NOW });
}

/** The host has rating 5: Attack 6, Sleaze 5, Data Processing 7 and Firewall 8. Its IC has 10 dice and 10 boxes. */
export async function hostAndHacker(table: Table) {
  const [gm, player] = await table.seats("gm", "player1");
  const moth = await gm.createActor(INTRUDER, player);
  const host = await call(gm, "addHost", { name: "Archive", rating: 5, known: true, ...NOW });
  return { gm, player, moth, host };
}

/** The uuids of the world's IC, by name. */
export const icIn = (seat: Seat): Promise<Record<string, string>> =>
  seat.run(() =>
    Object.fromEntries(game.actors.filter(({ type }) => type === "ic").map(({ name, uuid }) => [name, uuid])),
  );

/** Launches IC whatever the limits, and resolves to its uuid. */
export async function launched(gm: Seat, host: string, type: string): Promise<string> {
  await call(gm, "launchIc", host, type, { anyway: true });
  return gm.run((id) => game.actors.contents.findLast(({ system }) => system.type === id).uuid, type);
}

/** The names in the tracker of those who have a score. */
export const fighters = (seat: Seat): Promise<string[]> =>
  seat.run(() =>
    (game.combat?.combatants ?? [])
      .filter(({ initiative }) => initiative !== null)
      .map(({ name }) => name)
      .sort(),
  );
