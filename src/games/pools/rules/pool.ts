// Builds a pool: which test it is, and each line of its dice. Every line is a modifier, so the gatherer adds them all.
import {
  EVERY_ROLL,
  gather,
  modifierLine,
  withLine,
  type Gathered,
  type Modifier,
  type Situation,
} from "../../../core/modifiers/rules/gather.ts";
import { clamp, isIn, sum, withoutBlanks } from "../../../core/rules/common.ts";
import { list, oneOf, wholeNumber } from "../../../core/rules/input.ts";
import { MOST_DICE, MOST_WILD_DICE } from "./dice.ts";
import { ANY_TEST, ASTRAL, attributeWord, REACTIONS, testDomain } from "./modifiers.ts";
import type { Roller, SkillRank } from "./runner.ts";
import { coveredBy } from "./specialisations.ts";
import {
  ASTRAL_TESTS,
  isMachineAttribute,
  NAMED_TESTS,
  POOL_ATTRIBUTES,
  POOL_SKILLS,
  SPECIAL_ATTRIBUTES,
  SPECIALTY_DICE,
  type PoolAttribute,
  type PoolSkill,
  type Specialty,
} from "./tables.ts";

/** What each further try at a test costs (S6). */
export const RETRY_DICE = -2;

/** Which pool to roll. A card keeps it, so that the test can be repeated. */
export interface PoolChoice {
  /** A skill or a named test; "" for attributes alone or bare dice. */
  test: string;
  /** In place of the skill's own attribute, or the first of an attribute-only test. */
  attribute: string;
  second: string;
  /** A bare number of dice. */
  dice: number;
  /** A `Specialty` or "", stored as a loose string. */
  specialty: string;
  wounds: boolean;
  /** The ids of the Items that do not apply this time. */
  without: readonly string[];
  /** The modifiers' questions that the table has answered with yes. */
  ticked?: readonly string[];
  /** Earlier tries. */
  tries: number;
  modifiers: readonly number[];
  /** The dice that a GM's request adds or takes away. The roller's own `modifiers` come on top. */
  requested?: number;
  wild: number;
}

/** One line of an itemised pool. `name` is an id, or the name of an Item or an Active Effect. */
export interface PoolPart {
  kind: string;
  name: string;
  dice: number;
}

export interface Pool {
  parts: PoolPart[];
  /** Ordinary dice. */
  dice: number;
  wild: number;
  /** The pool without its extra wild dice, which is what buys hits (S5). */
  size: number;
  /** The modifiers that gave the wild dice. */
  wildLines: Modifier[];
}

/** What the thread or the weapon around a roll adds to the situation. */
export interface Surroundings {
  domains?: readonly string[];
  facts?: readonly string[];
  modifiers?: readonly Modifier[];
  /** The pool is shared out among so many rolls, after all of its modifiers (C2). */
  shares?: number;
}

/** What a vehicle rolls in the place of a test: its driver's skill or a line of its own, and an attribute (V4). */
export interface StandIn {
  skill?: PoolSkill;
  line?: Modifier;
  attribute: PoolAttribute;
}

declare module "./runner.ts" {
  interface Roller {
    standIns?: Partial<Record<string, StandIn>>;
  }
}

/** A domain, and a fact, of every roll that has a stand-in. */
export const VEHICLE_TEST = "vehicle";

/** The choice as this roller makes it: a vehicle's defence is a test of Piloting. */
function madeBy(choice: PoolChoice, roller: Roller | null): PoolChoice {
  const standIn = roller?.standIns?.[choice.test];
  if (!standIn) return choice;
  return {
    ...choice,
    test: standIn.skill ?? "",
    attribute: choice.attribute || standIn.attribute,
    second: "",
  };
}

const isBare = ({ test, attribute }: PoolChoice): boolean => !test && !attribute;

/** The attributes that a choice adds. */
function attributesOf({ test, attribute, second }: PoolChoice, facts?: readonly string[]): PoolAttribute[] {
  if (isIn(NAMED_TESTS, test)) return (facts?.includes(ASTRAL) && ASTRAL_TESTS[test]) || NAMED_TESTS[test];
  const chosen = isIn(POOL_SKILLS, test) ? [attribute || POOL_SKILLS[test].attribute] : [attribute, second];
  return chosen.filter(Boolean).map((id) => oneOf("attribute", id, POOL_ATTRIBUTES));
}

function diceFrom({ stats }: Roller, id: PoolAttribute): number {
  if (isMachineAttribute(id)) return stats.machine?.[id] ?? 0;
  return id === "edge" ? (stats.edge ?? 0) : stats.attributes[id];
}

/** Why this test cannot be attempted at all (S1, S11). */
export function barredBy(choice: PoolChoice, roller: Roller): "untrained" | "magic" | "resonance" | null {
  const { test } = choice;
  const needed = [...attributesOf(choice), ...(isIn(POOL_SKILLS, test) ? [POOL_SKILLS[test].attribute] : [])];
  const missing = needed.find((id) => SPECIAL_ATTRIBUTES.includes(id) && !diceFrom(roller, id));
  if (missing) return missing === "magic" ? "magic" : "resonance";
  return isIn(POOL_SKILLS, test) && !roller.skills[test].rank && !POOL_SKILLS[test].untrained
    ? "untrained"
    : null;
}

/** Whether a skill's expertise or its specialisation covers one of these names. */
export function specialtyFor(skill: SkillRank, names: readonly string[]): Specialty | "" {
  if (names.some(coveredBy(skill.expertise))) return "expertise";
  return names.some(coveredBy(skill.specialisation)) ? "specialisation" : "";
}

