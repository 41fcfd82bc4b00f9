// A spirit's figures, all of which follow from its type and its Force (M12, M13).
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import { byId, idsOf, isIn } from "../../../../core/rules/common.ts";
import { oneOf, wholeNumber } from "../../../../core/rules/input.ts";
import { magicFact } from "../../rules/modifiers.ts";
import { ATTRIBUTES, type Attribute, type PoolSkill, type SPIRIT_TYPES } from "../../rules/tables.ts";
import type { WeaponFacts } from "../../rules/weapons.ts";

export const MOST_FORCE = 24;

export const OWN_ATTRIBUTES = ATTRIBUTES.filter((id) => id !== "magic" && id !== "resonance");
type OwnAttribute = (typeof OWN_ATTRIBUTES)[number];

export interface SpiritRow {
  /** What each attribute has above or below the Force. */
  offsets: Partial<Record<Attribute, number>>;
  /** Besides those that every spirit has. */
  skills: PoolSkill[];
  attack: "bolt" | "claws" | "fists";
  /** What its attack leaves behind (C8). */
  element?: string;
  /** Keys of `SPIRIT_POWERS`: those that it always has, and those among which its summoner chooses. */
  powers: string[];
  optional: string[];
}

const SHARED_SKILLS: PoolSkill[] = ["astral", "closeCombat", "perception"];

/** The elements and the lists of powers are our ruling. */
export const SPIRITS = {
  air: {
    offsets: { body: -2, agility: 3, reaction: 4, strength: -3 },
    skills: ["athletics", "exoticWeapons"],
    attack: "bolt",
    element: "electricity",
    powers: ["accident", "concealment", "confusion"],
    optional: ["energyAura", "fear", "keenSenses", "noxiousBreath", "swiftness"],
  },
  beasts: {
    offsets: { body: 2, agility: 1, strength: 2 },
    skills: [],
    attack: "claws",
    powers: ["fear", "keenSenses"],
    optional: ["concealment", "confusion", "noxiousBreath", "thickHide", "venom"],
  },
  earth: {
    offsets: { body: 4, agility: -2, reaction: -1, strength: 4, logic: -1 },
    skills: ["exoticWeapons"],
    attack: "bolt",
    powers: ["accident", "binding"],
    optional: ["concealment", "confusion", "fear", "keenSenses", "thickHide"],
  },
  fire: {
    offsets: { body: 1, agility: 2, reaction: 3, strength: -2, intuition: 1 },
    skills: ["athletics", "exoticWeapons"],
    attack: "bolt",
    element: "fire",
    powers: ["accident", "confusion", "kindle"],
    optional: ["energyAura", "fear", "keenSenses", "noxiousBreath", "swiftness"],
  },
  kin: {
    offsets: { body: 1, reaction: 2, strength: -2, intuition: 1 },
    skills: ["sorcery"],
    attack: "fists",
    powers: ["accident", "concealment", "confusion", "keenSenses"],
    optional: ["binding", "energyAura", "fear", "swiftness", "thickHide"],
  },
  water: {
    offsets: { agility: 1, reaction: 2 },
    skills: ["athletics", "exoticWeapons"],
    attack: "bolt",
    element: "cold",
    powers: ["concealment", "confusion", "drench"],
    optional: ["accident", "binding", "energyAura", "keenSenses", "swiftness"],
  },
} satisfies Record<(typeof SPIRIT_TYPES)[number], SpiritRow>;

export interface SpiritKind {
  type: string;
  force: number;
}

const SHAPELESS: SpiritRow = { offsets: {}, skills: [], attack: "fists", powers: [], optional: [] };

export const isSpiritType = (type: string): boolean => isIn(SPIRITS, type);

/** A type that only a module or a later release knows is its bare Force. */
export const spiritRow = (type: string): SpiritRow => (isIn(SPIRITS, type) ? SPIRITS[type] : SHAPELESS);

export interface SpiritStats extends Record<OwnAttribute, number> {
  initiative: number;
  initiativeDice: number;
  astralInitiative: number;
  astralDice: number;
  boxes: number;
}

/** Initiative goes by the offsets, even where an attribute has stopped at 1. */
export function statsOfSpirit({ type, force }: SpiritKind): SpiritStats {
  const offset = (id: Attribute): number => spiritRow(type).offsets[id] ?? 0;
  return {
    ...byId(OWN_ATTRIBUTES, (id) => Math.max(1, force + offset(id))),
    initiative: 2 * force + offset("reaction") + offset("intuition"),
    initiativeDice: 2,
    astralInitiative: 2 * force,
    astralDice: 3,
    boxes: 8 + Math.ceil(force / 2),
  };
}

export const checkedKind = ({ type, force }: SpiritKind, field = "type"): SpiritKind => ({
  type: oneOf(field, type, idsOf(SPIRITS)),
  force: wholeNumber("force", force, 1, MOST_FORCE),
});

/** A spirit's attributes, initiative and monitor (M12). It throws an `InputError` for a bad type or Force. */
export const spiritStats = (input: SpiritKind): SpiritStats => statsOfSpirit(checkedKind({ ...input }));

export const skillsOfSpirit = (type: string): PoolSkill[] => [...SHARED_SKILLS, ...spiritRow(type).skills];

export type SpiritAttack = Pick<WeaponFacts, "kind" | "damage" | "stun" | "ratings"> & { element: string };

/** A bolt rolls Exotic Weapons, whose rank is the Force, and so has the dice of Magic + Agility. */
export function attackOfSpirit({ type, force }: SpiritKind): SpiritAttack {
  const { attack, element = "" } = spiritRow(type);
  const isBolt = attack === "bolt";
  const rated = (less: number): number => (isBolt ? Math.max(0, 2 * force - less) : 0);
  return {
    kind: isBolt ? "ray" : "unarmed",
    damage: isBolt ? force : Math.ceil(force / 2),
    stun: attack === "fists",
    element,
    ratings: { close: 2 * force, near: rated(2), medium: rated(8), far: rated(10), extreme: 0 },
  };
}

/** What a materialised spirit has against weapons that are not magical (M13). */
export const immunityRules = (force: number): ModifierRule[] => [
  { target: "defenseRating", value: force, domains: [], when: [magicFact(false)] },
  { target: "autoHits", value: force, domains: ["resistance"], when: [magicFact(false)] },
];
