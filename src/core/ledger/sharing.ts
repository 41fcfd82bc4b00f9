// Counters that several actors hold in common, such as a group's Edge. Each receipt still goes on the one actor whom it
// is about, so cards, Undo and Take back need to know nothing of it. It stores what its changes came to for the common
// counters, and the game adds those shares up.
import type { OurActor } from "../actors/model.ts";
import { gameOf } from "../games.ts";
import { whenIs } from "./counters.ts";
import { previewChanges } from "./rules/changes.ts";
import type { Change } from "./rules/receipt.ts";
import type { Tally } from "./rules/tally.ts";

type Preview = ReturnType<typeof previewChanges>;

export interface Sharing {
  /** The same for all who share. */
  id: string;
  counters: readonly string[];
  /** Whether a change is made to the common counters. */
  covers(change: Change): boolean;
  /** The actor's tally with the common counters, and whatever limits them, in place of their own. */
  tally(): Tally;
  /** Changes whenever someone else's share does. */
  othersShares(): string;
  /** The one change that is stored in place of those that it covers. */
  share(outcome: Preview): Change;
}

/** It is asked as the actor is prepared, so it looks at nobody else until one of its functions is called. */
export const sharingOf = (actor: OurActor): Sharing | undefined => gameOf(actor).sharing?.(actor);

/** The same, if any of these changes is made to what is shared. */
export function sharingFor(actor: OurActor, changes: readonly Change[] = []): Sharing | undefined {
  const sharing = sharingOf(actor);
  return changes.some((change) => sharing?.covers(change)) ? sharing : undefined;
}

function previewOn(actor: OurActor, tally: Tally, changes: readonly Change[]): Preview {
  const { at, session } = whenIs(actor);
  return previewChanges(tally, changes, at, session);
}

const parted = (sharing: Sharing, changes: readonly Change[]): [common: Change[], own: Change[]] => [
  changes.filter((change) => sharing.covers(change)),
  changes.filter((change) => !sharing.covers(change)),
];

/** What these changes would do to the actor, and to what they share. */
export function previewFor(actor: OurActor, changes: readonly Change[]): Preview {
  const [sharing, { tally }] = [sharingOf(actor), actor.system.folded];
  if (!sharing) return previewOn(actor, tally, changes);
  const [ofCommon, ofOwn] = parted(sharing, changes);
  const [common, own] = [previewOn(actor, sharing.tally(), ofCommon), previewOn(actor, tally, ofOwn)];
  for (const counter of sharing.counters) own.after.counters[counter] = common.after.counters[counter] ?? 0;
  return {
    movements: [...own.movements, ...common.movements],
    short: [...own.short, ...common.short],
    after: own.after,
  };
}

/** These changes as a receipt stores them. */
export function changesToStore(actor: OurActor, changes: Change[]): Change[] {
  const sharing = sharingFor(actor, changes);
  if (!sharing) return changes;
  const [common, own] = parted(sharing, changes);
  return [...own, sharing.share(previewOn(actor, sharing.tally(), common))];
}
