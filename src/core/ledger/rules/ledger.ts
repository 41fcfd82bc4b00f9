// Reads an actor's counters from a base and the receipts after it, whenever the actor is prepared. It also tells
// undo.ts which receipts rest on which.
import { applyChanges, changeKinds, enterEncounter } from "./changes.ts";
import { counterKindOf, detailOf, familyOf, stateOf } from "./counter-kinds.ts";
import { fold, foldHandEdits, inOrder, type Folded } from "./fold.ts";
import { RECEIPT_FORMAT } from "./formats.ts";
import { add, isUndo, type Entry } from "./receipt.ts";
import { isReadable, isToken, readBase, readEntry, type Base } from "./stored.ts";
import { copyOfTally, countIn, type Tally } from "./tally.ts";

/** The newest receipts, which are never folded into the base. */
export const RECEIPTS_KEPT = 100;
/** Undo stops short of that, or the write that carries an Undo could fold away the very receipt that it cancels. */
const UNDO_REACH = 90;

/** The ledger as an actor stores it. Each string is JSON, so that it cannot be half merged. */
export interface StoredLedger {
  bases: Record<string, string>;
  receipts: Record<string, string>;
}

export interface LedgerHolder {
  uuid: string;
  /** The counters before any receipt. */
  start: Record<string, number>;
  /** The confrontation that the actor is in now, or "". */
  encounter: string;
}

export interface Ledger extends Folded {
  holder: LedgerHolder;
  base: Base;
  /** The keys of this actor's stored bases, the one that counts included. */
  baseKeys: string[];
  /** This actor's receipts, in order, folded ones that still linger included. */
  entries: Entry[];
  nextSeq: number;
  /** Set when something stored is from a newer release, or damaged. */
  unreadable: "newer" | "damaged" | null;
}

/** A base with nothing folded into it. */
function baseFrom(actor: string, tally: Tally): Base {
  return { format: RECEIPT_FORMAT, actor, cut: 0, closedUntil: 0, tally, handTally: tally, gains: [] };
}

const newest = (bases: readonly Base[]): Base | undefined => bases.toSorted((a, b) => b.cut - a.cut)[0];

const hasMovingLimit = (counter: string): boolean => typeof counterKindOf(counter)?.most === "function";

/**
 * The base of an unlinked token that still follows its base actor's hand edits, as all did in format 1. Today a token
 * gets a base of its own as it is placed. One that has none starts from those edits (`inherited`), and a base of format
 * 1 is moved by whatever has been edited since it was folded.
 *   A token's base was folded while its base actor's counter was set to 2, and the GM has since typed 5 there.
 *   The token's own counter is moved by +3.
 */
function followingBase(uuid: string, own: Base | undefined, inherited: Tally): Base {
  enterEncounter(inherited, "");
  if (!own) return { ...baseFrom(uuid, inherited), followsEdits: true };

  const since = Object.keys({ ...inherited.counters, ...own.handTally.counters })
    .filter((counter) => familyOf(counter) !== "typed")
    // A counter whose limit is another counter moves after that one.
    .sort((a, b) => Number(hasMovingLimit(a)) - Number(hasMovingLimit(b)))
    .map((counter) => add(counter, countIn(inherited, counter) - countIn(own.handTally, counter)));
  const tally = copyOfTally(own.tally);
  applyChanges(tally, since, { encounter: tally.encounter, round: 0 });
  return { ...own, tally, handTally: inherited };
}

/** The sums of typed figures belong to the ledger that they were typed into. */
function withoutTyped({ counters, encounter }: Tally): Tally {
  const held = Object.entries(counters).filter(([counter]) => familyOf(counter) !== "typed");
  return { counters: Object.fromEntries(held), encounter };
}

