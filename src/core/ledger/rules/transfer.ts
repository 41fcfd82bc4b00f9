// A ledger that goes to another actor: by an import, as a duplicate, or as the data of a token.
import { changeKinds } from "./changes.ts";
import { RECEIPT_FORMAT } from "./formats.ts";
import { readLedger, type Ledger, type StoredLedger } from "./ledger.ts";
import { add, keyOf, slotOf, type Change, type Entry, type Receipt } from "./receipt.ts";
import { isReadable, isToken, keyOfBase, readBase, readEntry, receiptIn, type Base } from "./stored.ts";
import { countIn, type Tally } from "./tally.ts";

/** Stand in for the uuids of an actor and a token that are about to be created, and have no ids yet. */
const NEW_ACTOR = "Actor.new";
export const NEW_TOKEN = "Scene.new";

/** Another world numbers its game sessions from 1 too, so the ones that an actor brings are moved far below that. */
const SESSIONS_AWAY = 10_000;

/** Reads the ledger in an actor's data as that actor did. If a token wrote any of it, it is that token's. */
export function readAsItsOwner(stored: StoredLedger, start: Record<string, number>): Ledger {
  const written = [
    ...Object.values(stored.bases).map(readBase),
    ...Object.entries(stored.receipts).map(([key, json]) => readEntry(key, json)),
  ];
  const ofToken = written.some((value) => isReadable(value) && isToken(value.actor));
  return readLedger(stored, { uuid: ofToken ? NEW_TOKEN : NEW_ACTOR, start, encounter: "" });
}

function withSessionsAway({ counters, encounter }: Tally): Tally {
  const renamed = (counter: string): string =>
    counter.replace(/^session:(-?\d+)/, (_, session) => `session:${Number(session) - SESSIONS_AWAY}`);
  const held = Object.entries(counters).map(([counter, value]) => [renamed(counter), value] as const);
  return { counters: Object.fromEntries(held), encounter };
}

const changeAway = (change: Change): Change =>
  changeKinds.get(change.kind).withSessionMoved?.(change, -SESSIONS_AWAY) ?? change;

/**
 * The same counters and history, with every tie to the old world cut: its cards, its game sessions and its keys.
 * `finished` maps the old keys of carried-out plans to true, as the actor stores it, and comes back with the new keys.
 * `figures` are counters to set, in one more receipt.
 */
export function transferred(
  { base, entries, tally, nextSeq }: Ledger,
  finished: Record<string, boolean>,
  figures: readonly [counter: string, value: number][] = [],
): StoredLedger & { finished: Record<string, boolean> } {
  const moved: Base = {
    format: base.format,
    actor: NEW_ACTOR,
    cut: base.cut,
    closedUntil: 0,
    tally: withSessionsAway(base.tally),
    handTally: base.handTally,
    gains: [],
    accounts: base.accounts?.map((line) => ({ ...line, session: line.session - SESSIONS_AWAY })),
  };
  // A prefix keeps the order of the keys, which breaks ties in the fold.
  const newKey = ({ slot, revision }: Entry): string => keyOf(`x${slot}`, revision);
  const receipts = entries.map((entry) => {
    const { card: _card, closes: _closes, attackHits: _hits, changes, session, ...rest } = receiptIn(entry);
    const receipt = {
      ...rest,
      actor: NEW_ACTOR,
      session: session - SESSIONS_AWAY,
      changes: changes.map(changeAway),
    };
    return [newKey(entry), JSON.stringify(receipt)] as const;
  });
  const set: Receipt = {
    format: RECEIPT_FORMAT,
    actor: NEW_ACTOR,
    seq: nextSeq,
    nonce: "",
    label: { key: "hand" },
    hand: true,
    changes: figures.map(([counter, value]) => add(counter, value - countIn(tally, counter))),
    session: 0,
    audience: null,
  };
  if (figures.length) receipts.push([keyOf(slotOf(`copy${nextSeq}`, "hand"), 0), JSON.stringify(set)]);
  return {
    bases: { [keyOfBase(moved)]: JSON.stringify(moved) },
    receipts: Object.fromEntries(receipts),
    finished: Object.fromEntries(
      entries.filter(({ key }) => finished[key]).map((entry) => [newKey(entry), true]),
    ),
  };
}
