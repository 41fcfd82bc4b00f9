// A Setup is a roll made for someone else: how it goes gives their Execution Advantage or Disadvantage (P21).
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { Origin } from "../../../core/threads/follow-up.ts";
import { requireThread } from "../../../core/threads/lookup.ts";
import { asThread, type CardThread } from "../../../core/threads/thread.ts";
import { setupGives } from "../rules/roll.ts";
import type { AdvantageLine } from "../rules/skill-thread.ts";

export const SETUP_TYPES = ["skill", "trick", "flaw"] as const;
export type SetupType = (typeof SETUP_TYPES)[number];

/** Whether it has an outcome, which a call for Help lacks until its dice are thrown. */
export const hasOutcome = (setup: CardThread): boolean =>
  asThread(setup, "skill")?.state.result !== undefined || setup.root.type !== "skill";

/** How a Setup went, as a line of its Execution. A paid Trick is a Success, and a Flaw is a Twist. */
export function setupAdvantage(setup: CardThread): AdvantageLine {
  const cell = asThread(setup, "skill")?.state.result ?? {
    success: setup.root.type === "trick",
    extra: null,
  };
  return { kind: "setup", name: "", by: { advantage: 1, plain: 0, disadvantage: -1 }[setupGives(cell)] };
}

/** The Advantage or Disadvantage that a roll gets from the card that it follows: a Setup, or a GM's request. */
export function advantagesFrom(origin?: Origin): AdvantageLine[] {
  if (origin?.as === "execution") {
    const setup = requireThread(origin.card.id);
    if (!hasOutcome(setup)) throw new Refusal("notThrown");
    return [setupAdvantage(setup)];
  }
  const by = origin?.card.type === "request" ? origin.card.facts.advantage : 0;
  return by ? [{ kind: "gm", name: "", by }] : [];
}
