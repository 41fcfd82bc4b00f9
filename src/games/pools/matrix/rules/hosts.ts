// A host's attributes, and what it may launch (X11).
import { byId } from "../../../../core/rules/common.ts";
import { MATRIX_ATTRIBUTES, type MatrixAttribute } from "../../rules/tables.ts";
import type { MatrixAttributes } from "./persona.ts";

export const MOST_HOST_RATING = 20;

/** Recalled: how many IC a host launches in a round, and how many run at once for each point of its rating. */
export const HOST_LIMITS = { perRound: 1, perRating: 1 };

/** What each attribute has over the rating. A host is built to keep people out, so Firewall leads. */
export const USUAL_SPREAD: MatrixAttributes = { attack: 1, sleaze: 0, dataProcessing: 2, firewall: 3 };

export interface HostFigures {
  rating: number;
  spread: MatrixAttributes;
}

export const hostAttributes = ({ rating, spread }: HostFigures): MatrixAttributes =>
  byId(MATRIX_ATTRIBUTES, (id) => rating + spread[id]);

export const SPREAD_STEPS = [0, 1, 2, 3];

/** One attribute has taken another's step. That other gets the step which is free now, so that each is used once. */
export function respread(spread: MatrixAttributes, changed: MatrixAttribute): MatrixAttributes {
  const free = SPREAD_STEPS.find((step) => !Object.values(spread).includes(step));
  const robbed = MATRIX_ATTRIBUTES.find((id) => id !== changed && spread[id] === spread[changed]);
  return robbed ? { ...spread, [robbed]: free } : spread;
}

export type LaunchWarning = "notAlerted" | "thisRound" | "atLimit" | "sameType";

export interface Launching {
  rating: number;
  isAlerted: boolean;
  /** The types of the IC that run now. */
  running: readonly string[];
  launchedThisRound: number;
}

export const mostIc = (rating: number): number => rating * HOST_LIMITS.perRating;

/** Why the rules would not launch this now. Patrol is what raises the alert, so it needs none (ruling). */
export function launchWarnings(type: string, host: Launching): LaunchWarning[] {
  const broken: [LaunchWarning, boolean][] = [
    ["notAlerted", !host.isAlerted && type !== "patrol"],
    ["thisRound", host.launchedThisRound >= HOST_LIMITS.perRound],
    ["atLimit", host.running.length >= mostIc(host.rating)],
    ["sameType", host.running.includes(type)],
  ];
  return broken.flatMap(([warning, isBroken]) => (isBroken ? [warning] : []));
}
