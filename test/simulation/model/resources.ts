/** What a move does to an actor, as plain arithmetic on named numbers. Nothing in this folder imports the system. */
import { type Afflicted, levelOf, NOW, takeIntoFight } from "./statuses.ts";

export type Held = Record<string, number> & Afflicted;
export type Effect = (held: Held) => void;
export type Round = [encounter: string, round: number];

/** Every runner and grunt of the cast has these, but for what ./group.ts says of its members. */
export const RUNNER = {
  edge: 4,
  karma: 900,
  body: 4,
  intuition: 1,
  monitor: 10,
  lethal: 18,
  defenseRating: 6,
  magazine: 12,
  rounds: 500,
};

/** Its rating of 3 gives the deck 10 boxes. */
export const DECK = { rating: 3, boxes: 10 };
export const isBricked = ({ device }: Held): boolean => device >= DECK.boxes;

export function limitOf(name: string, held: Held): number {
  if (name === "edge") return held.fighting ? 7 : held.rank;
  if (name.startsWith("marks")) return 2;
  const limits = { legendDice: 5, stun: held.stunMonitor, physical: held.lethal, ammo: RUNNER.magazine };
  return { ...limits, device: DECK.boxes }[name] ?? Infinity;
}

/** C14: a monitor has no more Drain than boxes, and no more treated boxes than wounds, however it was healed. */
export function forgetHealedWounds(held: Held): void {
  for (const name of "treated stun" in held ? ["physical", "stun"] : []) {
    held[`drained ${name}`] = Math.min(held[`drained ${name}`], held[name]);
    for (const method of ["treated", "healed"])
      held[`${method} ${name}`] += Math.min(0, untreated(held, name, method));
  }
}

/** The boxes that first aid has yet to be tried on, or with "healed", that Heal has. Drain is none of them. */
export const untreated = (held: Held, name: string, method = "treated"): number =>
  held[name] - held[`drained ${name}`] - held[`${method} ${name}`];

/** The numbers above 0 whose names begin with this, each with the rest of its name. */
export const countedAs = (held: Held, kind: string): [detail: string, count: number][] =>
  Object.entries(held).flatMap(([key, count]) =>
    key.startsWith(`${kind} `) && count > 0 ? [[key.slice(kind.length + 1), count]] : [],
  );

export const change =
  (name: string, by: number): Effect =>
  (held) =>
    (held[name] = Math.max(
      name === "reputation" ? -Infinity : 0,
      Math.min((held[name] ?? 0) + by, limitOf(name, held)),
    ));

export const set =
  (name: string, value: number): Effect =>
  (held) =>
    (held[name] = value);

/** `unpaid` counts what was bought with nothing to pay for it. */
export const pay =
  (name: string, price: number): Effect =>
  (held) => {
    if (held[name] < price) held.unpaid++;
    change(name, -price)(held);
  };

/** P15 */
export const pursueGoal =
  (session: number): Effect =>
  (held) => {
    if (!held[`pursued in ${session}`]) change("legendDice", 1)(held);
    held[`pursued in ${session}`] = 1;
  };

/** S8, C1 and X10 */
export const gainEdge =
  (offered: number): Effect =>
  (held) => {
    const before = held.edge;
    const allowed = held.fighting ? Math.min(offered, 2 - held.gained) : offered;
    change("edge", levelOf(held, "dazed") + levelOf(held, "dumpshock") ? 0 : Math.max(0, allowed))(held);
    held.gained += held.edge - before;
  };

/** S9 */
export const refreshEdge: Effect = (held) => (held.edge = held.rank);

/** S11 */
export const burn: Effect = (held) => {
  if (!held.rank) held.unpaid++;
  Object.assign(held, { rank: Math.max(0, held.rank - 1), edge: 0 });
};
export const survive: Effect = (held) => (held.physical = Math.min(held.physical, held.lethal - 1));
export const buyBack = ({ rank }: Held): Effect[] => [pay("karma", 5 * (rank + 1)), change("rank", 1)];

/** S14. On a single monitor all of it spills over (C11). */
export const damage =
  (boxes: number, stun: boolean): Effect =>
  (held) => {
    const before = held.stun;
    if (stun) change("stun", boxes)(held);
    change("physical", boxes - (held.stun - before))(held);
  };

/** S7. The moves always allow an overspend. */
export const act =
  (size: "major" | "minor"): Effect =>
  (held) => {
    held[size] -= held.fighting;
    takeIntoFight(held);
  };

export const spending = (held: Held, size: "major" | "minor"): Effect[] => (held.fighting ? [act(size)] : []);

const FRESH_ROUND = { rigged: 0, gained: 0, major: 1, minor: 2, aimed: 0, spedUp: 0, slowedDown: 0 };

/** S7 to S9: another round, or life outside a confrontation. A round that play goes back to is as it was left. */
export const changeRound =
  (from: Round | undefined, to: Round | undefined): Effect =>
  (held) => {
    if (from?.[0] !== to?.[0]) held.edge = Math.min(held.edge, held.rank);
    held[NOW] = to;
    held.fighting = Number(to !== undefined);
    for (const [name, fresh] of Object.entries(FRESH_ROUND)) {
      if (from) held[`${name} in ${from.join()}`] = held[name];
      held[name] = (to && held[`${name} in ${to.join()}`]) ?? fresh;
    }
  };
