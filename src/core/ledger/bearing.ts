// Costs that one actor bears for another, as a driver spends their own Edge and actions on a vehicle's roll. Each of the
// two gets a receipt in the same slot, which names the other, so that they are shown and given back together.
import type { OurActor } from "../actors/model.ts";
import type { Change } from "./rules/receipt.ts";

export interface Bearer {
  actor: OurActor;
  bears(change: Change): boolean;
}

/** These changes, parted into what the actor's bearer takes and what stays the actor's own. */
export function partedFor(
  actor: OurActor,
  changes: readonly Change[],
): { bearer?: OurActor; borne: Change[]; own: Change[] } {
  const { bearer } = actor.system;
  const borne = changes.filter((change) => bearer?.bears(change));
  return { bearer: bearer?.actor, borne, own: changes.filter((change) => !borne.includes(change)) };
}
