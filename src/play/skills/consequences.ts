import { actorAt } from "../../compat/documents.ts";
import { iconPath } from "../../compat/system.ts";
import { isCharacter, type Character } from "../../data/actors.ts";
import type { Card, Someone } from "../../data/cards.ts";
import { findItem } from "../../data/items.ts";
import type { CardThread, ContestThread, SkillThread } from "../../data/threads.ts";
import { idsOf } from "../../rules/common.ts";
import { oneOf } from "../../rules/input.ts";
import { add, slotOf, type Change, type Label } from "../../rules/ledger/receipt.ts";
import { progressDoes } from "../../rules/skills/categories.ts";
import { conditionFor, CONDITIONS, MAJORS, MINORS } from "../../rules/skills/conditions.ts";
import type { Extra } from "../../rules/skills/roll.ts";
import { scoreHelp, type Help, type SkillRoll } from "../../rules/threads/skill.ts";
import type { ApplyChoices, Consequence } from "../consequence.ts";
import { toCreate } from "../plans.ts";
import { userText } from "../words.ts";
import { conditionItem, conditionPlan, wouldBecome } from "./conditions.ts";
import { rollLabel } from "./rolls.ts";

type Part = Pick<Consequence, "changes" | "plan" | "offers">;

/** P11 */
function progress(actor: Character, { skill, category }: SkillRoll, seed: string): Part {
  // The GM can rule Unskilled someone who has the skill. They have nothing to learn.
  if (findItem(actor, "skill", skill)) return { changes: [] };
  const marks = actor.system.marksIn(category);
  const does = progressDoes(actor.system.hasUnlocked(category), marks);
  const learned = toCreate(
    { name: skill, type: "skill", img: iconPath("skill"), system: { category } },
    seed,
  );
  return {
    changes: does === "learn" ? [] : [{ ...add(`progress:${category}`, 1), atLeast: marks }],
    plan: does === "mark" ? undefined : { create: [learned] },
  };
}

/** P1, P8 and P17. Only a GM can rule a Condition heavier or lighter than the table gives. */
function condition(actor: Character, roll: SkillRoll, seed: string, choices: ApplyChoices): Part {
  const options = game.user.isGM ? idsOf(CONDITIONS) : roll.longShot ? MAJORS : MINORS;
  const chosen = oneOf("condition", choices.condition ?? conditionFor(roll.category, roll.longShot), options);
  const major = wouldBecome(actor, CONDITIONS[chosen]);
  return {
    changes: [],
    plan: conditionPlan(actor, conditionItem(chosen), seed, choices.major),
    offers: [
      { name: "condition", options, chosen },
      ...(major ? [{ name: "major" as const, options: MAJORS, chosen: choices.major ?? major }] : []),
    ],
  };
}

/** P9 */
function bonus(choices: ApplyChoices): Part {
  const options = ["advantage", "story"];
  const chosen = oneOf("bonus", choices.bonus ?? (choices.story ? "story" : "advantage"), options);
  const counter = chosen === "story" ? `story:${userText("story", choices.story ?? "")}` : "advantages";
  return { changes: [add(counter, 1)], offers: [{ name: "bonus", options, chosen }] };
}

/** P12: NPCs have no Legend Dice. */
const legendDie = (actor: Character, earned = true): Change[] =>
  earned && actor.system.isLegend ? [add("legendDice", 1)] : [];

function step(
  { actor: uuid, name }: Someone,
  slot: string,
  label: Label,
  closes: boolean,
  part: (actor: Character) => Part,
): Consequence[] {
  const actor = actorAt(uuid);
  return isCharacter(actor) ? [{ to: { actor: uuid, name }, slot, label, closes, ...part(actor) }] : [];
}

/** What one roll brings its roller: the table's extra, a double six and the Goal. */
function ofRoll(
  root: Card,
  by: Someone & { roll: SkillRoll },
  result: { extra: Extra; legendDie: boolean },
  choices: ApplyChoices,
): Consequence[] {
  const { roll } = by;
  const slot = slotOf(root.id, "apply");
  return step(by, slot, rollLabel(roll), true, (actor) => {
    const extras = {
      condition: () => condition(actor, roll, slot, choices),
      bonus: () => bonus(choices),
      progress: () => progress(actor, roll, slot),
    };
    const part = result.extra ? extras[result.extra]() : { changes: [] };
    const use = (["pursue", "defend"] as const).find((id) => id === roll.goal && actor.system.isLegend);
    const goal: Change[] = use ? [{ kind: "goal", use, session: root.facts.session }] : [];
    return { ...part, changes: [...part.changes, ...legendDie(actor, result.legendDie), ...goal] };
  });
}

/** P3: a helper's double six is theirs whatever else happens, so it closes nothing. */
const ofHelp = (root: Card, help: Help): Consequence[] =>
  step(help, slotOf(help.id, "apply"), { key: "help", name: root.facts.name }, false, (actor) => ({
    changes: legendDie(actor, scoreHelp(help).legendDie),
  }));

function ofContest({ root, state: { result, answer, concede } }: ContestThread): Consequence[] {
  if (!result || !answer) return [];
  const side = (
    by: Someone & { roll: SkillRoll },
    { progress: learns, legendDie: earned }: typeof result.a,
  ): Consequence[] => ofRoll(root, by, { extra: learns ? "progress" : null, legendDie: earned }, {});
  const conceded = concede
    ? step(concede, slotOf(root.id, "concede"), { key: "flaw", name: concede.choice }, true, (actor) => ({
        changes: legendDie(actor),
      }))
    : [];
  return [...side(root.facts, result.a), ...side(answer, result.b), ...conceded];
}

const ofHelpers = ({ root, state }: SkillThread | ContestThread): Consequence[] =>
  state.helpers.flatMap((help) => ofHelp(root, help));

export function skillConsequences(thread: CardThread, choices: ApplyChoices): Consequence[] {
  const { root } = thread;
  if (thread.kind === "skill")
    return [...ofRoll(root, thread.root.facts, thread.state.result, choices), ...ofHelpers(thread)];
  if (thread.kind === "contest") return [...ofContest(thread), ...ofHelpers(thread)];
  if (root.type !== "flaw") return [];
  const label = { key: root.facts.use === "goal" ? "goal" : "flaw", name: root.facts.flaw };
  return step(root.facts, slotOf(root.id, "apply"), label, true, (actor) => ({ changes: legendDie(actor) }));
}
