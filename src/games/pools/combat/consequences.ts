// What applying an attack does: the attacker's Edge, and each target's damage (S13). The attack's card asks here.
import { button } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/language.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { countOf } from "../../../core/ledger/receipts.ts";
import { slotOf, type Change, type Label } from "../../../core/ledger/rules/receipt.ts";
import { survivalChanges } from "../edge/burning.ts";
import { lethalDamage } from "../rules/runner.ts";
import { repliesBehind } from "../rules/thread.ts";
import { edgeGoesTo } from "../rules/weapons.ts";
import { forRunner, type Runner } from "../runner/model.ts";
import type { AttackThread } from "./facts.ts";

declare module "../../../core/ledger/consequence.ts" {
  interface ApplyChoices {
    /** Burns Edge to survive lethal damage (S11). With several victims, the uuid of the one who does. */
    notDeadYet?: boolean | string;
  }
}

const wouldKill = (actor: Runner, changes: readonly Change[]): boolean =>
  countOf(actor, "physical", changes) >= lethalDamage(actor.system.stats.monitors);

/** Damage that would kill says so, and offers Not Dead Yet to one who has a rank to burn. */
function damageTo(
  actor: Runner,
  boxes: number,
  stun: boolean,
  { notDeadYet }: ApplyChoices,
): Omit<Consequence, "to" | "slot" | "label"> & { label?: Label } {
  const changes: Change[] = [{ kind: "damage", boxes, stun, monitors: actor.system.stats.monitors }];
  if (!wouldKill(actor, changes)) return { changes };
  if (notDeadYet === true || notDeadYet === actor.uuid)
    return { changes: [...changes, ...survivalChanges(actor)], label: { key: "notDeadYet" } };
  const alternative = actor.system.edge.rank > 0 ? button("notDeadYet", { actor: actor.uuid }) : undefined;
  return { changes, warnings: [t("Card.lethal")], alternative };
}

/** Each target's damage is due once they have soaked, whatever the others do. */
export function attackConsequences({ root, state }: AttackThread, choices: ApplyChoices): Consequence[] {
  const { weapon, rating, opponents, stun } = root.facts;
  const label = { key: "attack", name: weapon };
  // With no target named, the ratings are compared once someone defends.
  const defender = opponents.length ? undefined : state.exchanges[0]?.opponent;
  const earned = defender?.actor && edgeGoesTo(rating, defender.defenseRating) === "attacker";
  const edge = earned
    ? forRunner(root.facts, slotOf(root.id, "edge"), label, () => ({
        changes: [{ kind: "gainEdge", by: 1 }],
      }))
    : [];
  const damage = state.outcome.flatMap(({ opponent, boxes }) =>
    boxes
      ? forRunner(opponent, slotOf(root.id, "apply"), label, (actor) => ({
          ...damageTo(actor, boxes, stun, choices),
          closes: repliesBehind(state, opponent.actor),
          leadersHits: state.hits,
        }))
      : [],
  );
  return [...edge, ...damage];
}
