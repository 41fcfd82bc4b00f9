// Who gains Edge by a runner's name (K6).

/** `deed` is the most that one deed moves it, and `edge` how far from 0 it must be to give Edge. */
export const REPUTATION = { deed: 3, edge: 10 };

/** Ruling: a name counts in tests of these skills, and in the rolls that oppose them. */
export const isSocial = (test: string): boolean => test === "influence" || test === "con";

/** The law, locals and runners are "decent"; hardened criminals are "hardened". */
type Circle = "decent" | "hardened";

/** With whom a runner gains Edge, and who gains it against them. Null while their name does neither. */
export function swayOf(reputation: number): { over: Circle; under: Circle } | null {
  if (reputation >= REPUTATION.edge) return { over: "decent", under: "hardened" };
  return reputation <= -REPUTATION.edge ? { over: "hardened", under: "decent" } : null;
}
