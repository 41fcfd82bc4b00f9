// Take back: gives back what a mistaken card cost, and so voids it, unless a later step rests on it.
import { t, term, worded } from "../compat/language.ts";
import { Refusal } from "../compat/refusal.ts";
import { nameOf } from "../data/actors.ts";
import { maySee } from "../data/audience.ts";
import { cardAt, type Card } from "../data/cards.ts";
import { followUps, receiptAt } from "../data/standing.ts";
import { laterSteps, threadOf, type CardThread } from "../data/threads.ts";
import { actorsWithReceipts } from "../data/tokens.ts";
import { idOf, stepOf, type Entry } from "../rules/ledger/receipt.ts";
import { appliedFollowUp } from "./follow-up.ts";
import { applied, type Done } from "./outcomes.ts";
import { testLabel } from "./pools/prepare.ts";
import { requireCard } from "./post.ts";
import { costSlot, costStands, refundUncounted } from "./refunds.ts";
import { owned } from "./rights.ts";
import { reopenSession, SESSION_END } from "./session.ts";
import { rollLabel } from "./skills/rolls.ts";
import { labelOf, undoAll, undoReceipt } from "./undo.ts";

/** Whether something that stands applied was bought with this card. One target's replies are nothing to another's. */
export function isBehindApply(thread: CardThread, done: readonly Done[], id: string): boolean {
  return done.some(
    ({ entry }) =>
      id === thread.root.id || idOf(entry.slot) === id || entry.closes?.some((reply) => reply.id === id),
  );
}

function nameOfStep(step: Card): string {
  const { name, link } = step.facts;
  const what = (): string => {
    if (step.type === "skill") return worded(rollLabel(step.facts.roll));
    if (step.type === "test" || step.type === "response") return worded(testLabel(step.facts.roll.choice));
    return step.type === "trick" ? step.facts.trick : "";
  };
  return maySee(cardAt(step.facts.root) ?? step)
    ? `${term("Later", link.as || "lead")} (${name}: ${what()})`
    : t("Card.private");
}

/** A later roll that was worked out from this card: its Execution, its next try, or its leader's roll. */
function laterStepOn({ root, replies }: CardThread, id: string): string | undefined {
  const step = [...laterSteps(root, replies), ...followUps(root, "retry")].find(
    ({ facts }) => !facts.root || facts.restsOn.includes(id),
  );
  if (step) return nameOfStep(step);
  // An Execution that was applied still counts after its card has been deleted.
  const receipt = "setupFor" in root.facts && appliedFollowUp(root, root.facts.setupFor.actor);
  return receipt ? `${t("Later.execution")} (${labelOf(receipt)})` : undefined;
}

/** Once a thread has been deleted, only the ledgers can tell what was applied on the strength of one of its cards. */
function requireNothingRestsOn(id: string, rootId: string): void {
  const restsOnIt = ({ slot, card, closes = [] }: Entry): boolean =>
    card?.follows === rootId ||
    (card?.id === rootId &&
      stepOf(slot) === "apply" &&
      (id === rootId || closes.some((reply) => reply.id === id)));
  for (const actor of actorsWithReceipts()) {
    const later = [...actor.system.folded.effects.keys()].find(restsOnIt);
    if (later) throw new Refusal("appliedSince", { name: nameOf(actor), later: labelOf(later) });
  }
}

function undoCost(actor: Actor, slot: string): Promise<boolean> {
  const id = idOf(slot);
  const rootId = receiptAt(actor.uuid, slot)?.card?.id ?? "";
  const thread = (): CardThread | null => {
    const root = cardAt(rootId);
    return root && threadOf(root);
  };
  const before = thread();
  if (!before) requireNothingRestsOn(id, rootId);
  const counts = before && !before.voided && (before.kind === "lone" || !before.refused.has(id));
  const later = counts && laterStepOn(before, id);
  if (later) throw new Refusal("laterStep", { later });
  // An Apply or a later roll can land while this is on its way, so both are looked for again afterwards. One that
  // follows from the root needs no such care: it is void if its root is.
  return undoAll([{ actor: actor.uuid, slot }], () => {
    const now = thread();
    const step =
      now &&
      counts &&
      id !== rootId &&
      laterSteps(now.root, now.replies).find(({ facts }) => facts.restsOn.includes(id));
    if (step) return new Refusal("laterStep", { later: nameOfStep(step) });
    return now && isBehindApply(now, applied(now), id) ? new Refusal("undoFirst") : undefined;
  });
}

/** Gives back what a mistaken card cost, and marks it as taken back for everyone. */
export async function takeBack(message: ChatMessage): Promise<boolean> {
  const card = requireCard(message);
  const actor = owned(card.facts.actor);
  if (!costStands(card)) return false;
  await undoCost(actor, costSlot(card));
  await refundUncounted(card.message);
  return true;
}

/** Undo, from a sheet's recent changes. */
export async function undoChange(actor: Actor, slot: string): Promise<void> {
  if (receiptAt(actor.uuid, slot)?.label.key === SESSION_END.key) await reopenSession(idOf(slot));
  else await (stepOf(slot) === "cost" ? undoCost(actor, slot) : undoReceipt(actor, slot));
}
