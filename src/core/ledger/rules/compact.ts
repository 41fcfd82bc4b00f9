// Folds an actor's oldest receipts into a new base, so that the ledger stays the same size over a whole campaign.
// receipt-writes.ts sends the result out with the next receipt.
import { accountsAfter } from "./accounts.ts";
import {
  counterKindOf,
  detailOf,
  familyOf,
  inEncounter,
  inRound,
  inSession,
  TIMED_FAMILIES,
} from "./counter-kinds.ts";
import { fold, foldHandEdits } from "./fold.ts";
import { gainsIn } from "./gains.ts";
import { RECEIPTS_KEPT, type Ledger } from "./ledger.ts";
import type { Entry } from "./receipt.ts";
import { isToken, type Base } from "./stored.ts";
import type { Tally } from "./tally.ts";

/** The cut moves in strides, so that two writers at once fold the same base. */
const CUT_STRIDE = 10;
/** Folded receipts linger, so that a slow write to one of their keys is still seen to be a repeat. */
const LINGER = 20;
/** How many of the newest counters the base remembers for each span of time: round, encounter and game session. */
const TIMED_KEPT = 30;

/** How the names begin of the counters for a receipt's round, encounter and game session. */
const timesOf = ({ at, session }: Entry): string[] => [
  inSession(session, ""),
  ...(at ? [inRound(at, ""), inEncounter(at, "")] : []),
];

/** Drops counters that can no longer matter, which is what keeps the base bounded. */
function pruned(tally: Tally, items: ReadonlySet<string>, inPlay: readonly string[]): Tally {
  const held = Object.entries(tally.counters).filter(([, value]) => value !== 0);
  const newest = (family: string): string[] =>
    held
      .map(([name]) => name)
      .filter((name) => familyOf(name) === family)
      .slice(-TIMED_KEPT);
  const timed = new Set(TIMED_FAMILIES.flatMap(newest));
  const matters = (name: string): boolean => {
    const family = familyOf(name);
    if (family === "typed") return matters(detailOf(name));
    if (TIMED_FAMILIES.includes(family))
      return timed.has(name) || inPlay.some((start) => name.startsWith(start));
    return counterKindOf(name)?.lapses !== "item" || items.has(detailOf(name));
  };
  return { ...tally, counters: Object.fromEntries(held.filter(([name]) => matters(name))) };
}

/** The new base and the keys of the receipts to delete, to go out with the next receipt; null while none is due. */
export function compact(ledger: Ledger, itemIds: readonly string[]): { base: Base; remove: string[] } | null {
  const { base, entries, holder } = ledger;
  const cut = Math.floor((ledger.nextSeq - RECEIPTS_KEPT) / CUT_STRIDE) * CUT_STRIDE;
  if (cut <= base.cut) return null;

  const { tally, movements } = fold(base, entries, cut);
  const old = [...movements];
  // A token's hand tally is the one that it started from.
  const handTally = isToken(holder.uuid) ? base.handTally : foldHandEdits(base, entries, cut);
  // An Undo may yet bring back an item that a receipt deleted.
  const items = new Set([
    ...itemIds,
    ...entries.flatMap((entry) => entry.plan?.delete ?? []).map(({ _id }) => _id),
  ]);
  // However old, a round that play has gone back to still limits the receipts written in it.
  const inPlay = entries.filter((entry) => entry.seq > cut).flatMap(timesOf);
  const times = entries.filter((entry) => entry.seq <= cut).map((entry) => entry.card?.time ?? 0);
  const session = old.at(-1)?.[0].session;
  const accounts = accountsAfter(base.accounts ?? [], old);
  return {
    base: {
      format: base.format,
      actor: holder.uuid,
      cut,
      closedUntil: Math.max(base.closedUntil, ...times),
      tally: pruned(tally, items, inPlay),
      handTally: pruned(handTally, items, inPlay),
      gains: session === undefined ? base.gains : gainsIn(session, base.gains, old),
      ...(accounts.length > 0 && { accounts }),
    },
    remove: entries.filter((entry) => entry.seq <= cut - LINGER).map(({ key }) => key),
  };
}
