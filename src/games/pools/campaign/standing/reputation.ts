// The command by which a GM moves Reputation, for a deed that has become known (K6).
import { nameOf } from "../../../../core/actors/model.ts";
import { requireGm } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { userText } from "../../../../core/forms/arguments.ts";
import {
  askUnlessSkipped,
  withDefaults,
  type Asking,
  type Posted,
  type Several,
} from "../../../../core/forms/choose.ts";
import { field } from "../../../../core/forms/common-fields.ts";
import type { Question } from "../../../../core/forms/question.ts";
import { signed, t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import { add } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { wholeNumber } from "../../../../core/rules/input.ts";
import { ownedRunner } from "../../runner/model.ts";
import { REPUTATION } from "../rules/reputation.ts";
import { teamField, teamFor } from "../team.ts";
import { reputationMeans, reputationText } from "./sway.ts";

export async function changeReputation(
  who?: Several,
  options: Asking & { amount?: number; note?: string } = {},
): Posted {
  requireGm();
  const { offered, ticked } = teamFor(who);
  const steps = Array.from({ length: 2 * REPUTATION.deed + 1 }, (_, index) => index - REPUTATION.deed);
  const values = { ...withDefaults({ amount: 1, note: "" }, options), actors: ticked };
  const question: Question<typeof values> = {
    title: t("Reputation.change"),
    game: "pools",
    page: "reputation",
    confirm: () => t("Reputation.change"),
    fields: () => [
      teamField("actors", [...new Set([...offered, ...teamFor(null).offered])]),
      field("radios", "amount", {
        label: t("Reputation.by"),
        segmented: true,
        options: withoutBlanks(steps).map((by) => ({ value: String(by), label: signed(by) })),
      }),
      field("text", "note", { label: t("Money.note") }),
    ],
    preview: ({ actors, amount }) => ({
      lists: actors.map(ownedRunner).map((actor) => {
        const before = countOf(actor, "reputation");
        const moves = `${reputationText(before)} → ${reputationText(before + amount)}`;
        return { title: nameOf(actor), items: withoutBlanks([moves, reputationMeans(before + amount)]) };
      }),
    }),
    check({ actors, amount, note }) {
      userText("note", note);
      if (!wholeNumber("amount", amount, -REPUTATION.deed, REPUTATION.deed)) throw new Refusal("noDeed");
      if (!actors.length) throw new Refusal("nobody");
    },
  };
  const chosen = await askUnlessSkipped(question, values, options);
  if (!chosen) return null;
  const name = chosen.note.trim();
  return postNotice(chosen.actors.map(ownedRunner), {
    label: name ? { key: "reputation", name } : { key: "term", term: "Counter.reputation" },
    does: () => ({ changes: [add("reputation", chosen.amount)] }),
  });
}
