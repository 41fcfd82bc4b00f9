// What a thread has done to its actors, and has yet to do. Cards draw this, and apply.ts acts on it.
import { isOurs } from "../actors/model.ts";
import { requireActor } from "../actors/rights.ts";
import { cardTypeName, type Card, type Someone } from "../cards/card.ts";
import { kindOf } from "../cards/kinds.ts";
import { actorAt } from "../foundry/documents.ts";
import { copiesOn } from "../threads/copies.ts";
import { partiesTo, type CardThread } from "../threads/thread.ts";
import { isGenuine, isTooOld, ledgerAt, receiptOn } from "../threads/verdicts.ts";
import { doesSomething, type ApplyChoices, type Consequence, type StatedConsequence } from "./consequence.ts";
import { derivedId } from "./plans.ts";
import { foresee } from "./receipts.ts";
import { familyOf } from "./rules/counter-kinds.ts";
import { isCostSlot, isUndo, slotOf, stepOf, type Entry, type PlannedItem } from "./rules/receipt.ts";
import type { Movement } from "./rules/tally.ts";

/** Fills in what a kind of card may leave out: most have one consequence for an actor, named as the card is. */
const withDefaultsFilled = (root: Card, consequence: StatedConsequence): Consequence => ({
  slot: slotOf(root.id, "apply"),
  label: { key: "named", name: cardTypeName(root) },
  changes: [],
  ...consequence,
  to: { actor: consequence.to.actor, name: consequence.to.name },
});

/** What a thread has not yet done to anyone, as things stand. */
export function pendingConsequences(thread: CardThread, choices: ApplyChoices = {}): Consequence[] {
  const { root } = thread;
  if (thread.voided || !isGenuine(root) || isTooOld(root, root.facts.actor)) return [];
  const all = kindOf(root).consequences?.(thread, choices) ?? [];
  // A reply that an Apply has kept still counts once its message is deleted.
  const parties = all.length ? [...partiesTo(root, thread.replies), ...thread.counted] : [];
  // Its receipt could not be found again, so it would never show as applied.
  const stranger = all.find(({ to }) => to.actor && !parties.some(({ actor }) => actor === to.actor));
  if (stranger)
    throw new Error(
      `The card kind "${root.type}" has a consequence for ${stranger.to.actor}, whom its \`parties\` does not name.`,
    );
  return all
    .filter((consequence) => isOurs(actorAt(consequence.to.actor)))
    .map((consequence) => withDefaultsFilled(root, consequence))
    .filter(
      (consequence) =>
        doesSomething(consequence) &&
        !receiptOn(root, consequence.to.actor, consequence.slot) &&
        !isTooOld(root, consequence.to.actor),
    );
}

/** A short code for all that a card says of a consequence, by which Apply can tell that it has changed since. */
export function promiseOf(consequence: Consequence): string {
  const { to, slot, changes, plan } = consequence;
  // By family, because a counter's detail may be words that are written after the click.
  const movements = foresee(requireActor(to.actor), changes).movements.map(({ counter, by }) => [
    familyOf(counter),
    by,
  ]);
  const names = (items: PlannedItem[] = []): string[] => items.map(({ name }) => name);
  return derivedId(
    JSON.stringify([
      to.actor,
      slot,
      movements,
      names(plan?.create),
      names(plan?.delete),
      consequence.warnings ?? [],
    ]),
  );
}

/** The last revision of one of a thread's slots. */
export interface ThreadReceipt {
  to: Someone;
  entry: Entry;
  movements: Movement[];
  /** False once only the card remembers it, so that it can no longer be undone. */
  isInLedger: boolean;
}

/** Every slot of a thread, Undos included. */
export function receiptsOf({ root, replies }: Pick<CardThread, "root" | "replies">): ThreadReceipt[] {
  const parties = partiesTo(root, replies);
  const all = new Map<string, ThreadReceipt>();
  for (const [place, copy] of copiesOn(root)) {
    const to = parties.find(({ actor }) => actor === copy.actor) ?? copy;
    all.set(place, { to, entry: copy, movements: copy.effects, isInLedger: false });
  }
  for (const to of parties) {
    const ledger = ledgerAt(to.actor);
    if (!ledger) continue;
    for (const entry of ledger.latest.values()) {
      if (entry.card?.id !== root.id) continue;
      const place = `${to.actor} ${entry.slot}`;
      const movements = ledger.movements.get(entry);
      // What someone else has borne of a cost is told with it. If they are on the card too, they tell it themselves.
      const isUntold = entry.alsoOn && !parties.some(({ actor }) => actor === entry.alsoOn);
      const rest = isUntold ? ledgerAt(entry.alsoOn ?? "") : undefined;
      const borne = rest?.movements.get(rest.latest.get(entry.slot) ?? entry) ?? [];
      all.set(place, {
        to,
        entry,
        movements: movements ? [...borne, ...movements] : (all.get(place)?.movements ?? []),
        isInLedger: movements !== undefined || isUndo(entry),
      });
    }
  }
  // In the order of the parties, which is the same on every screen.
  return parties.flatMap(({ actor }) => [...all.values()].filter(({ to }) => to.actor === actor));
}

/** Whether a receipt is one that Apply wrote, and not a cost or the trace of a deleted answer. */
export const isConsequence = ({ entry }: ThreadReceipt): boolean =>
  !isCostSlot(entry.slot) && stepOf(entry.slot) !== "withdrawn";

export const standsApplied = (receipt: ThreadReceipt): boolean =>
  isConsequence(receipt) && !isUndo(receipt.entry);

export const appliedReceipts = (thread: CardThread): ThreadReceipt[] =>
  receiptsOf(thread).filter(standsApplied);
