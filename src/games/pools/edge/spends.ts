// The boosts that are bought apart from any test, and what a boost does to someone else (S10). The commands call it.
import { nameOf } from "../../../core/actors/model.ts";
import { someone } from "../../../core/actors/rights.ts";
import { NOBODY, type Card, type Someone } from "../../../core/cards/card.ts";
import { combatantOf, isSecret } from "../../../core/encounters/confrontation.ts";
import { userText } from "../../../core/forms/arguments.ts";
import { t } from "../../../core/foundry/language.ts";
import type { Mode } from "../../../core/foundry/modes.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { Consequence } from "../../../core/ledger/consequence.ts";
import { initiativePlan } from "../../../core/ledger/plans.ts";
import { requireAffordable } from "../../../core/ledger/receipts.ts";
import { add, slotOf, spend, type Change, type Label } from "../../../core/ledger/rules/receipt.ts";
import { countIn } from "../../../core/ledger/rules/tally.ts";
import { isIn, withoutBlanks } from "../../../core/rules/common.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { addressFor, mayInspect } from "../../../core/threads/audience.ts";
import { post, type Cost } from "../../../core/threads/post.ts";
import { receiptOn } from "../../../core/threads/verdicts.ts";
import { BOOSTS, boostsFor, INITIATIVE_BOOST, type BoostId } from "../rules/edge.ts";
import { forRunner, runnerOf, type Runner } from "../runner/model.ts";

export const boostLabel = (boost: string): Label => ({ key: "boost", term: `Boost.${boost}` });

const AIMED: Partial<Record<BoostId, Change>> = {
  allyGains: { kind: "gainEdge", by: 1 },
  foeLoses: add("edge", -1),
  healStun: add("stun", -1),
  healPhysical: add("physical", -1),
};

/** What a boost does to the one it is aimed at, if it is aimed at all. A card's stored id may be one we do not know. */
export const aimedChange = (boost: string): Change | undefined =>
  isIn(BOOSTS, boost) ? AIMED[boost] : undefined;

/** The boosts that the Spend Edge dialog offers, cheapest first. */
export const STANDALONE_BOOSTS: readonly BoostId[] = [...boostsFor("apart"), "foeLoses" as const].sort(
  (a, b) => BOOSTS[a].cost - BOOSTS[b].cost,
);

/** The monitor from which a boost clears one box. */
const HEALED: Partial<Record<BoostId, "stun" | "physical">> = { healStun: "stun", healPhysical: "physical" };

/** The players see one another's Edge on every card. An NPC's is the GM's to know. */
const mayKnowEdge = (foe: Runner): boolean => foe.hasPlayerOwner || mayInspect(foe.uuid);

/** A refusal costs nothing, so it is only for those who can see the foe's Edge anyway. */
export function requireEdgeToLose(foe: Runner | null): void {
  if (foe && mayKnowEdge(foe) && !foe.system.edge.value)
    throw new Refusal("noEdgeToLose", { name: nameOf(foe) });
}

export interface EdgeSpend {
  boost: BoostId;
  recipient: Runner | null;
  note: string;
}

/** The cost of a boost apart from any test. Healing oneself is done at once; another must press Apply. */
export function edgeSpendCost(actor: Runner, { boost: id, recipient, note }: EdgeSpend): Cost {
  const boost = oneOf("boost", id, STANDALONE_BOOSTS);
  const self = !recipient || recipient.uuid === actor.uuid;
  const healed = HEALED[boost];
  if (self && boost === "allyGains") throw new Refusal("noAlly");
  if (self && boost === "foeLoses") throw new Refusal("noFoe");
  if (boost === "foeLoses") requireEdgeToLose(recipient);
  if (boost === "special" && !userText("note", note)) throw new Refusal("noEffect");
  const patient = recipient ?? actor;
  if (healed && !countIn(patient.system.folded.tally, healed))
    throw new Refusal("unhurt", { name: nameOf(patient) });

  const changes = [spend("edge", BOOSTS[boost].cost), ...(self && healed ? [spend(healed, 1)] : [])];
  requireAffordable(actor, changes);
  return { changes, plan: boost === "initiative" ? initiativePlan(actor, INITIATIVE_BOOST) : undefined };
}

export function postEdgeSpend(actor: Runner, choices: EdgeSpend, mode: Mode): Promise<ChatMessage> {
  const by = someone(actor);
  const { boost, recipient, note } = choices;
  const cost = (): Cost => edgeSpendCost(actor, choices);
  const other = AIMED[boost] && recipient && recipient.uuid !== actor.uuid ? someone(recipient) : NOBODY;
  const facts = { boost, recipient: other, note: userText("note", note) };
  // Its initiative must not give away a hidden combatant.
  const isHidden = boost === "initiative" && mode === "public" && isSecret(combatantOf(actor));
  return post(
    { type: "boost", by, label: boostLabel(boost), facts, cost },
    addressFor(isHidden ? "gm" : mode, by.actor, other.actor ? [other.actor] : []),
  );
}

export const pricedBoost = (boost: BoostId): string =>
  t("Boost.priced", { boost: t(`Boost.${boost}`), cost: BOOSTS[boost].cost });

/**
 * A boost aimed at someone else waits for their own Apply. Where a foe turns out to have no Edge to lose, Apply gives
 * the buyer the price back instead. Until then the card must not tell a player which of the two it will be.
 */
export function aimedBoostConsequences(
  root: Card,
  buyer: Someone & { id: string },
  at: Someone,
  boost: string,
): Consequence[] {
  const [slot, refund, label] = [slotOf(buyer.id, "aimed"), slotOf(buyer.id, "refund"), boostLabel(boost)];
  const foe = boost === "foeLoses" && !receiptOn(root, at.actor, slot) ? runnerOf(at) : null;
  if (foe && receiptOn(root, buyer.actor, refund)) return [];
  if (foe && !mayKnowEdge(foe))
    return forRunner(at, slot, label, () => ({
      changes: [add("edge", 0)],
      warnings: [t("Effect.ifAnyEdge")],
    }));
  if (foe && !foe.system.edge.value)
    return forRunner(buyer, refund, label, () => ({
      changes: [add("edge", BOOSTS.foeLoses.cost)],
      warnings: [t("Refusal.noEdgeToLose", { name: at.name })],
    }));
  return forRunner(at, slot, label, () => ({ changes: withoutBlanks([aimedChange(boost)]) }));
}
