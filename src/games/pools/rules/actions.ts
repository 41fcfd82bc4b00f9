// A round's actions: the budget, what each action costs, and how Majors and Minors are exchanged (S7).
import { sum } from "../../../core/rules/common.ts";

/** The named actions, by what they cost (S7). */
export const ACTIONS: Record<"major" | "minor", readonly string[]> = {
  major: [
    "assist",
    "astralProjection",
    "attack",
    "banishSpirit",
    "castSpell",
    "cleanse",
    "counterspell",
    "douse",
    "fullDefense",
    "manifest",
    "observe",
    "pickUp",
    "readyWeapon",
    "reloadWeapon",
    "jumpIn",
    "sprint",
    "summonSpirit",
    "useDevice",
    "useSkill",
  ],
  minor: [
    "activateFocus",
    "avoidIncoming",
    "block",
    "callShot",
    "changeMode",
    "commandDrone",
    "commandSpirit",
    "dismissSpirit",
    "dodge",
    "dropObject",
    "dropProne",
    "hitTheDirt",
    "intercept",
    "move",
    "multipleAttacks",
    "quickDraw",
    "reloadSmartgun",
    "shiftPerception",
    "standUp",
    "takeAim",
    "takeCover",
    "trip",
  ],
};

/** Those of the Matrix and of vehicles. Each has a command of its own, so the list of all actions leaves them out. */
const MACHINE_ACTIONS: typeof ACTIONS = {
  major: [
    "compileSprite",
    "decompileSprite",
    "fullMatrixDefense",
    "matrixAction",
    "ram",
    "rebootOwn",
    "threadForm",
  ],
  minor: [
    "changeIcon",
    "commandSprite",
    "dismissSprite",
    "enterHost",
    "exitHost",
    "findIcon",
    "jumpOut",
    "reconfigure",
    "sendMessage",
    "switchInterface",
  ],
};

export interface Budget {
  major: number;
  minor: number;
}

/** The most Minor actions in a round, in a world whose setting caps them (S7). */
export const MINOR_CAP = 5;

/** What each kind of spend does to the budget (S7). The last two are the exchanges. */
export const ACTION_SPENDS = {
  major: { major: -1, minor: 0 },
  minor: { major: 0, minor: -1 },
  majorToMinor: { major: -1, minor: 1 },
  minorsToMajor: { major: 1, minor: -4 },
} satisfies Record<string, Budget>;

export type ActionSpend = keyof typeof ACTION_SPENDS;

/** A round has one Major action, and one Minor more than the Initiative Dice (S7). */
export function actionBudget(initiativeDice: number, capped: boolean): Budget {
  return { major: 1, minor: Math.min(1 + initiativeDice, capped ? MINOR_CAP : Infinity) };
}

export const overspends = (left: Budget, ...spends: ActionSpend[]): boolean =>
  (["major", "minor"] as const).some((size) => {
    const by = sum(spends.map((spend) => ACTION_SPENDS[spend][size]));
    return by < 0 && left[size] + by < 0;
  });

export function spendForAction(action: string): ActionSpend | undefined {
  if (action === "majorToMinor" || action === "minorsToMajor") return action;
  return (["major", "minor"] as const).find((cost) =>
    [...ACTIONS[cost], ...MACHINE_ACTIONS[cost]].includes(action),
  );
}
