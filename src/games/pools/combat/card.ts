// The card of an attack: who was hit, and the arithmetic of the damage (S13). index.ts registers it.
import type { Card } from "../../../core/cards/card.ts";
import { nameOn, type CardDraft, type CardView, type Row } from "../../../core/cards/view.ts";
import { counted, t, term } from "../../../core/foundry/language.ts";
import { apply } from "../../../core/ledger/apply.ts";
import { appliedReceipts } from "../../../core/ledger/outcomes.ts";
import { certain, withoutBlanks } from "../../../core/rules/common.ts";
import { mayInspect } from "../../../core/threads/audience.ts";
import { confirmBurn } from "../edge/confirm-burn.ts";
import type { ProcedureCard } from "../procedures/card.ts";
import { glitchText } from "../procedures/rows.ts";
import { leadersGlitch, rollsView, waitingLines } from "../procedures/view.ts";
import { attackProcedure, type Harm } from "../rules/attack-procedure.ts";
import { resultOf, stepFor } from "../rules/board.ts";
import { edgeGoesTo } from "../rules/weapons.ts";
import { ownedRunner } from "../runner/model.ts";
import { attackConsequences } from "./consequences.ts";
import { attackFacts, damageText, type AttackThread } from "./facts.ts";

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
  if (boxes === null && gone.includes(opponent.actor)) return { result: t("Card.deleted"), tone: "open" };
  if (netHits === null) return { result: t("Card.toDefend"), tone: "open" };
  if (damage === null) return { result: t("Card.missed"), tone: "bad" };
  if (boxes === null)
    return { result: t("Card.soaking", { damage: damageText(damage, stun) }), tone: "open" };
  return boxes
    ? { result: damageText(boxes, stun), tone: "good" }
    : { result: t("Card.allSoaked"), tone: "mixed" };
}

/** How it stands with one target. `survivors` have burned Edge against this attack. */
function targetRow(thread: AttackThread, harm: Harm, survivors: string[]): Row {
  const { opponent, netHits } = harm;
  const earnsEdge = edgeGoesTo(thread.root.facts.rating, opponent.defenseRating) === "defender";
  const isThere = !thread.gone.includes(opponent.actor);
  return {
    name: nameOn(opponent),
    ...verdictOn(thread, harm),
    workings: isThere ? workingsAgainst(thread.root, harm) : [],
    notes: withoutBlanks([
      // The defender's Edge is worded as pending, until their own roll has claimed it.
      earnsEdge && isThere && netHits === null && t("Card.edgePending", { name: nameOn(opponent) }),
      survivors.includes(opponent.actor) && t("Label.notDeadYet"),
    ]),
  };
}

/** The attacker's rolls, then one row for each target, with that target's rolls folded away under it. */
function targetsView(thread: AttackThread, draft: CardDraft): Pick<CardView, "rows" | "buttons"> {
  const { rolls, outcome: all } = thread.state;
  const { rows, buttons } = rollsView(thread, draft);
  const rollsOf = (target: string | null): Row[] =>
    rows.flatMap((row, index) => {
      const rolled = certain(rolls[index], "the roll of a row");
      const { who } = stepFor(thread.state, rolled.role);
      if ((who === "opponent" ? rolled.actor : null) !== target) return [];
      // A Smackdown, bought hits and a target's glitch are news.
      const isNews = !row.dice?.length || (who !== "leader" && glitchText(resultOf(thread.state, rolled)));
      return { ...row, name: who === "ally" ? row.name : "", folded: !isNews };
    });
  const survivors = appliedReceipts(thread).flatMap(({ to, entry }) =>
    entry.label.key === "notDeadYet" ? to.actor : [],
  );
  // A lone target's button is the card's main one.
  const inRows = all.length > 1 ? buttons.filter(({ data }) => data?.actor) : [];
  return {
    rows: [
      ...rollsOf(null),
      ...all.flatMap((harm) => [
        {
          ...targetRow(thread, harm, survivors),
          buttons: inRows.filter(({ data }) => data?.actor === harm.opponent.actor),
        },
        ...rollsOf(harm.opponent.actor),
      ]),
    ],
    buttons: buttons.filter((offered) => !inRows.includes(offered)),
  };
}

function attackView(thread: AttackThread, draft: CardDraft): CardView {
  const { root } = thread;
  const { weapon, range, firingMode, damage, stun, rating } = root.facts;
  const { outcome: all, hits } = thread.state;
  const exchanges = all.filter(({ opponent }) => !thread.gone.includes(opponent.actor));
  const glitch = leadersGlitch(thread);
  const settled = exchanges.length > 0 && exchanges.every(({ netHits }) => netHits !== null);
  const struck = exchanges.flatMap((exchange) => exchange.boxes ?? exchange.damage ?? []);
  // A lone target's damage is what is left after the soak, once that has been rolled.
  const harm =
    all.length > 1
      ? t("Card.targetsHit", { count: struck.length, of: all.length })
      : damageText(struck[0] ?? 0, stun);
  const word = settled
    ? t(struck.length ? "Outcome.hit" : "Outcome.miss")
    : root.facts.roll.method === "smackdown"
      ? t("Outcome.hit")
      : counted("Card.hits", hits);
  return {
    ...targetsView(thread, draft),
    what: withoutBlanks([
      weapon,
      term("Range", range),
      firingMode !== "single" && term("FiringMode", firingMode),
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
  buttons: {
    notDeadYet: async ({ message, data }) =>
      (await confirmBurn(ownedRunner(data.actor), "notDeadYet")) &&
      apply(message, { notDeadYet: data.actor }),
  },
};
