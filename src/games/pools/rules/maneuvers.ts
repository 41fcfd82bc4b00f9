// What actions do, beyond what they cost (C2), and what a hit does beyond its boxes (C8).
import type { PoolChoice } from "./pool.ts";
import type { PoolSkill } from "./tables.ts";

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

/** The status that each element leaves, and whether it eats armour. */
export const ELEMENTS: Record<string, { status: string; wearsArmour?: boolean }> = {
  electricity: { status: "zapped" },
  cold: { status: "chilled", wearsArmour: true },
  fire: { status: "burning" },
  chemical: { status: "corrosive", wearsArmour: true },
};

export interface Hit {
  /** What is left after the soak. */
  boxes: number;
  netHits?: number;
  element?: string;
}

/** The statuses that a hit leaves, with their levels. More boxes than Body knock the target down (C8). */
export function statusesAfter({ boxes, netHits = 0, element = "" }: Hit, body: number): [string, number][] {
  const left = boxes > 0 ? ELEMENTS[element]?.status : undefined;
  const all: [string | undefined, number][] = [
    [boxes > body ? "prone" : undefined, 1],
    [left, Math.max(1, netHits)],
  ];
  return all.flatMap(([id, level]) => (id ? [[id, level]] : []));
}

/** Whether damage, before the soak, takes a point off armour of this rating for good (C8). */
export const wearsDown = (element: string, damage: number, armour: number): boolean =>
  ELEMENTS[element]?.wearsArmour === true && armour > 0 && damage > armour;
