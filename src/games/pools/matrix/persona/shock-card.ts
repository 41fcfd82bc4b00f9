// The card on which someone who was dumped out of virtual reality resists the shock (X10).
import { NOBODY, type Facts } from "../../../../core/cards/card.ts";
import { nameOn, type CardDraft, type CardView, type Row } from "../../../../core/cards/view.ts";
import { integerField, textField } from "../../../../core/foundry/fields.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import type { ApplyChoices, Consequence } from "../../../../core/ledger/consequence.ts";
import { appliedReceipts } from "../../../../core/ledger/outcomes.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import { slotOf, spend } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { damageText } from "../../combat/facts.ts";
import { harmTo, SURVIVAL_BUTTONS } from "../../combat/harm.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import { procedureFields, type PoolThread } from "../../procedures/facts.ts";
import { opponentsView } from "../../procedures/opponents.ts";
import type { Procedure } from "../../rules/procedure.ts";
import { repliesBehind } from "../../rules/thread.ts";
import { forRunner, runnerOf } from "../../runner/model.ts";
import { harmSteps, sufferedBy, type Suffered } from "../rules/harm.ts";

const shockFacts = () => ({
  ...procedureFields(),
  damage: integerField(),
  /** "stun" or "physical". */
  biofeedback: textField(),
  /** How long Edge is barred. */
  minutes: integerField(),
});

type ShockThread = PoolThread<"matrixShock", Suffered | null>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    matrixShock: FactsOf<typeof shockFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    matrixShock: ShockThread;
  }
}

export const SHOCK_LABEL = { key: "term", term: "Status.dumpshock" };
export const victimOf = ({ opponents }: Facts<"matrixShock">): { actor: string; name: string } =>
  opponents[0] ?? NOBODY;
/** What the card index knows such a card by. */
export const filingOf = (actor: string, kind: string): string => `shock ${actor} ${kind}`;

function shockProcedure(facts: Facts<"matrixShock">): Procedure<Suffered | null> {
  const dealt = { matrix: 0, feedback: facts.damage, biofeedback: facts.biofeedback, extraBoxes: 0 };
  return {
    steps: harmSteps(() => dealt),
    opponents: facts.opponents,
    threshold: null,
    outcome: (board) => sufferedBy(dealt, board, victimOf(facts).actor),
  };
}

/** False once the dump has been undone, or another card has dealt with it. */
function isOwed(facts: Facts<"matrixShock">): boolean {
  const actor = runnerOf(victimOf(facts));
  return !!actor && countOf(actor, `shock:${facts.biofeedback}`) > 0;
}

function shockView(thread: ShockThread, draft: CardDraft): CardView {
  const { facts } = thread.root;
  const stun = facts.biofeedback === "stun";
  const boxes = thread.state.outcome?.biofeedback.boxes;
  const head = { heading: nameOn(victimOf(facts)), what: t("Status.dumpshock"), page: "matrixDamage" };
  if (!isOwed(facts) && !appliedReceipts(thread).length)
    return { ...head, meaning: [t("Persona.shockGone")] };
  const row: Row = {
    name: t("Persona.shockDamage", { damage: damageText(facts.damage, stun) }),
    result: boxes === undefined ? "" : boxes ? damageText(boxes, stun) : t("Card.allSoaked"),
    tone: boxes === undefined ? "open" : boxes ? "bad" : "good",
  };
  return {
    ...opponentsView(thread, draft, () => row),
    ...head,
    meaning: withoutBlanks([
      t("Persona.shockMeans"),
      facts.minutes && counted("Persona.noEdge", facts.minutes),
    ]),
  };
}

function shockConsequences(
  { root: { id, facts }, state }: ShockThread,
  choices: ApplyChoices,
): Consequence[] {
  const { outcome } = state;
  if (!outcome || !isOwed(facts)) return [];
  return forRunner(victimOf(facts), slotOf(id, "apply"), SHOCK_LABEL, (actor) => {
    const harm = harmTo(actor, [outcome.biofeedback], choices);
    const changes = [...harm.changes, spend(`shock:${facts.biofeedback}`, 1)];
    return { ...harm, changes, closes: repliesBehind(state, actor.uuid), leadersHits: 0 };
  });
}

export const SHOCK_CARD: ProcedureCard<"matrixShock", Suffered | null> = {
  schema: shockFacts,
  procedure: shockProcedure,
  view: shockView,
  consequences: shockConsequences,
  buttons: SURVIVAL_BUTTONS,
  filedUnder: ({ facts }) => [filingOf(victimOf(facts).actor, facts.biofeedback)],
  isAnyones: true,
};
