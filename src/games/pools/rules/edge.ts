// The arithmetic of Edge: how much can be gained and held, and what each boost costs (S8 to S11).
import { satisfies, type Situation } from "../../../core/modifiers/rules/gather.ts";
import { clamp, idsOf } from "../../../core/rules/common.ts";

export const EDGE_PER_ROUND = 2;
export const MOST_EDGE = 7;
export const SMACKDOWN_NET_HITS = 4;

export type EdgeLimit = "round" | "confrontation" | "attribute";

export interface EdgeState {
  edge: number;
  /** The Edge attribute. */
  rank: number;
  /** Edge gained this round, or null outside a confrontation. */
  gainedThisRound: number | null;
}

/** A runner holds up to 7 Edge in a confrontation, and up to the Edge attribute outside one (S9). */
export const edgeLimit = (rank: number, inConfrontation: boolean): number =>
  inConfrontation ? MOST_EDGE : rank;

/** The one place that decides a gain, and which limit cut it (S8, S9). */
export function gainEdge(state: EdgeState, offered: number): { gained: number; cutBy: EdgeLimit | null } {
  const { edge, rank, gainedThisRound } = state;
  const inConfrontation = gainedThisRound !== null;
  const room = edgeLimit(rank, inConfrontation) - edge;
  const roundRoom = inConfrontation ? EDGE_PER_ROUND - gainedThisRound : Infinity;
  const gained = clamp(Math.min(room, roundRoom), 0, offered);
  if (gained === offered) return { gained, cutBy: null };
  if (roundRoom < room) return { gained, cutBy: "round" };
  return { gained, cutBy: inConfrontation ? "confrontation" : "attribute" };
}

/** The Karma that restores a burned rank (S11). */
export const karmaForRank = (newRank: number): number => 5 * newRank;

export interface Boost {
  cost: number;
  /** When it is bought: before or after a roll, either, or apart from any test. */
  when: "before" | "after" | "either" | "apart";
  /** An Edge action is only for rolls with these domains and facts. Of several in one family, one will do. */
  needs?: readonly string[];
}

const action = (cost: number, ...needs: string[]): Boost => ({ cost, when: "before", needs });

/** The facts of a Matrix action: of any, of an illegal one, and of one that compares the ratings. */
export const MATRIX_FACTS = { any: "matrixAction", illegal: "illegal", rated: "comparesRatings" };

/** Everything that Edge can buy. A character has one boost in each test (S10). */
export const BOOSTS = {
  rerollOne: { cost: 1, when: "after" },
  initiative: { cost: 1, when: "apart" },
  raiseDie: { cost: 2, when: "after" },
  allyGains: { cost: 2, when: "apart" },
  foeLoses: { cost: 2, when: "before" },
  autoHit: { cost: 3, when: "either" },
  healStun: { cost: 3, when: "apart" },
  addEdge: { cost: 4, when: "before" },
  healPhysical: { cost: 4, when: "apart" },
  rerollMisses: { cost: 4, when: "after" },
  twosGlitch: { cost: 5, when: "before" },
  special: { cost: 5, when: "apart" },

  // The Edge actions (C10).
  shank: action(1, "blade"),
  fireFromCover: action(2, "ranged", "inCover"),
  knockoutBlow: action(2, "melee"),
  anticipation: action(4, "ranged", "multiple"),
  bigSpeech: action(4, "skill:influence"),
  disarm: action(5, "aimable"),
  vitals: action(5, "aimable"),
  emergencyBoost: action(1, MATRIX_FACTS.rated),
  signalScream: action(2, MATRIX_FACTS.any),
  underTheRadar: action(3, MATRIX_FACTS.illegal),
} satisfies Record<string, Boost>;

export type BoostId = keyof typeof BOOSTS;

export const isEdgeAction = (id: BoostId): boolean => "needs" in BOOSTS[id];

/** Whether a boost does anything for a roll in this situation. A dialog offers only those that do. */
export function suits(id: BoostId, { domains = [], facts = [] }: Situation): boolean {
  const { needs = [] }: Boost = BOOSTS[id];
  return satisfies([...domains, ...facts], needs);
}

const HACKING = ["skill:cracking", "skill:electronics"];

/** A macro that plays the Matrix with plain tests can buy these Edge actions on them, and the table judges the effect. */
const ON_PLAIN_TESTS: Partial<Record<BoostId, string[]>> = {
  emergencyBoost: HACKING,
  signalScream: HACKING,
  underTheRadar: ["skill:cracking"],
};

export function canBuy(id: BoostId, situation: Situation): boolean {
  const { domains = [], facts = [] } = situation;
  const isPlain = !facts.includes(MATRIX_FACTS.any);
  return suits(id, situation) || (isPlain && domains.some((domain) => ON_PLAIN_TESTS[id]?.includes(domain)));
}

/** What the `initiative` boost adds to a score in the tracker. */
export const INITIATIVE_BOOST = 3;

export function boostsFor(moment: "before" | "after" | "apart"): BoostId[] {
  return idsOf(BOOSTS).filter((id) => {
    const { when } = BOOSTS[id];
    return when === moment || (when === "either" && moment !== "apart");
  });
}
