// A handling test, a crash and a ram as procedures (V3, V7, V8). Their figures are in driving.ts.
import { attackProcedure, isHit, type AttackFacts, type Harm } from "../../rules/attack-procedure.ts";
import { hitsOf, isSmackdown, netHitsAgainst } from "../../rules/board.ts";
import { magicFact } from "../../rules/modifiers.ts";
import { leadStep, type Board, type Opponent, type Procedure, type Step } from "../../rules/procedure.ts";
import type { PoolRoll } from "../../rules/score.ts";
import { thresholdFor } from "../../rules/test-procedure.ts";
import { crashDamage, HANDLING } from "./driving.ts";

declare module "../../rules/procedure.ts" {
  interface Roles {
    /** The second handling test, which a failure calls for. */
    regain: true;
  }
}

/** What a collision does to one actor. `boxes` is null until they have soaked. */
export interface Jolt {
  opponent: Opponent;
  damage: number;
  boxes: number | null;
}

const soakStep = (due: Step["due"]): Step => ({
  role: "soak",
  who: "opponent",
  pool: { test: "soak" },
  domains: ["resistance"],
  facts: [magicFact(false)],
  due,
  isFixed: true,
  isOwnTest: true,
  isQuick: true,
  page: "crashes",
});

function joltOf(board: Board, opponent: Opponent, damage: number): Jolt {
  const soaked = hitsOf(board, "soak", opponent.actor);
  return { opponent, damage, boxes: soaked === null ? null : Math.max(0, damage - soaked) };
}

export interface CrashFacts {
  /** The vehicle, and then everyone aboard. */
  opponents: readonly Opponent[];
  speed: number;
}

export const crashProcedure = ({ opponents, speed }: CrashFacts): Procedure<Jolt[]> => ({
  steps: [soakStep(() => true)],
  opponents,
  threshold: null,
  outcome: (board) => opponents.map((opponent) => joltOf(board, opponent, crashDamage(speed))),
});

export interface HandlingFacts extends CrashFacts {
  roll: PoolRoll;
  /** Before the roll's modifiers, such as a control rig. */
  threshold: number;
}

export interface HandlingOutcome {
  threshold: number;
  /** While it is `skidding`, the second test is due. */
  result: "held" | "skidding" | "recovered" | "crashed";
  jolts: Jolt[];
}

export function handlingProcedure(facts: HandlingFacts): Procedure<HandlingOutcome> {
  const { roll, opponents, speed } = facts;
  const threshold = Number(thresholdFor(facts.threshold, roll));
  const resultOf = (board: Board): HandlingOutcome["result"] => {
    if (board.hits >= threshold || isSmackdown(board.lead)) return "held";
    const hits = hitsOf(board, "regain", board.leader);
    if (hits === null) return "skidding";
    return hits >= threshold ? "recovered" : "crashed";
  };
  const lead = leadStep(roll.choice, () => threshold);
  const regain: Step = {
    ...lead,
    domains: HANDLING.domains,
    role: "regain",
    due: (board) => resultOf(board) === "skidding",
    isOwnTest: true,
    page: "driving",
  };
  // At a standstill there is nothing to soak.
  const hurts = (board: Board): boolean => speed > 0 && resultOf(board) === "crashed";
  return {
    steps: [lead, regain, soakStep(hurts)],
    opponents,
    threshold,
    // One crash is everyone's, so no boost can avert it once anybody has taken its damage.
    isLeadForAll: true,
    outcome: (board) => ({
      threshold,
      result: resultOf(board),
      jolts: hurts(board) ? crashProcedure(facts).outcome(board) : [],
    }),
  };
}

export interface RamFacts extends Pick<AttackFacts, "roll" | "rating" | "damage"> {
  /** The target, and then the vehicle that rams. */
  opponents: readonly Opponent[];
  /** What the rammer must soak. */
  recoil: number;
}

export interface RamOutcome {
  harm?: Harm;
  /** Only a ram that hits has one. */
  jolt?: Jolt;
}

export const RAM = { range: "close", isMelee: true };

/** An attack, in which the rammer soaks as well. */
export function ramProcedure(facts: RamFacts): Procedure<RamOutcome> {
  const [target, rammer] = facts.opponents;
  const attack = attackProcedure({ ...facts, ...RAM });
  const hasHit = (board: Board): boolean => isHit(netHitsAgainst(board, String(target?.actor)));
  const steps = attack.steps.flatMap((step): Step[] => {
    if (step.who !== "opponent") return step.who === "leader" ? [step] : [];
    // The target's defence has brought its Edge already, and the rammer gains none by soaking.
    if (step.role === "soak") return [{ ...step, due: hasHit, earnsEdge: undefined }];
    const due: Step["due"] = (board, actor) => actor === target?.actor && step.due(board, actor);
    // Nobody blocks a vehicle.
    return [{ ...step, due, guards: step.guards?.filter((guard) => guard !== "block") }];
  });
  return {
    ...attack,
    steps,
    isLeadForAll: true,
    outcome: (board) => ({
      harm: attack.outcome(board)[0],
      jolt: rammer && hasHit(board) ? joltOf(board, rammer, facts.recoil) : undefined,
    }),
  };
}
