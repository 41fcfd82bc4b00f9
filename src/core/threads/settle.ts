// Settles a card with one press: every roll that it awaits from this user's actors, and then Apply.
import { actsFor } from "../actors/rights.ts";
import { kindOf, type NextRoll } from "../cards/kinds.ts";
import { actorAt } from "../foundry/documents.ts";
import { inQueue } from "../foundry/queue.ts";
import { Refusal } from "../foundry/refusal.ts";
import { applyAsPromised } from "../ledger/apply.ts";
import type { Consequence } from "../ledger/consequence.ts";
import { pendingConsequences } from "../ledger/outcomes.ts";
import { requireRoot, requireThread } from "./lookup.ts";
import type { CardThread } from "./thread.ts";

const nextRoll = (thread: CardThread): NextRoll | undefined => kindOf(thread.root).nextRoll?.(thread);

/** A player's actor has another way to take it, such as Not Dead Yet, and Settle must not choose for them. */
const isChoice = ({ alternative, to }: Consequence): boolean =>
  alternative !== undefined && actorAt(to.actor)?.hasPlayerOwner === true;

/** Each roll takes its dialog's preselected choices, and spends nothing. True if anything was rolled or applied. */
export async function settle(message: ChatMessage): Promise<boolean> {
  const { id } = requireRoot(message);
  // A second press waits for the first, and then finds nothing left to do.
  return inQueue(`settle ${id}`, async () => {
    const now = (): CardThread => requireThread(id);
    if (now().voided) throw new Refusal(now().voided === "takenBack" ? "takenBack" : "void");
    let hasRolled = false;
    for (let next = nextRoll(now()); next; next = nextRoll(now())) {
      const { name } = next;
      const posted = await next.roll().catch((error: unknown) => {
        // Someone at another screen has made that roll meanwhile.
        if (error instanceof Refusal && nextRoll(now())?.name !== name) return true;
        throw error;
      });
      // A module's hook has forbidden it.
      if (!posted) break;
      hasRolled = true;
    }
    const isDue = pendingConsequences(now()).some((due) => actsFor(due.to.actor) && !isChoice(due));
    const hasApplied = isDue && (await applyAsPromised(now().root.message, {}, undefined, isChoice));
    const sequel = await kindOf(now().root).sequel?.(now());
    return (sequel && (await settle(sequel))) || hasApplied || hasRolled;
  });
}
