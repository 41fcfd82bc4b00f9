// Drain on a card: its row, and what Apply does to the roller (M3). The card's kind lists "drain" under `apart`.
import type { Row } from "../../../../core/cards/view.ts";
import { t } from "../../../../core/foundry/language.ts";
import type { ApplyChoices, Consequence } from "../../../../core/ledger/consequence.ts";
import { slotOf } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { damageText } from "../../combat/facts.ts";
import { harmTo, type Wound } from "../../combat/harm.ts";
import type { PoolThread } from "../../procedures/facts.ts";
import { glitchText } from "../../procedures/rows.ts";
import { resultOf, rollOf } from "../../rules/board.ts";
import { repliesApart } from "../../rules/thread.ts";
import { forRunner } from "../../runner/model.ts";
import type { DrainOutcome, DrainTaken } from "../rules/drain.ts";

export const asWound = ({ boxes, isPhysical }: DrainTaken): Wound => ({
  boxes,
  stun: !isPhysical,
  isDrain: true,
});

/** It heads the Drain roll: give it to `opponentsView` as `{ drain: row }`. */
export function drainRow({ state }: PoolThread, { drain, taken }: DrainOutcome): Row {
  const rolled = rollOf(state, "drain", state.leader);
  const result = rolled && resultOf(state, rolled);
  const row = { name: `${t("Role.drain")} ${drain ?? ""}`.trim(), detail: result ? glitchText(result) : "" };
  if (!taken) return { ...row, result: t(rolled ? "Outcome.waiting" : "Drain.toResist"), tone: "open" };
  const left = damageText(taken.boxes, !taken.isPhysical);
  return {
    ...row,
    result: taken.boxes ? left : t(drain ? "Drain.resisted" : "Drain.none"),
    tone: taken.boxes ? "bad" : "good",
    workings: withoutBlanks([
      drain && result && t("Drain.sum", { drain, hits: result.hits, left }),
      taken.isPhysical && t("Drain.aboveMagic"),
    ]),
  };
}

/** It is due once the Drain has been resisted, whatever the targets do. Applying it leaves their parts open. */
export function drainConsequences(
  { root, state, counted }: PoolThread,
  { taken, restsOnRolls }: DrainOutcome,
  choices: ApplyChoices,
): Consequence[] {
  if (!taken) return [];
  return forRunner(root.facts, slotOf(root.id, "drain"), { key: "term", term: "Role.drain" }, (actor) => ({
    ...harmTo(actor, [asWound(taken)], choices),
    closes: restsOnRolls ? counted : repliesApart(state),
    leadersHits: state.hits,
  }));
}
