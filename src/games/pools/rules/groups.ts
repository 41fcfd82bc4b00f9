// The arithmetic of grunt groups: their one attack, their Edge and their morale (C11, C12).
import { areNumbers, type ChangeKinds } from "../../../core/ledger/rules/changes.ts";
import type { CounterKind } from "../../../core/ledger/rules/counter-kinds.ts";
import { clamp } from "../../../core/rules/common.ts";
import { edgeLimit, MOST_EDGE } from "./edge.ts";

export const MOST_PROFESSIONAL_RATING = 10;

/** Recalled: a single monitor's boxes, to which half the higher of Body and Willpower is added. */
export const SINGLE_MONITOR = { boxes: 8 };

/** Recalled: the Edge that a group starts with, for each point of Professional Rating. */
export const GROUP_EDGE = { perRating: 1 };

/** What the others who are standing add to one member's attack (C11). */
export function groupAttack(standing: number): { dice: number; attackRating: number } {
  const others = Math.max(0, standing - 1);
  return { dice: Math.floor(others / 2), attackRating: others };
}

/** Up to each Professional Rating: the share of a group that can be down before it breaks, and what it does then (C12). */
const MORALE = [
  { upTo: 0, bears: 0, breaks: "flees" },
  { upTo: 4, bears: 1 / 4, breaks: "flees" },
  { upTo: 7, bears: 1 / 2, breaks: "withdraws" },
] as const;

export type Morale = "holds" | "flees" | "withdraws" | "beaten";

export function moraleOf(rating: number, size: number, down: number): Morale {
  if (down >= size) return "beaten";
  const rule = MORALE.find(({ upTo }) => rating <= upTo);
  return rule && down > size * rule.bears ? rule.breaks : "holds";
}

/** The Edge that a group starts with. It is to the group what the Edge attribute is to a runner. */
export const groupEdgeRank = (rating: number): number => Math.min(MOST_EDGE, rating * GROUP_EDGE.perRating);

/**
 * What the members' shares add up to. Edge above the rank is counted apart, because it is lost as the confrontation
 * ends, while Edge that was spent stays spent (S9).
 */
export interface EdgeShares {
  lasting: number;
  surplus: number;
}

export const groupEdge = (rank: number, { lasting, surplus }: EdgeShares, inConfrontation: boolean): number =>
  clamp(rank + lasting + surplus, 0, edgeLimit(rank, inConfrontation));

/** The share that brings the group's Edge to this figure. */
export const shareFor = (edge: number, rank: number, { lasting, surplus }: EdgeShares): EdgeShares => ({
  lasting: Math.min(0, edge - rank) - lasting,
  surplus: Math.max(0, edge - rank) - surplus,
});

declare module "../../../core/ledger/rules/receipt.ts" {
  interface ChangeTypes {
    /** What one member did to their group: `shares` by counter, and the movements of its Edge for the card to say. */
    groupShare: {
      kind: "groupShare";
      shares: Record<string, number>;
      edge: { by: number; cutBy?: string }[];
    };
  }
}

/** One member's shares, which can be below 0. groups/shares.ts names their details. */
export const GROUP_COUNTERS = {
  groupEdge: { lapses: "session" },
  groupSurplus: { lapses: "encounter" },
  /** The Edge gained in a round. */
  groupGain: { lapses: "round" },
  /** The attacks made for another member, each of which takes that member's Major action. */
  groupAttack: { lapses: "round" },
} satisfies Record<string, CounterKind>;

export const GROUP_CHANGES: ChangeKinds<"groupShare"> = {
  groupShare: {
    isWhole: ({ shares, edge }) => areNumbers(...Object.values(shares), ...edge.map(({ by }) => by)),
    apply({ shares, edge }, counters) {
      for (const [counter, by] of Object.entries(shares)) counters.note(counter, by);
      // The movement is reported, and the member's own Edge is left as it was.
      for (const { by, cutBy } of edge) counters.note("edge", -counters.move("edge", by, cutBy));
    },
  },
};
