// The command by which the GM awards Edge, from the desk, a sheet or a macro (S8).
import { chooseAward, type AwardOptions } from "../../../core/actors/award.ts";
import { requireGm } from "../../../core/actors/rights.ts";
import { postNotice } from "../../../core/cards/notices.ts";
import { userText } from "../../../core/forms/arguments.ts";
import type { Posted, Several } from "../../../core/forms/choose.ts";
import { optionsOf } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import type { Change } from "../../../core/ledger/rules/receipt.ts";
import { oneOf, wholeNumber } from "../../../core/rules/input.ts";
import { MOST_EDGE } from "../rules/edge.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { doerOf } from "../vehicles/ties.ts";

const AWARD_REASONS = ["play", "social"] as const;

/** Only a GM awards Edge, and nobody can ask for it (S8). */
function giveEdge(
  actors: readonly Runner[],
  amount: number,
  reason: string,
  note: string,
): Promise<ChatMessage | null> {
  requireGm();
  const changes: Change[] = [{ kind: "gainEdge", by: wholeNumber("amount", amount, 1, MOST_EDGE) }];
  const label = { key: "edgeAward", term: `Award.${oneOf("reason", reason, AWARD_REASONS)}` };
  return postNotice(actors, { label, note: userText("note", note), does: () => ({ changes }) });
}

/** Asks who gets how much Edge, and whether for good play or for leverage in a social scene. */
export async function awardEdge(who?: Several, options: AwardOptions = {}): Posted {
  const award = {
    game: "pools",
    title: t("Button.awardEdge"),
    page: "edge",
    most: MOST_EDGE,
    reasons: optionsOf("Award", AWARD_REASONS),
  };
  const chosen = await chooseAward(award, who, options);
  return (
    chosen &&
    giveEdge(
      [...new Set(chosen.actors.map((one) => doerOf(ownedRunner(one))))],
      chosen.amount,
      chosen.reason,
      chosen.note,
    )
  );
}
