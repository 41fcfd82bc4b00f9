// What a skill roll brings its roller when it is applied: a Condition, a Bonus, Skill Progress or Legend Dice.
import type { Someone } from "../../../core/cards/card.ts";
import { userText } from "../../../core/forms/arguments.ts";
import { t } from "../../../core/foundry/language.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { add, slotOf, type Change } from "../../../core/ledger/rules/receipt.ts";
import { idsOf } from "../../../core/rules/common.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { forCharacter, type Character } from "../character/model.ts";
import { progressGain } from "../character/progress.ts";
import { conditionItem, conditionPlan, majorIfThirdMinor } from "../conditions/changes.ts";
import type { HelpedThread } from "../help/facts.ts";
import { conditionFor, CONDITIONS, MAJORS, MINORS, type ConditionId } from "../rules/conditions.ts";
import { GOAL_USES } from "../rules/ledger.ts";
import type { TableExtra } from "../rules/roll.ts";
import type { SkillRoll } from "../rules/skill-thread.ts";
import { rollLabel } from "./facts.ts";

declare module "../../../core/ledger/consequence.ts" {
  interface ApplyChoices {
    /** "angry", "winded", "injured" or "distraught". */
    condition?: string;
    /** The Major that a third Minor becomes. */
    major?: string;
    /** The same for the challenged side of a Contest. */
    opponentsMajor?: string;
    /** "advantage" or "story". */
    bonus?: string;
    /** The story benefit, in the player's words. */
    story?: string;
  }
}

type Part = Pick<Consequence, "changes" | "plan" | "offers">;

/** Gives a Condition. If it is the third Minor, the card offers the Major that they become, as the choice `name` (P17). */
export function conditionPart(
  actor: Character,
  given: ConditionId,
  seed: string,
  choices: ApplyChoices,
  name: "major" | "opponentsMajor" = "major",
): Part {
  const major = majorIfThirdMinor(actor, CONDITIONS[given]);
  return {
    changes: [],
    plan: conditionPlan(actor, conditionItem(given), seed, choices[name]),
    offers: major ? [{ name, terms: "Condition", options: MAJORS, chosen: choices[name] ?? major }] : [],
  };
}

/** The table's Condition is Minor, or Major on a long shot, and only a GM can rule otherwise (P1, P8). */
function tableCondition(actor: Character, roll: SkillRoll, seed: string, choices: ApplyChoices): Part {
  const options = game.user.isGM ? idsOf(CONDITIONS) : roll.longShot ? MAJORS : MINORS;
  const chosen = oneOf("condition", choices.condition ?? conditionFor(roll.category, roll.longShot), options);
  const { offers = [], ...part } = conditionPart(actor, chosen, seed, choices);
  return { ...part, offers: [{ name: "condition", terms: "Condition", options, chosen }, ...offers] };
}

/** A Bonus is the player's choice of a stored Advantage or a story benefit (P9). */
function bonusPart(choices: ApplyChoices): Part {
  const options = ["advantage", "story"];
  const chosen = oneOf("bonus", choices.bonus ?? (choices.story ? "story" : "advantage"), options);
  const counter = chosen === "story" ? `story:${userText("story", choices.story ?? "")}` : "advantages";
  const asks =
    chosen === "story" ? { name: "story", title: t("Bonus.story"), refusal: "noStory" } : undefined;
  return { changes: [add(counter, 1)], offers: [{ name: "bonus", terms: "Bonus", options, chosen, asks }] };
}

/** NPCs have no Legend Dice (P12). */
export const earnedLegendDie = (actor: Character, earned = true): Change[] =>
  earned && actor.system.isLegend ? [add("legendDice", 1)] : [];

/** What one roll brings its roller: the table's extra, a double six and the Goal. */
export function rollConsequences(
  { root, counted }: HelpedThread,
  by: Someone & { roll: SkillRoll },
  result: { extra: TableExtra; legendDie: boolean },
  choices: ApplyChoices,
): Consequence[] {
  const { roll } = by;
  const slot = slotOf(root.id, "apply");
  return forCharacter(by, slot, rollLabel(roll), (actor) => {
    const extras = {
      condition: () => tableCondition(actor, roll, slot, choices),
      bonus: () => bonusPart(choices),
      progress: () => progressGain(actor, roll, slot),
    };
    const part = result.extra ? extras[result.extra]() : { changes: [] };
    const use = GOAL_USES.find((id) => id === roll.goal && actor.system.isLegend);
    const goal: Change[] = use ? [{ kind: "goal", use, session: root.facts.session }] : [];
    return {
      ...part,
      closes: counted,
      changes: [...part.changes, ...earnedLegendDie(actor, result.legendDie), ...goal],
    };
  });
}
