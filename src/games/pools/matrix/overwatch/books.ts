// Reads a hacker's books, and gives the changes by which others write in them (X4). A target is a uuid.
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { add, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { runnerOf, type Runner } from "../../runner/model.ts";
import { isVehicle } from "../../vehicles/ties.ts";
import { isHost } from "../hosts/model.ts";
import {
  accessIn,
  erase,
  fleetingMarks,
  mark,
  marksIn,
  type Access,
  type Mark,
  type MarkId,
} from "../rules/books.ts";
import { KEPT, partsIn, roundsOverwatch } from "../rules/overwatch.ts";
import { hackers } from "./roster.ts";

export const marksOf = ({ system }: Runner, what?: MarkId, target?: string): Mark[] =>
  marksIn(system.folded.tally, what, target);

export const hasMark = (actor: Runner, what: MarkId, target: string): boolean =>
  marksOf(actor, what, target).length > 0;

/** A host's security hacker, or a token of theirs. */
const guards = (actor: Runner, host: Actor | null): boolean =>
  isHost(host) && [actor.uuid, `Actor.${actor.id}`].includes(host.system.hacker);

/** Whoever is on duty for a host is licensed, and draws no Overwatch (ruling). */
export const isLicensed = (actor: Runner): boolean => game.actors.some((host) => guards(actor, host));

/** Owners are Admin on their own devices, and a security hacker on their host. */
export function ownsTarget(actor: Runner, target: string): boolean {
  const other = runnerOf({ actor: target });
  return (
    target === actor.uuid ||
    guards(actor, other) ||
    (isVehicle(other) && other.system.ties.rigger?.uuid === actor.uuid)
  );
}

export const accessOf = (actor: Runner, target: string): Access =>
  ownsTarget(actor, target) ? "admin" : accessIn(actor.system.folded.tally, target);

/** The uuid of the host that they are in, or "". */
export const hostAround = (actor: Runner): string =>
  marksOf(actor, "inside").findLast(({ target }) => runnerOf({ actor: target }))?.target ?? "";

/** Everyone whose books say this of a target. */
export const hackersWith = (what: MarkId | undefined, target: string): Runner[] =>
  hackers().filter((actor) => marksOf(actor, what, target).length);

export const hasAlerted = (actor: Runner, target: string): boolean => hasMark(actor, "alerted", target);

/** For the intruder's own ledger. Whoever has been noticed is hidden no longer. */
export const alertChanges = (actor: Runner, target: string): Change[] => [
  mark("alerted", target),
  ...erase(marksOf(actor, "hidden", target)),
];

/** Strikes these marks. What forced access among them has added in this encounter's rounds stays on the score. */
export function losingChanges(actor: Runner, marks: readonly Mark[]): Change[] {
  const at = momentOf(actor);
  const counters = Object.fromEntries(marks.map(({ counter }) => [counter, 1]));
  const earned = at && roundsOverwatch({ counters, encounter: "" }, at);
  return [...erase(marks), ...(earned ? [add(KEPT, earned)] : [])];
}

/** What a reboot does to the books: access goes, and the Overwatch Score is 0 (X4, X6). */
export const resetChanges = ({ system: { folded } }: Runner): Change[] =>
  erase([...fleetingMarks(folded.tally), ...partsIn(folded.tally).map((counter) => ({ counter }))]);
