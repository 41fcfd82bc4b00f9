// The bonds between a summoner and what they have called up, as counters in the summoner's ledger (M10). A
// counter's name says all that is needed to make the servant, so no card has to survive for it.
import { detailOf, familyOf } from "../../../../core/ledger/rules/counter-kinds.ts";
import { add, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { countIn, type Tally } from "../../../../core/ledger/rules/tally.ts";
import type { SpiritKind } from "./spirits.ts";

/** What was called up, by the summoner with this uuid and the card with this id. */
export interface Calling extends SpiritKind {
  by: string;
  card: string;
  powers: readonly string[];
}

export interface Bond extends Calling {
  key: string;
  /** Those that it still owes. With none, it is at work on its last. */
  services: number;
}

export const bondKey = ({ by, card, type, force, powers }: Calling): string =>
  [by, card, type, force, ...powers].join(":");

export function callingIn(key: string): Calling {
  const [by = "", card = "", type = "", force, ...powers] = key.split(":");
  return { by, card, type, force: Number(force), powers };
}

export const servicesCounter = (key: string): string => `services:${key}`;
const bondCounter = (key: string): string => `bond:${key}`;

/** A copy of a summoner has their counters too, but the spirits serve the original alone. */
export const bondsIn = (tally: Tally, summoner: string): Bond[] =>
  Object.keys(tally.counters)
    .filter((counter) => familyOf(counter) === "bond" && countIn(tally, counter) > 0)
    .map(detailOf)
    .map((key) => ({ ...callingIn(key), key, services: countIn(tally, servicesCounter(key)) }))
    .filter(({ by }) => by === summoner);

export const bindChanges = (key: string, services: number): Change[] => [
  add(bondCounter(key), 1),
  add(servicesCounter(key), services),
];

/** `below` has it worked out again after a racer's change, so that a bond ends once. */
export const releaseChanges = ({ key, services }: Bond): Change[] => [
  { ...add(bondCounter(key), -1), below: 2 },
  add(servicesCounter(key), -services),
];

/** Time ends a last service, and a whole day brings the sunrise and the sunset that end any (M10). */
export const leavingChanges = (tally: Tally, summoner: string, isWholeDay = false): Change[] =>
  bondsIn(tally, summoner)
    .filter(({ services }) => isWholeDay || !services)
    .flatMap(releaseChanges);
