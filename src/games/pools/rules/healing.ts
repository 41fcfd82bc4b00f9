// What treatment and rest heal, and what the ledger remembers of them (C13, C14). A way to heal is one row here.
import type { CounterKind } from "../../../core/ledger/rules/counter-kinds.ts";
import { add, type Change } from "../../../core/ledger/rules/receipt.ts";
import { countIn, type Tally } from "../../../core/ledger/rules/tally.ts";
import { byId, clamp, idsOf, sum } from "../../../core/rules/common.ts";
import { drainedCounter, drainedIn } from "./drained.ts";
import type { PoolChoice } from "./pool.ts";
import { leadStep, type Procedure } from "./procedure.ts";
import { BOXES_PER_WOUND, type Monitors } from "./runner.ts";
import type { PoolRoll } from "./score.ts";
import { thresholdFor } from "./test-procedure.ts";

/** Physical comes first, so that it wins a tie: it is the slower to heal by itself. */
export const MONITORS = ["physical", "stun"] as const;
export type Monitor = (typeof MONITORS)[number];

/** Overflow is the Physical beyond the monitor, so healing clears it first (C13). */
export type Boxes = Record<Monitor, number>;

export interface Treatment {
  pool: Pick<PoolChoice, "test" | "attribute" | "second">;
  /** The net hits that one box takes. It does nothing for a monitor that is left out. */
  hitsPer: Partial<Boxes>;
  /** One roll can heal both monitors. */
  isMixed?: boolean;
  /** The dice that it has less with no kit. */
  withoutKit?: number;
  /** Rest has no threshold and no limit for each set of wounds, and it alone heals Drain. */
  isRest?: boolean;
}

const BIOTECH = { test: "biotech", attribute: "logic", second: "" };
const bodyAnd = (second: string): Treatment["pool"] => ({ test: "", attribute: "body", second });

/** Recalled: the rows of first aid and the medkit. `heal` is for any spell that heals (M7). */
export const TREATMENTS = {
  firstAid: { pool: BIOTECH, hitsPer: { physical: 2, stun: 1 }, withoutKit: -2 },
  medkit: { pool: BIOTECH, hitsPer: { physical: 1, stun: 1 }, isMixed: true },
  heal: {
    pool: { test: "sorcery", attribute: "", second: "" },
    hitsPer: { physical: 1, stun: 1 },
    isMixed: true,
  },
  hour: { pool: bodyAnd("willpower"), hitsPer: { stun: 1 }, isRest: true },
  day: { pool: bodyAnd("body"), hitsPer: { physical: 1 }, isRest: true },
} satisfies Record<string, Treatment>;
export type Method = keyof typeof TREATMENTS;

export const treatmentOf = (method: Method): Treatment => TREATMENTS[method];

/** What a piece of gear can be used as. */
export const GEAR_TREATMENTS = ["firstAid", "medkit", "stimPatch", "traumaPatch"];

export const HEALING = {
  /** The threshold at no Essence. */
  threshold: 5,
  /** A stim patch's Stun comes back with this many boxes more, after so many minutes for each point of its rating. */
  crashBoxes: 1,
  crashMinutes: 10,
  /** What a trauma patch adds to its die. */
  traumaBoxes: 1,
};

/** Chrome makes a body harder to mend. Essence is rounded up. */
export const healingThreshold = (essence: number): number =>
  Math.max(0, HEALING.threshold - Math.ceil(essence));

export const crashOf = (rating: number): { boxes: number; minutes: number } => ({
  boxes: rating + HEALING.crashBoxes,
  minutes: rating * HEALING.crashMinutes,
});

/** The overflow that a trauma patch clears with this face of its die. */
export const traumaBoxes = (face: number): number => face + HEALING.traumaBoxes;

/** The net hits are the outcome. Below 0 the treatment has failed. */
export const treatmentProcedure = (facts: { roll: PoolRoll; threshold: number }): Procedure<number> => ({
  steps: [leadStep(facts.roll.choice)],
  opponents: [],
  threshold: thresholdFor(facts.threshold, facts.roll),
  outcome: ({ netHits }) => netHits ?? 0,
});

// A method works once on each set of wounds. So the ledger counts the boxes that each has already been tried on, and a
// count drops with its monitor, however that is healed. The boxes above it are the new set.

const treatedCounter = (method: string, monitor: Monitor): string => `${method}-${monitor}`;

/** The boxes that are not Drain. */
const woundsIn = (tally: Tally, monitor: Monitor): number =>
  Math.max(0, countIn(tally, monitor) - drainedIn(tally, monitor));

