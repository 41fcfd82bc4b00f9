// Being jumped in, as a counter in the rigger's own ledger (V5). Nothing is written on the vehicle, which the rigger
// may not own, and a copy of either has another uuid and so takes no part.
import { add, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { countIn, type Tally } from "../../../../core/ledger/rules/tally.ts";

export const JUMPED = "jumped";
/** Whether the control rig has given this round's Edge. */
export const RIG_EDGE = "rigEdge";

const prefixOf = (rigger: string): string => `${JUMPED}:${rigger}:`;
export const jumpCounter = (rigger: string, vehicle: string): string => prefixOf(rigger) + vehicle;

const heldIn = (tally: Tally, rigger: string): string[] =>
  Object.keys(tally.counters)
    .filter((counter) => counter.startsWith(prefixOf(rigger)) && countIn(tally, counter) > 0)
    .sort();

/** The uuid of the vehicle, or "". If a race has left two jumps standing, every screen takes the same. */
export const jumpIn = (tally: Tally, rigger: string): string =>
  heldIn(tally, rigger)[0]?.slice(prefixOf(rigger).length) ?? "";

export const jumpOutChanges = (tally: Tally, rigger: string): Change[] =>
  heldIn(tally, rigger).map((counter) => add(counter, -countIn(tally, counter)));

/** A rigger is in one vehicle at a time. */
export const jumpInChanges = (tally: Tally, rigger: string, vehicle: string): Change[] => [
  ...jumpOutChanges(tally, rigger),
  add(jumpCounter(rigger, vehicle), 1),
];

const DRIVERS_KINDS = ["act", "gainEdge", "burnEdge"];
const DRIVERS_COUNTERS = ["edge", "aimed", RIG_EDGE];

/** Whether a change that a driven vehicle's roll makes is to the driver's actions or Edge. */
export const isDrivers = (change: Change): boolean =>
  change.kind === "add" ? DRIVERS_COUNTERS.includes(change.counter) : DRIVERS_KINDS.includes(change.kind);
