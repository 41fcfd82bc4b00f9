// Pays for an advance and makes it, as one receipt with a card that can undo it (K5).
import { nameOf } from "../../../../core/actors/model.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { copyFor } from "../../../../core/items/give.ts";
import { toCreate, toDelete, toEdit } from "../../../../core/ledger/plans.ts";
import { isUnfinished } from "../../../../core/ledger/receipt-plans.ts";
import { add, type Plan } from "../../../../core/ledger/rules/receipt.ts";
import type { Address } from "../../../../core/threads/audience.ts";
import type { Cost } from "../../../../core/threads/post.ts";
import { buyBackRank, rankPrice, raiseEdge } from "../../edge/burning.ts";
import { MOST_EDGE } from "../../rules/edge.ts";
import { asRunner, type Runner } from "../../runner/model.ts";
import {
  hasAdvance,
  isItemOf,
  isRanked,
  itemSortOf,
  karmaFor,
  valuesSetBy,
  type Advance,
} from "../rules/advances.ts";
import { advanceBy, counterOf } from "../rules/bought.ts";
import { limitOn, nextRank, type Buyer, type Limit } from "../rules/limits.ts";
import { spendKarma } from "../rules/standing.ts";
import { buyerOf, heldAs } from "./buyer.ts";
import { advanceText, labelFor, limitText, meaningOf } from "./words.ts";

export interface Order {
  advance: Advance;
  /** The Item to copy. A quality that has none is made from its name. */
  source?: Item;
  /** The GM lets it pass the rules' limits. */
  beyond: boolean;
}

const isEdge = ({ kind, id }: Advance): boolean => kind === "attribute" && id === "edge";
const isBuyingBack = (actor: Runner, advance: Advance): boolean =>
  isEdge(advance) && rankPrice(actor) !== null;

/** A burned rank of Edge can always be bought back (S11). */
export const limitFor = (actor: Runner, buyer: Buyer, advance: Advance): Limit | null =>
  isBuyingBack(actor, advance) ? null : limitOn(buyer, advance);

/** Someone has paid for this very advance, and it has yet to reach the sheet. */
const isPaidFor = (actor: Runner, advance: Advance): boolean =>
  [...actor.system.folded.movements.keys()].some((entry) => {
    const paid = isUnfinished(actor, entry) && advanceBy(entry);
    return paid && counterOf(paid) === counterOf(advance);
  });

export function requireBuyable(actor: Runner, { advance, beyond }: Order): void {
  const { kind, id, rank, lost } = advance;
  const buyer = buyerOf(actor);
  const words = { name: nameOf(actor), what: advanceText(advance) };
  if (hasAdvance(buyer, advance)) throw new Refusal("advanced", words);
  const next = isRanked(kind) ? nextRank(buyer, kind, id) : advance;
  if (next.rank !== rank || next.lost !== lost) throw new Refusal("notNext", { ...words, next: next.rank });
  const limit = limitFor(actor, buyer, advance);
  // The ledger holds no more Edge than this, whatever the GM allows.
  if (limit && (!beyond || (isEdge(advance) && rank > MOST_EDGE)))
    throw new Refusal("overLimit", { ...words, why: limitText(buyer, limit) });
  const [price, { karma }] = [karmaFor(advance), actor.system];
  if (karma < price && !isPaidFor(actor, advance))
    throw new Refusal("littleKarma", { ...words, price, karma, short: price - karma });
}

function planFor(actor: Runner, { advance, source }: Order): Plan {
  const { kind, name, rank } = advance;
  if (kind === "loseQuality")
    return {
      delete: actor.items
        .filter((item) => isItemOf(advance, heldAs(item)))
        .slice(0, 1)
        .map(toDelete),
    };
  if (itemSortOf(kind)) {
    const copy = source ? copyFor(actor, source) : { name, type: "gear", system: {} };
    const system = { ...copy.system, ...(kind === "quality" && { kind, karma: rank }) };
    return { create: [toCreate({ ...copy, system }, foundry.utils.randomID())] };
  }
  const set = Object.entries(valuesSetBy(buyerOf(actor).values, advance));
  const edit = toEdit(actor, Object.fromEntries(set.map(([path, value]) => [`system.${path}`, value])));
  return { edit: [{ ...edit, says: meaningOf(actor, advance) }] };
}

/** Resolves to null if another click has bought the same meanwhile, since that is all that this one asked for. */
export function buy(actor: Runner, order: Order, address: Address): Promise<ChatMessage | null> {
  const { advance } = order;
  const price = karmaFor(advance);
  if (isBuyingBack(actor, advance)) return buyBackRank(actor, price, address);
  const does = (now: Runner): Cost | null => {
    if (hasAdvance(buyerOf(now), advance)) return null;
    requireBuyable(now, order);
    const changes = [...spendKarma(now.system, price), add(counterOf(advance), price)];
    return isEdge(advance)
      ? { changes: [...changes, raiseEdge(now)] }
      : { changes, plan: planFor(now, order) };
  };
  return postNotice([actor], { label: labelFor(advance), address, does: (now) => does(asRunner(now)) });
}
