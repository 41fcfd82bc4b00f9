// The dice-pool game in the ledger: its counters' limits, and how Edge, damage and actions change them.
import { areNumbers, areTexts, type ChangeKinds } from "../../../core/ledger/rules/changes.ts";
import { inRound, type CounterKind } from "../../../core/ledger/rules/counter-kinds.ts";
import type { Moment } from "../../../core/ledger/rules/receipt.ts";
import { countIn, type Tally } from "../../../core/ledger/rules/tally.ts";
import { isIn } from "../../../core/rules/common.ts";
import { ACTION_SPENDS, type ActionSpend, type Budget } from "./actions.ts";
import { edgeLimit, gainEdge, MOST_EDGE } from "./edge.ts";
import { lethalDamage, type Monitors } from "./runner.ts";
import { statusesIn, takeIntoFight } from "./status-ledger.ts";
import { ruleOf } from "./statuses.ts";

declare module "../../../core/ledger/rules/receipt.ts" {
  interface ChangeTypes {
    gainEdge: { kind: "gainEdge"; by: number };
    burnEdge: { kind: "burnEdge" };
    refreshEdge: { kind: "refreshEdge" };
    /** The monitors are as they were then, so that a later change of Body does not rewrite old wounds. */
    damage: { kind: "damage"; boxes: number; stun: boolean; monitors: Monitors };
    survive: { kind: "survive"; monitors: Monitors };
    act: { kind: "act"; spend: ActionSpend };
  }
}

export const POOL_COUNTERS = {
  /** The Edge attribute. It comes before Edge, so that one edit can raise both. */
  edgeRank: { most: MOST_EDGE, isEarned: true },
  edge: { most: (tally) => edgeLimit(countIn(tally, "edgeRank"), tally.encounter !== "") },
  karma: { isEarned: true, isAccounted: true },
  physical: {},
  stun: {},
  /** The ranks of Edge that are burned, and can be bought back. */
  burned: {},
  /** The rounds fired from each weapon since it was loaded. */
  fired: { lapses: "item" },
  /** How often time has passed, which ends the penalty for trying again. */
  time: {},
  /** These two hold how far a round's actions differ from the budget. */
  major: { lapses: "round" },
  minor: { lapses: "round" },
  /** And these, how often the actions were taken that a round has only one of (C2). */
  moved: { lapses: "round" },
  aimed: { lapses: "round" },
  /** The statuses that have struck as a round ended, so that none does again once its card is deleted (C1). */
  struck: { lapses: "encounter" },
} satisfies Record<string, CounterKind>;

/** The Item types that the summary of a game session lists. */
export const POOL_GAINS = ["weapon", "gear", "spell", "power"];

/** The actions left in a round (S7). An allowed overspend goes below 0. */
export function actionsLeft(tally: Tally, budget: Budget, at: Moment): Budget {
  return {
    major: budget.major + countIn(tally, inRound(at, "major")),
    minor: budget.minor + countIn(tally, inRound(at, "minor")),
  };
}

const always = (): boolean => true;

export const POOL_CHANGES: ChangeKinds<
  "gainEdge" | "burnEdge" | "refreshEdge" | "damage" | "survive" | "act"
> = {
  /** At most 2 Edge are gained in a round, and at most 7 held (S8, S9). A status can bar any gain (C1). */
  gainEdge: {
    isWhole: ({ by }) => areNumbers(by),
    apply({ by }, counters) {
      const { at } = counters;
      const bar = statusesIn(counters.tally, at).find(({ id }) => ruleOf(id).barsGainingEdge);
      if (bar) {
        counters.move("edge", 0, bar.id);
        return;
      }
      const gainedThisRound = at ? counters.held(inRound(at, "edge")) : null;
      const state = { edge: counters.held("edge"), rank: counters.held("edgeRank"), gainedThisRound };
      const { gained, cutBy } = gainEdge(state, by);
      counters.move("edge", gained, cutBy);
      if (at) counters.note(inRound(at, "edge"), gained);
    },
  },

  /** Burning takes a rank of the attribute, and all the Edge held (S11). */
  burnEdge: {
    isWhole: always,
    readsTheActor: always,
    apply(_change, counters) {
      counters.note("burned", -counters.add({ counter: "edgeRank", by: -1, atLeast: 1 }));
      counters.move("edge", -counters.held("edge"));
    },
  },

  /** A game session ends with Edge at the attribute (S9). */
  refreshEdge: {
    isWhole: always,
    apply: (_change, counters) => counters.move("edge", counters.held("edgeRank") - counters.held("edge")),
  },

  /** Stun that its monitor cannot hold spills over into Physical (S14). */
  damage: {
    isWhole: ({ boxes, monitors }) => areNumbers(boxes, monitors.stun, monitors.physical, monitors.overflow),
    apply({ boxes, stun, monitors }, counters) {
      const fill = (counter: string, size: number, by: number): number =>
        counters.move(counter, Math.min(by, Math.max(0, size - counters.held(counter))));
      const asStun = stun ? fill("stun", monitors.stun, boxes) : 0;
      fill("physical", lethalDamage(monitors), boxes - asStun);
    },
  },

  /** Not Dead Yet leaves the runner one box short of death (S11). */
  survive: {
    isWhole: ({ monitors }) => areNumbers(monitors.physical, monitors.overflow),
    readsTheActor: always,
    apply: ({ monitors }, counters) =>
      counters.move("physical", Math.min(0, lethalDamage(monitors) - 1 - counters.held("physical"))),
    tookHold: (movements) => movements.some(({ counter, by }) => counter === "physical" && by < 0),
  },

  /** An action, or an exchange of actions, from the round's budget (S7). */
  act: {
    isWhole: ({ spend }) => areTexts(spend),
    isNewer: ({ spend }) => areTexts(spend) && !isIn(ACTION_SPENDS, spend),
    readsTheActor: always,
    apply({ spend }, counters) {
      if (!counters.at) return;
      for (const size of ["major", "minor"] as const) counters.move(size, ACTION_SPENDS[spend][size]);
      takeIntoFight(counters, counters.at);
    },
  },
};
