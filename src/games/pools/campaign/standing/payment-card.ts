// One runner pays another. The payer's part is a cost, and the other's a consequence, so each writes only their own.
import { someoneFields, type Card } from "../../../../core/cards/card.ts";
import type { CardKind } from "../../../../core/cards/kinds.ts";
import { actorAt } from "../../../../core/foundry/documents.ts";
import { groupField, integerField, textField } from "../../../../core/foundry/fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { asSentence } from "../../../../core/story/told.ts";
import { isTooOld } from "../../../../core/threads/verdicts.ts";
import { nuyenText } from "../nuyen.ts";
import { accepting } from "../rules/payments.ts";
import { MOST_NUYEN } from "../rules/standing.ts";
import { moneyLabel, waitingFrom } from "./waiting-payments.ts";

const paymentFacts = () => ({
  to: groupField(someoneFields()),
  amount: integerField(0, 0, MOST_NUYEN),
  note: textField(),
});

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    payment: FactsOf<typeof paymentFacts>;
  }
}

/** Too much has happened for Apply, and the payment has not arrived. */
const isLeftWaiting = (root: Card<"payment">): boolean =>
  [root.facts, root.facts.to].some(({ actor }) => isTooOld(root, actor)) &&
  waitingFrom(actorAt(root.facts.actor)).some(({ id }) => id === root.id);

export const PAYMENT_CARD: CardKind<"payment"> = {
  schema: paymentFacts,
  game: "pools",
  parties: ({ to }) => [to],
  view: ({ root, root: { facts } }) => ({
    what: t("Label.payment"),
    meaning: withoutBlanks([
      t("Money.told", { name: facts.name, other: facts.to.name, sum: nuyenText(facts.amount) }),
      asSentence(facts.note),
      isLeftWaiting(root) && t("Money.onSheet", { name: facts.to.name }),
    ]),
  }),
  consequences: ({ root: { id, facts } }) => [
    {
      to: facts.to,
      label: moneyLabel("received", facts.name, facts.note),
      changes: accepting(id, facts.amount),
    },
  ],
};
