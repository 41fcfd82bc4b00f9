// What applying an attack does: the attacker's Edge, and each target's hit (S13, C10). The attack's card asks here.
import type { Facts } from "../../../core/cards/card.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { slotOf } from "../../../core/ledger/rules/receipt.ts";
import { withMorale } from "../groups/morale.ts";
import { isHit, type Harm } from "../rules/attack-procedure.ts";
import { TACTICS } from "../rules/maneuvers.ts";
import { repliesBehind } from "../rules/thread.ts";
import { edgeGoesTo } from "../rules/weapons.ts";
import { forRunner, type Runner } from "../runner/model.ts";
import { inflict } from "../statuses/changes.ts";
import type { AttackThread } from "./facts.ts";
import { harmTo, hitOn, type Harming } from "./harm.ts";

function strikeOn(actor: Runner, facts: Facts<"attack">, harm: Harm, choices: ApplyChoices): Harming {
  const { roll, stun, element } = facts;
  const { netHits, damage, boxes } = harm;
  const { stats, singleMonitor } = actor.system;
  if (roll.boost === "disarm" && isHit(netHits)) return { changes: inflict(actor, "disarmed") };
  if (netHits === null || damage === null || boxes === null) return { changes: [] };
  // Nobody is knocked down from the astral plane.
  if (facts.isAstral) return harmTo(actor, [{ boxes, stun }], choices);
  if (roll.boost !== "knockoutBlow" || boxes <= stats.attributes[TACTICS.knockoutBlow.above])
    return hitOn(actor, { boxes, netHits, damage, stun, element }, choices);
  // It fills the monitor that takes Stun, in place of its damage.
  const monitor = singleMonitor ? "physical" : "stun";
  const filling = { boxes: Math.max(0, stats.monitors[monitor] - actor.system[monitor].value), stun: true };
  return harmTo(actor, [filling], choices, inflict(actor, "prone"));
}

/** Each target's part is due once they have soaked, whatever the others do. */
export function attackConsequences({ root, state }: AttackThread, choices: ApplyChoices): Consequence[] {
  const { weapon, rating, opponents, forfeitsEdge, driver } = root.facts;
  const label = { key: "attack", name: weapon };
  // With no target named, the ratings are compared once someone defends.
  const defender = opponents.length || forfeitsEdge ? undefined : state.exchanges[0]?.opponent;
  const earned = defender?.actor && edgeGoesTo(rating, defender.defenseRating) === "attacker";
  const edge = earned
    ? forRunner(driver.actor ? driver : root.facts, slotOf(root.id, "edge"), label, () => ({
        changes: [{ kind: "gainEdge", by: 1 }],
      }))
    : [];
  const hits = state.outcome.flatMap((harm) =>
    forRunner(harm.opponent, slotOf(root.id, "apply"), label, (actor) => ({
      ...strikeOn(actor, root.facts, harm, choices),
      closes: repliesBehind(state, harm.opponent.actor),
      leadersHits: harm.hits,
    })),
  );
  return [...edge, ...withMorale(hits)];
}
