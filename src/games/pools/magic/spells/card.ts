// The card of a spell: what it does to each subject, and its caster's Drain (M2 to M7).
import { button, nameOn, type CardDraft, type CardView, type Row } from "../../../../core/cards/view.ts";
import { counted, listed, t, term } from "../../../../core/foundry/language.ts";
import { slotOf } from "../../../../core/ledger/rules/receipt.ts";
import { certain, withoutBlanks } from "../../../../core/rules/common.ts";
import { threadOfKind } from "../../../../core/threads/lookup.ts";
import { receiptOn } from "../../../../core/threads/verdicts.ts";
import { SURVIVAL_BUTTONS } from "../../combat/harm.ts";
import { harmOutcome, harmRow, type Blow } from "../../combat/harm-view.ts";
import { isTreated } from "../../healing/wounds.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import { opponentsView } from "../../procedures/opponents.ts";
import { leadersGlitch, waitingLines } from "../../procedures/view.ts";
import type { Harm } from "../../rules/attack-procedure.ts";
import { isSmackdown } from "../../rules/board.ts";
import { thresholdFor } from "../../rules/test-procedure.ts";
import { runnerOf } from "../../runner/model.ts";
import { drainRow } from "../../drain/card.ts";
import { answerIn } from "../../rules/answer.ts";
import { spellProcedure, type SpellOutcome } from "../rules/spell-procedure.ts";
import { isAttack, isSustained, thresholdOfSpell } from "../rules/spells.ts";
import { giftsText } from "../../sustaining/words.ts";
import { spellConsequences } from "./consequences.ts";
import { spellFacts, type SpellThread } from "./facts.ts";
import { unseenCard, unseenIn } from "./unseen.ts";
import { attackText } from "./words.ts";

function blowOf({ root: { facts } }: SpellThread, subject?: string): Blow {
  const { rating, damage, spell } = facts;
  const isObject = answerIn(facts) !== undefined || facts.answers.some(({ actor }) => actor === subject);
  return {
    rating,
    damage,
    stun: spell.stun,
    isUnsoaked: spell.test === "direct" || isObject,
    isUnrated: isObject,
  };
}

/** Another healer's spell was applied first, and has used up the one try at these wounds (C14). */
function isTooLate(root: SpellThread["root"], actor: string): boolean {
  const patient = root.facts.spell.heals && !root.facts.anyway && runnerOf({ actor });
  return !!patient && isTreated("heal", patient) && !receiptOn(root, actor, slotOf(root.id, "apply"));
}

/** How a spell that is no attack stands with one subject. */
function subjectRow({ root, state, gone }: SpellThread, harm: Harm, index: number): Row {
  const { opponent, netHits, hits } = harm;
  const { spell, thresholds, roll } = root.facts;
  const name = nameOn(opponent);
  if (netHits === null)
    return {
      name,
      result: t(gone.includes(opponent.actor) ? "Card.deleted" : "Drain.toResist"),
      tone: "open",
    };
  const asked = thresholdOfSpell(spell, thresholds[index]);
  const threshold = opponent.actor && !isSmackdown(state.lead) && thresholdFor(asked, roll);
  return {
    name,
    result: netHits ? counted("Card.netHits", netHits) : t("Healing.noEffect"),
    tone: netHits ? "good" : "bad",
    notes: withoutBlanks([
      netHits && giftsText(spell, netHits).join(" · "),
      isTooLate(root, opponent.actor) && t("Refusal.treated", { name, method: t("Treatment.heal") }),
    ]),
    workings: withoutBlanks([threshold && t("Card.threshold", { hits, threshold })]),
  };
}

function effectOutcome(thread: SpellThread): CardView["outcome"] {
  const { harms, netHits } = thread.state.outcome;
  const { word: glitch } = leadersGlitch(thread);
  const isOpen = harms.some((harm) => harm.netHits === null && !thread.gone.includes(harm.opponent.actor));
  if (isOpen) return { word: counted("Card.hits", thread.state.hits), sub: glitch, tone: "open" };
  return {
    word: t(netHits ? "Outcome.success" : "Healing.noEffect"),
    sub: withoutBlanks([!harms.length && netHits && counted("Card.netHits", netHits), glitch]).join(" · "),
    tone: netHits ? (glitch ? "mixed" : "good") : "bad",
  };
}

function spellView(thread: SpellThread, draft: CardDraft): CardView {
  const { spell, amp, radius, carried } = thread.root.facts;
  const { outcome } = thread.state;
  const { harms, netHits } = outcome;
  const attacks = isAttack(spell);
  const unseen = unseenIn(thread).map(({ name }) => name);
  const { rows, buttons } = opponentsView(
    thread,
    draft,
    (_subject, index) => {
      const harm = certain(harms[index], "a subject's part");
      return attacks
        ? harmRow(thread, blowOf(thread, harm.opponent.actor), harm)
        : subjectRow(thread, harm, index);
    },
    carried === null ? { drain: drainRow(thread, outcome) } : {},
  );
  const alone = attacks ? attackText(thread.root.facts) : netHits && giftsText(spell, netHits).join(" · ");
  return {
    rows,
    buttons: withoutBlanks([
      ...buttons,
      unseen.length && button("unseen", {}, { label: t("Button.unseen", { names: listed(unseen) }) }),
    ]),
    what: withoutBlanks([
      spell.name,
      amp && `${t("Field.amp")} ${amp}`,
      radius && t("Spells.radius", { metres: radius }),
      attacks && spell.element && term("Element", spell.element),
    ]).join(" · "),
    outcome: attacks
      ? harmOutcome(thread, blowOf(thread), harms, carried ?? undefined)
      : effectOutcome(thread),
    meaning: withoutBlanks([
      !harms.length && alone,
      !attacks && netHits && spell.means,
      isSustained(spell) && thread.awaits.length && t("Sustaining.waits"),
      leadersGlitch(thread).means,
      // Each row says what it waits for.
      ...waitingLines({ ...thread, awaits: [] }),
    ]),
    page: attacks ? "combatSpells" : "spells",
  };
}

export const SPELL_CARD: ProcedureCard<"spell", SpellOutcome> = {
  schema: spellFacts,
  procedure: spellProcedure,
  apart: ["drain"],
  consequences: spellConsequences,
  view: spellView,
  followUps: { spell: { byEachActor: true } },
  sequel: unseenCard,
  buttons: {
    ...SURVIVAL_BUTTONS,
    unseen: ({ message }) => unseenCard(threadOfKind(message, "spell")),
  },
};
