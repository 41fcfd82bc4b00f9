// Where a runner shows each counter, and how a card words its movements. The limits are in ../rules/ledger.ts.
import { nameOf } from "../../../core/actors/model.ts";
import { counted, signed, t, term } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { CounterKind } from "../../../core/ledger/rules/counter-kinds.ts";
import { AS_CODE, matrixBoxesText } from "../matrix/persona/counters.ts";
import { POOL_COUNTERS } from "../rules/ledger.ts";
import { lethalDamage } from "../rules/runner.ts";
import { asRunner } from "./model.ts";

const POOL_ACTOR_TYPES = ["runner", "grunt", "spirit", "sprite", "host", "ic", "vehicle"];

export const shownAt = (path: string): CounterKind => ({ path, actorTypes: POOL_ACTOR_TYPES });

/** Bookkeeping, of which the card's own title says enough. */
const UNSAID: CounterKind = { words: () => "" };

function requireEdgeFree(actor: Actor): void {
  const bar = asRunner(actor).system.edgeBar;
  if (bar) throw new Refusal("edgeBarred", { name: nameOf(actor), status: term("Status", bar.id) });
}

export const RUNNER_COUNTERS: Record<keyof typeof POOL_COUNTERS, CounterKind> = {
  edgeRank: { ...POOL_COUNTERS.edgeRank, ...shownAt("edge.rank") },
  edge: {
    ...POOL_COUNTERS.edge,
    ...shownAt("edge.value"),
    keepsUpWith: "edgeRank",
    requireSpendable: requireEdgeFree,
  },
  karma: { ...POOL_COUNTERS.karma, ...shownAt("karma") },
  physical: {
    ...POOL_COUNTERS.physical,
    ...shownAt("physical.value"),
    words: (moved, _plan, all) =>
      all?.some(({ counter }) => counter === AS_CODE)
        ? matrixBoxesText(moved)
        : `${signed(moved.by)} ${t("Counter.physical")}`,
    mostByHand: (actor) => lethalDamage(asRunner(actor).system.stats.monitors),
  },
  stun: {
    ...POOL_COUNTERS.stun,
    ...shownAt("stun.value"),
    mostByHand: (actor) => asRunner(actor).system.stats.monitors.stun,
    addedByHand(actor, boxes) {
      return { kind: "damage", boxes, stun: true, monitors: asRunner(actor).system.stats.monitors };
    },
  },
  burned: { ...POOL_COUNTERS.burned, ...UNSAID },
  // It counts the rounds fired, and is worded as the rounds left.
  fired: { ...POOL_COUNTERS.fired, words: ({ by }) => counted("Effect.fired", by, { by: signed(-by) }) },
  moved: { ...POOL_COUNTERS.moved, ...UNSAID },
  aimed: { ...POOL_COUNTERS.aimed, ...UNSAID },
  struck: { ...POOL_COUNTERS.struck, ...UNSAID },
  time: { ...POOL_COUNTERS.time, ...UNSAID },
  major: { ...POOL_COUNTERS.major, words: ({ by }) => counted("Effect.major", by, { by: signed(by) }) },
  minor: { ...POOL_COUNTERS.minor, words: ({ by }) => counted("Effect.minor", by, { by: signed(by) }) },
};
