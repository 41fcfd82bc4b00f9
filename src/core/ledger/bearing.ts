// Costs that one actor bears for another, as a driver spends their own Edge and actions on a vehicle's roll. Each of the
// two gets a receipt in the same slot, which names the other, so that they are shown and given back together.
import type { OurActor } from "../actors/model.ts";
import type { Change } from "./rules/receipt.ts";

export interface Bearer {
  actor: OurActor;
  bears(change: Change): boolean;
}

interface Parted {
  bearer?: OurActor;
  borne: Change[];
  own: Change[];
}

/** These changes, parted into what the bearer takes and what stays the actor's own. */
export function partedBy(bearer: Bearer | undefined, changes: readonly Change[]): Parted {
  const borne = changes.filter((change) => bearer?.bears(change));
  return { bearer: bearer?.actor, borne, own: changes.filter((change) => !borne.includes(change)) };
}

/** The same, by whoever is the actor's bearer just now. */
export const partedFor = (actor: OurActor, changes: readonly Change[]): Parted =>
  partedBy(actor.system.bearer, changes);
