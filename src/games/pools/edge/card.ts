// The card of a boost: a reply that changes a roll, or with no thread a boost apart from any test.
import { facesField, someoneFields } from "../../../core/cards/card.ts";
import type { CardKind } from "../../../core/cards/kinds.ts";
import { plainDice } from "../../../core/dice/faces.ts";
import { groupField, integerField, listField, textField } from "../../../core/foundry/fields.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { aimedBoostConsequences } from "./spends.ts";

const boostFacts = () => ({
  boost: textField(),
  /** The message whose roll it changes, the dice that it picks there, and their new faces. */
  target: textField(),
  picked: listField(integerField()),
  faces: facesField(),
  recipient: groupField(someoneFields()),
  note: textField(),
});

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    boost: FactsOf<typeof boostFacts>;
  }
}

export const BOOST_CARD: CardKind<"boost"> = {
  game: "pools",
  schema: boostFacts,
  parties: ({ recipient }) => [recipient],
  rolled: ({ boost, faces }) => ({ what: term("Boost", boost), faces }),
  caption: ({ boost }) => term("Boost", boost),
  row: ({ faces }) => ({ dice: plainDice(faces) }),
  consequences: ({ root }) => {
    const { actor, name, recipient, boost } = root.facts;
    return aimedBoostConsequences(root, { id: root.id, actor, name }, recipient, boost);
  },
  view({ root: { facts } }) {
    const what = withoutBlanks([t("Button.spendEdge"), facts.recipient.actor && facts.recipient.name]).join(
      " → ",
    );
    return { what, meaning: withoutBlanks([term("Boost", facts.boost), facts.note]), page: "boosts" };
  },
};
