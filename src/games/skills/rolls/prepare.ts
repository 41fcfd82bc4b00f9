// Works out what a roll's choices come to, for the dialog's preview and for the roll alike.
import { nameOf } from "../../../core/actors/model.ts";
import { idNamed, userText } from "../../../core/forms/arguments.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { findItem, type ItemOf } from "../../../core/items/model.ts";
import { requireAffordable } from "../../../core/ledger/receipts.ts";
import { spend } from "../../../core/ledger/rules/receipt.ts";
import { EVERY_ROLL, type Modifier, type Situation } from "../../../core/modifiers/rules/gather.ts";
import { using } from "../../../core/modifiers/rules/vocabulary.ts";
import { modifiersOf } from "../../../core/modifiers/sources.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { flag, oneOf, wholeNumber } from "../../../core/rules/input.ts";
import type { Cost } from "../../../core/threads/post.ts";
import type { Character } from "../character/model.ts";
import { CATEGORIES } from "../rules/categories.ts";
import { GOAL_USES, type GoalUse } from "../rules/ledger.ts";
import {
  advantageLine,
  categoryDomain,
  conditionDomain,
  gatherAdvantages,
  KIND_DOMAINS,
  loosely,
  loosened,
  skillDomain,
} from "../rules/modifiers.ts";
import { ASPECTS, type Aspect, type NetAdvantage } from "../rules/roll.ts";
import { netOfRoll, type AdvantageLine, type SkillRoll } from "../rules/skill-thread.ts";
import { requireTrick, trickUse } from "../tricks/cost.ts";

/** Everything that a Personal Skills roll dialog asks. A macro can pass anything, so `prepareSkill` checks them. */
export interface SkillChoices {
  skill: string;
  category: string;
  /** A Trick's id or name, to roll it in place of a skill. */
  trick: string;
  /** Skills are read strictly, so the GM can ask for the Unskilled column even of one who has the skill (P6). */
  unskilled: boolean;
  /** For someone with no sheet, who is whatever the GM says. */
  skilled: boolean;
  advantages: number;
  disadvantages: number;
  /** The Minor Conditions that hinder this roll, by name; null for those that the Category preselects. */
  conditions: string[] | null;
  /** The ids of the Items whose modifiers do not apply this time. */
  without: string[];
  /** The modifiers' questions that the table has answered with yes. */
  ticked: string[];
  longShot: boolean;
  legendDie: boolean;
  storedAdvantage: boolean;
  goal: GoalUse | "";
  task: string;
  intent: string;
  aspect: Aspect | "";
  /** Helpers step in before any die is thrown (P20). */
  helpFirst: boolean;
}

export const SKILL_DEFAULTS: SkillChoices = {
  skill: "",
  category: "",
  trick: "",
  unskilled: false,
  skilled: false,
  advantages: 0,
  disadvantages: 0,
  conditions: null,
  without: [],
  ticked: [],
  longShot: false,
  legendDie: false,
  storedAdvantage: false,
  goal: "",
  task: "",
  intent: "",
  aspect: "",
  helpFirst: false,
};

/** Where a roll is made. Only one of the kind "skill" reads the table. */
export interface RollContext {
  kind: "skill" | "contest" | "help";
  /** What the card that led to this roll gives it: a Setup's outcome, or the GM's word. */
  advantageLines?: readonly AdvantageLine[];
}

export interface PreparedSkill {
  roll: Omit<SkillRoll, "dice" | "trickText">;
  net: NetAdvantage;
  cost: Cost;
}

export const categoryNamed = (name: string): string => idNamed("category", "Category", CATEGORIES, name);

/** The skill or Trick that the choices name, if the roller has it, its Category, and whether it is rolled as Skilled. */
function rolledWith(
  actor: Character | null,
  choices: SkillChoices,
): { item?: ItemOf<"skill" | "trick">; category: string; skilled: boolean } {
  const chosen = categoryNamed(choices.category);
  if (!actor) return { category: chosen, skilled: choices.skilled };
  if (choices.trick) {
    // A Trick can be rolled in any Category, but a skill only in its own.
    const item = findItem(actor, "trick", choices.trick);
    return { item, category: chosen || (item?.system.category ?? ""), skilled: Boolean(item) };
  }
  const item = findItem(actor, "skill", choices.skill);
  return { item, category: item?.system.category ?? chosen, skilled: Boolean(item) && !choices.unskilled };
}

