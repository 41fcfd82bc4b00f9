// The record of what Karma has bought, and how an import keeps it. Each advance is a counter in its buyer's ledger, whose
// name says what it is and whose value is what was paid. So Undo strikes it, and it outlasts its card and its receipt.
import type { Receipt } from "../../../../core/ledger/rules/receipt.ts";
import type { Tally } from "../../../../core/ledger/rules/tally.ts";
import { sum } from "../../../../core/rules/common.ts";
import {
  ADVANCE_KINDS,
  hasAdvance,
  valuesSetBy,
  type Advance,
  type Holdings,
  type Values,
} from "./advances.ts";

export const BOUGHT = "karmaSpent";

export const counterOf = ({ kind, id, rank, lost, name }: Advance): string =>
  [BOUGHT, kind, id, rank, lost, name].join(":");

/** Null for any other counter, and for a kind that only a later release knows. */
export function advanceIn(counter: string): Advance | null {
  const [family, word, id, rank, lost, ...name] = counter.split(":");
  const kind = ADVANCE_KINDS.find((one) => one === word);
  return family === BOUGHT && kind
    ? { kind, id: String(id), rank: Number(rank), lost: Number(lost), name: name.join(":") }
    : null;
}

/** What a receipt bought, if anything. */
export function advanceBy({ changes }: Pick<Receipt, "changes">): Advance | undefined {
  return changes.flatMap((change) => (change.kind === "add" && advanceIn(change.counter)) || [])[0];
}

export interface Purchase extends Advance {
  paid: number;
}

export const purchasesIn = ({ counters }: Pick<Tally, "counters">): Purchase[] =>
  Object.entries(counters).flatMap(([counter, paid]) => {
    const advance = advanceIn(counter);
    return advance && paid ? { ...advance, paid } : [];
  });

/** These can drop in play, so a file that once had the rank and now lacks it is not behind. */
const canDrop = ({ kind, id }: Advance): boolean =>
  kind === "attribute" && ["edge", "magic", "resonance"].includes(id);

/** The values with each purchase that they lack made and paid for. A path that nobody knows stays so. */
function caughtUp(holdings: Holdings, purchases: readonly Purchase[]): Values {
  const lacking = purchases.filter((purchase) => !hasAdvance(holdings, purchase));
  const values = { ...holdings.values };
  for (const purchase of lacking) Object.assign(values, valuesSetBy(values, purchase));
  values.karma = Math.max(0, Number(values.karma) - sum(lacking.map(({ paid }) => paid)));
  return Object.fromEntries(Object.keys(holdings.values).map((path) => [path, values[path]]));
}

/**
 * The last import and the file as they would be with all that the sheet has bought, so that a purchase is no difference
 * between the three. `kept` are the purchases that count: one that was taken off the sheet by hand does not.
 *   The last file had Firearms 4 and 30 Karma, and rank 5 was bought for 25.
 *   A file with rank 4 and 40 Karma counts as rank 5 and 15 Karma. One with rank 5 counts as it is.
 */
export function withPurchases(
  { earlier, sheet, file }: Record<"earlier" | "sheet" | "file", Holdings>,
  purchases: readonly Purchase[],
): { earlier: Values; file: Values; kept: Purchase[] } {
  const kept = purchases.filter(
    (purchase) => hasAdvance(sheet, purchase) && !(canDrop(purchase) && hasAdvance(earlier, purchase)),
  );
  const [before, now] = [caughtUp(earlier, kept), caughtUp(file, kept)];
  // A file that has taken up a rank and left its Karma alone must not give the price back.
  if (file.values.karma === earlier.values.karma) now.karma = before.karma;
  return { earlier: before, file: now, kept };
}
