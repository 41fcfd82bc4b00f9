// Apply, Finish and Undo for any card. Its buttons and the API call them; outcomes.ts says what is due.
import { actsFor, requireOwned } from "../actors/rights.ts";
import { updateCard, type Someone } from "../cards/card.ts";
import { cardKinds } from "../cards/kinds.ts";
import { actorAt, typeOf } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { audienceOf, EVERYONE } from "../threads/audience.ts";
import { repliesTo } from "../threads/card-index.ts";
import { requireCard, requireRoot, requireThread } from "../threads/lookup.ts";
import { toKeep } from "../threads/replies.ts";
import { partiesTo, type CardThread } from "../threads/thread.ts";
import { isGone, isTakenBack, isTooOld, whyRootIsVoid } from "../threads/verdicts.ts";
import { requireWords, type ApplyChoices, type Consequence } from "./consequence.ts";
import { appliedReceipts, pendingConsequences, promiseOf, receiptsOf } from "./outcomes.ts";
import { finishPlan, recordAll, type Deed } from "./receipts.ts";
import { undoAll } from "./undo.ts";

/** Those that are for this user's actors. It refuses if all are for someone else's. */
function ownAmong<T extends { to: Someone }>(all: T[]): T[] {
  const own = all.filter(({ to }) => actsFor(to.actor));
  if (all[0] && !own.length) throw new Refusal("notOwner", { name: all[0].to.name });
  return own;
}

/** Apply would no longer do what the card said when it was pressed. */
export class PromiseBroken extends Refusal {
  constructor() {
    super("changed");
  }
}

/** The receipt that a consequence comes to, with the test of whether a Take back has overtaken it. */
function deedFor({ root, replies }: CardThread, consequence: Consequence): Deed {
  const { to, slot, label, changes, plan, closes, leadersHits } = consequence;
  const behind = replies.filter(
    (reply) => closes?.some(({ id }) => id === reply.id) && !isTakenBack(reply, root),
  );
  return {
    actor: to.actor,
    slot,
    draft: {
      label,
      changes,
      plan,
      closes: closes && toKeep(root, closes),
      attackHits: leadersHits,
      card: { id: root.id, time: root.time, follows: root.facts.link.to || undefined },
      // Apply reveals a blind roll.
      audience: root.message.blind ? null : audienceOf(root),
    },
    // A cost is given back in another actor's ledger, where this write cannot meet it.
    isOvertaken: () =>
      whyRootIsVoid(root) !== null ||
      behind.some((reply) => isTakenBack(reply, root)) ||
      consequence.isOvertaken?.() === true,
  };
}

/** The consequences that this user can apply now. It refuses if there is a reason to give for there being none. */
function requireDue(thread: CardThread, choices: ApplyChoices): Consequence[] {
  const { root } = thread;
  const consequences = ownAmong(pendingConsequences(thread, choices));
  if (isTooOld(root, root.facts.actor)) throw new Refusal("tooOld");
  if (!consequences.length && isGone(root.facts.actor)) throw new Refusal("noActor");
  requireWords(consequences, choices);
  return consequences;
}

/**
 * The same as `apply`, but only if each consequence is among those `promised`: see `promiseOf`. It leaves pending any for
 * which `waits` is true.
 */
export async function applyAsPromised(
  message: ChatMessage,
  choices: ApplyChoices,
  promised?: readonly string[],
  waits?: (consequence: Consequence) => boolean,
): Promise<boolean> {
  const root = requireRoot(message);
  const ownParties = partiesTo(root, repliesTo(root.id))
    .map(({ actor }) => actor)
    .filter(actsFor);
  /** Those who had something due at first. The thread is folded again only if a write must be tried again. */
  let dueTo: string[] | undefined;

  const made = await recordAll(ownParties, (madeSoFar) => {
    const thread = requireThread(root.id);
    if (thread.voided) throw new Refusal(thread.voided === "takenBack" ? "takenBack" : "void");
    const consequences = dueTo ? pendingConsequences(thread, choices) : requireDue(thread, choices);
    const actors = (dueTo ??= consequences.map(({ to }) => to.actor));
    const due = consequences.filter((one) => actors.includes(one.to.actor) && !waits?.(one));
    // An actor's second consequence may well be changed by their first.
    const untouched = due.filter(({ to }) => !madeSoFar.some(({ actor }) => actor === to.actor));
    const isUnsaid = (one: Consequence): boolean => !!promised && !promised.includes(promiseOf(one));
    if (untouched.some(isUnsaid)) throw new PromiseBroken();
    // If that has opened another way to take it, as with a death, it waits until the card has offered both.
    return due.filter((one) => !(one.alternative && isUnsaid(one))).map((one) => deedFor(thread, one));
  });
  // Last, so that an Apply that fails gives nothing away.
  if (root.message.blind) await updateCard(root, { ...EVERYONE });
  await finishCardPlans(message);
  return made.length > 0;
}

/** Carries out a card's consequences for the actors that this user owns, once. True if anything was done. */
export const apply = (message: ChatMessage, choices: ApplyChoices = {}): Promise<boolean> =>
  applyAsPromised(message, choices);

/** Runs any of a card's plans that were cut off. */
export async function finishCardPlans(message: ChatMessage): Promise<void> {
  const root = requireRoot(message);
  for (const { to, entry, isInLedger } of receiptsOf({ root, replies: repliesTo(root.id) })) {
    if (entry.plan && isInLedger && actsFor(to.actor)) await finishPlan(requireOwned(to.actor), entry.slot);
  }
}

/** Takes back what Apply did, for the actors that this user owns. True if anything was undone. */
export async function undo(message: ChatMessage): Promise<boolean> {
  // A deed for everyone is in the ledgers, so even its deleted card will do.
  const card = message instanceof ChatMessage ? message : requireCard(message).message;
  const forEveryone = cardKinds.find(typeOf(card))?.forEveryone;
  if (forEveryone) return forEveryone.undo(card.id ?? "");
  const thread = requireThread(message);
  const receipts = ownAmong(appliedReceipts(thread).filter(({ to }) => actorAt(to.actor)));
  const isPast = receipts.length
    ? receipts.some(({ isInLedger }) => !isInLedger)
    : isTooOld(thread.root, thread.root.facts.actor);
  if (isPast) throw new Refusal("tooOld");
  return undoAll(
    receipts
      .sort((a, b) => b.entry.seq - a.entry.seq)
      .map(({ to, entry }) => ({ actor: to.actor, slot: entry.slot })),
  );
}
