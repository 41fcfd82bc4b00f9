// What running programs do to one Matrix action (X9).
import { idsOf, isIn, sum } from "../../../../core/rules/common.ts";
import { HACKING, MATRIX_ACTIONS, type ActionRule, type MatrixActionId } from "./actions.ts";
import { HACKING_PROGRAMS, type ProgramId } from "./programs.ts";

/** An action as its programs see it. */
export interface Use {
  action: MatrixActionId;
  /** Whether any target is in virtual reality. */
  isAgainstVr: boolean;
}

interface ProgramRule {
  helps(use: Use): boolean;
  dice?: number;
  /** Recalled: so many of its dice are wild. */
  wild?: number;
  /** It is spent on that action, or lost. */
  edge?: number;
  /** The target's. */
  defenseRating?: number;
}

const ruleFor = ({ action }: Use): ActionRule => MATRIX_ACTIONS[action];
const on = (id: MatrixActionId) => (use: Use) => use.action === id;
const harms = (use: Use): boolean => ruleFor(use).damage !== undefined;
const hurts = (use: Use): boolean => harms(use) && use.isAgainstVr;

/** The ratings are compared on every illegal action that a target resists (ruling). */
export const comparesRatings = ({ isIllegal, against }: ActionRule): boolean => !!isIllegal && !!against;

/** These can be aimed at two targets at once, because they need no choice that differs between them (ruling). */
export const mayFork = (action: MatrixActionId): boolean => {
  const { against, aim }: ActionRule = MATRIX_ACTIONS[action];
  return !!against && !aim && action !== "crashProgram" && action !== "backdoorEntry" && action !== "jumpIn";
};

export const ACTION_PROGRAMS = {
  browse: { helps: on("matrixSearch"), edge: 1 },
  edit: { helps: on("editFile"), edge: 1 },
  encryption: { helps: on("encryptFile"), dice: 2 },
  decryption: { helps: on("crackFile"), dice: 2 },
  stealth: { helps: on("hide"), edge: 1 },
  trace: { helps: on("traceIcon"), edge: 1 },
  // A search is many actions.
  overclock: { helps: ({ action }) => action !== "matrixSearch", dice: 2, wild: 1 },
  exploit: { helps: (use) => comparesRatings(ruleFor(use)), defenseRating: -2 },
  biofeedback: { helps: hurts },
  blackout: { helps: hurts },
  lockdown: { helps: harms },
} satisfies Partial<Record<ProgramId, ProgramRule>>;

export type ActionProgram = keyof typeof ACTION_PROGRAMS;

export const programRule = (id: ActionProgram): ProgramRule => ACTION_PROGRAMS[id];

export const helpingPrograms = (running: readonly string[], use: Use): ActionProgram[] =>
  idsOf(ACTION_PROGRAMS).filter((id) => running.includes(id) && programRule(id).helps(use));

const totalOf = (programs: readonly string[], figure: "edge" | "defenseRating"): number =>
  sum(programs.map((id) => (isIn(ACTION_PROGRAMS, id) && programRule(id)[figure]) || 0));

export const freeEdgeFrom = (programs: readonly string[]): number => totalOf(programs, "edge");

/** The target's Defense Rating, as this action meets it. */
export const ratingMet = (defenseRating: number, programs: readonly string[], toAdmin: boolean): number =>
  Math.max(
    0,
    defenseRating + totalOf(programs, "defenseRating") + (toAdmin ? HACKING.adminDefenseRating : 0),
  );

export const isHacking = (id: string): boolean => HACKING_PROGRAMS.some((one) => one === id);

/** All that help, but a hacking program that would only draw notice to a legal action, and the gentler of two that hurt. */
export const usualPrograms = (helping: readonly ActionProgram[], action: MatrixActionId): ActionProgram[] =>
  helping.filter((id) => {
    const { isIllegal }: ActionRule = MATRIX_ACTIONS[action];
    return id === "blackout" ? !helping.includes("biofeedback") : id !== "overclock" || isIllegal;
  });
