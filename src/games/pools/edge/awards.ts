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
import { ownedRunner } from "../runner/model.ts";
import { doerOf } from "../vehicles/ties.ts";

const AWARD_REASONS = ["play", "social"] as const;

/** Asks who gets how much Edge, and why. Only a GM awards it, and nobody can ask for it (S8). */
export async function awardEdge(who?: Several, options: AwardOptions = {}): Posted {
  const award = {
    game: "pools",
    title: t("Button.awardEdge"),
    page: "edge",
    most: MOST_EDGE,
    reasons: optionsOf("Award", AWARD_REASONS),
  };
  const chosen = await chooseAward(award, who, options);
  if (!chosen) return null;
  const actors = [...new Set(chosen.actors.map((one) => doerOf(ownedRunner(one))))];
  requireGm();
  const changes: Change[] = [{ kind: "gainEdge", by: wholeNumber("amount", chosen.amount, 1, MOST_EDGE) }];
  const label = { key: "edgeAward", term: `Award.${oneOf("reason", chosen.reason, AWARD_REASONS)}` };
  return postNotice(actors, { label, note: userText("note", chosen.note), does: () => ({ changes }) });
}
