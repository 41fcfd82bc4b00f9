// What actions do, beyond what they cost (C2), and what cover and Edge actions do to an attack (C3, C10).
import type { PoolChoice } from "./pool.ts";
import type { Attribute, PoolSkill } from "./tables.ts";
import { RANGES, type Range } from "./weapons.ts";

export interface ActionEffect {
  /** The status that it gives, and those that it ends. */
  gives?: string;
  ends?: string[];
  /** Actions with the same word here can be taken only once in a round between them. */
  once?: "moved" | "aimed";
}

const moving: ActionEffect = { ends: ["cover"], once: "moved" };
const rearming: ActionEffect = { ends: ["disarmed"] };

/** Recalled: that each of Move and Take Aim is taken once in a round. */
export const ACTION_EFFECTS: Record<string, ActionEffect> = {
  move: moving,
  sprint: moving,
  avoidIncoming: { ...moving, gives: "prone" },
  dropProne: { gives: "prone" },
  hitTheDirt: { gives: "prone" },
  standUp: { ends: ["prone"] },
  takeAim: { gives: "aiming", once: "aimed" },
  takeCover: { gives: "cover" },
  fullDefense: { gives: "fullDefense" },
  pickUp: rearming,
  readyWeapon: rearming,
  quickDraw: rearming,
};

/** The actions that are a roll. Recalled: the test that puts out a fire. */
export const FEATS = {
  sprint: { pool: { test: "athletics" }, threshold: null, ends: "" },
  douse: { pool: { attribute: "agility", second: "reaction" }, threshold: 2, ends: "burning" },
} satisfies Record<string, { pool: Partial<PoolChoice>; threshold: number | null; ends: string }>;

export interface Guard {
  /** It adds this skill's rank, or so many dice. */
  skill?: PoolSkill;
  dice?: number;
  /** The only sort of attack that it helps against. */
  against?: "melee" | "ranged";
}

/** The Minors that help one defence, of which a defender takes one. Recalled: all but Block's dice. */
export const GUARDS: Record<string, Guard> = {
  dodge: { skill: "athletics" },
  block: { skill: "closeCombat", against: "melee" },
  hitTheDirt: { dice: 2, against: "ranged" },
};

/** Call a Shot, and what each Edge action makes of it (C10). Recalled: those of the Edge actions. */
export const CALLED_SHOTS: Record<string, { dice: number; damage: number }> = {
  callShot: { dice: -4, damage: 2 },
  shank: { dice: -2, damage: 2 },
  disarm: { dice: 0, damage: 0 },
  vitals: { dice: 0, damage: 3 },
};

/** Recalled: all of these. */
export const TACTICS: {
  /** Aim adds up as far as this attribute. */
  aim: { upTo: Attribute };
  /** The Minors that an attack from cover takes besides its own action. */
  fromCover: { minors: number; earnsEdge: boolean };
  /** The farthest band at which a foe can be intercepted. */
  intercept: { within: Range };
  /** It takes more boxes than this attribute of the target. */
  knockoutBlow: { above: Attribute };
} = {
  aim: { upTo: "willpower" },
  fromCover: { minors: 1, earnsEdge: false },
  intercept: { within: "close" },
  knockoutBlow: { above: "willpower" },
};

export const canIntercept = (range: Range): boolean => RANGES[range] <= RANGES[TACTICS.intercept.within];