/** A roll's domains and facts, by which modifiers find it. */
export function skillSituation(
  actor: Character | null,
  choices: SkillChoices,
  { kind }: RollContext,
): Situation {
  const { item, category, skilled } = rolledWith(actor, choices);
  const skill = choices.trick ? "" : (item?.name ?? choices.skill);
  // Where the Minors that hinder are named, the Category has no say.
  const named = choices.conditions?.map(conditionDomain);
  const spared =
    named &&
    actor?.system.minors.map(({ name }) => conditionDomain(name)).filter((id) => !named.includes(id));
  return {
    domains: [
      EVERY_ROLL,
      KIND_DOMAINS[kind],
      categoryDomain(category),
      loosely(skillDomain(skill)),
      ...(named ?? []),
    ],
    facts: withoutBlanks([item && using(item.id), !skilled && "unskilled", choices.longShot && "longShot"]),
    without: [...choices.without.map(String), ...(spared ?? [])],
    ticked: choices.ticked.map((question) => userText("ticked", question)),
  };
}

export const skillModifiers = (actor: Character | null): Modifier[] =>
  loosened(actor ? modifiersOf(actor) : []);

/** What the player and the GM have chosen for this one roll. */
function chosenLines(choices: SkillChoices): AdvantageLine[] {
  const line = (kind: string, by: number): AdvantageLine => ({ kind, name: "", by });
  return [
    line("situation", wholeNumber("advantages", choices.advantages, 0, 999)),
    line("legendDie", Number(flag("legendDie", choices.legendDie))),
    line("stored", Number(flag("storedAdvantage", choices.storedAdvantage))),
    line("situation", -wholeNumber("disadvantages", choices.disadvantages, 0, 999)),
    line("longShot", -Number(flag("longShot", choices.longShot))),
  ].filter(({ by }) => by !== 0);
}

/** A roll's Advantages and Disadvantages. A sheet asks for each of its skills, so it reads the `carried` ones once. */
export function advantagesIn(
  actor: Character | null,
  choices: SkillChoices,
  context: RollContext,
  carried = skillModifiers(actor),
): AdvantageLine[] {
  const chosen = [...(context.advantageLines ?? []), ...chosenLines(choices)].map(advantageLine);
  const all = [...chosen, ...carried.filter(({ value }) => value > 0)];
  return gatherAdvantages(all, skillSituation(actor, choices, context));
}

/** What these choices come to. The dialog's preview and the roll both ask here, so they cannot differ. */
export function prepareSkill(
  actor: Character | null,
  choices: SkillChoices,
  context: RollContext,
): PreparedSkill {
  const named = userText("skill", choices.skill);
  const trick = actor && choices.trick ? requireTrick(actor, choices.trick) : undefined;
  const held = actor ? findItem(actor, "skill", named) : undefined;
  const { category, skilled } = rolledWith(actor, choices);
  const lines = advantagesIn(actor, choices, context);

  const use = actor && trick ? trickUse(actor, trick) : { changes: [] };
  const spends = [
    ...(choices.legendDie ? [spend("legendDice", 1)] : []),
    ...(choices.storedAdvantage ? [spend("advantages", 1)] : []),
  ];
  return {
    net: netOfRoll({ sources: lines, skilled }, context.kind !== "skill"),
    cost: { ...use, changes: [...use.changes, ...spends] },
    roll: {
      skill: trick ? "" : (held?.name ?? named),
      trick: trick?.name ?? "",
      category,
      skilled,
      sources: lines,
      majors: actor?.system.majors ?? 0,
      longShot: choices.longShot,
      goal: oneOf("goal", choices.goal, ["", ...GOAL_USES]),
      task: userText("task", choices.task),
      intent: userText("intent", choices.intent),
      aspect: oneOf("aspect", choices.aspect, ["", ...ASPECTS]),
    },
  };
}

/** Refuses a half-made or unaffordable roll. */
export function requireSkillReady(
  actor: Character | null,
  { roll, cost }: PreparedSkill,
  { kind }: RollContext,
): void {
  if (!actor) return;
  // An Unskilled roll may teach its skill, so it must know the name and the Category (P11).
  if (kind !== "help" && !roll.skill && !roll.trick) throw new Refusal("noSkill");
  if (kind !== "help" && !roll.skilled && !roll.category)
    throw new Refusal("noCategory", { skill: roll.skill });
  if (roll.goal && !actor.system.goal) throw new Refusal("noGoal", { name: nameOf(actor) });
  requireAffordable(actor, cost.changes);
}
