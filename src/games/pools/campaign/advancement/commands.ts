// Spending Karma (K5).
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { askUnlessSkipped, type Posted } from "../../../../core/forms/choose.ts";
import { neverBlind } from "../../../../core/foundry/modes.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { ADVANCE_KINDS } from "../rules/advances.ts";
import { buy } from "./buy.ts";
import { ownedBuyer } from "./buyer.ts";
import { advanceQuestion } from "./dialog.ts";
import { follow } from "./offers.ts";
import { kindIn, orderFor, shelfFor, wishIn, type AdvanceOptions, type Wish } from "./wish.ts";

/** What this screen is buying. On a slow connection the rank shows before its card, and a second click must not buy the next. */
const underWay = new Set<string>();

/** Buys one advance, at once. Resolves to its card, or to null if it was cancelled or another click has bought it. */
export async function advance(who: ActorLike, options: AdvanceOptions = {}): Posted {
  const actor = ownedBuyer(who);
  const keyOf = ({ kind, id, name }: Wish): string => [actor.uuid, kind, id, name].join();
  const [kind, start] = [kindIn(options), wishIn(actor, options)];
  if (underWay.has(keyOf(start))) return null;
  const shelf = await shelfFor(kind ? [kind] : ADVANCE_KINDS, options);
  follow(actor, start, shelf);
  const wish = await askUnlessSkipped(advanceQuestion(actor, start, shelf, !kind), start, options);
  if (!wish || underWay.has(keyOf(wish))) return null;

  underWay.add(keyOf(wish));
  try {
    const now = ownedBuyer(actor);
    return await buy(now, orderFor(now, wish, shelf), addressFor(neverBlind(wish.mode), now.uuid));
  } finally {
    underWay.delete(keyOf(wish));
  }
}
