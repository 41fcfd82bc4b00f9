// The card of an attack: who was hit, and the arithmetic of the damage (S13). index.ts registers it.
import type { Card } from "../../../core/cards/card.ts";
import { nameOn, type CardDraft, type CardView, type Row } from "../../../core/cards/view.ts";
import { counted, t, term } from "../../../core/foundry/language.ts";
import { certain, withoutBlanks } from "../../../core/rules/common.ts";
import { mayInspect } from "../../../core/threads/audience.ts";
import type { ProcedureCard } from "../procedures/card.ts";
import { opponentsView } from "../procedures/opponents.ts";
import { leadersGlitch, waitingLines } from "../procedures/view.ts";
import { attackProcedure, isHit, type Harm } from "../rules/attack-procedure.ts";
import { edgeEarnedBy } from "../rules/weapons.ts";
import { attackConsequences } from "./consequences.ts";
import { attackFacts, damageText, type AttackThread } from "./facts.ts";
import { SURVIVAL_BUTTONS } from "./harm.ts";

/** The two ratings, then the arithmetic of the damage (S13). */
function workingsAgainst({ facts }: Card<"attack">, { opponent, netHits, damage, boxes }: Harm): string[] {
  const rating = mayInspect(opponent.actor) ? opponent.defenseRating : "?";
  return withoutBlanks([
    t("Card.ratings", { attack: facts.rating, defense: rating }),
    netHits !== null &&
      damage !== null &&
      t(boxes === null ? "Card.toSoak" : "Card.soaked", {
        base: facts.damage,
        net: netHits,
        damage,
        soaked: damage - (boxes ?? 0),
        left: damageText(boxes ?? damage, facts.stun),
      }),
  ]);
}

function verdictOn({ root, gone }: AttackThread, harm: Harm): Pick<Row, "result" | "tone"> {
  const { opponent, netHits, damage, boxes } = harm;
  const { stun } = root.facts;
  if (root.facts.roll.boost === "disarm" && isHit(netHits))
    return { result: t("Status.disarmed"), tone: "good" };
  if (boxes === null && gone.includes(opponent.actor)) return { result: t("Card.deleted"), tone: "open" };
  if (netHits === null) return { result: t("Card.toDefend"), tone: "open" };
  if (damage === null) return { result: t("Card.missed"), tone: "bad" };
  if (boxes === null)
    return { result: t("Card.soaking", { damage: damageText(damage, stun) }), tone: "open" };
  return boxes
    ? { result: damageText(boxes, stun), tone: "good" }
    : { result: t("Card.allSoaked"), tone: "mixed" };
}

/** How it stands with one target. */
function targetRow(thread: AttackThread, harm: Harm): Row {
  const { opponent, netHits, hits } = harm;
  const { facts } = thread.root;
  const edge = edgeEarnedBy("defender", facts, opponent.defenseRating);
  const isThere = !thread.gone.includes(opponent.actor);
  // The defender's Edge is worded as pending, until their own roll has claimed it.
  const isPending = edge > 0 && isThere && netHits === null;
  const isCrowd = facts.opponents.length > 1;
  return {
    name: nameOn(opponent),
    detail: withoutBlanks([
      thread.state.isSplit && netHits === null && counted("Card.hits", hits),
      isPending && isCrowd && t("Tactic.edgeDue", { count: edge }),
    ]).join(" · "),
    ...verdictOn(thread, harm),
    workings: isThere ? workingsAgainst(thread.root, harm) : [],
    notes: withoutBlanks([
      isPending && !isCrowd && t("Card.edgePending", { name: nameOn(opponent), count: edge }),
    ]),
  };
}

function attackView(thread: AttackThread, draft: CardDraft): CardView {
  const { root } = thread;
  const { weapon, range, firingMode, damage, stun, rating, element, tactics } = root.facts;
  const { outcome: all, hits } = thread.state;
  const exchanges = all.filter(({ opponent }) => !thread.gone.includes(opponent.actor));
  const glitch = leadersGlitch(thread);
  const settled = exchanges.length > 0 && exchanges.every(({ netHits }) => netHits !== null);
  const struck = exchanges.filter(({ netHits }) => isHit(netHits));
  const dealt = struck[0]?.boxes ?? struck[0]?.damage ?? null;
  // A lone target's damage is what is left after the soak, once that has been rolled.
  const harm =
    all.length > 1
      ? t("Card.targetsHit", { count: struck.length, of: all.length })
      : dealt !== null && damageText(dealt, stun);
  const word = settled
    ? t(struck.length ? "Outcome.hit" : "Outcome.miss")
    : root.facts.roll.method === "smackdown"
      ? t("Outcome.hit")
      : counted("Card.hits", hits);
  return {
    ...opponentsView(thread, draft, (_target, index) =>
      targetRow(thread, certain(all[index], "a target's harm")),
    ),
    what: withoutBlanks([
      weapon,
      term("Range", range),
      firingMode !== "single" && term("FiringMode", firingMode),
      element && term("Element", element),
      ...tactics.map((key) => t(key)),
    ]).join(" · "),
    outcome: {
      word,
      sub: withoutBlanks([settled && struck.length && harm, glitch.word]).join(" · "),
      tone: settled ? (struck.length ? "good" : "bad") : "open",
    },
    meaning: withoutBlanks([
      !all.length && t("Card.noTarget", { rating, damage: damageText(damage, stun) }),
      glitch.means,
      // Each target's row says what it waits for.
      ...waitingLines({ ...thread, awaits: all.length ? [] : thread.awaits }),
    ]),
    page: "attacks",
  };
}

export const ATTACK_CARD: ProcedureCard<"attack", Harm[]> = {
  schema: attackFacts,
  procedure: attackProcedure,
  consequences: attackConsequences,
  view: attackView,
  buttons: SURVIVAL_BUTTONS,
};
