// A hacker's books: all that they hold on others, as counters in their own ledger, since they may write on nobody else (X4).
//   hack:backdoor:2,6:Actor.Xy3… is a backdoor into that host, from 2 net hits, for 6 hours.
import { MOST_COUNT } from "../../../../core/ledger/rules/counter-kinds.ts";
import { add, type Change, type Moment } from "../../../../core/ledger/rules/receipt.ts";
import type { Tally } from "../../../../core/ledger/rules/tally.ts";

export const ACCESS_LEVELS = ["outsider", "user", "admin"] as const;
export type Access = (typeof ACCESS_LEVELS)[number];

export const hasAccess = (held: Access, needed: Access): boolean =>
  ACCESS_LEVELS.indexOf(held) >= ACCESS_LEVELS.indexOf(needed);

export const HACK = "hack";

/** What the books can say of a target, and whether that outlasts the hacker's reboot. */
export const MARKS = {
  access: false,
  inside: false,
  spotted: false,
  hidden: false,
  spoofed: false,
  controlled: false,
  mayJumpIn: false,
  snooped: false,
  jamming: false,
  backdoor: true,
  alerted: true,
  traced: true,
  /** The target knows where the hacker is in the flesh. */
  located: true,
  hashed: true,
  /** These are of one file, whose id is their first detail. */
  cracked: true,
  edited: true,
  encrypted: true,
  disarmed: true,
  bombed: true,
  /** These are kept for a device that has no ledger of its own. */
  damaged: true,
  bricked: true,
  formatted: true,
};
export type MarkId = keyof typeof MARKS;

export interface Mark {
  counter: string;
  what: string;
  details: string[];
  /** An actor's uuid, the key of a device that is made up, or "" for the hacker's own. */
  target: string;
  count: number;
}

export function markAt(counter: string, count = 1): Mark {
  const [, what = "", details = "", ...target] = counter.split(":");
  return { counter, what, details: details.split(","), target: target.join(":"), count };
}

/** A hacker is inside one host at a time, and has one backdoor into each target. */
export function stateOfMark(counter: string): string | undefined {
  const { what, target } = markAt(counter);
  return what === "inside" ? what : what === "backdoor" ? `${what}:${target}` : undefined;
}

/** The marks of one sort, or all; on one target, or on any. */
export const marksIn = ({ counters }: Tally, what?: MarkId, target?: string): Mark[] =>
  Object.entries(counters)
    .filter(([counter, count]) => count > 0 && counter.startsWith(`${HACK}:`))
    .map(([counter, count]) => markAt(counter, count))
    .filter((mark) => mark.what === (what ?? mark.what) && mark.target === (target ?? mark.target));

/** `below` has it worked out again if another change lands first, so that no access slips past a reboot. */
const inBooks = (counter: string, by: number): Change => ({ ...add(counter, by), below: MOST_COUNT });

export const mark = (
  what: MarkId,
  target: string,
  details: readonly (string | number)[] = [],
  count = 1,
): Change => inBooks([HACK, what, details.join(), target].join(":"), count);

export const erase = (marks: readonly Pick<Mark, "counter">[]): Change[] =>
  marks.map(({ counter }) => inBooks(counter, -MOST_COUNT));

/** How access was come by. Only forced access is watched round by round (X6). */
export type Way = "forced" | "backdoor" | "granted";

export const grant = (target: string, level: Access, way: Way, at?: Moment): Change =>
  mark("access", target, [level, way, at?.encounter ?? "", at?.round ?? 0]);

export interface Grant {
  target: string;
  level: Access;
  isForced: boolean;
  at: Moment;
}

export const grantsIn = (tally: Tally, target?: string): Grant[] =>
  marksIn(tally, "access", target).map(({ target: on, details: [level, way, encounter = "", round] }) => ({
    target: on,
    level: level === "admin" ? "admin" : "user",
    isForced: way === "forced",
    at: { encounter, round: Number(round) },
  }));

/** The one that counts of several on one target: the highest, and then the one that is not watched. */
export function bestGrant(grants: readonly Grant[]): Grant | undefined {
  const worth = ({ level, isForced }: Grant): number => 2 * ACCESS_LEVELS.indexOf(level) - Number(isForced);
  return grants.toSorted((a, b) => worth(b) - worth(a))[0];
}

export const accessIn = (tally: Tally, target: string): Access =>
  bestGrant(grantsIn(tally, target))?.level ?? "outsider";

export function backdoorIn(tally: Tally, target: string): { netHits: number; hours: number } | undefined {
  const details = marksIn(tally, "backdoor", target).at(-1)?.details;
  return details && { netHits: Number(details[0]), hours: Number(details[1]) };
}

/** Hours that are known to pass come off every backdoor, and close one that has no more (X8). */
export const backdoorTimeChanges = (tally: Tally, hours: number): Change[] =>
  (hours ? marksIn(tally, "backdoor") : []).flatMap((door) => {
    const [netHits = "", had] = door.details;
    const left = Number(had) - hours;
    return [...erase([door]), ...(left > 0 ? [mark("backdoor", door.target, [netHits, left])] : [])];
  });

/** What a reboot takes from the books (X4). */
export const fleetingMarks = (tally: Tally): Mark[] =>
  marksIn(tally).filter(({ what }) => Reflect.get(MARKS, what) === false);

/** A device that is made up from one rating is no document, so its key says all of it. */
export const madeUpKey = (name: string, rating: number): string => `device/${rating}/${name}`;

export function madeUpAt(key: string): { name: string; rating: number } | undefined {
  const [, rating, name = ""] = /^device\/(\d+)\/(.*)$/s.exec(key) ?? [];
  return rating ? { name, rating: Number(rating) } : undefined;
}

/** One encryption of a file, or one data bomb on it. `id` is the card that put it there, or "" for the GM's. */
export interface Layer {
  rating: number;
  id: string;
}

export const layerDetails = (file: string, { rating, id }: Layer): (string | number)[] => [file, rating, id];

/** The strongest of the GM's rating and the `added` layers that no mark has `removed`. Its rating is 0 if none is left. */
export function topLayer(stored: number, added: readonly Mark[], removed: readonly Mark[]): Layer {
  const layerOf = ({ details: [, rating, id = ""] }: Mark): Layer => ({ rating: Number(rating), id });
  const gone = removed.map(layerOf);
  const left = [{ rating: stored, id: "" }, ...added.map(layerOf)].filter(
    ({ rating, id }) => !gone.some((other) => other.rating === rating && other.id === id),
  );
  return left.toSorted((a, b) => b.rating - a.rating)[0] ?? { rating: 0, id: "" };
}
