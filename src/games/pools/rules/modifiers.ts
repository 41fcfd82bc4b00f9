// The words of the dice-pool game's modifiers, and the modifiers that a sheet's own fields and released gear stand for.
import type { BonusFields } from "../../../core/modifiers/rules/bonus-fields.ts";
import {
  EVERY_ROLL,
  modifierLine,
  type Modifier,
  type ModifierRule,
} from "../../../core/modifiers/rules/gather.ts";
import { USING_THIS, type Vocabulary } from "../../../core/modifiers/rules/vocabulary.ts";
import { byId, idsOf, isIn } from "../../../core/rules/common.ts";
import { ELEMENTS } from "./after-soak.ts";
import {
  ATTRIBUTES,
  MATRIX_ATTRIBUTES,
  NAMED_TESTS,
  POOL_SKILLS,
  SPELL_CATEGORIES,
  SPIRIT_TYPES,
} from "./tables.ts";
import { RANGES } from "./weapons.ts";

export const attributeWord = (id: string): string => `attribute:${id}`;
export const spellDomain = (category: string): string => `spell:${category}`;
export const spiritDomain = (type: string): string => `spirit:${type}`;
export const rangeFact = (range: string): string => `range:${range}`;
export const elementFact = (element: string): string => `element:${element}`;

/** The domain of one skill or named test. A defence and a soak are known by their wide domains. */
export function testDomain(test: string): string {
  if (test === "defense") return "defense";
  if (test === "soak") return "resistance";
  return `${isIn(POOL_SKILLS, test) ? "skill" : "test"}:${test}`;
}

/** Every roll but one of bare dice. */
export const ANY_TEST = "test";

/** The domains of the rolls that are no actions. */
export const REACTIONS = [
  "defense",
  "resistance",
  "spellDefense",
  "drain",
  "matrixDefense",
  "matrixSoak",
  "biofeedback",
  "fading",
];

/** Facts of the Matrix: initiative in virtual reality, an action that noise spares, and a soak against a data bomb. */
export const IN_VR = "vr";
export const IGNORES_NOISE = "ignoresNoise";
export const DATA_BOMB = "against:dataBomb";

/** The fact that holds for an astral form's initiative and rolls, and for every roll of astral combat (M16). */
export const ASTRAL = "astral";

/** Whether these are the facts of a weapon or a thrown spell. Those strike the body that an astral form has left behind. */
export const isAgainstBody = (facts: readonly string[] = []): boolean =>
  !facts.includes(ASTRAL) && facts.some((fact) => fact === "against:ranged" || fact === "against:melee");

/** What every roll gathers, and so what every dialog can tick. */
export const DICE_TARGETS = ["dice", "wildAdds", "wildReplaces", "fails", "autoHits"];
export const ATTACK_TARGETS = ["attackRating", "damage", "magical"];

/** What a defence or a soak is against when a weapon is or is not magical. Immunity goes by it (M13). */
export const magicFact = (isMagical?: boolean): string => (isMagical ? "against:magical" : "against:mundane");

const RANGE_FACTS = idsOf(RANGES).map(rangeFact);
/** What a defence or a soak can be against. */
const AGAINST_FACTS = [
  ...RANGE_FACTS,
  "against:ranged",
  "against:melee",
  "against:spell",
  magicFact(false),
  magicFact(true),
  ...idsOf(ELEMENTS).map(elementFact),
];
const SKILL_DOMAINS = idsOf(POOL_SKILLS).map(testDomain);
const ATTRIBUTE_WORDS = ATTRIBUTES.map(attributeWord);
const OTHER_TESTS = idsOf(NAMED_TESTS)
  .map(testDomain)
  .filter((domain) => domain.includes(":"));
const figure = { isFigure: true };

