// Tells a subject of each receipt that this user has written, for a card that must follow from it whatever its cause.
import { isOurs, type OurActor } from "../actors/model.ts";
import { onActorUpdates } from "../foundry/document-hooks.ts";
import type { Entry } from "./rules/receipt.ts";

/** Each of the user's tabs hears of it, and of an unlinked token's perhaps twice. So derive the card's id. */
export function onOwnReceipts(
  isWatched: (actor: OurActor) => boolean,
  listener: (actor: OurActor, written: Entry[]) => void,
): void {
  onActorUpdates((actor, changes, userId) => {
    if (userId !== game.user.id || !isOurs(actor) || actor.pack || !isWatched(actor)) return;
    const json = JSON.stringify(changes);
    listener(
      actor,
      actor.system.folded.entries.filter(({ nonce }) => json.includes(nonce)),
    );
  });
}
