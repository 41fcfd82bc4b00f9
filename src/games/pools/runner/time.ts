// The passing of time: all that it ends for a runner, and the command that declares it. A rest brings it too.
import { postNotice } from "../../../core/cards/notices.ts";
import { actorsOrParty, type Posted, type Several } from "../../../core/forms/choose.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { add, type Change } from "../../../core/ledger/rules/receipt.ts";
import { crashChanges } from "../healing/crash.ts";
import { leavingChanges } from "../magic/rules/conjuring.ts";
import { personaTimeChanges } from "../matrix/persona/leaving.ts";
import { calmChanges } from "../matrix/resonance/reset.ts";
import { backdoorTimeChanges } from "../matrix/rules/books.ts";
import { spriteTimeChanges } from "../matrix/rules/sprites.ts";
import { asRunner, ownedRunner, type Runner } from "./model.ts";

export const HOURS_PER_DAY = 24;

/** All that the passing of time does to a runner. `hours` are those that are known to have passed. */
export const timeChanges = (actor: Runner, hours = 0): Change[] => [
  add("time", 1),
  ...crashChanges(actor),
  ...personaTimeChanges(actor),
  ...calmChanges(actor),
  ...backdoorTimeChanges(actor.system.folded.tally, hours),
  ...leavingChanges(actor.system.folded.tally, actor.uuid, hours >= HOURS_PER_DAY),
  ...spriteTimeChanges(actor.system.folded.tally, actor.uuid, hours),
];

export const recordTimePassing = (actors: readonly Runner[]): Promise<ChatMessage | null> =>
  postNotice(actors, {
    label: { key: "timePasses" },
    does: (actor) => ({ changes: timeChanges(asRunner(actor)) }),
  });

/** Ends the penalty for trying again (S6), and lets stim patches wear off (C14). A player can declare it too. */
export async function letTimePass(who?: Several): Posted {
  const runners = actorsOrParty(who, "pools").map(ownedRunner);
  if (!runners.length) throw new Refusal("nobody");
  return recordTimePassing(runners);
}
