// The Stun that a stim patch has put off (C14). It waits in a counter until a click, a rest or the passing of time.
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import { postNotice } from "../../../core/cards/notices.ts";
import type { Posted } from "../../../core/forms/choose.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { countOf } from "../../../core/ledger/receipts.ts";
import { spend, type Change } from "../../../core/ledger/rules/receipt.ts";
import { harmTo } from "../combat/harm.ts";
import { asRunner, ownedRunner, type Runner } from "../runner/model.ts";

/** Nothing resists it. It is spent as a cost is, so two people who bring it on at once do so only once. */
export function crashChanges(actor: Runner): Change[] {
  const boxes = countOf(actor, "crash");
  return boxes ? [spend("crash", boxes), ...harmTo(actor, [{ boxes, stun: true }], {}).changes] : [];
}

/** Lets a runner's stim patches wear off now. */
export async function stimCrash(who: ActorLike): Posted {
  const actor = ownedRunner(who);
  if (!countOf(actor, "crash")) throw new Refusal("noCrash", { name: nameOf(actor) });
  return postNotice([actor], {
    label: { key: "term", term: "Counter.crash" },
    does(now) {
      const changes = crashChanges(asRunner(now));
      return changes.length ? { changes } : null;
    },
  });
}
