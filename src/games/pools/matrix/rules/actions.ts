// The Matrix actions as one table: what each rolls, what opposes it and which access it needs (X7, X8).
import type { MatrixAttribute, PoolAttribute } from "../../rules/tables.ts";
import type { Access } from "./books.ts";

/** Two attributes that defend together. */
export type Defense = readonly [PoolAttribute, PoolAttribute];

export interface ActionRule {
  skill: "cracking" | "electronics";
  /** In place of Logic. */
  attribute?: PoolAttribute;
  isIllegal?: boolean;
  /** The Matrix attribute that it leans on (X7). One that leans on Attack is always noticed. */
  linked?: "attack" | "sleaze";
  /** The least that it needs on its target. One with no target is done from the hacker's own device. */
  access: Access;
  /** What it is done to. By default it is a target. */
  aim?: "file" | "nothing";
  /** The target defends with the larger of these. */
  against?: readonly Defense[];
  /** Twice this rating of the file's opposes it. */
  fileRating?: "encryption" | "bomb";
  threshold?: number;
  /** A tie is not enough. */
  needsNetHit?: boolean;
  /** Its Matrix damage before net hits: so much, and this share of Attack. */
  damage?: { base: number; perAttack: number };
}

const GUARDED: Defense = ["willpower", "firewall"];
const WALLED: Defense = ["firewall", "firewall"];
const PROCESSED: Defense = ["dataProcessing", "firewall"];
const STEALTHY: Defense = ["willpower", "sleaze"];
const MASKED: Defense = ["firewall", "sleaze"];

type Rest = Omit<ActionRule, "skill" | "access">;
const crack = (access: Access, rest: Rest): ActionRule => ({
  skill: "cracking",
  isIllegal: true,
  access,
  ...rest,
});
const use = (access: Access, rest: Rest): ActionRule => ({ skill: "electronics", access, ...rest });

/** Every Matrix action that is rolled. Each is a Major. */
export const MATRIX_ACTIONS = {
  bruteForce: crack("outsider", { linked: "attack", against: [GUARDED] }),
  probe: crack("outsider", { linked: "sleaze", against: [GUARDED, WALLED] }),
  backdoorEntry: crack("outsider", { linked: "sleaze", against: [GUARDED] }),
  dataSpike: crack("outsider", {
    linked: "attack",
    against: [PROCESSED],
    damage: { base: 0, perAttack: 0.5 },
  }),
  tarpit: crack("outsider", { linked: "attack", against: [PROCESSED], damage: { base: 1, perAttack: 0 } }),
  spoofCommand: crack("outsider", { against: [PROCESSED, ["pilot", "firewall"]] }),
  hide: crack("outsider", {
    attribute: "intuition",
    against: [
      ["intuition", "dataProcessing"],
      ["dataProcessing", "sleaze"],
    ],
  }),
  matrixPerception: use("outsider", { attribute: "intuition", against: [STEALTHY] }),
  matrixSearch: use("outsider", { attribute: "intuition", aim: "nothing" }),
  // Only whoever has link-locked the persona opposes it.
  jackOut: use("outsider", {
    attribute: "willpower",
    aim: "nothing",
    against: [
      ["charisma", "dataProcessing"],
      ["attack", "dataProcessing"],
    ],
  }),
  controlDevice: use("user", { against: [GUARDED] }),
  editFile: use("user", { aim: "file", against: [["intuition", "firewall"], MASKED] }),
  encryptFile: use("user", { aim: "file", needsNetHit: true }),
  crackFile: crack("user", { aim: "file", fileRating: "encryption" }),
  hashCheck: use("user", { isIllegal: true, threshold: 4 }),
  disarmDataBomb: crack("user", { isIllegal: false, aim: "file", fileRating: "bomb", needsNetHit: true }),
  jumpIn: use("user", { against: [GUARDED, WALLED] }),
  checkOS: crack("admin", { aim: "nothing", threshold: 4 }),
  crashProgram: crack("admin", { against: [["dataProcessing", "deviceRating"]] }),
  formatDevice: use("admin", { against: [GUARDED, WALLED] }),
  rebootDevice: use("admin", { against: [GUARDED, WALLED] }),
  jamSignals: crack("admin", { aim: "nothing", needsNetHit: true }),
  setDataBomb: use("admin", {
    isIllegal: true,
    aim: "file",
    against: [["deviceRating", "deviceRating"]],
    needsNetHit: true,
  }),
  snoop: crack("admin", { against: [["logic", "firewall"], PROCESSED] }),
  traceIcon: use("admin", { isIllegal: true, attribute: "intuition", against: [STEALTHY, MASKED] }),
} satisfies Record<string, ActionRule>;

export type MatrixActionId = keyof typeof MATRIX_ACTIONS;

/** The figures of single actions. */
export const HACKING = {
  /** What the defender has more against a Brute Force straight to Admin. */
  adminDice: 2,
  adminDefenseRating: 4,
  /** A backdoor lasts this many hours, less the target's rating. */
  backdoorHours: 10,
  /** A Hash Check's threshold for one who knows the hash, and the files that a bare success leaves. */
  knownHash: 1,
  candidates: 32,
  /** The dice that oppose for each point of a file's encryption or data bomb. */
  fileDice: 2,
  /** Recalled: a data bomb's damage for each point of its rating. */
  bombDamage: 2,
  searchMinutes: 10,
  jamMetres: 100,
};

type Leaning = Pick<Record<MatrixAttribute, number>, "attack" | "sleaze">;

/** The dice that a linked action loses, because the other attribute is the higher (X7). */
export function linkedPenalty({ linked }: ActionRule, { attack, sleaze }: Leaning): number {
  if (!linked) return 0;
  return Math.max(0, linked === "attack" ? sleaze - attack : attack - sleaze);
}

/** Its Matrix damage before net hits; null for an action that does none. */
export const baseDamage = ({ damage }: ActionRule, attack: number): number | null =>
  damage ? damage.base + Math.ceil(attack * damage.perAttack) : null;

/** A tie goes to whoever acts (S1), unless only net hits do anything. */
export const succeeds = ({ needsNetHit }: ActionRule, netHits: number): boolean =>
  netHits >= (needsNetHit ? 1 : 0);

/** The larger of the pools on offer; of two alike, the first. */
export const bestDefense = (
  offered: readonly Defense[],
  dice: (defense: Defense) => number,
): Defense | undefined => offered.toSorted((a, b) => dice(b) - dice(a))[0];

/** Even the best host's backdoor lasts an hour. */
export const backdoorHours = (rating: number): number => Math.max(1, HACKING.backdoorHours - rating);

/** The files that are left to look through after a Hash Check. */
export const candidatesLeft = (netHits: number): number => Math.ceil(HACKING.candidates / 2 ** netHits);

/** The commlink of someone whose sheet lists no device is as good as their training (ruling). */
export const commlinkRating = (professionalRating: number): number =>
  Math.max(1, Math.ceil(professionalRating / 2));
