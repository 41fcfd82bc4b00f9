// The card of an attack: who was hit, and the arithmetic of the damage (S13). index.ts registers it.
import { nameOn, type CardDraft, type CardView } from "../../../core/cards/view.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { certain, withoutBlanks } from "../../../core/rules/common.ts";
import type { ProcedureCard } from "../procedures/card.ts";
import { opponentsView } from "../procedures/opponents.ts";
import { leadersGlitch, waitingLines } from "../procedures/view.ts";
import { attackProcedure, type Harm } from "../rules/attack-procedure.ts";
import { attackConsequences } from "./consequences.ts";
import { attackFacts, damageText, type AttackThread } from "./facts.ts";
import { harmOutcome, harmRow } from "./harm-view.ts";
import { SURVIVAL_BUTTONS } from "./harm.ts";

function attackView(thread: AttackThread, draft: CardDraft): CardView {
  const { root } = thread;
  const { weapon, range, firingMode, damage, stun, rating, element, tactics } = root.facts;
  const all = thread.state.outcome;
  return {
    ...opponentsView(thread, draft, (_target, index) =>
      harmRow(thread, root.facts, certain(all[index], "a target's harm")),
    ),
    what: withoutBlanks([
      weapon,
      root.facts.driver.actor && t("Vehicle.drivenBy", { name: nameOn(root.facts.driver) }),
      term("Range", range),
      firingMode !== "single" && term("FiringMode", firingMode),
      element && term("Element", element),
      ...tactics.map((key) => t(key)),
    ]).join(" · "),
    outcome: harmOutcome(thread, root.facts, all),
    meaning: withoutBlanks([
      !all.length && t("Card.noTarget", { rating, damage: damageText(damage, stun) }),
      leadersGlitch(thread).means,
      // Each target's row says what it waits for.
      ...waitingLines({ ...thread, awaits: all.length ? [] : thread.awaits }),
    ]),
    page: "attacks",
  };
}

export const ATTACK_CARD: ProcedureCard<"attack", Harm[]> = {
  schema: attackFacts,
  procedure: attackProcedure,
  parties: ({ driver }) => [driver],
  consequences: attackConsequences,
  view: attackView,
  buttons: SURVIVAL_BUTTONS,
};
