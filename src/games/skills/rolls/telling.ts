// A skill roll in sentences, for the chronicle. Contests, Flaws and paid Tricks are told with the same parts.
import { listed, t } from "../../../core/foundry/language.ts";
import { appliedReceipts } from "../../../core/ledger/outcomes.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { asSentence, type Told } from "../../../core/story/told.ts";
import { audienceOf } from "../../../core/threads/audience.ts";
import type { CardThread } from "../../../core/threads/thread.ts";
import { successOf } from "../declarations/source.ts";
import { declarationAt, isShown } from "../declarations/store.ts";
import { GOAL_USES } from "../rules/ledger.ts";
import type { Help, SkillRoll } from "../rules/skill-thread.ts";
import type { SkillThread } from "./facts.ts";
import type { TaskAndIntent } from "./fun-once.ts";

/** The task leads, the intent follows, and then come the sentences that say how it went. */
export function toldTask({ task, intent }: TaskAndIntent, outcome: string[]): Told {
  return {
    lead: asSentence(task),
    sentences: withoutBlanks([intent && t("Told.intent", { intent: asSentence(intent) }), ...outcome]),
    isNotable: Boolean(task || intent),
  };
}

export const toldSkill = ({ skill, trick }: SkillRoll): string =>
  trick ? t("Told.theTrick", { trick }) : skill || t("Told.noSkill");

/** The subject of a sentence: the roller, with any helpers. */
export const toldRoller = (name: string, helpers: readonly Help[]): string =>
  helpers.length ? t("Told.help", { name, helpers: listed(helpers.map((helper) => helper.name)) }) : name;

export const toldGoal = ({ goal }: SkillRoll): string =>
  GOAL_USES.some((use) => use === goal) ? t(`Told.${goal}`) : "";

/** It is told only if all who can see the card may read it. */
export function toldDeclaration(thread: CardThread): string {
  const stored = successOf(thread) && declarationAt(thread.root.id);
  if (!stored || !isShown(stored) || (stored.secret && !audienceOf(thread.root))) return "";
  return t(stored.person ? "Told.contact" : "Told.fact", { what: asSentence(stored.person || stored.text) });
}

/** The Conditions and skills that applying the card has brought anyone. */
export const toldAftermath = (thread: CardThread): string[] =>
  appliedReceipts(thread).flatMap(({ to, entry }) =>
    (entry.plan?.create ?? []).map(({ type, name: what }) =>
      t(type === "condition" ? "Told.condition" : "Told.learns", { name: to.name, what }),
    ),
  );

export function tellRoll(thread: SkillThread): Told {
  const { facts } = thread.root;
  const { roll, result, helpers } = thread.state;
  const words = { name: toldRoller(facts.name, helpers), skill: toldSkill(roll) };
  if (!result) return toldTask(roll, [t("Told.unthrown", words)]);
  const declared = toldDeclaration(thread);
  const went = result.success ? "success" : roll.longShot ? "majorTwist" : "twist";
  const [goal, outcome] = [toldGoal(roll), t(`Told.${went}`, words)];
  const told = toldTask(roll, [
    // The Goal's sentence speaks of the task, and without one it cannot come first.
    ...(roll.task ? [goal, outcome] : [outcome, goal]),
    declared,
    ...toldAftermath(thread),
  ]);
  return { ...told, isNotable: told.isNotable || !result.success || Boolean(roll.goal || declared) };
}
