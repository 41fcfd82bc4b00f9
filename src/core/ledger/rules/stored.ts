// Reads the JSON of an actor's receipts and bases, for ledger.ts. A value that the fold could not use is left out of
// it, as newer or as damaged.
import type { AccountLine } from "./accounts.ts";
import { areNumbers, areTexts, changeKinds } from "./changes.ts";
import { RECEIPT_FORMAT, stepsFrom, type LedgerStep } from "./formats.ts";
import type { Gain } from "./gains.ts";
import type { Change, Entry, Receipt } from "./receipt.ts";
import type { Tally } from "./tally.ts";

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
  /** Hand edits alone, which is what a new unlinked token starts from. In a token's base, what it started from. */
  handTally: Tally;
  gains: Gain[];
  accounts?: AccountLine[];
  /** In format 1, a token went on following the hand edits of its base actor. */
  followsEdits?: true;
}

export const isToken = (uuid: string): boolean => uuid.startsWith("Scene.");

/**
 * Each base has a key of its own, and the highest cut counts. So a write that arrives late cannot put an old base in
 * place of a new one, and a token's base does not hide its base actor's.
 */
export const keyOfBase = ({ actor, cut }: Base): string => `${isToken(actor) ? "token" : "actor"}${cut}`;

interface Reader<T> {
  upgrade(value: T, step: LedgerStep): T;
  isWhole(value: T): boolean;
  /** Whether it holds something that only a later release could have written. */
  isNewer?(value: T): boolean;
}

/** A stored JSON value in today's format; "newer" or null (damaged) when this release cannot read it. */
function readStored<T extends { format: number }>(json: string, reader: Reader<T>): T | "newer" | null {
  try {
    let value = JSON.parse(json) as T;
    if (value.format > RECEIPT_FORMAT) return "newer";
    if (!Number.isInteger(value.format) || value.format < 1) return null;
    for (const step of stepsFrom(value.format)) value = reader.upgrade(value, step);
    if (reader.isNewer?.(value)) return "newer";
    return reader.isWhole(value) ? { ...value, format: RECEIPT_FORMAT } : null;
  } catch {
    // Broken JSON, or a missing part that a check reached into.
    return null;
  }
}

/** Whether a change is of a kind, or names a thing, that nothing here has registered. */
function isUnheardOf(change: Change): boolean {
  const kind = changeKinds.find(change.kind);
  return kind ? kind.isNewer?.(change) === true : areTexts(change.kind);
}

const RECEIPT: Reader<Receipt> = {
  upgrade: (receipt, step) => step.receipt(receipt),
  isNewer: ({ changes }) => changes.some(isUnheardOf),
  isWhole: ({ seq, actor, label, changes, plan, closes = [] }) =>
    Number.isInteger(seq) &&
    areTexts(actor, label.key) &&
    changes.every((change) => changeKinds.get(change.kind).isWhole(change)) &&
    [...(plan?.create ?? []), ...(plan?.delete ?? [])].every(({ _id }) => areTexts(_id)) &&
    (plan?.edit ?? []).every(({ item, from, to }) => areTexts(item) && from && to) &&
    closes.every(({ id }) => areTexts(id)),
};

const isTally = ({ counters, encounter }: Tally): boolean =>
  areTexts(encounter) && areNumbers(...Object.values(counters));

const BASE: Reader<Base> = {
  upgrade: (base, step) => step.base(base),
  isWhole: ({ actor, cut, closedUntil, tally, handTally, gains, accounts = [] }) =>
    areTexts(actor, ...gains.map(({ what }) => what)) &&
    accounts.every(({ label, movements }) =>
      areTexts(label.key, ...movements.map(({ counter }) => counter)),
    ) &&
    areNumbers(cut, closedUntil) &&
    [tally, handTally].every(isTally),
};

export const isReadable = <T extends object>(value: T | "newer" | null): value is T =>
  typeof value === "object" && value !== null;

export const readBase = (json: string): Base | "newer" | null => readStored(json, BASE);

export function readEntry(key: string, json: string): Entry | "newer" | null {
  const receipt = readStored(json, RECEIPT);
  if (!isReadable(receipt)) return receipt;
  const [, slot, revision] = /^(.+)_(\d+)$/.exec(key) ?? [];
  return slot ? { ...receipt, key, slot, revision: Number(revision) } : null;
}

/** An entry without what its key says. */
export const receiptIn = ({ key: _key, slot: _slot, revision: _revision, ...receipt }: Entry): Receipt =>
  receipt;
