// Carries out the plan of a receipt that has landed, and reverses it for an Undo. plans.ts runs one plan; this allows
// for the other receipts in the ledger, whose plans may have got there first.

import type { OurActor } from "../actors/model.ts";
import { requireActor } from "../actors/rights.ts";
import { cardAt } from "../cards/card.ts";
import { updateUnchecked } from "../foundry/documents.ts";
import { reversedPlan, runPlan } from "./plans.ts";
import { FINISHED, type ReceiptDraft } from "./receipt-writes.ts";
import type { Entry, Plan } from "./rules/receipt.ts";

/** Whether a receipt's plan was cut off, or is still on its way. */
export const isUnfinished = (actor: OurActor, entry: Entry): boolean =>
  entry.plan !== undefined && !actor.system.ledger.finished[entry.key];

/** The ids of the items that these plans, in order, leave deleted. An id can be used again. */
function leftDeleted(plans: readonly Plan[]): Set<string> {
  const ids = new Set<string>();
  for (const plan of plans) {
    for (const { _id } of plan.create ?? []) ids.delete(_id);
    for (const { _id } of plan.delete ?? []) ids.add(_id);
  }
  return ids;
}

/**
 * The plan that mends what a slow plan has just done. It can land after a later one, and bring back an Item, a field or a score
 * that the later one had done away with.
 *   Receipt 7 creates an Item and receipt 8 deletes it, but 8 is carried out first and finds nothing.
 *   Once 7 has run, this gives the plan that deletes the Item after all.
 */
function overruled({ system: { folded } }: OurActor, entry: Entry): Plan {
  const later = folded.entries
    .filter((other) => other.seq > entry.seq && folded.latest.get(other.slot) === other)
    .flatMap(({ plan }) => plan ?? []);
  const deleted = leftDeleted(later);
  const { create, edit, initiative } = entry.plan ?? {};
  const laterEdits = later.flatMap((plan) => plan.edit ?? []);
  return {
    edit: edit?.flatMap(({ item, name, to }) =>
      Object.entries(to).flatMap(([path, value]) => {
        const last = laterEdits.findLast((other) => other.item === item && path in other.to);
        return last ? { item, name, from: { [path]: value }, to: { [path]: last.to[path] } } : [];
      }),
    ),
    delete: create?.filter(({ _id }) => deleted.has(_id)),
    initiative:
      initiative && later.findLast((plan) => plan.initiative?.combatant === initiative.combatant)?.initiative,
  };
}

/** Carries out the plan of a slot's last revision, and of any revision that someone takes meanwhile. */
export async function carryOut(uuid: string, slot: string): Promise<void> {
  const latest = (): Entry | undefined => requireActor(uuid).system.folded.latest.get(slot);
  const entry = latest();
  if (!entry?.plan) return;
  await runPlan(uuid, entry.plan);
  if (latest()?.key !== entry.key) return carryOut(uuid, slot);
  await runPlan(uuid, overruled(requireActor(uuid), entry));
  await updateUnchecked(requireActor(uuid), { [`${FINISHED}.${entry.key}`]: true });
}

/**
 * The receipt that undoes this one. It has no changes, since the fold just skips what it cancels, but it reverses the
 * plan.
 */
export function undoDraft(actor: OurActor, entry: Entry): ReceiptDraft {
  const { label, audience, hand, plan, card } = entry;
  const isOtherAndFinished = (other: Entry): boolean =>
    other.slot !== entry.slot && !isUnfinished(actor, other);
  // An item that a racing receipt has deleted too stays deleted. One that has yet to do so may still give way.
  const others = [...actor.system.folded.movements.keys()].filter(isOtherAndFinished);
  const deleted = leftDeleted(others.flatMap((other) => other.plan ?? []));
  const toRestore = plan?.delete?.filter(({ _id }) => !deleted.has(_id));
  // So does a field that a racer has set in the same way, where neither could give way.
  const theirs = others.flatMap((other) => (other.seq === entry.seq && other.plan?.edit) || []);
  const edit = plan?.edit?.filter(
    (own) => !theirs.some((one) => JSON.stringify(one) === JSON.stringify(own)),
  );
  const later = actor.system.folded.entries.filter(
    (other) => other.seq > entry.seq && isOtherAndFinished(other),
  );
  return {
    label,
    audience,
    hand,
    card: card && { id: card.id, time: card.time || (cardAt(card.id)?.time ?? 0) },
    plan:
      plan &&
      reversedPlan(
        { ...plan, delete: toRestore, edit },
        actor,
        later.flatMap((other) => other.plan ?? []),
      ),
  };
}
