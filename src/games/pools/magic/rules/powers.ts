// Adept and critter powers: what one costs, and the modifiers that it gives at its level (M14).
import { storedRule, type ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import { isIn } from "../../../../core/rules/common.ts";
import { attributeWord, testDomain } from "../../rules/modifiers.ts";
import { COMBAT_TESTS, POOL_SKILLS } from "../../rules/tables.ts";
import type { Path } from "./traditions.ts";

export const POWER_KINDS = ["adept", "critter"] as const;

/** What a power can improve by one for each level, of which its holder chooses one. */
export const IMPROVABLE: Record<"attribute" | "skill", readonly string[]> = {
  attribute: ["body", "agility", "reaction", "strength"],
  skill: Object.keys(POOL_SKILLS),
};

/** What a power can do that no modifier says. */
export const POWER_GRANTS = ["killingHands", "astralPerception", "dualNatured"] as const;
export type PowerGrant = (typeof POWER_GRANTS)[number];

/** A power's fields, as its Item stores them. */
export interface PowerFacts {
  kind: string;
  level: number;
  /** Power Points for each level. */
  points: number;
  /** 0 if it has no limit. */
  mostLevel: number;
  /** A key of `IMPROVABLE` or "", and the id of the one that is chosen. */
  improves: string;
  chosen: string;
  /** A `PowerGrant` or "". */
  grants: string;
}

type PowerRow = Pick<PowerFacts, "points"> & Partial<PowerFacts> & { modifiers?: ModifierRule[] };

const one = (target: string, ...domains: string[]): ModifierRule => ({ target, value: 1, domains });

/** The adept powers that the compendium and the importer build their Items from. */
export const POWERS = {
  improvedReflexes: {
    points: 1,
    mostLevel: 4,
    modifiers: [one("attribute:reaction"), one("initiativeDice")],
  },
  improvedPhysicalAttribute: { points: 1, improves: "attribute" },
  improvedAbility: { points: 0.5, improves: "skill" },
  combatSense: { points: 0.5, modifiers: [one("dice", "defense", "surprise")] },
  criticalStrike: { points: 1, modifiers: [one("damage", "melee")] },
  mysticArmor: { points: 0.25, modifiers: [one("defenseRating"), one("astralDefense")] },
  painResistance: { points: 0.25, modifiers: [one("woundsLater")] },
  enhancedAccuracy: {
    points: 0.5,
    mostLevel: 1,
    modifiers: [{ ...one("attackRating", "ranged", "melee"), value: 2, unless: ["unarmed"] }],
  },
  killingHands: { points: 0.5, mostLevel: 1, grants: "killingHands" },
  astralPerception: { points: 1, mostLevel: 1, grants: "astralPerception" },
} satisfies Record<string, PowerRow>;
export type PowerId = keyof typeof POWERS;

export type PowerSystem = PowerFacts & { modifiers: Record<string, Required<ModifierRule>> };

/** The `system` of an Item for one of `POWERS`. */
export function powerSystem(id: PowerId, { level = 1, chosen = "" } = {}): PowerSystem {
  const { modifiers = [], ...row }: PowerRow = POWERS[id];
  const stored = modifiers.map((rule, index) => [`${id}${index}`, storedRule(rule)]);
  return {
    kind: "adept",
    mostLevel: 0,
    improves: "",
    grants: "",
    ...row,
    level,
    chosen,
    modifiers: Object.fromEntries(stored),
  };
}

/** The levels that count. */
export const levelOfPower = ({ level, mostLevel }: PowerFacts): number => Math.min(level, mostLevel || level);

/** The attribute or skill that it improves, or "" while none that fits is chosen. */
export const improvedBy = ({ improves, chosen }: PowerFacts): string =>
  isIn(IMPROVABLE, improves) && IMPROVABLE[improves].includes(chosen) ? chosen : "";

/** A critter's power is free, and a combat skill costs double. */
export const costOfPower = (power: PowerFacts): number =>
  power.kind === "adept"
    ? power.points * levelOfPower(power) * (COMBAT_TESTS.includes(improvedBy(power)) ? 2 : 1)
    : 0;

/** The Power Points that Magic gives, before any qi focus. */
export const ownPowerPoints = (path: Path | null, magic: number, devoted: number): number =>
  path === "adept" ? magic : path === "mysticAdept" ? Math.min(magic, devoted) : 0;

/** Powers raise a rank to at most one and a half times what it is by nature. */
export const mostImprovement = (natural: number): number => Math.ceil(natural / 2);

/** What a power gives its holder. `room` is how far what it improves can still be raised. */
export function powerRules(power: PowerFacts, own: readonly ModifierRule[], room = Infinity): ModifierRule[] {
  const level = levelOfPower(power);
  const chosen = improvedBy(power);
  const raised = power.improves === "skill" ? one("dice", testDomain(chosen)) : one(attributeWord(chosen));
  return [
    ...own.map((rule) => ({ ...rule, value: rule.value * level })),
    ...(chosen && room > 0 ? [{ ...raised, value: Math.min(level, room) }] : []),
    ...(power.grants === "killingHands" ? [{ ...one("magical", "attack"), when: ["unarmed"] }] : []),
  ];
}
