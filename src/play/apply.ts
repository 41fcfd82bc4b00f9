import { actorAt, update } from "../compat/documents.ts";
import { Refusal } from "../compat/refusal.ts";
import { audienceOf, EVERYONE } from "../data/audience.ts";
import type { Someone } from "../data/cards.ts";
import { isGenuine, isTooOld, ledgerAt, receiptAt } from "../data/standing.ts";
import type { CardThread } from "../data/threads.ts";
import { slotOf, type Entry } from "../rules/ledger/receipt.ts";
import { doesSomething, type ApplyChoices, type Consequence } from "./consequence.ts";
import { poolConsequences } from "./pools/consequences.ts";
import { requireCard, requireThread } from "./post.ts";
import { finish, record, requireUndoable, undoReceipt } from "./receipts.ts";
import { costSlot, costStands, refundUncounted } from "./refunds.ts";
import { actsFor, owned } from "./rights.ts";
import { reopenSession } from "./session.ts";
import { skillConsequences } from "./skills/consequences.ts";

/** What a thread has not yet done to anyone, as things stand. */
export function pending(thread: CardThread, choices: ApplyChoices = {}): Consequence[] {
  if (thread.takenBack || !isGenuine(thread.root)) return [];
  return [...skillConsequences(thread, choices), ...poolConsequences(thread, choices)].filter(
    (step) =>
      doesSomething(step) && !receiptAt(step.to.actor, step.slot) && !isTooOld(thread.root, step.to.actor),
  );
}

/** Everyone whose ledger may hold a receipt of this thread. */
function partiesTo({ root, replies }: CardThread): Someone[] {
  const named = [root, ...replies].flatMap(({ facts }) => [
    { actor: facts.actor, name: facts.name },
    ...("about" in facts ? facts.about : []),
    ...("recipient" in facts ? [facts.recipient] : []),
    ...("roll" in facts && "foe" in facts.roll ? [facts.roll.foe] : []),
  ]);
  return [...new Map(named.map((party) => [party.actor, party])).values()];
}

export interface Done {
  to: Someone;
  entry: Entry;
  isCost: boolean;
}

/** The last turn of each of a thread's slots, Undos included. */
export function receiptsOf(thread: CardThread): Done[] {
  return partiesTo(thread).flatMap((to) =>
    [...(ledgerAt(to.actor)?.latest.values() ?? [])]
      .filter((entry) => entry.card?.id === thread.root.id)
      .map((entry) => ({ to, entry, isCost: entry.slot.endsWith(slotOf("", "cost")) })),
  );
}

/** The consequences that stand applied. */
export const applied = (thread: CardThread): Done[] =>
  receiptsOf(thread).filter(({ to, entry, isCost }) => !isCost && receiptAt(to.actor, entry.slot));

function mine<T extends { to: Someone }>(steps: T[]): T[] {
  const own = steps.filter(({ to }) => actsFor(to.actor));
  if (steps.length && !own.length) throw new Refusal("notOwner", { name: steps[0]!.to.name });
  return own;
}

/** Carries out a card's consequences for the actors that this user owns, once. True if anything was done. */
export async function apply(message: ChatMessage, choices: ApplyChoices = {}): Promise<boolean> {
  const { root } = requireThread(message);
  const current = (): CardThread => requireThread(root.id);
  if (current().takenBack) throw new Refusal("takenBack");
  if (root.facts.actor && !actorAt(root.facts.actor) && !pending(current()).length)
    throw new Refusal("noActor");
  if (isTooOld(root, root.facts.actor) && !pending(current()).length) throw new Refusal("tooOld");
  const steps = mine(pending(current(), choices));
  if (choices.bonus === "story" && !choices.story?.trim()) throw new Refusal("noStory");
  if (root.message.blind) await update(root.message, { ...EVERYONE });

  let done = false;
  for (const { to, slot } of steps) {
    const made = await record(owned(to.actor), slot, () => {
      const thread = current();
      const step = pending(thread, choices).find((next) => next.slot === slot && next.to.actor === to.actor);
      const closes = step?.closes && thread.kind !== "lone" ? thread.counted : undefined;
      const card = { id: root.id, time: root.time };
      return (
        step && {
          label: step.label,
          changes: step.changes,
          plan: step.plan,
          closes,
          card,
          audience: audienceOf(root),
        }
      );
    });
    done ||= made;
  }
  await finishAll(message);
  return done;
}

/** Runs any of a card's plans that were cut off. */
export async function finishAll(message: ChatMessage): Promise<void> {
  for (const { to, entry } of receiptsOf(requireThread(message))) {
    if (entry.plan && actsFor(to.actor)) await finish(owned(to.actor), entry.slot);
  }
}

/** Takes back what Apply did, for the actors that this user owns. True if anything was undone. */
export async function undo(message: ChatMessage): Promise<boolean> {
  const thread = requireThread(message);
  if (thread.root.type === "session") return reopenSession(thread.root);
  const steps = mine(applied(thread)).sort((a, b) => b.entry.seq - a.entry.seq);
  if (!steps.length && isTooOld(thread.root, thread.root.facts.actor)) throw new Refusal("tooOld");
  for (const { to, entry } of steps) requireUndoable(owned(to.actor), entry);
  for (const { to, entry } of steps) await undoReceipt(owned(to.actor), entry.slot);
  return steps.length > 0;
}

/** Gives back what a mistaken card cost, and marks it as taken back for everyone. */
export async function takeBack(message: ChatMessage): Promise<boolean> {
  const card = requireCard(message);
  const actor = owned(card.facts.actor);
  if (!costStands(card)) return false;
  await undoCost(actor, costSlot(card));
  await refundUncounted(message);
  return true;
}

/** A cost cannot be given back while what it bought stands applied. */
async function undoCost(actor: Actor, slot: string): Promise<void> {
  const rootId = receiptAt(actor.uuid, slot)?.card?.id ?? "";
  const thread = game.messages.has(rootId) ? requireThread(rootId) : null;
  const refused =
    thread?.kind !== "lone" &&
    thread?.replies.some((reply) => costSlot(reply) === slot && thread.refused.has(reply.id));
  if (thread && !refused && applied(thread).length) throw new Refusal("undoFirst");
  await undoReceipt(actor, slot);
}

/** Undo, from a sheet's recent changes. */
export async function undoChange(actor: Actor, slot: string): Promise<void> {
  await (slot.endsWith(slotOf("", "cost")) ? undoCost(actor, slot) : undoReceipt(actor, slot));
}
