// The card of a Twist that a player takes by choice, for a Flaw or for the Goal. It earns a Legend Die (P14, P15).
import { cardAt, type Card } from "../../../core/cards/card.ts";
import type { CardKind } from "../../../core/cards/kinds.ts";
import type { CardDraft, CardView } from "../../../core/cards/view.ts";
import { textField } from "../../../core/foundry/fields.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { slotOf } from "../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { narrationOf } from "../../../core/story/narration.ts";
import { asPhrase } from "../../../core/story/told.ts";
import type { CardThread } from "../../../core/threads/thread.ts";
import { forCharacter } from "../character/model.ts";
import { earnedLegendDie } from "../rolls/consequences.ts";
import { setupFields, taskFields, taskText } from "../rolls/facts.ts";
import { filedByTask } from "../rolls/fun-once.ts";
import { toldTask } from "../rolls/telling.ts";
import { AS_SETUP, withSetup } from "../setups/card.ts";
import { TWIST_BUTTONS, twistOpenings } from "../twists/card.ts";

/** `use` is "instead" (of a roll), "unasked" or "goal". */
const flawFacts = () => ({ flaw: textField(), use: textField(), ...taskFields(), ...setupFields() });

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    flaw: FactsOf<typeof flawFacts>;
  }
}

function flawView(thread: CardThread, root: Card<"flaw">, draft: CardDraft): CardView {
  const { flaw, use } = root.facts;
  // One that answers a request stands for that roll, so its ideas fit the roll.
  const asked = cardAt(root.facts.link.to);
  const roll = asked?.type === "request" ? asked.facts : { category: "", longShot: false };
  return withSetup(thread, root, {
    openings: twistOpenings(root.id, roll, draft),
    what: t(use === "goal" ? "Label.goal" : "Label.flaw", { name: flaw }),
    task: taskText(root.facts),
    outcome: { word: t("Outcome.twist"), tone: "bad" },
    meaning: withoutBlanks([term("FlawUse", use), !narrationOf(thread).length && t("Means.twist")]),
    page: use === "goal" ? "goal" : "flaws",
  });
}

export const FLAW_CARD: CardKind<"flaw"> = {
  ...AS_SETUP,
  game: "skills",
  schema: flawFacts,
  filedUnder: (card) => filedByTask(card, card.facts),
  consequences({ root: { id, facts } }) {
    const label = { key: facts.use === "goal" ? "goal" : "flaw", name: facts.flaw };
    return forCharacter(facts, slotOf(id, "apply"), label, (actor) => ({ changes: earnedLegendDie(actor) }));
  },
  view: (thread, draft) => flawView(thread, thread.root, draft),
  tell: ({ root: { facts } }) => ({
    ...toldTask(facts, [
      t(facts.use === "goal" ? "Told.keptToGoal" : "Told.flaw", {
        name: facts.name,
        flaw: asPhrase(facts.flaw),
      }),
    ]),
    isNotable: true,
  }),
  buttons: { ...AS_SETUP.buttons, ...TWIST_BUTTONS },
};
