// Reads what an actor stores. A value that the fold could not use is damaged, and is left out of it.
import { isIn } from "../common.ts";
import { SPENDS } from "../pools/actions.ts";
import type { Gain } from "./gains.ts";
import { RECEIPT_FORMAT, type Change, type Entry, type Receipt } from "./receipt.ts";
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
  /** Hand edits alone, which is what an unlinked token inherits. In a token's base, what it had inherited. */
  handTally: Tally;
  gains: Gain[];
}

const numbers = (...values: unknown[]): boolean => values.every(Number.isFinite);
const texts = (...values: unknown[]): boolean => values.every((value) => typeof value === "string");

/** A stored JSON value of this format; "newer" or null (damaged) when this release cannot read it. */
function readStored<T extends { format: number }>(
  json: string,
  isWhole: (value: T) => boolean,
): T | "newer" | null {
  try {
    const value = JSON.parse(json) as T;
    if (value.format > RECEIPT_FORMAT) return "newer";
    return value.format === RECEIPT_FORMAT && isWhole(value) ? value : null;
  } catch {
    // Broken JSON, or a missing part that `isWhole` reached into.
    return null;
  }
}

function isChange(change: Change): boolean {
  switch (change.kind) {
    case "add":
      return texts(change.counter) && numbers(change.by, change.most ?? 0);
    case "gainEdge":
      return numbers(change.by);
    case "damage":
      return numbers(change.boxes, change.monitors.stun, change.monitors.physical, change.monitors.overflow);
    case "survive":
      return numbers(change.monitors.physical, change.monitors.overflow);
    case "act":
      return isIn(SPENDS, change.spend);
    default:
      return ["burnEdge", "refreshEdge", "goal"].includes(change.kind);
  }
}

const isReceipt = ({ seq, actor, label, changes, plan, closes = [] }: Receipt): boolean =>
  Number.isInteger(seq) &&
  texts(actor, label.key) &&
  changes.every(isChange) &&
  [...(plan?.create ?? []), ...(plan?.delete ?? [])].every(({ _id }) => texts(_id)) &&
  closes.every(({ id }) => texts(id));

const isTally = ({ counters, encounter }: Tally): boolean =>
  texts(encounter) && numbers(...Object.values(counters));

const isBase = ({ actor, cut, closedUntil, tally, handTally, gains }: Base): boolean =>
  texts(actor, ...gains.map(({ what }) => what)) &&
  numbers(cut, closedUntil) &&
  [tally, handTally].every(isTally);

export const readBase = (json: string): Base | "newer" | null => readStored(json, isBase);

export function readEntry(key: string, json: string): Entry | "newer" | null {
  const receipt = readStored(json, isReceipt);
  if (receipt === null || receipt === "newer") return receipt;
  const [, slot, turn] = /^(.+)_(\d+)$/.exec(key) ?? [];
  return slot ? { ...receipt, key, slot, turn: Number(turn) } : null;
}
