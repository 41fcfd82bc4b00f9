// One runner pays another. The payer's part is a cost, and the other's a consequence, so each writes only their own.
import { someoneFields, type Facts } from "../../../../core/cards/card.ts";
import type { CardKind } from "../../../../core/cards/kinds.ts";
import { groupField, integerField, textField } from "../../../../core/foundry/fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import { add, type Label } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { asSentence } from "../../../../core/story/told.ts";
import { MOST_NUYEN } from "../rules/standing.ts";
import { nuyenText } from "./counters.ts";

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

/** A line of the accounts. `about` are the other side's name and a note, either of which may be blank. */
export function moneyLabel(way: "paid" | "received", ...about: string[]): Label {
  const name = withoutBlanks(about).join(", ");
  return name ? { key: way, name } : { key: way === "paid" ? "payment" : "income" };
}

const told = ({ to, amount }: Facts<"payment">, name: string): string =>
  t("Money.told", { name, other: to.name, sum: nuyenText(amount) });

export const PAYMENT_CARD: CardKind<"payment"> = {
  schema: paymentFacts,
  game: "pools",
  parties: ({ to }) => [to],
  view: ({ root: { facts } }) => ({
    what: t("Label.payment"),
    meaning: withoutBlanks([told(facts, facts.name), asSentence(facts.note)]),
  }),
  consequences: ({ root: { facts } }) => [
    {
      to: facts.to,
      label: moneyLabel("received", facts.name, facts.note),
      changes: [add("nuyen", facts.amount)],
    },
  ],
};
