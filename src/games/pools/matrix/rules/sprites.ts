// Sprites: their figures by type and Level, what calling on them costs, and how long they stay (X15).
import { add, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { countIn, type Tally } from "../../../../core/ledger/rules/tally.ts";
import { byId, isIn } from "../../../../core/rules/common.ts";
import { bondsIn, releaseChanges, type Bond, type BondCounters } from "../../rules/bonds.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import type { MatrixAttributes } from "./persona.ts";

const row = (
  attack: number,
  sleaze: number,
  dataProcessing: number,
  firewall: number,
  skill = "cracking",
) => ({
  offsets: { attack, sleaze, dataProcessing, firewall },
  skills: ["electronics", skill],
});

export const SPRITES = {
  courier: row(0, 3, 1, 2),
  crack: row(0, 3, 2, 1),
  data: row(-1, 0, 4, 1),
  fault: row(3, 0, 1, 2),
  machine: row(1, 0, 3, 2, "engineering"),
};

export const MOST_LEVEL = 24;

export interface SpriteKind {
  type: string;
  level: number;
}

export interface SpriteStats extends MatrixAttributes {
  skills: string[];
  initiative: number;
  initiativeDice: number;
  boxes: number;
}

/** A type that a newer release stored has the first one's figures. */
export function statsOfSprite({ type, level }: SpriteKind): SpriteStats {
  const { offsets, skills } = isIn(SPRITES, type) ? SPRITES[type] : SPRITES.courier;
  const attributes = byId(MATRIX_ATTRIBUTES, (id) => level + offsets[id]);
  return {
    ...attributes,
    skills,
    initiative: level + attributes.dataProcessing,
    initiativeDice: 4,
    boxes: 8 + Math.ceil(level / 2),
  };
}

/** The Fading of each. Decompiling's is a ruling. */
export const TASKING_TOLLS = {
  compiling: { perHit: 1, least: 0 },
  registering: { perHit: 2, least: 2 },
  decompiling: { perHit: 1, least: 0 },
};
export type Tasking = keyof typeof TASKING_TOLLS;

/** What a sprite sets against the roll. `backing` is its compiler's Resonance, if it is registered. */
export const diceOfSprite = (kind: Tasking, level: number, backing = 0): number =>
  kind === "decompiling" ? level + backing : 2 * level;

/** How long one that is not registered stays. */
export const hoursOfSprite = (level: number): number => 2 * level;

export const REGISTERED = "registered";
export const SPRITE_HOURS = "spriteHours";
export const SPRITE_BONDS: BondCounters = {
  bond: "sprite",
  services: "tasks",
  more: [REGISTERED, SPRITE_HOURS],
};

export const isRegistered = (tally: Tally, { key }: Bond): boolean =>
  countIn(tally, `${REGISTERED}:${key}`) > 0;

export const registerChange = ({ key }: Bond): Change => add(`${REGISTERED}:${key}`, 1);

/** Null for one that is registered, and so has no time limit. */
export const hoursLeft = (tally: Tally, bond: Bond): number | null =>
  isRegistered(tally, bond)
    ? null
    : hoursOfSprite(bond.force) - countIn(tally, `${SPRITE_HOURS}:${bond.key}`);

/** Any time ends a last task, and so many hours come off a time limit. `spared` is the key of one that is being registered. */
export const spriteTimeChanges = (tally: Tally, compiler: string, hours: number, spared?: string): Change[] =>
  bondsIn(SPRITE_BONDS, tally, compiler).flatMap((bond) => {
    if (bond.key === spared) return [];
    const left = hoursLeft(tally, bond);
    if (!bond.services || (left !== null && left <= hours)) return releaseChanges(bond);
    return left !== null && hours ? [add(`${SPRITE_HOURS}:${bond.key}`, hours)] : [];
  });
