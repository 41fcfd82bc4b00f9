// Posts the card of ongoing damage as a round ends (C1). Whoever ends the round posts it, so it needs no GM.
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import type { Card } from "../../../core/cards/card.ts";
import { combatantOf, isSecret, momentOf } from "../../../core/encounters/confrontation.ts";
import { onRoundEnded } from "../../../core/encounters/round-ends.ts";
import { modeOf, type Asking } from "../../../core/forms/choose.ts";
import { savedId } from "../../../core/foundry/documents.ts";
import { attempt, Refusal } from "../../../core/foundry/refusal.ts";
import { derivedId } from "../../../core/ledger/plans.ts";
import { countOf } from "../../../core/ledger/receipts.ts";
import { slotOf, type Moment } from "../../../core/ledger/rules/receipt.ts";
import { isIn, sum } from "../../../core/rules/common.ts";
import { addressFor, EVERYONE } from "../../../core/threads/audience.ts";
import { cardsFiledUnder } from "../../../core/threads/card-index.ts";
import { receiptAt, receiptOn } from "../../../core/threads/verdicts.ts";
import { hazardRule, HAZARDS, type Hazard } from "../rules/hazards.ts";
import { isRunner, ownedRunner, type Runner } from "../runner/model.ts";
import { statusesOf } from "../statuses/held.ts";
import { fleet } from "../vehicles/crew.ts";
import { hazardFile, struckCounter } from "./card.ts";
import { postHazards } from "./post.ts";

const OUTSIDE: Moment = { encounter: "", round: 0 };

const cardsOf = ({ encounter }: Moment): Card<"hazard">[] =>
  cardsFiledUnder(hazardFile(encounter)).filter((card) => card.type === "hazard");

const lists = ({ facts }: Card<"hazard">, actor: string, id: string): boolean =>
  facts.hazards.some((hazard) => hazard.actor === actor && hazard.id === id);

/** What this actor must roll against as that round ends. A poison is as weak as the cards that still wait will leave it. */
function hazardsOf(actor: Runner, at: Moment): Hazard[] {
  const { uuid, system } = actor;
  const waiting = at.encounter
    ? cardsOf(at).filter((card) => !receiptOn(card, uuid, slotOf(card.id, "apply")))
    : [];
  return statusesOf(actor, system.folded.tally, at).flatMap(({ id, level, isVariant }) => {
    if (!isIn(HAZARDS, id) || system.stats.state === "dead") return [];
    const { wanes = 0, threshold } = hazardRule(id);
    const left = level - sum(waiting.map((card) => (lists(card, uuid, id) ? wanes : 0)));
    // Damage goes on while unconscious (C13), but there are no actions left to lose.
    const matters = threshold === undefined || system.stats.state === "fine";
    return left > 0 && matters ? { actor: uuid, id, level: left, stun: isVariant } : [];
  });
}

/**
 * Two seats that end a round at once choose the same id, and so post one card. It is none that a deleted card has left
 * receipts under.
 */
function freeId(seed: unknown[], actors: readonly Runner[]): string {
  const id = derivedId(JSON.stringify(seed));
  const isUsed = game.messages.has(id) || actors.some(({ uuid }) => receiptAt(uuid, slotOf(id, "apply")));
  return isUsed ? freeId([id], actors) : id;
}

/** A round that is ended again, after play went back, strikes only those whom it has not struck yet. */
async function endRound(combat: Combat, round: number, hidden: boolean): Promise<void> {
  const at = { encounter: savedId(combat), round };
  const earlier = cardsOf(at).filter(({ facts }) => facts.at.round === round);
  const seen = combat.turns.filter((combatant) => isSecret(combatant) === hidden).map(({ actor }) => actor);
  // A vehicle that is not in the tracker goes by its driver's or its rigger's rounds.
  const following = fleet().filter((one) => {
    const followed = one.system.follows.map(combatantOf).find(Boolean);
    const isHidden = isSecret(followed) || (!one.hasPlayerOwner && !!one.token?.hidden);
    return !combatantOf(one) && followed?.parent === combat && isHidden === hidden;
  });
  const actors = [...new Set([...seen, ...following])].filter(isRunner);
  const hazards = actors.flatMap((actor) =>
    hazardsOf(actor, at).filter(
      ({ id }) =>
        !countOf(actor, struckCounter(id, round)) && !earlier.some((card) => lists(card, actor.uuid, id)),
    ),
  );
  if (hazards.length)
    await postHazards(hazards, at, hidden ? addressFor("gm", "") : EVERYONE, freeId([at, hidden], actors));
}

export function listenForRoundEnds(): void {
  onRoundEnded((combat, round, isEndedHere) => {
    if (isEndedHere) void attempt(() => endRound(combat, round, false));
    // A player who wrote the card of the hidden combatants could read it.
    if (game.users.activeGM?.isSelf) void attempt(() => endRound(combat, round, true));
  });
}

/** One round of an actor's ongoing damage, for when no round is about to end, as after the fight. */
export async function suffer(who: ActorLike, options: Asking = {}): Promise<ChatMessage> {
  const actor = ownedRunner(who);
  const at = momentOf(actor) ?? OUTSIDE;
  const hazards = hazardsOf(actor, at);
  if (!hazards.length) throw new Refusal("nothingOngoing", { name: nameOf(actor) });
  return postHazards(hazards, at, addressFor(modeOf(options), actor.uuid));
}
