/** What a move does to an actor, as plain arithmetic on named numbers. Nothing in this folder imports the system. */
export type Held = Record<string, number>;
export type Effect = (held: Held) => void;

/** Every runner and grunt of the cast has these. */
export const RUNNER = { edge: 4, monitor: 10, lethal: 18, defenseRating: 6, magazine: 5 };

export function limitOf(name: string, held: Held): number {
  if (name === "edge") return held.fighting ? 7 : RUNNER.edge;
  if (name.startsWith("marks")) return 2;
  const limits = { legendDice: 5, stun: RUNNER.monitor, physical: RUNNER.lethal, ammo: RUNNER.magazine };
  return limits[name] ?? Infinity;
}

export const change =
  (name: string, by: number): Effect =>
  (held) =>
    (held[name] = Math.max(0, Math.min(held[name] + by, limitOf(name, held))));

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

/** S8 */
export const gainEdge =
  (offered: number): Effect =>
  (held) => {
    const before = held.edge;
    change("edge", held.fighting ? Math.min(offered, 2 - held.gained) : offered)(held);
    held.gained += held.edge - before;
  };

/** S9 */
export const refreshEdge: Effect = (held) => (held.edge = RUNNER.edge);

/** S14 */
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
  (held) =>
    (held[size] -= held.fighting);

/** S7 to S9: a new round, or life outside a confrontation. */
export const newRound =
  (fighting: boolean, sameEncounter: boolean): Effect =>
  (held) => {
    if (!sameEncounter) held.edge = Math.min(held.edge, RUNNER.edge);
    Object.assign(held, { fighting: Number(fighting), gained: 0, major: 1, minor: 2 });
  };
