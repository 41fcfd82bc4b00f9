// A blast as a procedure: the throw's hits lessen the scatter, and each victim may Avoid Incoming and then soaks (C9, C2).
import { termLine } from "../../../core/modifiers/rules/gather.ts";
import { metresBetween, type Spot } from "../../../core/rules/distance.ts";
import { certain, sum } from "../../../core/rules/common.ts";
import { hitsOf, rollOf } from "./board.ts";
import { elementFact, magicFact } from "./modifiers.ts";
import { leadStep, type Board, type Opponent, type Procedure, type Step } from "./procedure.ts";
import { bandAt } from "./range.ts";
import type { PoolRoll } from "./score.ts";

declare module "./procedure.ts" {
  interface Roles {
    avoid: true;
    soak: true;
  }
}

export type Zone = "groundZero" | "close" | "near";

/** Recalled: the dice that Avoid Incoming loses in each zone. The scatter's dice are our ruling. */
export const BLASTS = {
  scatterDice: 2,
  avoidDice: { groundZero: -6, close: -4, near: -2 } satisfies Record<Zone, number>,
  metresPerHit: 1,
};

/** Clockwise from the top of the map. A die with as many faces picks one. */
export const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;

/** The damage in each zone, and how far it reaches in metres. */
export interface Charge extends Record<Zone, number> {
  radius: number;
}

export interface Scatter {
  faces: readonly number[];
  /** An index of `DIRECTIONS`. */
  direction: number;
}

export const scatterAfter = ({ faces }: Scatter, hits: number): number => Math.max(0, sum(faces) - hits);

/** The point so many metres from the aim. */
function pointTowards(direction: number, metres: number): Spot {
  const angle = (2 * Math.PI * direction) / DIRECTIONS.length;
  return { x: metres * Math.sin(angle), y: -metres * Math.cos(angle), z: 0, spread: 0 };
}

/** With no map, someone stands to the side of the scatter's line, which takes it neither to them nor far away. */
export const besideAim = (direction: number, metres: number): Spot => pointTowards(direction + 2, metres);

/** Whole metres from the burst, rounded up. Under one is 0, which is ground zero. */
export function metresFromBurst(place: Spot, scatter: Scatter, hits: number): number {
  const metres = metresBetween(place, pointTowards(scatter.direction, scatterAfter(scatter, hits)));
  return metres < 1 ? 0 : Math.ceil(metres);
}

/** Whether any number of hits would leave this place in the blast. A boost can still change them. */
export const mayBeCaught = (place: Spot, scatter: Scatter, radius: number): boolean =>
  Array.from({ length: sum(scatter.faces) + 1 }, (_, hits) => metresFromBurst(place, scatter, hits)).some(
    (metres) => metres <= radius,
  );

/** Null beyond the radius. */
export function zoneAt(metres: number, radius: number): Zone | null {
  if (metres > radius) return null;
  if (!metres) return "groundZero";
  return bandAt(metres) === "close" ? "close" : "near";
}

export interface BlastFacts {
  roll: PoolRoll;
  opponents: readonly Opponent[];
  /** Where each of `opponents` stood, in metres from the aim. */
  places: readonly Spot[];
  /** Metres from the burst that were typed in, by the index of the opponent. */
  corrected: Record<string, number>;
  scatter: Scatter;
  charge: Charge;
  element: string;
  /** It is the GM's card for hidden tokens, which has no throw of its own. */
  isUnseen: boolean;
}

/** How it went for one who stood near. */
export interface Caught {
  opponent: Opponent;
  /** The throw's hits, as they were if this one's part has been applied. */
  hits: number;
  /** Metres from the burst as it landed, and after any Avoid Incoming. */
  from: number;
  metres: number;
  /** Null if they were never in it, or got out. */
  zone: Zone | null;
  damage: number;
  /** Null while the soak is due. */
  boxes: number | null;
}

function caughtAt({ places, corrected, scatter, charge }: BlastFacts, board: Board, index: number): Caught {
  const { opponent, hits } = certain(board.exchanges[index], "someone near a blast");
  const from = corrected[index] ?? metresFromBurst(certain(places[index], "their place"), scatter, hits);
  const metres = from + BLASTS.metresPerHit * (hitsOf(board, "avoid", opponent.actor) ?? 0);
  const zone = zoneAt(metres, charge.radius);
  const damage = zone ? charge[zone] : 0;
  const soaked = damage ? hitsOf(board, "soak", opponent.actor) : 0;
  return {
    opponent,
    hits,
    from,
    metres,
    zone,
    damage,
    boxes: soaked === null ? null : Math.max(0, damage - soaked),
  };
}

export function blastProcedure(facts: BlastFacts): Procedure<Caught[]> {
  const { roll, opponents, element, isUnseen } = facts;
  const of = (board: Board, actor: string): Caught =>
    caughtAt(
      facts,
      board,
      opponents.findIndex((opponent) => opponent.actor === actor),
    );
  const soak: Step = {
    role: "soak",
    who: "opponent",
    pool: { test: "soak" },
    domains: ["resistance"],
    facts: [magicFact(false), ...(element ? [elementFact(element)] : [])],
    due: (board, actor) => of(board, actor).damage > 0,
    isFixed: true,
    isOwnTest: true,
    isQuick: true,
    page: "blasts",
  };
  const avoid: Step = {
    role: "avoid",
    who: "opponent",
    pool: { test: "athletics", attribute: "reaction" },
    action: "avoidIncoming",
    due: () => false,
    isOffered: (board, actor) => of(board, actor).zone !== null && !rollOf(board, "soak", actor),
    modifiers(board, actor) {
      const { zone } = of(board, actor);
      return zone ? [termLine("dice", `Zone.${zone}`, BLASTS.avoidDice[zone])] : [];
    },
    isFixed: true,
    isOwnTest: true,
    page: "blasts",
  };
  return {
    steps: [...(isUnseen ? [] : [leadStep(roll.choice)]), soak, avoid],
    opponents,
    threshold: null,
    isLeadForAll: true,
    outcome: (board) => opponents.map((_opponent, index) => caughtAt(facts, board, index)),
  };
}
