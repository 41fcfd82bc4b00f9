// The boxes that Drain has filled. They are damage like any other, but only rest heals them, so they are counted apart (C14).
import { areNumbers, type ChangeKinds } from "../../../core/ledger/rules/changes.ts";
import type { CounterKind } from "../../../core/ledger/rules/counter-kinds.ts";
import { countIn, type Tally } from "../../../core/ledger/rules/tally.ts";
import { lethalDamage, type Monitors } from "./runner.ts";

declare module "../../../core/ledger/rules/receipt.ts" {
  interface ChangeTypes {
    drain: { kind: "drain"; boxes: number; stun: boolean; monitors: Monitors };
  }
}

/** Boxes of Fading are kept as Drain's are. This counts each time, so that a card can call them by their own name. */
export const FADED = "fadings";

export const drainedCounter = (monitor: string): string => `drained-${monitor}`;
export const drainedIn = (tally: Tally, monitor: string): number => countIn(tally, drainedCounter(monitor));

/** A count drops with its monitor, however that is cleared. */
export const DRAINED_COUNTERS: Record<string, CounterKind> = Object.fromEntries(
  ["physical", "stun"].map((monitor) => [
    drainedCounter(monitor),
    { most: (tally: Tally) => countIn(tally, monitor) },
  ]),
);

export const DRAIN_CHANGES: ChangeKinds<"drain"> = {
  /** It fills the monitors as damage does. What spills over into Physical is still Drain. */
  drain: {
    isWhole: ({ boxes, monitors }) => areNumbers(boxes, monitors.stun, monitors.physical, monitors.overflow),
    apply({ boxes, stun, monitors }, counters) {
      const fill = (monitor: string, size: number, by: number): number => {
        const filled = Math.min(by, Math.max(0, size - counters.held(monitor)));
        counters.note(monitor, filled);
        return counters.move(drainedCounter(monitor), filled);
      };
      fill("physical", lethalDamage(monitors), boxes - (stun ? fill("stun", monitors.stun, boxes) : 0));
    },
  },
};