/** A roll's domains and facts, by which modifiers find it. */
export function situationOf(
  choice: PoolChoice,
  roller: Roller | null,
  surroundings: Surroundings = {},
): Situation {
  const { without, ticked } = choice;
  const made = madeBy(choice, roller);
  const isUntrained = isIn(POOL_SKILLS, made.test) && !roller?.skills[made.test].rank;
  const vehicle = made === choice ? [] : [VEHICLE_TEST];
  // A card says for itself whether it strikes an astral form, or the body that was left behind.
  const isAnswer = REACTIONS.some((domain) => surroundings.domains?.includes(domain));
  const facts = [
    ...(surroundings.facts ?? []),
    ...vehicle,
    ...withoutBlanks([isUntrained && "untrained", roller?.stats.isAstral && !isAnswer && ASTRAL]),
  ];
  const tests = withoutBlanks([...new Set([choice.test, made.test])]).map(testDomain);
  const own = isBare(choice)
    ? []
    : [ANY_TEST, ...vehicle, ...tests, ...attributesOf(made, facts).map(attributeWord)];
  const domains = [EVERY_ROLL, ...(surroundings.domains ?? []), ...own];
  const isAction = !isBare(choice) && !REACTIONS.some((domain) => domains.includes(domain));
  return { domains: isAction ? [...domains, "action"] : domains, facts, without, ticked };
}

export const diceLine = (kind: string, dice: number, name = ""): Modifier =>
  modifierLine("dice", kind, dice, name);

/** A skill's rank, or 1 die less for one who has none (S1). */
function skillLines({ test, specialty }: PoolChoice, { skills }: Roller): Modifier[] {
  if (!isIn(POOL_SKILLS, test)) return [];
  const { rank } = skills[test];
  if (!rank) return [diceLine("untrained", -1)];
  // An Exotic Weapons specialisation only unlocks its weapon.
  const special = isIn(SPECIALTY_DICE, specialty) && test !== "exoticWeapons" ? SPECIALTY_DICE[specialty] : 0;
  return [diceLine("skill", rank, test), diceLine(specialty, special)];
}

const rollersLines = (choice: PoolChoice, roller: Roller, { facts }: Situation): Modifier[] => [
  ...skillLines(madeBy(choice, roller), roller),
  ...withoutBlanks([roller.standIns?.[choice.test]?.line]),
  ...attributesOf(madeBy(choice, roller), facts).map((id) => diceLine("attribute", diceFrom(roller, id), id)),
  ...roller.modifiers.filter(({ source }) => choice.wounds || source.kind !== "wounds"),
];

/** Of the foci that would add dice to one test, only the strongest does (M15). */
function withOneFocus({ lines, total }: Gathered): Gathered {
  const [, ...spare] = lines
    .filter(({ source }) => source.kind === "focus")
    .sort((a, b) => b.value - a.value);
  return {
    lines: lines.filter((line) => !spare.includes(line)),
    total: total - sum(spare.map(({ value }) => value)),
  };
}

/** The itemised pool (S1, S3, S6). Someone with no sheet (`roller` null) rolls bare dice. */
export function buildPool(choice: PoolChoice, roller: Roller | null, surroundings: Surroundings = {}): Pool {
  const situational = list("modifiers", choice.modifiers, 50).map((dice, index) =>
    wholeNumber(`modifiers[${index}]`, dice, -MOST_DICE, MOST_DICE),
  );
  const situation = situationOf(choice, roller, surroundings);
  const modifiers = [
    diceLine("dice", wholeNumber("dice", choice.dice, 0, MOST_DICE)),
    ...(roller ? rollersLines(choice, roller, situation) : []),
    diceLine("retry", RETRY_DICE * wholeNumber("tries", choice.tries, 0, MOST_DICE)),
    diceLine("requested", wholeNumber("requested", choice.requested ?? 0, -MOST_DICE, MOST_DICE)),
    ...situational.map((dice) => diceLine("situation", dice)),
    ...(surroundings.modifiers ?? []),
  ].filter(({ value }) => value !== 0);
  const whole = withOneFocus(gather(modifiers, "dice", situation));
  const shared = Math.max(0, whole.total);
  const dice = withLine(whole, "split", Math.floor(shared / (surroundings.shares ?? 1)) - shared);
  const adding = gather(modifiers, "wildAdds", situation);
  const replacing = gather(modifiers, "wildReplaces", situation);

  const size = Math.max(0, dice.total);
  const replaced = clamp(replacing.total, 0, size);
  const wild = wholeNumber("wild", choice.wild, 0, MOST_WILD_DICE) + Math.max(0, adding.total) + replaced;
  wholeNumber("dice", size, 0, MOST_DICE);
  wholeNumber("wild", wild, 0, MOST_WILD_DICE);
  return {
    parts: dice.lines.map(({ source: { kind, name }, value }) => ({ kind, name, dice: value })),
    size,
    dice: size - replaced,
    wild,
    wildLines: [...adding.lines, ...replacing.lines].filter(({ value }) => value > 0),
  };
}

/** The most dice that assistants can give this leader (S15). */
export function teamworkCap(choice: PoolChoice, roller: Roller): number {
  if (isIn(POOL_SKILLS, choice.test)) return roller.skills[choice.test].rank;
  if (isBare(choice)) return choice.dice;
  return Math.max(0, ...attributesOf(choice).map((id) => diceFrom(roller, id)));
}
