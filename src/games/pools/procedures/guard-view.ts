// Offers a defender's actions, each with its effect on the odds: as buttons on the card, and in the defence's dialog.
import { button, type Button } from "../../../core/cards/view.ts";
import { field } from "../../../core/forms/common-fields.ts";
import type { Fields } from "../../../core/forms/fields.ts";
import { percent } from "../../../core/forms/odds.ts";
import { signed, t } from "../../../core/foundry/language.ts";
import { unlessRefused } from "../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { settings } from "../../../core/settings.ts";
import { spendForAction } from "../rules/actions.ts";
import { poolOdds, throwOf } from "../rules/odds.ts";
import type { Step } from "../rules/procedure.ts";
import type { Runner } from "../runner/model.ts";
import { prepareTest, TEST_DEFAULTS, type TestChoices } from "../tests/prepare.ts";
import type { PoolThread } from "./facts.ts";
import { guardDice, guardsFor, NO_GUARD, taking, type GuardChoices } from "./guards.ts";
import { responseContext } from "./respond.ts";

type Choices = TestChoices & GuardChoices;

/** The chance of turning the attack away with these choices, or "" if this user has switched odds off. */
function chanceOf(thread: PoolThread, step: Step, actor: Runner, choices: Partial<Choices> = {}): string {
  const threshold = step.needs?.(thread.state, actor.uuid) ?? null;
  if (threshold === null || !settings.odds.get()) return "";
  const values: Choices = { ...TEST_DEFAULTS, ...NO_GUARD, ...step.pool, specialty: "", ...choices };
  const context = responseContext(thread, step.role, actor, values);
  const prepared = unlessRefused(() => prepareTest(actor, values, context));
  return prepared ? percent(poolOdds({ ...throwOf(prepared.pool, values.boost), threshold }).success) : "";
}

const costOf = (action: string): string => t(`ActionCost.${spendForAction(action)}`);

/** Each defends at once, with that one action. */
export function guardButtons(thread: PoolThread, step: Step, actor: Runner): Button[] {
  const guards = guardsFor(actor, step);
  const plain = guards.length ? chanceOf(thread, step, actor) : "";
  return guards.map((guard) => {
    const name = t(`Action.${guard}`);
    const dice = signed(guardDice(actor, guard));
    const chance = chanceOf(thread, step, actor, taking(guard));
    const does = [
      t("Tactic.guard", { name, cost: costOf(guard), dice }),
      chance && t("Tactic.clear", { plain, chance }),
    ];
    return button(
      "reply",
      { role: step.role, actor: actor.uuid, quick: 1, guard },
      { label: withoutBlanks(does).join(" "), short: name, price: withoutBlanks([dice, chance]).join(" · ") },
    );
  });
}

export function guardFields(thread: PoolThread, step: Step, actor: Runner, values: Choices): Fields {
  const chosen = withoutBlanks([values.guard, values.fullDefense && "fullDefense"]);
  const open = guardsFor(actor, step);
  const offered = (step.guards ?? []).filter((one) => chosen.includes(one) || open.includes(one));
  const minors = offered.filter((action) => action !== "fullDefense");
  const hint = (action: string): string =>
    withoutBlanks([
      action && signed(guardDice(actor, action)),
      chanceOf(thread, step, actor, { ...values, ...taking(action) }),
    ]).join(" · ");
  const options = ["", ...minors].map((value) => ({
    value,
    label: value ? t(`Action.${value}`) : t("Tactic.none"),
    hint: hint(value),
  }));
  return [
    minors.length && field("radios", "guard", { options, segmented: true }),
    offered.includes("fullDefense") &&
      field("checkbox", "fullDefense", {
        label: t("Action.fullDefense"),
        hint: `${costOf("fullDefense")} · ${hint("fullDefense")}`,
      }),
  ];
}
