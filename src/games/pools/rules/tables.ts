// The dice-pool game's attributes, skills and named tests, from which sheets, dialogs and the importer take their ids.
import { idsOf } from "../../../core/rules/common.ts";

export const ATTRIBUTES = [
  "body",
  "agility",
  "reaction",
  "strength",
  "willpower",
  "logic",
  "intuition",
  "charisma",
  "magic",
  "resonance",
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

/** The Edge attribute can be rolled like any other, though the ledger keeps it. */
export const ROLLED_ATTRIBUTES = [...ATTRIBUTES, "edge"] as const;

export const MATRIX_ATTRIBUTES = ["attack", "sleaze", "dataProcessing", "firewall"] as const;
export type MatrixAttribute = (typeof MATRIX_ATTRIBUTES)[number];

/** The figures of a persona or a vehicle, which a pool can add as it does an attribute (X8, V4). */
const MACHINE_ATTRIBUTES = [...MATRIX_ATTRIBUTES, "deviceRating", "pilot", "sensor"] as const;
export type MachineAttribute = (typeof MACHINE_ATTRIBUTES)[number];

export const isMachineAttribute = (id: string): id is MachineAttribute =>
  MACHINE_ATTRIBUTES.some((one) => one === id);

export const POOL_ATTRIBUTES = [...ROLLED_ATTRIBUTES, ...MACHINE_ATTRIBUTES] as const;
export type PoolAttribute = (typeof POOL_ATTRIBUTES)[number];

/** These start at 0, and their tests are impossible without them. */
export const SPECIAL_ATTRIBUTES: readonly PoolAttribute[] = ["magic", "resonance"];

export const MOST_AUGMENTATION = 4;

export interface SkillRule {
  attribute: Attribute;
  /** Whether someone with no rank in it may attempt it. */
  untrained: boolean;
}

const anyone = (attribute: Attribute): SkillRule => ({ attribute, untrained: true });
const trained = (attribute: Attribute): SkillRule => ({ attribute, untrained: false });

export const POOL_SKILLS = {
  astral: trained("intuition"),
  athletics: anyone("agility"),
  biotech: trained("logic"),
  closeCombat: anyone("agility"),
  con: anyone("charisma"),
  conjuring: trained("magic"),
  cracking: trained("logic"),
  electronics: anyone("logic"),
  enchanting: trained("magic"),
  engineering: anyone("logic"),
  exoticWeapons: trained("agility"),
  firearms: anyone("agility"),
  influence: anyone("charisma"),
  outdoors: anyone("intuition"),
  perception: anyone("intuition"),
  piloting: anyone("reaction"),
  sorcery: trained("magic"),
  stealth: anyone("agility"),
  tasking: trained("resonance"),
};

export type PoolSkill = keyof typeof POOL_SKILLS;

/** Tests that use attributes alone. */
export const NAMED_TESTS = {
  defense: ["reaction", "intuition"],
  soak: ["body"],
  composure: ["willpower", "charisma"],
  judgeIntentions: ["willpower", "intuition"],
  memory: ["logic", "intuition"],
  lift: ["body", "willpower"],
} satisfies Record<string, Attribute[]>;
export type NamedTest = keyof typeof NAMED_TESTS;

/** What takes their place on the astral plane (M16). */
export const ASTRAL_TESTS: Partial<Record<NamedTest, Attribute[]>> = {
  defense: ["intuition", "logic"],
  soak: ["willpower"],
};

export type TestId = PoolSkill | NamedTest;
export const TEST_IDS: readonly TestId[] = [...idsOf(POOL_SKILLS), ...idsOf(NAMED_TESTS)];

/** These are combat actions, and only other tests can be tried again (S6). */
export const COMBAT_TESTS: readonly string[] = [
  "closeCombat",
  "exoticWeapons",
  "firearms",
  "defense",
  "soak",
];

/** The dice that a specialisation or an expertise adds to its skill (S1). */
export const SPECIALTY_DICE = { specialisation: 2, expertise: 3 };
export type Specialty = keyof typeof SPECIALTY_DICE;

export const SPELL_CATEGORIES = ["combat", "detection", "health", "illusion", "manipulation"] as const;
export const SPIRIT_TYPES = ["air", "beasts", "earth", "fire", "kin", "water"] as const;
