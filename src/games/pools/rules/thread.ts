// The one thread of the dice-pool game. It plays any procedure: whose roll is due, and who may boost which.
import { isIn } from "../../../core/rules/common.ts";
import type { Claim, Reason, ThreadRules } from "../../../core/threads/rules/fold.ts";
import {
  areOpposed,
  boardOf,
  exchangeWith,
  findStep,
  leadersRolls,
  resultOf,
  rollOf,
  rollsWhere,
  stepFor,
  testOf,
} from "./board.ts";
import { BOOSTS } from "./edge.ts";
import type { Board, Boosted, PoolReply, Procedure, Role, Rolled, Rolls, Step } from "./procedure.ts";
import { boostFits } from "./score.ts";

export interface PoolClaim extends Claim {
  interval?: number;
  boost?: string;
  target?: string;
}

export interface PoolState<Outcome = unknown> extends Board {
  outcome: Outcome;
}

/** Whether this actor has had their one boost in the test that this role is part of (S10). */
export function hasBoosted(state: Rolls, actor: string, role: Role): boolean {
  const rolls = state.rolls.filter((rolled) => testOf(state, rolled.role) === testOf(state, role));
  // Bought hits rule out Edge, before or after (S5).
  const before = rolls.some(({ actor: by, roll }) => by === actor && (roll.boost || roll.method !== "roll"));
  return (
    before ||
    state.boosts.some(({ actor: by, target }) => by === actor && rolls.some(({ id }) => id === target))
  );
}

/** The rolls whose results are applied apart, with every boost on them. */
export function repliesApart(state: Rolls): PoolReply[] {
  const rolls = rollsWhere(state, ({ isApart }) => isApart);
  return [...rolls, ...state.boosts.filter(({ target }) => rolls.some(({ id }) => id === target))];
}

/** The replies that one opponent's part rests on, apart from the leader's hits. The leader can be in their own area. */
export function repliesBehind(state: Rolls, opponent: string): PoolReply[] {
  const apart = repliesApart(state);
  // Only these two can boost a roll of the opponent's.
  const boosts = state.boosts.filter(({ actor }) => actor === opponent || actor === state.leader);
  return [...state.rolls.filter(({ actor }) => actor === opponent), ...boosts].filter(
    (reply) => reply.role !== "lead" && !apart.includes(reply),
  );
}

/** Each roll that must still be made: the leader's first, then each opponent's. */
export function rollsDue(board: Board): Claim[] {
  const dueFrom = (who: Step["who"], actor: string): Claim[] =>
    board.steps
      .filter(
        (step) =>
          step.who === who && (step.repeats || !rollOf(board, step.role, actor)) && step.due(board, actor),
      )
      .map(({ role }) => ({ role, actor }));
  return [
    ...dueFrom("leader", board.leader),
    ...board.exchanges.flatMap(({ opponent }) => dueFrom("opponent", opponent.actor)),
  ];
}

/** Whether someone whom the card does not name may make this roll now. */
export const isOpenToAnyone = (board: Board, step: Step): boolean =>
  step.who === "ally" ? !board.lead : !board.exchanges.length && step.isOpen?.(board) === true;

