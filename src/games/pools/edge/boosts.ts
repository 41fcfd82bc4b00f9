// The boosts that are bought after a roll, and change its dice (S10). A card's buttons and `api.boost` call them.
import { actsFor, someone, type ActorLike } from "../../../core/actors/rights.ts";
import { firstToAct, type Posted } from "../../../core/forms/choose.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { requireAffordable } from "../../../core/ledger/receipts.ts";
import { spend } from "../../../core/ledger/rules/receipt.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { postReply } from "../../../core/threads/post.ts";
import { refusalFor } from "../../../core/threads/thread.ts";
import { throwPool } from "../dice/throws.ts";
import { requirePoolThread, type PoolThread } from "../procedures/facts.ts";
import { findStep, resultOf, testOf } from "../rules/board.ts";
import { BOOSTS, boostsFor, type BoostId } from "../rules/edge.ts";
import type { Rolled } from "../rules/procedure.ts";
import { changeableDice } from "../rules/score.ts";
import { hasBoosted } from "../rules/thread.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { boostLabel } from "./spends.ts";

/** What a boost on this roll costs its buyer, less any Edge that was theirs for this test alone (X9). */
export function priceOf({ state }: PoolThread, rolled: Rolled, buyer: string, boost: BoostId): number {
  const isOwn = buyer === state.leader && testOf(state, rolled.role) === "lead";
  return Math.max(0, BOOSTS[boost].cost - ((isOwn && findStep(state, "lead")?.freeEdge) || 0));
}

/** The after-roll boosts that this actor can use on this roll now, and can pay for (S10). */
export function usableBoosts(thread: PoolThread, rolled: Rolled, actor: Runner): BoostId[] {
  if (actor.system.edgeBar) return [];
  return boostsFor("after").filter(
    (boost) =>
      priceOf(thread, rolled, actor.uuid, boost) <= actor.system.edge.value &&
      !refusalFor(thread, { role: "boost", actor: actor.uuid, boost, target: rolled.id }),
  );
}

/** Whether the buyer must say which die this boost changes. */
export const needsPickedDie = (boost: BoostId): boolean => boost === "rerollOne" || boost === "raiseDie";

/** Posts a boost on the roll whose message has the id `target`. `die` numbers the die that it changes, from 0. */
function postBoost(
  thread: PoolThread,
  actor: Runner,
  boost: BoostId,
  target: string,
  die?: number,
): Promise<ChatMessage> {
  const { root, state: now } = thread;
  const by = someone(actor);
  const rolled = now.rolls.find((other) => other.id === target);
  if (rolled && rolled.roll.method !== "roll") throw new Refusal("noEdgeWithoutRoll");
  if (rolled && hasBoosted(now, by.actor, rolled.role)) throw new Refusal("oneBoost");
  return postReply(root, { role: "boost", actor: by.actor, boost, target }, async ({ blind }) => {
    if (!rolled) throw new Refusal("outOfTurn");
    const result = resultOf(requirePoolThread(root.id).state, rolled);
    const fitting = changeableDice(boost, result);
    const picked = needsPickedDie(boost) ? fitting.filter((index) => index === die) : fitting;
    if (needsPickedDie(boost) && !picked.length) throw new Refusal("noDie");
    const changes = [spend("edge", priceOf(thread, rolled, by.actor, boost))];
    requireAffordable(actor, changes);

    // Only the new dice are rolled, and a wild die stays wild.
    const rerolled = boost === "raiseDie" ? [] : picked;
    const isWild = (index: number): boolean => result.scored[index]?.kind === "wild";
    const wild = rerolled.filter(isWild).length;
    const { rolls, faces: landed } = await throwPool({ dice: rerolled.length - wild, wild }, blind);
    const faces = rerolled.flatMap((index) => landed[isWild(index) ? "wild" : "dice"].splice(0, 1));
    return {
      type: "boost",
      by,
      label: boostLabel(boost),
      rolls,
      cost: { changes },
      facts: { boost, target, picked, faces },
    };
  });
}

export interface BoostOptions {
  /** Who pays: by default the first roller in the thread whom this user owns. */
  actor?: ActorLike;
  /** The message, or its id, whose roll changes: by default the payer's newest. */
  target?: ChatMessage | string;
  /** The die that changes, counted from 0 as the card shows them. */
  die?: number;
}

/** Buys a boost after a roll. Each character has one boost in a test (S10). */
export async function boost(message: ChatMessage, id: string, options: BoostOptions = {}): Posted {
  const thread = requirePoolThread(message);
  const { rolls } = thread.state;
  const actor = ownedRunner(
    options.actor ?? firstToAct(rolls.filter((rolled) => rolled.actor && actsFor(rolled.actor))).actor,
  );
  const named = typeof options.target === "string" ? options.target : options.target?.id;
  const target = named ?? rolls.findLast((rolled) => rolled.actor === actor.uuid)?.id ?? "";
  return postBoost(thread, actor, oneOf("boost", id, boostsFor("after")), target, options.die);
}
