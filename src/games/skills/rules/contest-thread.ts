// The thread of a Contest: who may answer, help, concede or pick a string, and the result so far. Its card plays it.
import type { Reason, Reply, ThreadRules } from "../../../core/threads/rules/fold.ts";
import { allThrown, asThrown, isThrown, type Throw } from "./call.ts";
import { otherSide, resolveContest, SIDES, type ContestResult, type Side } from "./contest.ts";
import { helpersOf, skillInputOf, type Help, type SkillClaim, type SkillRoll } from "./skill-thread.ts";

export interface Answer extends Reply {
  role: "answer";
  roll: SkillRoll;
}

/** A tie conceded with a Flaw (`choice` is its name), or the loser's string. */
export interface Ruling extends Reply {
  role: "concede" | "string";
  choice: string;
}

/** Its side takes back the ruling that `choice` names. A concession takes its string with it. */
export interface Retraction extends Reply {
  role: "retract";
  choice: string;
}

export type ContestReply = Help | Answer | Ruling | Retraction | Throw;

export interface ContestRoot {
  actor: string;
  roll: SkillRoll;
  opponent: { actor: string };
  /** How many may help each side. */
  places: number;
}

export interface ContestState {
  /** The challenger's roll, with the dice of the throw if it was a call for Help. */
  roll: SkillRoll;
  /** How many rulings have been retracted. */
  round: number;
  helpers: Help[];
  answer?: Answer;
  concede?: Ruling;
  string?: Ruling;
  /** It is there once both sides have their dice, and already allows for a concession. */
  result?: ContestResult;
}

const actorOn = (root: ContestRoot, side: Side): string => (side === "a" ? root.actor : root.opponent.actor);
const sideOf = (root: ContestRoot, actor: string): Side | undefined =>
  SIDES.find((side) => actorOn(root, side) === actor);

function resultOf(
  root: ContestRoot,
  { roll, helpers, answer, concede }: ContestState,
): ContestResult | undefined {
  if (!answer || !isThrown(roll) || !isThrown(answer.roll)) return undefined;
  const result = resolveContest({
    a: skillInputOf(roll, helpersOf(helpers, "a")),
    b: skillInputOf(answer.roll, helpersOf(helpers, "b")),
  });
  // Conceding gives the other side a partial victory (P14).
  return concede
    ? { ...result, winner: concede.actor === root.actor ? "b" : "a", victory: "partial" }
    : result;
}

export const firstContestState = (roll: SkillRoll): ContestState => ({ roll, round: 0, helpers: [] });

function withReply(state: ContestState, reply: ContestReply): ContestState {
  const { roll, helpers, answer, concede, round } = state;
  if (reply.role === "help") return { ...state, helpers: [...helpers, reply] };
  if (reply.role === "retract")
    return {
      ...state,
      round: round + 1,
      string: undefined,
      concede: reply.choice === "concede" ? undefined : concede,
    };
  if (reply.role !== "throw") return { ...state, [reply.role]: reply };
  return {
    ...state,
    roll: asThrown(roll, "", reply),
    helpers: allThrown(helpers, reply),
    answer: answer && { ...answer, roll: asThrown(answer.roll, answer.id, reply) },
  };
}

/**
 * The opponent answers, and either side can be helped. A tie can then be conceded, and the loser of a partial victory
 * owes a string (P22, P23). Either ruling can be retracted until Apply.
 */
export function contestThreadRules(root: ContestRoot): ThreadRules<ContestState, ContestReply, SkillClaim> {
  const owesString = ({ result, string }: ContestState): string[] =>
    result?.winner && result.victory === "partial" && !string
      ? [actorOn(root, otherSide(result.winner))]
      : [];

  const refusesHelp = (state: ContestState, { actor, side }: SkillClaim): Reason | null => {
    if (sideOf(root, actor)) return "self";
    // A choice was made on the result as it stood, so the result stays.
    if (state.concede || state.string || (state.result && !isThrown(root.roll))) return "late";
    if (side !== "a" && !(side === "b" && state.answer)) return "outOfTurn";
    return helpersOf(state.helpers, side).length < root.places ? null : "full";
  };

  return {
    outlasting: ["concede", "string"],
    untilApplied: ["retract"],
    // Either side may throw, but there is only one throw.
    placeOf: ({ role, actor, round = 0 }) => (role === "throw" ? role : `${role} ${actor} ${round}`),
    refuses(state, claim) {
      const { role, actor } = claim;
      if (role === "help") return refusesHelp(state, claim);
      if (role !== "answer" && role !== "throw" && (claim.round ?? 0) !== state.round) return "outOfTurn";
      const due =
        (role === "answer" && actor === root.opponent.actor) ||
        (role === "throw" && sideOf(root, actor) && state.answer && !state.result) ||
        (role === "retract" && (state.string ?? state.concede)?.actor === actor) ||
        (role === "concede" && sideOf(root, actor) && state.result?.winner === null) ||
        (role === "string" && owesString(state).includes(actor));
      return due ? null : "outOfTurn";
    },
    add(state, reply) {
      const next = withReply(state, reply);
      return { ...next, result: resultOf(root, next) };
    },
    awaits: (state) => (state.result ? owesString(state) : [state.answer ? root.actor : root.opponent.actor]),
  };
}
