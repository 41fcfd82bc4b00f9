// What a hit in the Matrix comes to: the soak, the roll against biofeedback, and what a Tarpit leaves (X2, X8, X10).
import { hitsOf } from "../../rules/board.ts";
import type { Board, Step } from "../../rules/procedure.ts";
import { HACKING } from "./actions.ts";

declare module "../../rules/procedure.ts" {
  interface Roles {
    matrixSoak: true;
    biofeedback: true;
  }
}

/** How a persona stood as it was attacked. A card stores it, because the hit itself may dump them. */
export interface Exposure {
  /** "stun" or "physical"; "" for one that feels no biofeedback. */
  biofeedback: string;
  /** The boxes that a Virtual Machine adds, unresisted. */
  extraBoxes: number;
}

/** The damage values of one hit, before any roll against them. */
export interface Dealt extends Exposure {
  matrix: number;
  feedback: number;
}

export const dealtByBomb = ({ bomb, exposure }: { bomb: { rating: number }; exposure: Exposure }): Dealt => ({
  ...exposure,
  matrix: bomb.rating * HACKING.bombDamage,
  feedback: 0,
});

/** Null for a miss, and while it is not known. */
export type DealtTo = (board: Board, actor: string) => Dealt | null;

export interface Suffered {
  boxes: number;
  biofeedback: { boxes: number; stun: boolean };
}

const feedbackOf = ({ biofeedback, feedback }: Dealt): number => (biofeedback ? feedback : 0);

/** Wounds spare both rolls, as they do a soak. What helps a soak does not help here. */
export function harmSteps(dealtTo: DealtTo, facts: readonly string[] = []): [soak: Step, biofeedback: Step] {
  const step = (
    role: "matrixSoak" | "biofeedback",
    attribute: string,
    damage: (dealt: Dealt) => number,
  ): Step => ({
    role,
    who: "opponent",
    pool: { attribute },
    due(board, actor) {
      const dealt = dealtTo(board, actor);
      return dealt !== null && damage(dealt) > 0;
    },
    domains: [role],
    facts: ["resistance", ...facts],
    isFixed: true,
    isOwnTest: true,
    isQuick: true,
    page: "matrixDamage",
  });
  return [
    step("matrixSoak", "firewall", ({ matrix }) => matrix),
    step("biofeedback", "willpower", feedbackOf),
  ];
}

/** What is left after those rolls. Null until each that is due has been made. */
export function sufferedBy(dealt: Dealt, board: Board, actor: string): Suffered | null {
  const left = (role: "matrixSoak" | "biofeedback", damage: number): number | null => {
    const hits = damage > 0 ? hitsOf(board, role, actor) : 0;
    return hits === null ? null : Math.max(0, damage - hits);
  };
  const [boxes, felt] = [left("matrixSoak", dealt.matrix), left("biofeedback", feedbackOf(dealt))];
  if (boxes === null || felt === null) return null;
  return {
    boxes: boxes + (dealt.matrix > 0 ? dealt.extraBoxes : 0),
    biofeedback: { boxes: felt, stun: dealt.biofeedback !== "physical" },
  };
}

/** The Data Processing that Tarpits still hold in this round. It comes back by 1 as each round ends. */
export function tarLeft(hits: readonly { round: number; by: number }[], round: number): number {
  let [left, since] = [0, 0];
  const inOrder = hits.filter((one) => one.round <= round).sort((a, b) => a.round - b.round);
  for (const hit of [...inOrder, { round, by: 0 }]) {
    left = Math.max(0, left - (hit.round - since)) + hit.by;
    since = hit.round;
  }
  return left;
}