export const POOL_VOCABULARY: Vocabulary = {
  targets: {
    dice: {},
    wildAdds: { isSwitch: true },
    wildReplaces: { isSwitch: true },
    fails: { isSwitch: true },
    autoHits: { isOnlyAdded: true },
    threshold: { needs: "action", lackedBy: "attack" },
    attackRating: { needs: "attack" },
    damage: { needs: "attack" },
    magical: { needs: "attack", isSwitch: true, isOnlyAdded: true },
    defenseRating: { isFigure: true, facts: AGAINST_FACTS },
    astralDefense: figure,
    initiative: { isFigure: true, facts: [ASTRAL, IN_VR] },
    initiativeDice: { isFigure: true, facts: [IN_VR] },
    initiativeScore: figure,
    physicalBoxes: figure,
    stunBoxes: figure,
    overflowBoxes: figure,
    woundsLater: figure,
    ...byId([...ATTRIBUTE_WORDS, ...MATRIX_ATTRIBUTES.map(attributeWord)], () => figure),
    noise: figure,
    matrixDefense: figure,
    programSlots: figure,
    controlRig: figure,
  },
  rolls: [
    {
      always: [ANY_TEST, "action"],
      may: [...SKILL_DOMAINS, ...OTHER_TESTS, "surprise", "vehicle", "handling", ...ATTRIBUTE_WORDS],
      facts: ["untrained", ASTRAL],
    },
    {
      always: [ANY_TEST, "action", "attack"],
      may: ["ranged", "melee", "bow", "vehicle", ...SKILL_DOMAINS, ...ATTRIBUTE_WORDS],
      facts: [USING_THIS, ...RANGE_FACTS, "untrained", "unarmed", ASTRAL],
    },
    {
      always: [ANY_TEST, "action", "spell", testDomain("sorcery"), attributeWord("magic")],
      may: SPELL_CATEGORIES.map(spellDomain),
      facts: [USING_THIS],
    },
    {
      always: [ANY_TEST, "action", testDomain("conjuring"), attributeWord("magic")],
      may: ["summoning", "banishing", ...SPIRIT_TYPES.map(spiritDomain)],
      facts: [],
    },
    {
      always: [ANY_TEST, "action", "counterspelling", testDomain("sorcery"), attributeWord("magic")],
      may: [],
      facts: [],
    },
    { always: [ANY_TEST, "spellDefense"], may: ["defense", ...ATTRIBUTE_WORDS], facts: AGAINST_FACTS },
    { always: [ANY_TEST, "drain"], may: ATTRIBUTE_WORDS, facts: [] },
    {
      always: [ANY_TEST, "defense"],
      may: ["vehicle", ...ATTRIBUTE_WORDS],
      facts: [...AGAINST_FACTS, ASTRAL],
    },
    { always: [ANY_TEST, "resistance"], may: ATTRIBUTE_WORDS, facts: [...AGAINST_FACTS, ASTRAL] },
    {
      always: [ANY_TEST, "action", "matrix"],
      may: [testDomain("cracking"), testDomain("electronics"), ...ATTRIBUTE_WORDS],
      facts: [],
    },
    {
      always: [ANY_TEST, "action", "threading", attributeWord("resonance")],
      may: [testDomain("cracking"), testDomain("electronics")],
      facts: [USING_THIS],
    },
    {
      always: [ANY_TEST, "action", testDomain("tasking"), attributeWord("resonance")],
      may: ["compiling", "registering", "decompiling"],
      facts: [],
    },
    ...["matrixDefense", "biofeedback", "fading"].map((domain) => ({
      always: [ANY_TEST, domain],
      may: ATTRIBUTE_WORDS,
      facts: [],
    })),
    { always: [ANY_TEST, "matrixSoak"], may: [], facts: [DATA_BOMB] },
    { always: [EVERY_ROLL], may: [], facts: [] },
  ].map((sort) => ({ ...sort, may: [...sort.may, EVERY_ROLL] })),
};

const ofFigure = (target: string, unless: string[] = []): Omit<ModifierRule, "value"> => ({
  target,
  domains: [],
  unless,
});

export const POOL_BONUS_FIELDS: BonusFields = {
  ...Object.fromEntries(ATTRIBUTES.map((id) => [`attributes.${id}.bonus`, ofFigure(attributeWord(id))])),
  ...Object.fromEntries(
    idsOf(POOL_SKILLS).map((id) => [
      `skills.${id}.bonus`,
      { target: "dice", domains: [testDomain(id)], unless: ["untrained"] },
    ]),
  ),
  // It stands for the body's reflexes, which an astral form leaves behind.
  "initiative.bonus": ofFigure("initiative", [ASTRAL]),
  defenseBonus: ofFigure("defenseRating"),
  "physical.bonus": ofFigure("physicalBoxes"),
  "stun.bonus": ofFigure("stunBoxes"),
  overflowBonus: ofFigure("overflowBoxes"),
};

/** The fields in which gear has kept its modifiers since format 1. Macros, compendiums and imports still use them. */
export interface GearFacts {
  active: boolean;
  armour: number;
  initiativeDice: number;
  /** Dice added to the named tests. */
  dice: number;
  /** A wild die on the named tests (S3): "", "adds" or "replaces". */
  wild: string;
  /** Ids of skills and named tests, or "all". */
  tests: readonly string[];
}

export type GearField = "armour" | "initiativeDice" | "dice" | "wild";

/** The modifier that each of those fields stands for, if it is filled in. */
export function gearRules({
  armour,
  initiativeDice,
  dice,
  wild,
  tests,
}: GearFacts): [GearField, ModifierRule][] {
  const domains = tests.map((test) => (test === "all" ? ANY_TEST : testDomain(test)));
  const wildTarget = { adds: "wildAdds", replaces: "wildReplaces" }[wild] ?? wild;
  const all: [GearField, ModifierRule][] = [
    ["armour", { target: "defenseRating", value: armour, domains: [] }],
    ["initiativeDice", { target: "initiativeDice", value: initiativeDice, domains: [] }],
    ["dice", { target: "dice", value: dice, domains }],
    ["wild", { target: wildTarget, value: Number(Boolean(wild)), domains }],
  ];
  return all.filter(([, { value }]) => value);
}

/** Wounds take dice from every roll but those that resist damage (S14). */
export const woundModifiers = (wounds: number): Modifier[] =>
  wounds ? [{ ...modifierLine("dice", "wounds", -wounds), unless: ["resistance"] }] : [];
