// The card of a repair: an extended test, whose Apply clears the boxes that it set out to mend (X2).
import { someoneFields, type Facts } from "../../../../core/cards/card.ts";
import type { CardDraft, CardView } from "../../../../core/cards/view.ts";
import { booleanField, groupField, integerField, textField } from "../../../../core/foundry/fields.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import type { Consequence } from "../../../../core/ledger/consequence.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import { add, slotOf, type Label } from "../../../../core/ledger/rules/receipt.ts";
import { detailOf, MOST_COUNT } from "../../../../core/ledger/rules/counter-kinds.ts";
import { clamp, sum, withoutBlanks } from "../../../../core/rules/common.ts";
import { receiptOn } from "../../../../core/threads/verdicts.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import { procedureFields, type PoolThread } from "../../procedures/facts.ts";
import { settleButtons, leadersGlitch, rollsView, waitingLines } from "../../procedures/view.ts";
import { assistHits, leadersRolls } from "../../rules/board.ts";
import { testProcedure, thresholdFor, type TestOutcome } from "../../rules/test-procedure.ts";
import { forRunner, runnerOf, type Runner } from "../../runner/model.ts";

const repairFacts = () => ({
  ...procedureFields(),
  /** The vehicle, or whoever holds the device. */
  holder: groupField(someoneFields()),
  /** The device's name, or "" for a vehicle. */
  device: textField(),
  /** The counter of the damage, and the boxes that it held, which are the threshold. */
  counter: textField(),
  boxes: integerField(),
  /** The place in the holder's ledger at which the work began. */
  since: integerField(0, 0, Number.MAX_SAFE_INTEGER),
  teamwork: booleanField(),
});

type RepairThread = PoolThread<"repair", TestOutcome>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    repair: FactsOf<typeof repairFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    repair: RepairThread;
  }
}

export const REPAIR_LABEL: Label = { key: "term", term: "Repair.title" };

/** What is being repaired, in a few words. */
export function jobName(name: string, { device, counter }: { device: string; counter: string }): string {
  if (device) return `${device} (${name})`;
  return counter === "physical" ? name : t("Repair.onboard", { name });
}

/** None for a device that has been given away or deleted. */
export function boxesOn(actor: Runner | null, counter: string): number {
  const item = counter.includes(":") && detailOf(counter);
  return actor && (!item || actor.items.has(item)) ? countOf(actor, counter) : 0;
}

/** Of the boxes that the work began on, those that no other repair, and no hand, has cleared since. */
function boxesLeft(actor: Runner | null, { counter, boxes, since }: Facts<"repair">): number {
  const moved = [...(actor?.system.folded.movements ?? [])].flatMap(([{ seq }, all]) =>
    seq < since ? [] : all,
  );
  const cleared = sum(moved.map((one) => (one.counter === counter ? Math.max(0, -one.by) : 0)));
  return clamp(boxes - cleared, 0, boxesOn(actor, counter));
}

function view(thread: RepairThread, draft: CardDraft): CardView {
  const { root, state } = thread;
  const { holder, boxes, roll } = root.facts;
  const { success } = state.outcome;
  const { rows, buttons } = rollsView(thread, draft);
  const hours = leadersRolls(state);
  const glitch = leadersGlitch(thread);
  const isOpen = !receiptOn(root, holder.actor, slotOf(root.id, "apply"));
  const stage = success === null ? "working" : success ? "done" : "stuck";
  return {
    // An assistant's row stays as it is.
    rows: rows.map((row, index) => {
      const number = hours.findIndex((rolled) => rolled === state.rolls[index]) + 1;
      return number ? { ...row, name: "", detail: t("Repair.hour", { number }), folded: true } : row;
    }),
    buttons: [...buttons, ...settleButtons(thread, false)],
    what: `${t("Repair.title")}: ${jobName(holder.name, root.facts)}`,
    outcome: {
      word: t(`Repair.${stage}`),
      sub: withoutBlanks([hours.length && counted("Repair.hours", hours.length), glitch.word]).join(" · "),
      tone: success === null ? "open" : success ? "good" : "bad",
    },
    meaning: withoutBlanks([
      t("Card.threshold", { hits: state.hits, threshold: thresholdFor(boxes, roll) ?? 0 }),
      ...(state.lead ? [] : [t("Card.assists", { count: assistHits(state) }), ...waitingLines(thread)]),
      success === null && state.lead && t("Repair.goesOn"),
      success === false && t("Repair.noDiceLeft"),
      glitch.means,
      isOpen && !boxesLeft(runnerOf(holder), root.facts) && t("Repair.nothingLeft"),
    ]),
    page: "repairs",
  };
}

/** Boxes that were taken since the work began are left. */
function consequences({ root: { id, facts }, state, counted: closes }: RepairThread): Consequence[] {
  if (!state.outcome.success) return [];
  return forRunner(facts.holder, slotOf(id, "apply"), REPAIR_LABEL, (actor) => {
    const boxes = boxesLeft(actor, facts);
    // With `below`, the second of two repairs that are applied at one instant is worked out again.
    return { changes: boxes ? [{ ...add(facts.counter, -boxes), below: MOST_COUNT }] : [], closes };
  });
}

export const REPAIR_CARD: ProcedureCard<"repair", TestOutcome> = {
  schema: repairFacts,
  procedure: ({ roll, boxes, teamwork }) =>
    testProcedure({
      roll,
      opponents: [],
      threshold: boxes,
      extended: true,
      hidden: false,
      teamwork,
      against: "",
    }),
  parties: ({ holder }) => [holder],
  view,
  consequences,
};
