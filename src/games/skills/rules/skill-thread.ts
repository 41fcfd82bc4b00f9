// A skill roll as its card stores it, and the thread in which others help with it (P20). Contests build on both.
import type { Claim, Reason, Reply, ThreadRules } from "../../../core/threads/rules/fold.ts";
import { allThrown, asThrown, isThrown, type Throw } from "./call.ts";
import type { Side } from "./contest.ts";
import {
  netOf,
  resolveSkill,
  scoreSkill,
  type NetAdvantage,
  type SkillInput,
  type SkillResult,
  type SkillScore,
} from "./roll.ts";

/** One reason for Advantage or Disadvantage. `name` is a Condition's. */
export interface AdvantageLine {
  kind: string;
  name: string;
  /** Above 0 for Advantage, below for Disadvantage. */
  by: number;
}

/** The facts of one Personal Skills roll. */
export interface SkillRoll {
  skill: string;
  category: string;
  /** The Trick that was rolled, or "". */
  trick: string;
  /** Its description as it was, since the last use removes the Trick. */
  trickText: string;
  skilled: boolean;
  sources: AdvantageLine[];
  majors: number;
  /** Empty while a call for Help waits for its throw. */
  dice: number[];
  task: string;
  intent: string;
  aspect: string;
  /** A `GoalUse` if the roll pursues or defends the Goal, else "" (P15). */
  goal: string;
  longShot: boolean;
}

export interface SkillClaim extends Claim {
  /** The side that a Help is for. A roll outside a Contest is side "a". */
  side?: string;
  /** For a Contest's rulings: how many have been retracted before this one. */
  round?: number;
}

export interface Help extends Reply {
  role: "help";
  side: string;
  roll: SkillRoll;
}

export function countAdvantages(lines: readonly AdvantageLine[]): {
  advantages: number;
  disadvantages: number;
} {
  return {
    advantages: lines.filter(({ by }) => by > 0).length,
    disadvantages: lines.filter(({ by }) => by < 0).length,
  };
}

/** Which dice a roll throws. Where it is `opposed`, as in a Contest or a Help, being Unskilled is a Disadvantage. */
export function netOfRoll(
  { sources, skilled }: Pick<SkillRoll, "sources" | "skilled">,
  opposed: boolean,
): NetAdvantage {
  const { advantages, disadvantages } = countAdvantages(sources);
  return netOf(advantages, disadvantages + Number(opposed && !skilled));
}

/** A helper reads no row of the table, and has Disadvantage if Unskilled (P20). */
export const scoreHelp = ({ roll }: Help): SkillScore => scoreSkill(skillInputOf(roll), { opposed: true });

export function skillInputOf(roll: SkillRoll, helpers: readonly Help[] = []): SkillInput {
  const { skilled, majors, dice } = roll;
  return {
    skilled,
    majors,
    dice,
    ...countAdvantages(roll.sources),
    help: helpers.map((help) => scoreHelp(help).own),
  };
}

export const helpersOf = (helpers: readonly Help[], side: Side): Help[] =>
  helpers.filter((help) => help.side === side);

export interface SkillState {
  /** The root's roll, with the dice of the throw if it was a call for Help. */
  roll: SkillRoll;
  helpers: Help[];
  /** It is there once the dice are thrown. */
  result?: SkillResult;
}

export const skillStateOf = (roll: SkillRoll, helpers: Help[] = []): SkillState => ({
  roll,
  helpers,
  result: isThrown(roll) ? resolveSkill(skillInputOf(roll, helpers)) : undefined,
});

/** A roll on the table, and its Help. After a call for Help, nobody steps in once the dice are thrown. */
export function skillThreadRules(root: {
  actor: string;
  roll: SkillRoll;
  places: number;
}): ThreadRules<SkillState, Help | Throw, SkillClaim> {
  return {
    refuses({ helpers, result }, { role, actor }): Reason | null {
      if (role === "throw") return !result && actor === root.actor ? null : "outOfTurn";
      if (role !== "help") return "outOfTurn";
      if (actor === root.actor) return "self";
      if (result && !isThrown(root.roll)) return "late";
      return helpers.length < root.places ? null : "full";
    },
    add: ({ roll, helpers }, reply) =>
      reply.role === "throw"
        ? skillStateOf(asThrown(roll, "", reply), allThrown(helpers, reply))
        : skillStateOf(roll, [...helpers, reply]),
    awaits: ({ result }) => (result ? [] : [root.actor]),
  };
}