/** `first` is the roll on the thread's first card. `settled` is as for `boardOf`. */
export function poolThread<Outcome>(
  procedure: Procedure<Outcome>,
  first: Rolled,
  settled: ReadonlyMap<string, number> = new Map(),
): { rules: ThreadRules<PoolState<Outcome>, PoolReply, PoolClaim>; start: PoolState<Outcome> } {
  const { steps, opponents, alsoRolled = [], answer, answers = [] } = procedure;
  const isSplit = alsoRolled.length > 0;
  const shares = alsoRolled.map((roll, index) => ({
    ...first,
    roll,
    id: `${first.id}-${index + 1}`,
    interval: index + 1,
  }));
  const answered: Rolled[] = answer
    ? [{ ...first, ...opponents[0], role: "oppose", roll: answer, id: `${first.id}-answer` }]
    : [];
  const thrownFor = (due: Claim): Rolled[] =>
    answers.flatMap(({ role, actor, roll }, index) => {
      if (role !== due.role || actor !== due.actor) return [];
      const by = opponents.find((opponent) => opponent.actor === actor);
      return { ...first, ...by, role: stepFor(procedure, role).role, roll, id: `${first.id}-answer${index}` };
    });
  // An answer that the leader has thrown joins the rolls as soon as it is due, which can make the next one due.
  const stateOf = (rolls: Rolled[], boosts: Boosted[]): PoolState<Outcome> => {
    const board = boardOf(procedure, { steps, leader: first.actor, rolls, boosts, isSplit }, settled);
    const ready = answers.length ? rollsDue(board).flatMap(thrownFor) : [];
    return ready.length
      ? stateOf([...rolls, ...ready], boosts)
      : { ...board, outcome: procedure.outcome(board) };
  };

  // Besides opponents' uuids, `settled` holds the roles of the steps that were applied apart.
  const isAnyOpponentSettled = [...settled.keys()].some((part) => !findStep(procedure, part));
  const areAllSettled = isAnyOpponentSettled && opponents.every(({ actor }) => settled.has(actor));
  const isLeadSettled = areAllSettled || (settled.size > 0 && procedure.isLeadForAll === true);

  /** An opponent's Apply ends the boosts between them and the leader. The last one's ends those on the lead too. */
  const isSettled = (state: Board, booster: string, { actor, role, interval }: Rolled): boolean =>
    settled.has(booster) ||
    (isSplit && role === "lead" && settled.has(opponents[interval]?.actor ?? "")) ||
    settled.has(actor) ||
    (isLeadSettled && (testOf(state, role) === "lead" || stepFor(state, role).who === "leader"));

  function refusesBoost(state: Board, { actor, boost = "", target }: PoolClaim): Reason | null {
    const rolled = state.rolls.find(({ id }) => id === target);
    if (!rolled) return "outOfTurn";
    const { isApart } = stepFor(state, rolled.role);
    if (isApart ? settled.has(rolled.role) : isSettled(state, actor, rolled)) return "late";
    if (hasBoosted(state, actor, rolled.role)) return "twice";
    // The leader has already taken these hits as dice.
    if (stepFor(state, rolled.role).who === "ally" && state.lead) return "late";
    const own = rolled.actor === actor;
    const involved =
      own || state.rolls.some((other) => other.actor === actor && areOpposed(state, other, rolled));
    return involved && isIn(BOOSTS, boost) && boostFits(boost, resultOf(state, rolled), own)
      ? null
      : "notAllowed";
  }

  function refusesRoll(state: Board, { role, actor, interval }: PoolClaim): Reason | null {
    const step = findStep(state, role);
    if (!step || (step.repeats && interval !== leadersRolls(state).length)) return "outOfTurn";
    if (rollsDue(state).some((due) => due.role === role && due.actor === actor)) return null;
    if (step.isOffered)
      return exchangeWith(state, actor) && !settled.has(actor) && step.isOffered(state, actor)
        ? null
        : "outOfTurn";
    if (actor === state.leader) return "self";
    if (isOpenToAnyone(state, step)) return null;
    return step.who === "ally" ? "late" : "outOfTurn";
  }

  return {
    start: stateOf(
      procedure.isTeamwork || !findStep(procedure, "lead") ? [] : [first, ...shares, ...answered],
      [],
    ),
    rules: {
      placeOf: ({ role, actor, interval, target }) =>
        [role, actor, findStep(procedure, role)?.repeats && interval, target].join(" "),
      refuses: (state, claim) => (claim.role === "boost" ? refusesBoost : refusesRoll)(state, claim),
      add: ({ rolls, boosts }, reply) =>
        reply.role === "boost" ? stateOf(rolls, [...boosts, reply]) : stateOf([...rolls, reply], boosts),
      awaits: (state) => [...new Set(rollsDue(state).map(({ actor }) => actor))],
    },
  };
}
