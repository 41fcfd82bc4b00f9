// The card of a Twist that a player takes by choice, for a Flaw or for the Goal. It earns a Legend Die (P14, P15).
import { cardAt } from "../../../core/cards/card.ts";
import type { CardKind } from "../../../core/cards/kinds.ts";
import type { CardDraft, CardView } from "../../../core/cards/view.ts";
import { textField } from "../../../core/foundry/fields.ts";
import { t, term, worded } from "../../../core/foundry/language.ts";
import { slotOf } from "../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { narrationOf } from "../../../core/story/narration.ts";
import { asSentence } from "../../../core/story/told.ts";
import { asPhrase } from "../../../core/story/told.ts";
import type { CardThread } from "../../../core/threads/thread.ts";
import { forCharacter } from "../character/model.ts";
import { earnedLegendDie } from "../rolls/consequences.ts";
import { setupFields, taskFields, taskText } from "../rolls/facts.ts";
import { filedByTask } from "../rolls/fun-once.ts";
import { toldTask } from "../rolls/telling.ts";
import { AS_SETUP, withSetup } from "../setups/card.ts";
import { TWIST_BUTTONS, twistOpenings } from "../twists/card.ts";
import { twistLabel } from "./post.ts";

/** `use` is "instead" (of a roll), "unasked" or "goal". */
const flawFacts = () => ({ flaw: textField(), use: textField(), ...taskFields(), ...setupFields() });

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    flaw: FactsOf<typeof flawFacts>;
  }
}

function flawView(thread: CardThread<"flaw">, draft: CardDraft): CardView {
  const { root } = thread;
  const { use } = root.facts;
  // One that answers a request stands for that roll, so its ideas fit the roll.
  const asked = cardAt(root.facts.link.to);
  const roll = asked?.type === "request" ? asked.facts : { category: "", longShot: false };
  return withSetup(thread, {
    openings: twistOpenings(root.id, roll, draft),
    what: worded(twistLabel(root.facts)),
    task: taskText(root.facts),
    outcome: { word: t("Outcome.twist"), tone: "bad" },
    meaning: withoutBlanks([
      asSentence(term("FlawUse", use)),
      !narrationOf(thread).length && t("Means.twist"),
    ]),
    page: use === "goal" ? "goal" : "flaws",
  });
}

export const FLAW_CARD: CardKind<"flaw"> = {
  ...AS_SETUP,
  game: "skills",
  schema: flawFacts,
  filedUnder: (card) => filedByTask(card, card.facts),
  consequences: ({ root: { id, facts } }) =>
    forCharacter(facts, slotOf(id, "apply"), twistLabel(facts), (actor) => ({
      changes: earnedLegendDie(actor),
    })),
  view: flawView,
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
