// The summary that is posted as a game session ends: what each member of the party gained in it.
import { someoneFields, type Card } from "../../core/cards/card.ts";
import type { CardKind } from "../../core/cards/kinds.ts";
import { button, type CardView } from "../../core/cards/view.ts";
import { savedId } from "../../core/foundry/documents.ts";
import { booleanField, groupField, integerField, listField, textField } from "../../core/foundry/fields.ts";
import { t } from "../../core/foundry/language.ts";
import { gainText } from "../../core/ledger/describe.ts";
import { mayRead } from "../../core/threads/audience.ts";
import { hasChronicle, openChronicle } from "../chronicle/journal.ts";
import { isReopened, lastSummaryId, reopenSession, SESSION_END } from "./ending.ts";

const gainField = () =>
  groupField({
    what: textField(),
    count: integerField(0, 0, Number.MAX_SAFE_INTEGER),
    secret: booleanField(),
    audience: listField(textField()),
  });
const sessionFacts = () => ({
  about: listField(groupField({ ...someoneFields(), gains: listField(gainField()) })),
});

declare module "../../core/cards/card.ts" {
  interface CardFacts {
    session: FactsOf<typeof sessionFacts>;
  }
}

function sessionCard(root: Card<"session">): CardView {
  const rows = root.facts.about.map(({ name, gains }) => {
    const notes = gains.filter(({ secret, audience }) => mayRead(secret ? audience : null)).map(gainText);
    return { name, notes: notes.length ? notes : [t("Card.nothingNew")] };
  });
  const reopened = isReopened(root);
  return {
    what: t("Label.sessionEnd"),
    outcome: {
      word: t("Card.session", { number: root.facts.session }),
      sub: reopened ? t("Card.undone") : "",
      tone: "open",
    },
    rows: reopened ? [] : rows,
    buttons:
      !reopened && hasChronicle(root.id)
        ? [button("chronicle", {}, { label: t("Chronicle.read"), main: true })]
        : [],
  };
}

export const SESSION_CARD: CardKind<"session"> = {
  schema: sessionFacts,
  parties: ({ about }) => about,
  view: ({ root }) => sessionCard(root),
  tell: () => null,
  buttons: { chronicle: ({ message }) => openChronicle(savedId(message)) },
  forEveryone: { label: SESSION_END.key, mayUndo: (id) => id === lastSummaryId(), undo: reopenSession },
};
