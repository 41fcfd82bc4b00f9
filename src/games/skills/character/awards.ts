// The command by which the GM awards Legend Dice, from the desk or a macro (P12).
import { chooseAward, type AwardOptions } from "../../../core/actors/award.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { requireGm } from "../../../core/actors/rights.ts";
import { postNotice } from "../../../core/cards/notices.ts";
import { userText } from "../../../core/forms/arguments.ts";
import type { Posted, Several } from "../../../core/forms/choose.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { add } from "../../../core/ledger/rules/receipt.ts";
import { wholeNumber } from "../../../core/rules/input.ts";
import { MOST_LEGEND_DICE } from "../rules/roll.ts";
import { ownedCharacter, type Character } from "./model.ts";

function awardLegendDice(
  actors: readonly Character[],
  amount: number,
  reason: string,
): Promise<ChatMessage | null> {
  requireGm();
  const npc = actors.find((actor) => !actor.system.isLegend);
  if (npc) throw new Refusal("noLegend", { name: nameOf(npc) });
  const changes = [add("legendDice", wholeNumber("amount", amount, 1, MOST_LEGEND_DICE))];
  return postNotice(actors, {
    label: { key: "award" },
    note: userText("reason", reason),
    does: () => ({ changes }),
  });
}

export async function awardLegendDie(who?: Several, options: AwardOptions = {}): Posted {
  const chosen = await chooseAward(
    { game: "skills", title: t("Button.awardLegendDie"), page: "legendDice", most: MOST_LEGEND_DICE },
    who,
    options,
  );
  return chosen && awardLegendDice(chosen.actors.map(ownedCharacter), chosen.amount, chosen.note);
}
