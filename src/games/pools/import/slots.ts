// Which slot of an actor's ledger an import writes to.
import { derivedId } from "../../../core/ledger/plans.ts";
import { isUnfinished } from "../../../core/ledger/receipt-plans.ts";
import { finishPlan } from "../../../core/ledger/receipts.ts";
import { isUndo, slotOf } from "../../../core/ledger/rules/receipt.ts";
import type { Runner } from "../runner/model.ts";

/**
 * An import's slot follows from the snapshot that it starts from. Two imports at once therefore ask for one slot, and
 * only the first gets it. `passed` are the slots that this import has found taken, each after its actor's uuid.
 */
export function nextSlot(actor: Runner, passed: ReadonlySet<string>): string {
  const { system, uuid } = actor;
  const start = derivedId(system.imported.snapshot);
  for (let count = 0; ; count++) {
    const slot = slotOf(derivedId(`${count} ${start}`), "import");
    const last = system.folded.latest.get(slot);
    if (!passed.has(uuid + slot) && !(last && (isUndo(last) || !isUnfinished(actor, last)))) return slot;
  }
}

/** An import that is under way, or was cut off, has left the sheet half changed. The rest would pass for hand edits. */
export async function finishImports(actor: Runner): Promise<void> {
  const imports = [...actor.system.folded.latest.values()].filter(({ label }) => label.key === "imported");
  for (const { slot } of imports) await finishPlan(actor, slot);
}
