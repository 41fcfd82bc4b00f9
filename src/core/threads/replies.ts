// A thread's replies as its rules read them, whether from their cards or from the receipt that kept them.
import { cardModel, type Card, type CardType } from "../cards/card.ts";
import { cardKinds } from "../cards/kinds.ts";
import type { KeptReply } from "../ledger/rules/receipt.ts";
import { isPlainObject } from "../rules/common.ts";
import type { Reply, Stamp } from "./rules/fold.ts";

type Facts = Record<string, unknown>;

/** The facts that say where a card stands in the log, which its thread's rules do not read. */
const FILING = [
  "format",
  "session",
  "root",
  "link",
  "restsOn",
  "followers",
  "voided",
  "order",
  "closedAt",
  "copies",
  "narration",
];

function replyFrom<R extends Reply>({ id, time }: Stamp, type: string, facts: Facts): R {
  const said = Object.entries(facts).filter(([key]) => !FILING.includes(key));
  // A card's facts are its reply's fields. An unknown role is refused by the thread's rules.
  return { id, time, type, role: type, ...Object.fromEntries(said) } as unknown as R;
}

/** The replies among these cards that are of these types. */
export const asReplies = <R extends Reply>(cards: readonly Card[], types: readonly CardType[]): R[] =>
  cards
    .filter(({ type }) => types.includes(type))
    .map((card) => replyFrom(card, card.type, card.facts.toObject()));

/** Through the model of its type, which moves old fields, and fills in the blank ones and those added since. */
function factsOf(root: Card, type: string, stored: Facts): Facts | null {
  const kind = cardKinds.find(type);
  return kind ? new (cardModel(kind))(structuredClone(stored), { parent: root.message }).toObject() : null;
}

export const readKept = <R extends Reply>(root: Card, kept: readonly KeptReply[]): R[] =>
  kept.flatMap((reply) => {
    const facts = factsOf(root, reply.type, reply);
    return facts ? [replyFrom<R>(reply, reply.type, facts)] : [];
  });

function withoutInitials(facts: Facts, blank: Facts): Facts {
  const filled = Object.entries(facts).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(blank[key]),
  );
  return Object.fromEntries(
    filled.map(([key, value]) => [
      key,
      isPlainObject(value) && isPlainObject(blank[key]) ? withoutInitials(value, blank[key]) : value,
    ]),
  );
}

/** Replies as a receipt keeps them. Most of a roll's facts are blank, and leaving those out halves its size. */
export const toKeep = (root: Card, replies: readonly (Reply & { type?: string })[]): KeptReply[] =>
  replies.map(({ id, time, type = "", ...facts }) => ({
    id,
    time,
    type,
    ...withoutInitials(facts, factsOf(root, type, {}) ?? {}),
  }));
