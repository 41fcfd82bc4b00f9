// Which statuses a runner has: those in their ledger, those of their Active Effects, and what their monitors come to.
import { statusesIn } from "../rules/status-ledger.ts";
import type { RunnerStats } from "../rules/runner.ts";
import { levelIn, STATUSES, type Held } from "../rules/statuses.ts";
import type { Tally } from "../../../core/ledger/rules/tally.ts";
import { isIn } from "../../../core/rules/common.ts";
import { statusMoment } from "./changes.ts";

const lasting = (id: string): Held => ({
  id,
  level: 1,
  isVariant: false,
  lastRound: null,
  endsWithTime: false,
});

/** The effects in force that give this status, as a module's or a released world's may. */
export const effectsGiving = (actor: Actor, id: string): ActiveEffect[] =>
  [...actor.allApplicableEffects()].filter(({ active, statuses }) => active && statuses.has(id));

export function statusesOf(actor: Actor, tally: Tally, at = statusMoment(actor)): Held[] {
  const held = statusesIn(tally, at);
  for (const { active, statuses } of actor.allApplicableEffects())
    for (const id of active ? statuses : [])
      if (isIn(STATUSES, id) && !levelIn(held, id)) held.push(lasting(id));
  return held;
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
