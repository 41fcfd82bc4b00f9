import { compareText } from "../common.ts";
import type { Gain } from "./gains.ts";
import { isUndo, readEntry, readStored, RECEIPT_FORMAT, type Entry } from "./receipt.ts";
import { applyChanges, copyOf, enter, type Effect, type Tally } from "./tally.ts";

/** The ledger as an actor stores it. Each string is JSON, so that it cannot be half merged. */
export interface StoredLedger {
  base: string;
  receipts: Record<string, string>;
}

/** Old receipts, folded into one value. */
export interface Base {
  format: number;
  /** The uuid of the actor that folded it. */
  actor: string;
  /** Receipts up to this `seq` are inside. */
  cut: number;
  /** Cards created up to this time are closed: their receipts may be gone. */
  closedUntil: number;
  tally: Tally;
  /** Hand edits alone, which is what an unlinked token inherits. */
  handTally: Tally;
  gains: Gain[];
}

export interface Holder {
  uuid: string;
  /** The counters before any receipt. */
  start: Record<string, number>;
  /** The confrontation that the actor is in now, or "". */
  encounter: string;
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

const isToken = (uuid: string): boolean => uuid.startsWith("Scene.");

/** An unlinked token holds its base actor's ledger too, and cannot delete from it. */
export const inherits = (holder: Holder, writer: string): boolean => isToken(holder.uuid) && !isToken(writer);

export const inOrder = (a: Entry, b: Entry): number => a.seq - b.seq || compareText(a.key, b.key);

function baseFor(holder: Holder, stored: Base | null): Base {
  if (stored && !inherits(holder, stored.actor)) return stored;
  const tally = stored?.handTally ?? { counters: holder.start, encounter: "" };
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

/** Reads a stored ledger: the base, plus every receipt that stands, in a fixed order. */
export function readLedger(stored: StoredLedger, holder: Holder): Ledger {
  const storedBase = stored.base ? readStored<Base>(stored.base) : undefined;
  const read = Object.entries(stored.receipts).map(([key, json]) => readEntry(key, json));
  const readable = read.filter((entry) => entry !== null && entry !== "newer");
  const known = storedBase && storedBase !== "newer" ? storedBase : null;
  const base = baseFor(holder, known);

  // A token inherits hand edits. What a card did to its base actor was not done to the token.
  const entries = readable
    .filter((entry) => !inherits(holder, entry.actor) || (entry.hand && entry.seq > (known?.cut ?? 0)))
    .sort(inOrder);
  const all = [storedBase, ...read];
  return {
    ...fold(base, entries, holder),
    holder,
    base,
    entries,
    nextSeq: readable.reduce((most, entry) => Math.max(most, entry.seq), known?.cut ?? 0) + 1,
    unreadable: all.includes("newer") ? "newer" : all.includes(null) ? "damaged" : null,
  };
}

type Folded = Pick<Ledger, "latest" | "effects" | "short" | "tally">;

export function fold(base: Base, entries: readonly Entry[], holder: Holder): Folded {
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
  enter(folded.tally, holder.encounter);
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

/** Why a receipt cannot be undone: it is in the base by now, or this later receipt rests on it. */
export function undoBlockedBy(ledger: Ledger, target: Entry): "folded" | Entry | null {
  if (!ledger.effects.has(target)) return "folded";
  const others = ledger.entries.filter((entry) => entry.slot !== target.slot);
  const spent = fold(ledger.base, others, ledger.holder).short.find((entry) => !ledger.short.includes(entry));
  const created = new Set(target.plan?.create?.map((item) => item._id));
  const removed = [...ledger.effects.keys()].find(
    (entry) => entry.seq > target.seq && entry.plan?.delete?.some((item) => created.has(item._id)),
  );
  return spent ?? removed ?? null;
}
