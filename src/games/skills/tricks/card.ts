// The card of a Trick that was paid for with a Legend Die, and so succeeds with no roll (P13).
import type { CardKind } from "../../../core/cards/kinds.ts";
import type { CardView } from "../../../core/cards/view.ts";
import { textField } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import type { CardThread } from "../../../core/threads/thread.ts";
import { DECLARATION_BUTTONS, withDeclaration } from "../declarations/card.ts";
import { setupFields, taskFields, taskText } from "../rolls/facts.ts";
import { filedByTask } from "../rolls/fun-once.ts";
import { toldDeclaration, toldTask } from "../rolls/telling.ts";
import { AS_SETUP, withSetup } from "../setups/card.ts";

const trickFacts = () => ({
  trick: textField(),
  trickText: textField(),
  aspect: textField(),
  ...taskFields(),
  ...setupFields(),
});

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    trick: FactsOf<typeof trickFacts>;
  }
}

function trickView(thread: CardThread<"trick">): CardView {
  const { facts } = thread.root;
  return withSetup(thread, {
    what: t("Label.trick", { name: facts.trick }),
    task: taskText(facts),
    outcome: { word: t("Outcome.success"), tone: "good" },
    passages: withoutBlanks([facts.trickText && { text: facts.trickText }]),
    meaning: [t("Card.paidTrick")],
    page: "tricks",
  });
}

export const TRICK_CARD: CardKind<"trick"> = {
  ...AS_SETUP,
  game: "skills",
  schema: trickFacts,
  rolled: ({ trick }) => ({ what: trick, faces: [] }),
  filedUnder: (card) => filedByTask(card, card.facts),
  view: (thread) => withDeclaration(thread, trickView(thread)),
  tell(thread) {
    const { facts } = thread.root;
    const done = t("Told.paidTrick", { name: facts.name, trick: facts.trick });
    return { ...toldTask(facts, [done, toldDeclaration(thread)]), isNotable: true };
  },
  buttons: { ...AS_SETUP.buttons, ...DECLARATION_BUTTONS },
};
