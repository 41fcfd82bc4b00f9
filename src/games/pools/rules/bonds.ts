// The bonds between a master and what they have called up, as counters in the master's ledger (M10, X11, X15). A
// counter's name says all that is needed to make the servant, so no card has to survive for it.
import { detailOf, familyOf, MOST_COUNT } from "../../../core/ledger/rules/counter-kinds.ts";
import { add, type Change } from "../../../core/ledger/rules/receipt.ts";
import { countIn, type Tally } from "../../../core/ledger/rules/tally.ts";

/** The families of counters that one sort of servant is kept in. */
export interface BondCounters {
  bond: string;
  services: string;
  /** Further families, by the same key, that are emptied as a bond ends. */
  more?: readonly string[];
}

/** What was called up, by the master with this uuid and the card with this id. No part may hold a colon. */
export interface Calling {
  by: string;
  card: string;
  type: string;
  /** A spirit's Force, a sprite's Level or a host's rating. */
  force: number;
  powers: readonly string[];
}

export interface Bond extends Calling {
  counters: BondCounters;
  key: string;
  /** Those that it still owes. With none, it is at work on its last. */
  services: number;
}

const bondKey = ({ by, card, type, force, powers }: Calling): string =>
  [by, card, type, force, ...powers].join(":");

export function callingIn(key: string): Calling {
  const [by = "", card = "", type = "", force, ...powers] = key.split(":");
  return { by, card, type, force: Number(force), powers };
}

type Named = Pick<Bond, "counters" | "key">;

export const servicesCounter = ({ counters, key }: Named): string => `${counters.services}:${key}`;
const bondCounter = ({ counters, key }: Named): string => `${counters.bond}:${key}`;

/** A copy of a master has their counters too, but the servants serve the original alone. */
export const bondsIn = (counters: BondCounters, tally: Tally, master: string): Bond[] =>
  Object.keys(tally.counters)
    .filter((counter) => familyOf(counter) === counters.bond && countIn(tally, counter) > 0)
    .map((counter) => ({ counters, key: detailOf(counter) }))
    .map((named) => ({ ...callingIn(named.key), ...named, services: countIn(tally, servicesCounter(named)) }))
    .filter(({ by }) => by === master);

export function bindChanges(counters: BondCounters, calling: Calling, services: number): Change[] {
  const named = { counters, key: bondKey(calling) };
  return [add(bondCounter(named), 1), add(servicesCounter(named), services)];
}

/** `below` has it worked out again after a racer's change, so that a bond ends once. */
export const releaseChanges = (bond: Bond): Change[] => [
  { ...add(bondCounter(bond), -1), below: 2 },
  add(servicesCounter(bond), -bond.services),
  ...(bond.counters.more ?? []).map((family) => add(`${family}:${bond.key}`, -MOST_COUNT)),
];

/** Taking services that leaves none, or finds none, sends the servant away (M11, X15). */
export function afterLosing(services: number, taken: number): { left: number; departs: boolean } {
  const left = Math.max(0, services - taken);
  return { left, departs: taken > 0 && !left };
}
