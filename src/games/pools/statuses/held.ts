// Which statuses a runner has: those in their ledger, those of spells and Active Effects, and what their monitors come to.
import { statusesBySpell } from "../sustaining/held.ts";
import { statusesIn } from "../rules/status-ledger.ts";
import type { RunnerStats } from "../rules/runner.ts";
import { levelIn, ruleOf, STATUSES, type Held } from "../rules/statuses.ts";
import type { Tally } from "../../../core/ledger/rules/tally.ts";
import { isIn } from "../../../core/rules/common.ts";
import { canHave, statusMoment } from "./changes.ts";

const lasting = (id: string): Held => ({
  id,
  level: 1,
  isVariant: false,
  lastRound: null,
  endsWithTime: false,
});

/**
 * Ends the Active Effects that give this status, as a module's or a released world's may. One that is an Item's, or
 * that does more, is only switched off. True if there were any.
 */
export async function endEffects(actor: Actor, id: string): Promise<boolean> {
  const effects = [...actor.allApplicableEffects()].filter(
    ({ active, statuses }) => active && statuses.has(id),
  );
  for (const effect of effects) {
    const isBare = effect.parent instanceof Actor && effect.statuses.size === 1 && !effect.changes.length;
    await (isBare ? effect.delete() : effect.update({ disabled: true }));
  }
  return effects.length > 0;
}

export function statusesOf(actor: Actor, tally: Tally, at = statusMoment(actor)): Held[] {
  let held = statusesIn(tally, at);
  // As with two of any cause, the higher level counts (C1).
  for (const given of statusesBySpell(actor)) {
    const level = Math.min(given.level, ruleOf(given.id).levels ?? 1);
    if (level > levelIn(held, given.id))
      held = [...held.filter(({ id }) => id !== given.id), { ...lasting(given.id), ...given, level }];
  }
  for (const { active, statuses } of actor.allApplicableEffects())
    for (const id of active ? statuses : [])
      if (isIn(STATUSES, id) && !levelIn(held, id)) held.push(lasting(id));
  for (const [id, { field }] of Object.entries(STATUSES))
    if (field && foundry.utils.getProperty(actor, field) && !levelIn(held, id)) held.push(lasting(id));
  return held.filter(({ id }) => canHave(actor, id));
}

/** Someone can also be put out by hand, as by a toxin or the tracker's skull. The dead are not unconscious as well. */
export function withState(
  held: readonly Held[],
  byMonitors: RunnerStats["state"],
): { statuses: Held[]; state: RunnerStats["state"] } {
  const state =
    (["dead", "unconscious"] as const).find((id) => id === byMonitors || levelIn(held, id)) ?? "fine";
  const others = held.filter(({ id }) => id !== "dead" && id !== "unconscious");
  const own = (state !== byMonitors && held.find(({ id }) => id === state)) || lasting(state);
  return { state, statuses: state === "fine" ? others : [own, ...others] };
}
