// The Overwatch Score (X6). It is a sum of parts in the hacker's ledger: one for each action, one for each encounter, and
// what was added or taken by other means. A part holds its figure + 1, so that one of 0 is still known.
import { MOST_COUNT } from "../../../../core/ledger/rules/counter-kinds.ts";
import { add, type Change, type Moment } from "../../../../core/ledger/rules/receipt.ts";
import { countIn, type Tally } from "../../../../core/ledger/rules/tally.ts";
import { idsOf, sum } from "../../../../core/rules/common.ts";
import { oneOf, wholeNumber } from "../../../../core/rules/input.ts";
import { baseDamage, MATRIX_ACTIONS, succeeds, type ActionRule } from "./actions.ts";
import { bestGrant, erase, grantsIn, type Grant } from "./books.ts";

export const OVERWATCH = {
  convergence: 40,
  /** For an action that any hacking programs modify. */
  program: 1,
  /** For each round's end, by the access that was forced. */
  perRound: { outsider: 0, user: 1, admin: 3 },
};

export const converges = (score: number): boolean => score >= OVERWATCH.convergence;

/** What one action adds, won or lost. */
const actionOverwatch = (rule: ActionRule, defenseHits: number, hackingProgram: boolean): number =>
  (rule.isIllegal ? defenseHits : 0) + (hackingProgram ? OVERWATCH.program : 0);

/** Each network counts once, by the best access that is held on it. */
function rateOf(grants: readonly Grant[]): number {
  const best = [...new Set(grants.map(({ target }) => target))].map((target) =>
    bestGrant(grants.filter((one) => one.target === target)),
  );
  return sum(best.map((one) => (one?.isForced ? OVERWATCH.perRound[one.level] : 0)));
}

/** What the end of the next round will add. */
export const overwatchPerRound = (tally: Tally): number => rateOf(grantsIn(tally));

/** What the rounds of this encounter have added before this one. Access from earlier times counts from its first round. */
export function roundsOverwatch(tally: Tally, { encounter, round }: Moment): number {
  const grants = grantsIn(tally);
  const ended = Array.from({ length: round - 1 }, (_, index) => index + 1);
  return sum(
    ended.map((one) => rateOf(grants.filter(({ at }) => at.encounter !== encounter || at.round <= one))),
  );
}

/** The plain word is left to modules, which may have kept a score under it. */
export const WATCHED = "overwatchPart";
export const RAISED = `${WATCHED}:raised`;
export const LOWERED = `${WATCHED}:lowered`;
/** What rounds had added for access that is no longer held. */
export const KEPT = `${WATCHED}:kept`;
const PLAIN = [RAISED, LOWERED, KEPT];
export const cardPart = (id: string): string => `${WATCHED}:card:${id}`;
export const roundsPart = (encounter: string): string => `${WATCHED}:rounds:${encounter}`;

export const partsIn = ({ counters }: Tally): string[] =>
  Object.keys(counters).filter((counter) => counters[counter] && counter.startsWith(`${WATCHED}:`));

/** The ids of the cards that count since the last reboot. */
export const cardsIn = (tally: Tally): string[] =>
  partsIn(tally).flatMap((part) => (part.startsWith(cardPart("")) ? part.slice(cardPart("").length) : []));

/** The parts whose figures are known afresh, from a card in the log or from the round. These count in place of the ledger's. */
export type LiveParts = ReadonlyMap<string, number>;

/** Below 0 if more was taken off than is left, as after going back a round. */
export function balanceOf(tally: Tally, live: LiveParts): number {
  const booked = partsIn(tally).filter((part) => !PLAIN.includes(part) && !live.has(part));
  return (
    sum([...booked.map((part) => countIn(tally, part) - 1), ...live.values()]) +
    countIn(tally, KEPT) +
    countIn(tally, RAISED) -
    countIn(tally, LOWERED)
  );
}

/** Writes those figures down, so that they outlast their card or their encounter. It may be done twice. */
export const bookings = (tally: Tally, live: LiveParts): Change[] =>
  [...live].flatMap(([part, figure]) =>
    Math.max(1, countIn(tally, part)) === figure + 1
      ? []
      : [...erase([{ counter: part }]), add(part, figure + 1)],
  );

/** Moves the score as it is shown, which is never below 0. */
export function shift(balance: number, by: number): Change[] {
  const moved = Math.max(0, Math.max(0, balance) + by) - balance;
  return moved ? [add(moved > 0 ? RAISED : LOWERED, Math.abs(moved))] : [];
}

export interface MatrixActionInput {
  action: string;
  /** The hacker's Attack. */
  attack?: number;
  /** Whether any hacking program modifies it. */
  hackingProgram?: boolean;
  hits: number;
  /** 0 where nothing rolls against it. */
  defenseHits?: number;
  soakHits?: number;
  /** The score before it. */
  overwatch?: number;
  /** In place of the action's own, as for a Hash Check by one who knows the hash. */
  threshold?: number;
}

export interface MatrixActionResult {
  success: boolean;
  netHits: number;
  /** Before the soak; null for a miss, and for an action that does none. */
  damage: number | null;
  boxes: number;
  overwatch: number;
  converges: boolean;
}

/** What a Matrix action comes to (X6, X8). */
export function resolveMatrixAction(input: MatrixActionInput): MatrixActionResult {
  const rule = MATRIX_ACTIONS[oneOf("action", input.action, idsOf(MATRIX_ACTIONS))];
  const figure = (name: string, value: unknown = 0): number => wholeNumber(name, value, 0, MOST_COUNT);
  const defenseHits = figure("defenseHits", input.defenseHits);
  const netHits =
    wholeNumber("hits", input.hits, 0, MOST_COUNT) -
    defenseHits -
    figure("threshold", input.threshold ?? rule.threshold);
  const success = succeeds(rule, netHits);
  const base = baseDamage(rule, figure("attack", input.attack));
  const damage = success && base !== null ? base + netHits : null;
  const boxes = Math.max(0, (damage ?? 0) - figure("soakHits", input.soakHits));
  const overwatch =
    figure("overwatch", input.overwatch) + actionOverwatch(rule, defenseHits, input.hackingProgram === true);
  return { success, netHits, damage, boxes, overwatch, converges: converges(overwatch) };
}
