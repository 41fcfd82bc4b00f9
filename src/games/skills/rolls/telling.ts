// A skill roll in sentences, for the chronicle. Contests, Flaws and paid Tricks are told with the same parts.
import type { Someone } from "../../../core/cards/card.ts";
import { listed, t } from "../../../core/foundry/language.ts";
import { appliedReceipts } from "../../../core/ledger/outcomes.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { asSentence, type Told } from "../../../core/story/told.ts";
import type { CardThread } from "../../../core/threads/thread.ts";
import { GOAL_USES } from "../rules/ledger.ts";
import type { Help, SkillRoll } from "../rules/skill-thread.ts";
import type { SkillThread } from "./facts.ts";
import type { TaskAndIntent } from "./fun-once.ts";

/** The task leads, the intent follows, and then come the sentences that say how it went. */
export function toldTask({ name }: Someone, { task, intent }: TaskAndIntent, outcome: string[]): Told {
  return {
    lead: task && `${name}: ${asSentence(task)}`,
    sentences: withoutBlanks([intent && t("Told.intent", { intent: asSentence(intent) }), ...outcome]),
    isNotable: Boolean(task || intent),
  };
}

export const toldSkill = ({ skill, trick }: SkillRoll): string =>
  trick ? t("Told.theTrick", { trick }) : skill || t("Told.noSkill");

export const toldHelp = (name: string, helpers: readonly Help[]): string =>
  helpers.length ? t("Told.help", { name, helpers: listed(helpers.map((helper) => helper.name)) }) : "";

export const toldGoal = (name: string, { goal }: SkillRoll): string =>
  GOAL_USES.some((use) => use === goal) ? t(`Told.${goal}`, { name }) : "";

/** The Conditions and skills that applying the card has brought anyone. */
export const toldAftermath = (thread: CardThread): string[] =>
  appliedReceipts(thread).flatMap(({ to, entry }) =>
    (entry.plan?.create ?? []).map(({ type, name: what }) =>
      t(type === "condition" ? "Told.condition" : "Told.learns", { name: to.name, what }),
    ),
  );

export function tellRoll(thread: SkillThread): Told | null {
  const { facts } = thread.root;
  const { roll, result, helpers } = thread.state;
  if (!result) return null;
  const went = result.success ? "success" : roll.longShot ? "majorTwist" : "twist";
  const told = toldTask(facts, roll, [
    toldHelp(facts.name, helpers),
    t(`Told.${went}`, { name: facts.name, skill: toldSkill(roll) }),
    ...toldAftermath(thread),
    toldGoal(facts.name, roll),
  ]);
  return { ...told, isNotable: told.isNotable || !result.success || roll.goal !== "" };
}
