// What befalls several people at once with nobody to roll against them: the statuses that strike as a round ends (C1),
// and surprise (C6). It is a procedure with no lead.
import { isIn } from "../../../core/rules/common.ts";
import { hitsOf } from "./board.ts";
import { elementFact } from "./modifiers.ts";
import type { PoolChoice } from "./pool.ts";
import type { Opponent, Procedure, Step } from "./procedure.ts";

export interface HazardRule {
  pool: Partial<PoolChoice>;
  /** With a threshold, it gives one of these statuses. With none, its level is damage that the roll soaks. */
  threshold?: number;
  failed?: string;
  passed?: string;
  element?: string;
  /** How far its status drops after each roll. */
  wanes?: number;
}

const soak = { test: "soak" };

/** Each but `surprise` is the status that calls for it. Recalled: all but the pool against surprise. */
export const HAZARDS = {
  burning: { pool: soak, element: "fire" },
  corrosive: { pool: soak, element: "chemical" },
  poisoned: { pool: soak, wanes: 1 },
  nauseated: {
    pool: { attribute: "body", second: "willpower" },
    threshold: 2,
    failed: "retching",
    passed: "queasy",
  },
  surprise: { pool: { attribute: "reaction", second: "intuition" }, threshold: 3, failed: "surprised" },
} satisfies Record<string, HazardRule>;
export type HazardId = keyof typeof HAZARDS;

declare module "./procedure.ts" {
  interface Roles extends Record<HazardId, true> {}
}

export const hazardRule = (id: HazardId): HazardRule => HAZARDS[id];

/** One roll that one actor must make. */
export interface Hazard {
  actor: string;
  id: string;
  level: number;
  stun: boolean;
}

/** What came of it. `hits` is null until it is rolled. */
export interface Befallen extends Hazard {
  id: HazardId;
  hits: number | null;
  boxes: number;
  status: string;
}

function befallen(hazard: Hazard, id: HazardId, hits: number | null): Befallen {
  const { threshold, failed = "", passed = "" } = hazardRule(id);
  const unharmed = { ...hazard, id, hits, boxes: 0, status: "" };
  if (hits === null) return unharmed;
  if (threshold === undefined) return { ...unharmed, boxes: Math.max(0, hazard.level - hits) };
  return { ...unharmed, status: hits < threshold ? failed : passed };
}

export function hazardProcedure(facts: {
  opponents: readonly Opponent[];
  hazards: readonly Hazard[];
}): Procedure<Befallen[]> {
  const known = facts.hazards.flatMap((hazard) =>
    isIn(HAZARDS, hazard.id) ? { hazard, id: hazard.id } : [],
  );
  const stepOf = (role: HazardId): Step => {
    const { pool, element, threshold = null } = hazardRule(role);
    return {
      role,
      who: "opponent",
      pool,
      due: (_board, actor) => known.some(({ hazard, id }) => id === role && hazard.actor === actor),
      domains: role === "surprise" ? ["surprise"] : [],
      facts: element ? [elementFact(element)] : [],
      needs: () => threshold,
      isFixed: true,
      isOwnTest: true,
      isQuick: true,
      // One who burns and is poisoned has a button for each.
      button: known.some(({ id }) => id !== role) ? undefined : "roll",
      page: role === "surprise" ? "surprise" : "statuses",
    };
  };
  return {
    steps: [...new Set(known.map(({ id }) => id))].map(stepOf),
    opponents: facts.opponents,
    threshold: null,
    outcome: (board) => known.map(({ hazard, id }) => befallen(hazard, id, hitsOf(board, id, hazard.actor))),
  };
}
