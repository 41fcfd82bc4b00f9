// The preview in any pool's dialog: its dice, where they come from, and their odds.
import { nameOf } from "../../../core/actors/model.ts";
import type { Preview } from "../../../core/forms/question.ts";
import { counted, t } from "../../../core/foundry/language.ts";
import { unlessRefused } from "../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { settings } from "../../../core/settings.ts";
import { boughtHits } from "../rules/dice.ts";
import { SMACKDOWN_NET_HITS, type BoostId } from "../rules/edge.ts";
import { thresholdFor } from "../rules/test-procedure.ts";
import { runnerOf, type Runner } from "../runner/model.ts";
import { remindersOf } from "../statuses/words.ts";
import type { TestDialog, TestForm } from "./dialog.ts";
import { partText, rollLineText } from "./lines.ts";
import { oddsOfTest } from "./odds.ts";
import { prepareTest, requireTestReady, type PreparedTest } from "./prepare.ts";

function headline({ pool, roll, thrown }: PreparedTest): string {
  if (roll.method === "buy") return counted("Card.bought", boughtHits(pool.size));
  if (roll.method === "smackdown") return t("Card.smackdown", { count: SMACKDOWN_NET_HITS });
  return withoutBlanks([
    counted("Card.dice", pool.dice),
    pool.wild && counted("Card.wild", pool.wild),
    thrown.explode && t("Card.explode"),
  ]).join(" + ");
}

/** What bears on the roller and shows in no figure. A soak is made in any state, and a defence is no action. */
function rollerWarnings(actor: Runner | null, test: string): { text: string }[] {
  if (!actor || test === "soak") return [];
  const { stats, statuses } = actor.system;
  return withoutBlanks([
    stats.state !== "fine" && { text: `${nameOf(actor)}: ${statuses[0]?.name ?? t(`Sheet.${stats.state}`)}` },
    ...(test === "defense" ? [] : remindersOf(actor)),
  ]);
}

export function previewOf<V extends TestForm>(values: V, dialog: TestDialog<V>): Preview {
  const actor = runnerOf(values);
  const context = dialog.context(values);
  const prepared = prepareTest(actor, values, context);
  const boosted = (boost: BoostId | ""): PreparedTest | null =>
    unlessRefused(() => {
      const instead = { ...values, boost, method: "roll" as const };
      // An Edge action can change the pool from outside.
      const around = values.boost ? dialog.context(instead) : context;
      const other = prepareTest(actor, instead, around);
      if (boost) requireTestReady(actor, other, around);
      return other;
    });
  const showsOdds =
    settings.odds.get() &&
    values.method !== "smackdown" &&
    // A Big Speech's pool is not known until its first roll is made.
    values.boost !== "bigSpeech" &&
    !dialog.later?.(values) &&
    !dialog.hidesOdds?.();
  const more = dialog.preview?.(values);
  return {
    ...more,
    warnings: withoutBlanks([...rollerWarnings(actor, values.test), ...(more?.warnings ?? [])]),
    headline: headline(prepared),
    chips: [
      ...prepared.roll.parts.map((part) => ({ text: partText(part), tone: part.dice < 0 ? "bad" : "" })),
      ...prepared.roll.lines.map((line) => ({ text: rollLineText(line) })),
      ...(context.twosGlitch ? [{ text: t("Dialog.twosGlitch"), tone: "bad" }] : []),
    ],
    odds: showsOdds
      ? oddsOfTest(prepared, thresholdFor(dialog.needs(values), prepared.roll), boosted)
      : undefined,
  };
}
