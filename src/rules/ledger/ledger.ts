import { compareText } from "../common.ts";
import { add, isUndo, RECEIPT_FORMAT, type Entry } from "./receipt.ts";
import { readBase, readEntry, type Base } from "./stored.ts";
import { applyChanges, copyOf, count, enter, type Effect, type Tally } from "./tally.ts";

/** The newest receipts, which are never folded into the base. */
export const RECEIPTS_KEPT = 100;
/** Undo stops short of that, or the write that carries an Undo could fold away the very receipt that it cancels. */
const UNDO_REACH = 90;

/** The ledger as an actor stores it. Each string is JSON, so that it cannot be half merged. */
export interface StoredLedger {
  base: string;
  receipts: Record<string, string>;
}

export interface Holder {
  uuid: string;
  /** The counters before any receipt. */
  start: Record<string, number>;
  /** The confrontation that the actor is in now, or "". */
  encounter: string;
  /** For an unlinked token: its base actor's stored base, which the token's own hides once it has one. */
  inheritedBase?: string;
}

export interface Ledger {
  holder: Holder;
  base: Base;
  /** This actor's receipts, in order, folded ones that still linger included. */
  entries: Entry[];
  /** Each slot's last turn. */
  latest: Map<string, Entry>;
  /** The receipts that count and are not in the base, with what each did. */
  effects: Map<Entry, Effect[]>;
  /** Receipts whose cost the counters did not cover. */
  short: Entry[];
  tally: Tally;
  nextSeq: number;
  /** Set when something stored is from a newer release, or damaged. */
  unreadable: "newer" | "damaged" | null;
}

export const isToken = (uuid: string): boolean => uuid.startsWith("Scene.");

export const inOrder = (a: Entry, b: Entry): number => a.seq - b.seq || compareText(a.key, b.key);

const isReadable = <T extends object>(value: T | string | null): value is T =>
  typeof value === "object" && value !== null;

function baseFrom(holder: Holder, tally: Tally): Base {
  return {
    format: RECEIPT_FORMAT,
    actor: holder.uuid,
    cut: 0,
    closedUntil: 0,
    tally,
    handTally: tally,
    gains: [],
  };
}

/**
 * An unlinked token starts from its base actor's hand edits: what a card did to that actor was not done to the
 * token. A base of the token's own is moved by whatever has been edited since it was folded.
 */
function tokenBase(holder: Holder, own: Base | undefined, theirs: Base, entries: readonly Entry[]): Base {
  const edits = entries.filter((entry) => entry.hand);
  const inherited = fold({ ...theirs, tally: theirs.handTally }, edits, "").tally;
  if (!own) return baseFrom(holder, inherited);

  const since = Object.keys({ ...inherited.counters, ...own.handTally.counters })
    // The attribute limits Edge, so Edge moves last.
    .sort((a, b) => Number(a === "edge") - Number(b === "edge"))
    .map((counter) => add(counter, count(inherited, counter) - count(own.handTally, counter)));
  const tally = copyOf(own.tally);
  applyChanges(tally, since, { encounter: tally.encounter, round: 0 });
  return { ...own, tally, handTally: inherited };
}

/** Reads a stored ledger: the base, plus every receipt that stands, in a fixed order. */
export function readLedger(stored: StoredLedger, holder: Holder): Ledger {
  const bases = [stored.base, holder.inheritedBase ?? ""].filter(Boolean).map(readBase);
  const receipts = Object.entries(stored.receipts).map(([key, json]) => readEntry(key, json));
  // An unlinked token holds its base actor's ledger too.
  const isInherited = ({ actor }: Base | Entry): boolean => isToken(holder.uuid) && !isToken(actor);
  const isOwn = (written: Base | Entry): boolean => !isInherited(written);

  const known = bases.filter(isReadable);
  const readable = receipts.filter(isReadable).sort(inOrder);
  const entries = readable.filter(isOwn);
  const first = baseFrom(holder, { counters: holder.start, encounter: "" });
  const base = isToken(holder.uuid)
    ? tokenBase(holder, known.find(isOwn), known.find(isInherited) ?? first, readable.filter(isInherited))
    : (known[0] ?? first);
  const all = [...bases, ...receipts];
  return {
    ...fold(base, entries, holder.encounter),
    holder,
    base,
    entries,
    nextSeq: Math.max(base.cut, entries.at(-1)?.seq ?? 0) + 1,
    unreadable: all.includes("newer") ? "newer" : all.includes(null) ? "damaged" : null,
  };
}

type Folded = Pick<Ledger, "latest" | "effects" | "short" | "tally">;

function fold(base: Base, entries: readonly Entry[], encounter: string): Folded {
  const latest = new Map<string, Entry>();
  for (const entry of entries)
    if (entry.turn > (latest.get(entry.slot)?.turn ?? -1)) latest.set(entry.slot, entry);

  const folded: Folded = { latest, effects: new Map(), short: [], tally: copyOf(base.tally) };
  for (const entry of entries) {
    if (entry.seq <= base.cut || isUndo(entry) || latest.get(entry.slot) !== entry) continue;
    const { effects, short } = applyChanges(folded.tally, entry.changes, entry.at);
    folded.effects.set(entry, effects);
    if (short.length) folded.short.push(entry);
  }
  enter(folded.tally, encounter);
  return folded;
}

/** The receipt that makes a slot's change, unless there is none or it was undone. */
export function standing(ledger: Ledger, slot: string): Entry | undefined {
  const entry = ledger.latest.get(slot);
  return entry && !isUndo(entry) ? entry : undefined;
}

export function wasUndone(ledger: Ledger, slot: string): boolean {
  return ledger.latest.has(slot) && !standing(ledger, slot);
}

/** Why a receipt cannot be undone: it is too old, or this later receipt rests on it. */
export function undoBlockedBy(ledger: Ledger, target: Entry): "folded" | Entry | null {
  if (!ledger.effects.has(target) || ledger.nextSeq - target.seq > UNDO_REACH) return "folded";
  const others = ledger.entries.filter((entry) => entry.slot !== target.slot);
  const spent = fold(ledger.base, others, ledger.holder.encounter).short.find(
    (entry) => !ledger.short.includes(entry),
  );
  const created = new Set(target.plan?.create?.map((item) => item._id));
  const removed = [...ledger.effects.keys()].find(
    (entry) => entry.seq > target.seq && entry.plan?.delete?.some((item) => created.has(item._id)),
  );
  return spent ?? removed ?? null;
}
