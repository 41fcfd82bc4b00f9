// A test as a procedure: against a threshold or an opponent, alone or in teamwork, in one roll or extended.
import { sum } from "../../../core/rules/common.ts";
import { leadersRolls, netHitsAgainst } from "./board.ts";
import type { PoolChoice } from "./pool.ts";
import {
  assistStep,
  leadStep,
  samePool,
  type Board,
  type Opponent,
  type Procedure,
  type Step,
} from "./procedure.ts";
import { totalOf, type PoolRoll } from "./score.ts";

declare module "./procedure.ts" {
  interface Roles {
    oppose: true;
    extend: true;
  }
}

export interface TestFacts {
  roll: PoolRoll;
  threshold: number | null;
  /** Only a GM sees the threshold. */
  hidden: boolean;
  opponents: readonly Opponent[];
  /** The test suggested to the opponent, or "" for the leader's own. */
  against: string;
  extended: boolean;
  teamwork: boolean;
}

export interface TestOutcome {
  /** Null while open, or where there is nothing to beat. */
  success: boolean | null;
  /** Another interval is due. */
  goesOn: boolean;
}

/** Each opponent rolls against the lead, and must beat it: a tie goes to whoever acts (S1). */
export const opposeStep = (pool: Partial<PoolChoice>): Step => ({
  role: "oppose",
  who: "opponent",
  pool,
  due: (board, actor) => netHitsAgainst(board, actor) === null,
  opposesLead: true,
  needs: ({ hits }) => hits + 1,
  page: "tests",
});

const ticksOf = ({ specialty, wounds, without, ticked = [] }: PoolChoice): string =>
  JSON.stringify([specialty, wounds, without, ticked]);

/**
 * The dice of the next interval, whose dialog starts again from the card's own choices. Edge dice, and whatever was
 * chosen for one interval only, are gone by then. Wounds taken on the way are not.
 */
function nextPool(asked: PoolChoice, rolls: readonly PoolRoll[]): number {
  const usual = Math.max(
    0,
    rolls.findLastIndex(({ choice }) => ticksOf(choice) === ticksOf(asked)),
  );
  const own = rolls[usual]?.parts.filter(({ kind }) => kind !== "edge" && kind !== "situation") ?? [];
  // A penalty that the test began with may have been lifted since.
  const situation = Math.max(sum(asked.modifiers), Math.min(0, sum(rolls.at(-1)?.choice.modifiers ?? [])));
  return sum(own.map(({ dice }) => dice)) + situation - (rolls.length - usual);
}

const isReached = ({ netHits }: Board): boolean => netHits !== null && netHits >= 0;

/** An extended test has one roll in each interval, until the hits add up or the dice run out (S16). */
function hasNextInterval(asked: PoolChoice, board: Board): boolean {
  const rolls = leadersRolls(board).map(({ roll }) => roll);
  return rolls.length > 0 && !isReached(board) && nextPool(asked, rolls) > 0;
}

/** The kind of a control rig's lines. */
export const CONTROL_RIG = "controlRig";

/** The threshold with the roller's modifiers, or null if there is none. A control rig leaves at least 1 (V5). */
export function thresholdFor(asked: number | null, { lines }: Pick<PoolRoll, "lines">): number | null {
  if (asked === null) return null;
  const after = (some: typeof lines): number => asked + totalOf(some, "threshold");
  const least = after(lines.filter(({ kind }) => kind !== CONTROL_RIG)) > 0 ? 1 : 0;
  return Math.max(least, after(lines));
}

export function testProcedure(facts: TestFacts): Procedure<TestOutcome> {
  const { roll, hidden, opponents, against, extended, teamwork } = facts;
  const threshold = thresholdFor(facts.threshold, roll);
  const needs = ({ hits }: Board): number | null => {
    if (threshold === null || hidden) return null;
    // An extended test's threshold is an aim for one roll only once it is within reach.
    return extended && threshold - hits > roll.size / 2 ? null : threshold - hits;
  };
  const goesOn = (board: Board): boolean => hasNextInterval(roll.choice, board);
  const lead = leadStep(roll.choice, needs);
  const extend: Step = { ...lead, role: "extend", due: goesOn, repeats: true, page: "extendedTests" };
  const oppose = opposeStep(against ? { test: against } : samePool(roll.choice));
  return {
    steps: [lead, extended ? extend : oppose, assistStep(roll.choice)],
    opponents,
    threshold,
    isTeamwork: teamwork,
    outcome(board) {
      const isOpen = extended && goesOn(board);
      return { goesOn: isOpen, success: isOpen || board.netHits === null ? null : isReached(board) };
    },
  };
}
