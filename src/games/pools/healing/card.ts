// The card of a treatment or a rest: its roll, and what Apply does for the patient (C14). index.ts registers it.
import { someoneFields } from "../../../core/cards/card.ts";
import { button, type CardDraft, type CardView } from "../../../core/cards/view.ts";
import { booleanField, groupField, integerField, textField } from "../../../core/foundry/fields.ts";
import { counted, t, term } from "../../../core/foundry/language.ts";
import { apply } from "../../../core/ledger/apply.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { foresee } from "../../../core/ledger/receipts.ts";
import { add, slotOf, type Change, type Label } from "../../../core/ledger/rules/receipt.ts";
import { byId, isIn, withoutBlanks } from "../../../core/rules/common.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { isTooOld, receiptOn } from "../../../core/threads/verdicts.ts";
import { regaining } from "../magic/astral/shift.ts";
import type { ProcedureCard } from "../procedures/card.ts";
import { procedureFields, type PoolThread } from "../procedures/facts.ts";
import { leadersGlitch, rollsView } from "../procedures/view.ts";
import { isSmackdown } from "../rules/board.ts";
import {
  boxesIn,
  healed,
  healingChanges,
  MONITORS,
  monitorsToHeal,
  openTo,
  treatmentOf,
  treatmentProcedure,
  TREATMENTS,
  worthOf,
  type Method,
  type Monitor,
} from "../rules/healing.ts";
import { thresholdFor } from "../rules/test-procedure.ts";
import { forRunner, runnerOf, type Runner } from "../runner/model.ts";
import { levelOf, lift } from "../statuses/changes.ts";
import { HOURS_PER_DAY, timeChanges } from "./crash.ts";
import { asPatient, boxesText, withWaking } from "./patients.ts";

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

declare module "../../../core/ledger/consequence.ts" {
  interface ApplyChoices {
    /** The monitor that a treatment heals, or heals first. By default it is the one that helps more. */
    heal?: Monitor;
    /** Lets a treatment work on wounds that it has been tried on. */
    anyway?: boolean;
  }
}

export const methodLabel = (method: string): Label => ({ key: "term", term: `Treatment.${method}` });

export const treatmentFile = (patient: string, method: string): string => `treatment ${patient} ${method}`;

const hoursOf = (length: Method): number => (length === "day" ? HOURS_PER_DAY : 1);

/** What a rest does before any box is healed. A stim patch wears off during it, so its Stun can be slept off too. */
export const restChanges = (actor: Runner, length: Method): Change[] => [
  ...timeChanges(actor, hoursOf(length)).filter(
    (change) => change.kind !== "falls" || change.state === "dead",
  ),
  ...(levelOf(actor, "fatigued") ? [lift(actor, "fatigued")] : []),
  ...regaining(actor, hoursOf(length)),
];

/** Whether the patient has wounds that this method could heal, but has been tried on every one. */
export const isTreated = (method: Method, actor: Runner): boolean =>
  !boxesIn(openTo(method, asPatient(actor))) && boxesIn(openTo(method, asPatient(actor), true)) > 0;

export function healing(
  method: Method,
  netHits: number,
  actor: Runner,
  { heal, anyway }: ApplyChoices,
): Pick<Consequence, "changes" | "offers" | "hasSideEffects"> {
  const { isRest } = treatmentOf(method);
  const before = isRest ? restChanges(actor, method) : [];
  const patient = { ...asPatient(actor), tally: foresee(actor, before).after };
  if (!isRest && !boxesIn(openTo(method, patient, anyway))) return { changes: [] };
  const options = monitorsToHeal(method, netHits, patient, anyway);
  const wanted = heal && oneOf("heal", heal, MONITORS);
  const chosen = options.find((monitor) => monitor === wanted) ?? options[0] ?? "stun";
  const boxes = healed(method, netHits, patient, chosen, anyway);
  const inVain = isRest || boxesIn(boxes) ? [] : [add("inVain", 1)];
  return {
    changes: withWaking(actor, [...before, ...healingChanges(method, patient, boxes), ...inVain]),
    hasSideEffects: !isRest,
    offers: options.length > 1 ? [{ name: "heal", terms: "Counter", options: MONITORS, chosen }] : [],
  };
}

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
