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

/** Gives one attribute this step, and its old one to whichever had that, so that each step is used once. */
export function respread(
  spread: MatrixAttributes,
  attribute: MatrixAttribute,
  step: number,
): MatrixAttributes {
  const holder = MATRIX_ATTRIBUTES.find((id) => spread[id] === step) ?? attribute;
  return { ...spread, [holder]: spread[attribute], [attribute]: step };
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
