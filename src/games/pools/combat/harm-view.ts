// How a blow stands with each of its targets, and over all. The cards of attacks and of combat spells share these words.
import { nameOn, type CardView, type Row } from "../../../core/cards/view.ts";
import { counted, t } from "../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { mayInspect } from "../../../core/threads/audience.ts";
import type { PoolThread } from "../procedures/facts.ts";
import { leadersGlitch } from "../procedures/view.ts";
import { isHit, type Harm } from "../rules/attack-procedure.ts";
import { edgeEarnedBy } from "../rules/weapons.ts";
import { damageText } from "./facts.ts";

export interface Blow {
  rating: number;
  /** Before net hits. */
  damage: number;
  stun: boolean;
  favours?: string;
  isUnsoaked?: boolean;
  /** Its target has no Defense Rating, and no Edge to gain. */
  isUnrated?: boolean;
}

/** The two ratings, then the arithmetic of the damage (S13). */
function workingsAgainst(blow: Blow, { opponent, netHits, damage, boxes }: Harm): string[] {
  const rating = mayInspect(opponent.actor) ? opponent.defenseRating : "?";
  const soaked = blow.isUnsoaked ? "Spells.unsoaked" : "Card.soaked";
  return withoutBlanks([
    !blow.isUnrated && t("Card.ratings", { attack: blow.rating, defense: rating }),
    netHits !== null &&
      damage !== null &&
      t(boxes === null ? "Card.toSoak" : soaked, {
        base: blow.damage,
        net: netHits,
        damage,
        soaked: damage - (boxes ?? 0),
        left: damageText(boxes ?? damage, blow.stun),
      }),
  ]);
}

const dealtText = (boxes: number, { stun, isUnsoaked }: Blow): string =>
  boxes ? damageText(boxes, stun) : t(isUnsoaked ? "Healing.noEffect" : "Card.allSoaked");

function verdictOn({ root, gone }: PoolThread, blow: Blow, harm: Harm): Pick<Row, "result" | "tone"> {
  const { opponent, netHits, damage, boxes } = harm;
  if (root.facts.roll.boost === "disarm" && isHit(netHits))
    return { result: t("Status.disarmed"), tone: "good" };
  if (boxes === null && gone.includes(opponent.actor)) return { result: t("Card.deleted"), tone: "open" };
  if (netHits === null) return { result: t("Card.toDefend"), tone: "open" };
  if (damage === null && isHit(netHits)) return { result: t("Vehicle.ignoresStun"), tone: "mixed" };
  if (damage === null) return { result: t("Card.missed"), tone: "bad" };
  if (boxes === null)
    return { result: t("Card.soaking", { damage: damageText(damage, blow.stun) }), tone: "open" };
  return { result: dealtText(boxes, blow), tone: boxes ? "good" : "mixed" };
}

/** How it stands with one target. */
export function harmRow(thread: PoolThread, blow: Blow, harm: Harm): Row {
  const { opponent, netHits, hits } = harm;
  const edge = edgeEarnedBy("defender", blow, opponent.defenseRating);
  const isThere = !thread.gone.includes(opponent.actor);
  // The defender's Edge is worded as pending, until their own roll has claimed it.
  const isPending = edge > 0 && isThere && netHits === null;
  const isCrowd = thread.root.facts.opponents.length > 1;
  return {
    name: nameOn(opponent),
    detail: withoutBlanks([
      thread.state.isSplit && netHits === null && counted("Card.hits", hits),
      isPending && isCrowd && t("Tactic.edgeDue", { count: edge }),
    ]).join(" · "),
    ...verdictOn(thread, blow, harm),
    workings: isThere ? workingsAgainst(blow, harm) : [],
    notes: withoutBlanks([
      isPending && !isCrowd && t("Card.edgePending", { name: nameOn(opponent), count: edge }),
    ]),
  };
}

/** The hits while anyone has yet to defend, and then whether it struck. */
export function harmOutcome(
  thread: PoolThread,
  blow: Blow,
  all: readonly Harm[],
  hits = thread.state.hits,
): CardView["outcome"] {
  const present = all.filter(({ opponent }) => !thread.gone.includes(opponent.actor));
  const glitch = leadersGlitch(thread).word;
  if (!present.length || present.some(({ netHits }) => netHits === null)) {
    const isSure = thread.root.facts.roll.method === "smackdown";
    return { word: isSure ? t("Outcome.hit") : counted("Card.hits", hits), sub: glitch, tone: "open" };
  }
  const struck = present.filter(({ netHits }) => isHit(netHits));
  if (!struck[0]) return { word: t("Outcome.miss"), sub: glitch, tone: "bad" };
  // A lone target's damage is what is left after the soak, once that has been rolled.
  const { boxes, damage } = struck[0];
  const dealt = boxes === null ? damage !== null && damageText(damage, blow.stun) : dealtText(boxes, blow);
  const harm = all.length > 1 ? t("Card.targetsHit", { count: struck.length, of: all.length }) : dealt;
  return { word: t("Outcome.hit"), sub: withoutBlanks([harm, glitch]).join(" · "), tone: "good" };
}
