import { isDeepStrictEqual } from "node:util";
import type { Seen } from "./in-page.ts";
import type { Model } from "./model/model.ts";

/**
 * A card lists what it paid and applied only while the receipts exist, and is not drawn again just because they
 * have been folded away. Its outcome must agree for ever.
 */
function keepsReceipts(model: Model, id: string): boolean {
  const facts = model.cards.findLast((card) => card.id === id)?.facts;
  const root = model.cards.findLast((card) => card.id === (facts?.root || id));
  return !root || model.isRecent(root);
}

/** Each way in which the other seats differ from the first. */
export function* differences(
  views: [seat: string, seen: Seen][],
  model: Model,
): Generator<[where: string, what: string]> {
  const [[first, { drawn, ...world }], ...others] = views;
  for (const [seat, seen] of others) {
    for (const [part, value] of Object.entries(world))
      if (!isDeepStrictEqual(value, seen[part])) yield [part, `${first} and ${seat} differ in ${part}`];
    for (const [id, shown] of Object.entries(seen.drawn).filter(([known]) => known in drawn)) {
      for (const part of keepsReceipts(model, id) ? ["outcome", "changes"] : ["outcome"]) {
        if (drawn[id][part] !== shown[part])
          yield [id, `card ${id} shows "${drawn[id][part]}" to ${first} and "${shown[part]}" to ${seat}`];
      }
    }
  }
}
