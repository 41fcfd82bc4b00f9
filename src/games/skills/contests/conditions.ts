// The Conditions that a GM gives the sides of a Contest. They are kept on its card, and wait there for Apply.
import { requireGm } from "../../../core/actors/rights.ts";
import { updateCard, type Someone } from "../../../core/cards/card.ts";
import { askUnlessSkipped, withDefaults, type Asking } from "../../../core/forms/choose.ts";
import { select } from "../../../core/forms/common-fields.ts";
import type { Option } from "../../../core/forms/fields.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { slotOf } from "../../../core/ledger/rules/receipt.ts";
import { idsOf, isIn } from "../../../core/rules/common.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { threadOfKind } from "../../../core/threads/lookup.ts";
import { isTooOld, receiptOn } from "../../../core/threads/verdicts.ts";
import { characterOf, forCharacter } from "../character/model.ts";
import { conditionPart } from "../rolls/consequences.ts";
import { CONDITIONS } from "../rules/conditions.ts";
import { SIDES, type Side } from "../rules/contest.ts";
import type { ContestThread } from "./facts.ts";

export const CONDITION_STEP = "condition";

const whoIsOn = ({ root: { facts } }: ContestThread, side: Side): Someone =>
  side === "a" ? facts : facts.opponent;

/** The sides whose Condition can still be chosen: those with a sheet, to whom none has been applied. */
export function sidesOpenToConditions(thread: ContestThread): Side[] {
  const { root, state, voided } = thread;
  return SIDES.filter((side) => {
    const who = whoIsOn(thread, side);
    const isSettled =
      receiptOn(root, who.actor, slotOf(root.id, CONDITION_STEP)) || isTooOld(root, who.actor);
    return state.result && !voided && characterOf(who) && !isSettled;
  });
}

export const conditionsGiven = (thread: ContestThread, choices: ApplyChoices): Consequence[] =>
  SIDES.flatMap((side) => {
    const given = thread.root.facts.conditions[side];
    const slot = slotOf(thread.root.id, CONDITION_STEP);
    if (!isIn(CONDITIONS, given)) return [];
    return forCharacter(whoIsOn(thread, side), slot, { key: "contest" }, (actor) => ({
      // Each side has its own choice, since both can get a third Minor at once.
      ...conditionPart(actor, given, slot, choices, side === "a" ? "major" : "opponentsMajor"),
      closes: thread.counted,
    }));
  });

const conditionOptions = (): Option[] => [
  { value: "", label: "–" },
  ...idsOf(CONDITIONS).map((value) => ({
    value,
    label: term("Condition", value),
    group: term("Severity", CONDITIONS[value].severity),
  })),
];

/** Gives the challenger (`a`), the challenged (`b`) or both a Condition, by its id. A blank one takes it away again. */
export async function giveContestConditions(
  message: ChatMessage,
  options: Asking & Partial<Record<Side, string>> = {},
): Promise<boolean> {
  requireGm();
  const { root } = threadOfKind(message, "contest");
  const now = (): ContestThread => threadOfKind(root.id, "contest");
  const before = { ...root.facts.conditions };
  const changed = (values: Record<Side, string>): Side[] =>
    SIDES.filter((side) => values[side] !== before[side]);
  const question = {
    title: t("Contest.conditions"),
    game: "skills",
    page: "conditions",
    intro: () => t("Contest.conditionsIntro"),
    confirm: () => t("Story.save"),
    refresh() {
      if (!now().state.result) throw new Refusal("outOfTurn");
    },
    fields: () =>
      sidesOpenToConditions(now()).map((side) =>
        select(side, conditionOptions(), {
          label: whoIsOn(now(), side).name,
          half: true,
        }),
      ),
    check(values: Record<Side, string>) {
      question.refresh();
      for (const side of changed(values)) {
        oneOf("condition", values[side], ["", ...idsOf(CONDITIONS)]);
        if (!characterOf(whoIsOn(now(), side))) throw new Refusal("noActor");
        if (!sidesOpenToConditions(now()).includes(side)) throw new Refusal("undoFirst");
      }
    },
  };
  const chosen = await askUnlessSkipped(question, withDefaults(before, options), options);
  if (!chosen) return false;
  await updateCard(root, {
    "system.conditions": Object.fromEntries(changed(chosen).map((side) => [side, chosen[side]])),
  });
  return true;
}