export const TREATED_COUNTERS: Record<string, CounterKind> = Object.fromEntries(
  idsOf(TREATMENTS)
    .filter((method) => !treatmentOf(method).isRest)
    .flatMap((method) =>
      MONITORS.map((monitor) => [
        treatedCounter(method, monitor),
        { most: (tally: Tally) => woundsIn(tally, monitor) },
      ]),
    ),
);

export interface Patient {
  tally: Tally;
  monitors: Monitors;
}

export const boxesIn = (boxes: Boxes): number => boxes.physical + boxes.stun;

/** The boxes that this method can still heal. `anyway` lifts the limit for each set of wounds. */
export const openTo = (method: Method, { tally }: Pick<Patient, "tally">, anyway = false): Boxes =>
  byId(MONITORS, (monitor) => {
    const treated = anyway ? 0 : countIn(tally, treatedCounter(method, monitor));
    const { hitsPer, isRest } = treatmentOf(method);
    return hitsPer[monitor] ? (isRest ? countIn : woundsIn)(tally, monitor) - treated : 0;
  });

/** The boxes of one monitor that these net hits are worth. */
export const worthOf = (method: Method, monitor: Monitor, netHits: number): number =>
  Math.floor(Math.max(0, netHits) / (treatmentOf(method).hitsPer[monitor] ?? Infinity));

/** What these net hits heal, spent on the monitor `first`. A mixed treatment spends the rest on the other. */
export function healed(
  method: Method,
  netHits: number,
  patient: Patient,
  first: Monitor,
  anyway = false,
): Boxes {
  const { hitsPer, isMixed } = treatmentOf(method);
  const open = openTo(method, patient, anyway);
  const second = first === "stun" ? "physical" : "stun";
  const costOf = (boxes: Boxes): number => sum(MONITORS.map((id) => boxes[id] * (hitsPer[id] ?? 0)));
  // With both monitors full, hits that are enough to wake the patient must not all go to one.
  const toWake = byId(MONITORS, (id) =>
    clamp(countIn(patient.tally, id) + 1 - patient.monitors[id], 0, open[id]),
  );
  const boxes = isMixed && costOf(toWake) <= netHits ? toWake : { physical: 0, stun: 0 };
  for (const id of isMixed ? ([first, second] as const) : [first])
    boxes[id] = Math.min(open[id], boxes[id] + worthOf(method, id, netHits - costOf(boxes)));
  return boxes;
}

/** How badly off the patient is after this healing, the gravest thing first. */
function plightAfter({ tally, monitors }: Patient, boxes: Boxes): number[] {
  const left = byId(MONITORS, (id) => countIn(tally, id) - boxes[id]);
  return [
    Math.max(0, left.physical - monitors.physical),
    MONITORS.filter((id) => left[id] >= monitors[id]).length,
    sum(MONITORS.map((id) => Math.floor(left[id] / BOXES_PER_WOUND))),
  ];
}

/**
 * The monitors that are worth choosing between, the best first: the one that clears overflow, wakes the patient or
 * gives back the most dice. There is only one if the choice makes no difference.
 */
export function monitorsToHeal(method: Method, netHits: number, patient: Patient, anyway = false): Monitor[] {
  const [physical, stun] = [
    healed(method, netHits, patient, "physical", anyway),
    healed(method, netHits, patient, "stun", anyway),
  ];
  if (!boxesIn(physical)) return ["stun"];
  if (!boxesIn(stun) || physical.stun === stun.stun) return ["physical"];
  const withStun = plightAfter(patient, stun);
  const gain = plightAfter(patient, physical)
    .map((figure, index) => figure - (withStun[index] ?? 0))
    .find(Boolean);
  return gain && gain > 0 ? ["stun", "physical"] : ["physical", "stun"];
}

/** The changes that heal these boxes, and mark the rest as tried. One that finds another mark first is worked out again. */
export function healingChanges(method: Method, { tally }: Patient, boxes: Boxes): Change[] {
  const marks = MONITORS.map((monitor): Change => {
    const counter = treatedCounter(method, monitor);
    const [marked, left] = [countIn(tally, counter), woundsIn(tally, monitor) - boxes[monitor]];
    return { ...add(counter, left - marked), most: left, below: marked + 1 };
  });
  const helped = MONITORS.filter((monitor) => boxes[monitor]);
  // Rest takes Drain first, and so leaves what a medic can still treat.
  const rested = helped.filter((id) => drainedIn(tally, id)).map((id) => add(drainedCounter(id), -boxes[id]));
  return [
    ...helped.map((monitor) => add(monitor, -boxes[monitor])),
    ...(treatmentOf(method).isRest ? rested : marks),
  ];
}