/** Reads a stored ledger: the base, plus every receipt that stands, in a fixed order. */
export function readLedger(stored: StoredLedger, holder: LedgerHolder): Ledger {
  const bases = Object.entries(stored.bases).map(([key, json]) => ({ key, base: readBase(json) }));
  const receipts = Object.entries(stored.receipts).map(([key, json]) => readEntry(key, json));
  // An unlinked token holds its base actor's ledger too.
  const isInherited = ({ actor }: Base | Entry): boolean => isToken(holder.uuid) && !isToken(actor);
  const isOwn = (written: Base | Entry): boolean => !isInherited(written);

  const known = bases.map(({ base }) => base).filter(isReadable);
  const readable = receipts.filter(isReadable).sort(inOrder);
  const entries = readable.filter(isOwn);
  const first = baseFrom(holder.uuid, { counters: holder.start, encounter: "" });
  const own = newest(known.filter(isOwn));
  const inherited = (): Tally =>
    withoutTyped(foldHandEdits(newest(known.filter(isInherited)) ?? first, readable.filter(isInherited)));
  const follows = isToken(holder.uuid) && (!own || own.followsEdits);
  const base = follows ? followingBase(holder.uuid, own, inherited()) : (own ?? first);

  const folded = fold(base, entries);
  enterEncounter(folded.tally, holder.encounter);
  const all = [...bases.map((read) => read.base), ...receipts];
  return {
    ...folded,
    holder,
    base,
    baseKeys: bases.filter((read) => isReadable(read.base) && isOwn(read.base)).map(({ key }) => key),
    entries,
    nextSeq: Math.max(base.cut, entries.at(-1)?.seq ?? 0) + 1,
    unreadable: all.includes("newer") ? "newer" : all.includes(null) ? "damaged" : null,
  };
}

/** The receipt that makes a slot's change, unless there is none or it was undone. */
export function activeReceipt(ledger: Ledger, slot: string): Entry | undefined {
  const entry = ledger.latest.get(slot);
  return entry && !isUndo(entry) ? entry : undefined;
}

export function wasUndone(ledger: Ledger, slot: string): boolean {
  return ledger.latest.has(slot) && !activeReceipt(ledger, slot);
}

/** Whether a receipt is recent enough to be undone. */
export const isInReach = (ledger: Ledger, entry: Entry): boolean =>
  ledger.movements.has(entry) && ledger.nextSeq - entry.seq <= UNDO_REACH;

/** Whether a receipt holds a change that achieved what it was paid for, such as averting a death. */
export const tookHold = ({ movements }: Folded, entry: Entry): boolean =>
  entry.changes.some(({ kind }) => changeKinds.get(kind).tookHold?.(movements.get(entry) ?? []));

/** Why a receipt cannot be undone: it is too old, or this later receipt rests on it. */
export function undoBlockedBy(ledger: Ledger, target: Entry): "folded" | Entry | null {
  if (!isInReach(ledger, target)) return "folded";
  const without = fold(ledger.base, [
    ...ledger.entries,
    { ...target, seq: ledger.nextSeq, revision: target.revision + 1 },
  ]);
  const restsOnTarget = (entry: Entry): boolean =>
    (without.short.includes(entry) && !ledger.short.includes(entry)) ||
    (tookHold(ledger, entry) && !tookHold(without, entry)) ||
    (entry.seq > target.seq && buildsOn(entry, target));
  return [...without.movements.keys()].find(restsOnTarget) ?? null;
}

/**
 * The receipts that a slot's Undo has left without what they need: a cost's cover, or what they took hold on. An Undo
 * is checked beforehand, so this finds only those that crossed with it.
 *   One seat undoes a gain of 1, while another spends that 1.
 *   The cost now falls short, and would not without the Undo: it is left hanging.
 */
export function leftHanging(ledger: Ledger, slot: string): Entry[] {
  const { base, entries, latest, short, movements } = ledger;
  const last = latest.get(slot);
  if (!last || !isUndo(last)) return [];
  const otherwise = fold(
    base,
    entries.filter((entry) => entry !== last),
  );
  return [...movements.keys()].filter(
    (entry) =>
      (short.includes(entry) && !otherwise.short.includes(entry)) ||
      (tookHold(otherwise, entry) && !tookHold(ledger, entry)),
  );
}

/** Whether a later receipt needed an item that an earlier one created, or set a field or a state that it had set. */
export function buildsOn(later: Entry, earlier: Entry): boolean {
  const made = new Set([...(earlier.plan?.create ?? []).map(({ _id }) => _id), ...setBy(earlier)]);
  return [...itemsNeededBy(later), ...setBy(later)].some((part) => made.has(part));
}

/** The fields that a receipt's plan set, and the states that its changes did. */
const setBy = ({ plan, changes }: Entry): string[] => [
  ...(plan?.edit ?? []).flatMap(({ item, to }) => Object.keys(to).map((path) => `${item} ${path}`)),
  ...changes.flatMap((change) => (change.kind === "add" && stateOf(change.counter)) || []),
];

/** The ids of the items that a receipt deleted, edited, or spent a use of. */
const itemsNeededBy = ({ plan, changes }: Entry): string[] => [
  ...(plan?.delete ?? []).map(({ _id }) => _id),
  ...(plan?.edit ?? []).map(({ item }) => item),
  ...changes.flatMap((change) =>
    change.kind === "add" && counterKindOf(change.counter)?.needsItem ? detailOf(change.counter) : [],
  ),
];
