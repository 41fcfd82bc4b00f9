// The counters that record what was bought: how they are worded, when one may be undone, and finishing one that was cut off.
import { nameOf } from "../../../../core/actors/model.ts";
import { isWriterFor } from "../../../../core/actors/rights.ts";
import { attempt, Refusal } from "../../../../core/foundry/refusal.ts";
import { isUnfinished } from "../../../../core/ledger/receipt-plans.ts";
import { finishPlan } from "../../../../core/ledger/receipts.ts";
import type { CounterKind } from "../../../../core/ledger/rules/counter-kinds.ts";
import type { Entry } from "../../../../core/ledger/rules/receipt.ts";
import { refusalFrom } from "../../../../core/ledger/undo.ts";
import { asRunner, isRunner, type Runner } from "../../runner/model.ts";
import { hasAdvance, type Values } from "../rules/advances.ts";
import { advanceBy, advanceIn } from "../rules/bought.ts";
import { limitOn } from "../rules/limits.ts";
import { buyerOf } from "./buyer.ts";
import { advanceText } from "./words.ts";

const inSystem = (changes: Values = {}): Values =>
  Object.fromEntries(Object.entries(changes).map(([path, value]) => [path.replace("system.", ""), value]));

/** Undo must never give the Karma back and leave what it bought, or take away what a later advance needed. */
function requireSoundUndo(actor: Runner, entry: Entry): void {
  const advance = advanceBy(entry);
  if (!advance || isUnfinished(actor, entry)) return;
  const buyer = buyerOf(actor);
  const [edit] = entry.plan?.edit ?? [];
  // Edge is the one advance with no plan.
  const left = entry.plan ? inSystem(edit?.to) : { "edge.rank": advance.rank };
  const isChanged = Object.entries(left).some(([path, value]) => buyer.values[path] !== value);
  if (isChanged && (!edit || hasAdvance(buyer, advance)))
    throw new Refusal("advanceEdited", { name: nameOf(actor), what: advanceText(advance) });

  const without = { ...buyer, values: { ...buyer.values, ...inSystem(edit?.from) } };
  const needy = [...actor.system.folded.movements.keys()].find((other) => {
    const later = other.seq > entry.seq && advanceBy(other);
    return later && limitOn(without, later) && !limitOn(buyer, later);
  });
  if (needy) throw refusalFrom(actor, needy);
}

export const BOUGHT_COUNTER: CounterKind = {
  isEarned: true,
  isWholeGain: true,
  // Beside its receipt's other movements it needs no words, because the label has them.
  words({ counter }, _plan, all) {
    const advance = advanceIn(counter);
    return advance && !all ? advanceText(advance) : "";
  },
  requireUndoable: (actor, entry) => requireSoundUndo(asRunner(actor), entry),
};

/** A reload can come between the payment and the rank, or between the two halves of an Undo. */
export function finishPurchases(): void {
  for (const actor of game.actors.contents.filter((one) => isRunner(one)))
    for (const entry of actor.system.folded.latest.values())
      if (
        entry.label.key.startsWith("bought.") &&
        isUnfinished(actor, entry) &&
        isWriterFor(actor, game.user.id)
      )
        void attempt(() => finishPlan(actor, entry.slot));
}
