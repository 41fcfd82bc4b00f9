// The card of a treatment or a rest: its roll, and what Apply does for the patient (C14). index.ts registers it.
import { someoneFields } from "../../../core/cards/card.ts";
import { button, type CardDraft, type CardView } from "../../../core/cards/view.ts";
import { booleanField, groupField, integerField, textField } from "../../../core/foundry/fields.ts";
import { counted, t, term } from "../../../core/foundry/language.ts";
import { apply } from "../../../core/ledger/apply.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { slotOf, type Label } from "../../../core/ledger/rules/receipt.ts";
import { byId, isIn, withoutBlanks } from "../../../core/rules/common.ts";
import { isTooOld, receiptOn } from "../../../core/threads/verdicts.ts";
import type { ProcedureCard } from "../procedures/card.ts";
import { procedureFields, type PoolThread } from "../procedures/facts.ts";
import { leadersGlitch, rollsView } from "../procedures/view.ts";
import { isSmackdown } from "../rules/board.ts";
import {
  MONITORS,
  treatmentOf,
  treatmentProcedure,
  TREATMENTS,
  worthOf,
  type Method,
} from "../rules/healing.ts";
import { thresholdFor } from "../rules/test-procedure.ts";
import { forRunner, runnerOf } from "../runner/model.ts";
import { boxesText } from "./patients.ts";
import { healing, isTreated } from "./wounds.ts";

const treatmentFacts = () => ({
  ...procedureFields(),
  method: textField(),
  patient: groupField(someoneFields()),
  threshold: integerField(),
  /** It was allowed on wounds that this method had been tried on. */
  anyway: booleanField(),
});

type TreatmentThread = PoolThread<"treatment", number>;

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    treatment: FactsOf<typeof treatmentFacts>;
  }
}

declare module "../../../core/threads/thread.ts" {
  interface Threads {
    treatment: TreatmentThread;
  }
}

export const methodLabel = (method: string): Label => ({ key: "term", term: `Treatment.${method}` });

export const treatmentFile = (patient: string, method: string): string => `treatment ${patient} ${method}`;

function consequences(
  { root, state, counted: closes }: TreatmentThread,
  choices: ApplyChoices,
): Consequence[] {
  const { method, patient } = root.facts;
  if (!isIn(TREATMENTS, method)) return [];
  const anyway = root.facts.anyway || choices.anyway === true;
  return forRunner(patient, slotOf(root.id, "apply"), methodLabel(method), (actor) => ({
    ...healing(method, state.outcome, actor, { ...choices, anyway }),
    closes,
  }));
}

/** "Worth 3 Stun or 1 Physical.", or "" if it heals nothing. */
function worthText(method: Method, netHits: number): string {
  const each = boxesText(byId(MONITORS, (monitor) => worthOf(method, monitor, netHits)));
  const list = new Intl.ListFormat(game.i18n.lang, { type: "disjunction" }).format(each);
  const isMixed = treatmentOf(method).isMixed && netHits > 1;
  return list && t(isMixed ? "Healing.worthMixed" : "Healing.worth", { boxes: list });
}

function view(thread: TreatmentThread, draft: CardDraft): CardView {
  const { root, state } = thread;
  const { actor, method, patient, anyway, roll } = root.facts;
  const name = term("Treatment", method);
  const card = {
    ...rollsView(thread, draft),
    page: isIn(TREATMENTS, method) && treatmentOf(method).isRest ? "rest" : "healing",
  };
  const what = patient.actor === actor ? name : `${name} → ${patient.name}`;
  if (!isIn(TREATMENTS, method)) return { ...card, what };

  const { isRest } = treatmentOf(method);
  const worth = worthText(method, state.outcome);
  const glitch = leadersGlitch(thread);
  const now = runnerOf(patient);
  const isOpen =
    !thread.voided &&
    !isTooOld(root, patient.actor) &&
    !receiptOn(root, patient.actor, slotOf(root.id, "apply"));
  const isBarred = isOpen && !anyway && now && isTreated(method, now);
  const hits =
    isRest || state.outcome < 0 ? counted("Card.hits", state.hits) : counted("Card.netHits", state.outcome);
  return {
    ...card,
    what,
    outcome: {
      word: t(worth ? "Outcome.success" : "Healing.noEffect"),
      sub: withoutBlanks([hits, glitch.word]).join(" · "),
      tone: worth ? (glitch.word ? "mixed" : "good") : "bad",
    },
    meaning: withoutBlanks([
      !isRest &&
        !isSmackdown(state.lead) &&
        t("Card.threshold", { hits: state.hits, threshold: thresholdFor(root.facts.threshold, roll) ?? 0 }),
      worth,
      glitch.means,
      anyway && t("Healing.overruled"),
      isBarred && t("Refusal.treated", { name: patient.name, method: name }),
      isOpen && !now && t("Healing.gone", { name: patient.name }),
    ]),
    buttons: withoutBlanks([...card.buttons, isBarred && worth && game.user.isGM && button("applyAnyway")]),
  };
}

export const TREATMENT_CARD: ProcedureCard<"treatment", number> = {
  schema: treatmentFacts,
  procedure: treatmentProcedure,
  parties: ({ patient }) => [patient],
  filedUnder: ({ facts }) => [treatmentFile(facts.patient.actor, facts.method)],
  view,
  consequences,
  buttons: { applyAnyway: ({ message, draft }) => apply(message, { ...draft.choices, anyway: true }) },
};
