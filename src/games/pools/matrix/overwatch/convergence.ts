// The card that comes when an Overwatch Score reaches 40 (X6). It holds only while the score does, so going back a round
// or taking an action back makes it lapse.
import { actsFor, someone } from "../../../../core/actors/rights.ts";
import { cardAt, type Card } from "../../../../core/cards/card.ts";
import type { CardKind } from "../../../../core/cards/kinds.ts";
import { t } from "../../../../core/foundry/language.ts";
import { derivedId } from "../../../../core/ledger/plans.ts";
import { slotOf } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { post } from "../../../../core/threads/post.ts";
import { isTooOld, receiptAt, receiptOn } from "../../../../core/threads/verdicts.ts";
import { forRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { matrixHarm } from "../persona/harm.ts";
import { cardsIn, converges, OVERWATCH } from "../rules/overwatch.ts";
import { resetChanges } from "./books.ts";
import { overwatchOf } from "./score.ts";

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    convergence: object;
  }
}

const LABEL = { key: "term", term: "Overwatch.convergence" };
const applySlot = (id: string): string => slotOf(id, "apply");

/** The id of the card that is due, or null. It follows from the actions behind it, so two seats choose the same one. */
function dueId(actor: Runner): string | null {
  if (!converges(overwatchOf(actor))) return null;
  const isSpent = (id: string): boolean => {
    const card = cardAt(id);
    return card ? isApplied(card) || isTooOld(card, actor.uuid) : !!receiptAt(actor.uuid, applySlot(id));
  };
  let id = derivedId([actor.uuid, ...cardsIn(actor.system.folded.tally).sort()].join());
  while (isSpent(id)) id = derivedId(id);
  return id;
}

const isApplied = (card: Card): boolean => !!receiptOn(card, card.facts.actor, applySlot(card.id));

function isDue({ id, facts }: Card): boolean {
  const actor = runnerOf(facts);
  return !!actor && dueId(actor) === id;
}

/** A hacker of the GM's converges in private. */
export async function convergeIfDue(actor: Runner | null): Promise<void> {
  const id = actor && dueId(actor);
  if (!id || game.messages.has(id)) return;
  const posting = { id, by: someone(actor), label: LABEL, facts: {}, sound: CONFIG.sounds.notification };
  await post(
    { ...posting, type: "convergence" },
    addressFor(actor.hasPlayerOwner ? "public" : "gm", actor.uuid),
  );
}

export const CONVERGENCE_CARD: CardKind<"convergence"> = {
  game: "pools",
  schema: () => ({}),
  view({ root }) {
    const stands = isApplied(root) || isDue(root);
    const { name, actor } = root.facts;
    return {
      what: t("Counter.overwatch"),
      outcome: { word: t(stands ? LABEL.term : "Overwatch.averted"), tone: stands ? "bad" : "open" },
      meaning: withoutBlanks([
        t(stands ? "Overwatch.converges" : "Overwatch.lapsed", { name, most: OVERWATCH.convergence }),
        stands && t("Overwatch.located", { name }),
        isDue(root) && actsFor(actor) && t("Overwatch.waits"),
      ]),
      page: "overwatch",
    };
  },
  consequences: ({ root }, choices) =>
    isDue(root)
      ? forRunner(root.facts, applySlot(root.id), LABEL, (actor) => {
          const harm = matrixHarm(actor, { bricks: true }, choices);
          // With its device switched off since, only the books are left to clear.
          return actor.system.persona ? harm : { changes: resetChanges(actor) };
        })
      : [],
};
