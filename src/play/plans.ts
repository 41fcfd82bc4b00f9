import { createItems, sourceOf, typeOf } from "../compat/documents.ts";
import { Refusal } from "../compat/refusal.ts";
import { combatantOf } from "../data/confrontation.ts";
import { FORMAT } from "../data/format.ts";
import type { Plan, PlannedItem } from "../rules/ledger/receipt.ts";
import { existing } from "./rights.ts";

/** A document id that depends on the seed alone, so that two people who apply at once make one item. */
export function derivedId(seed: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of seed)
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0)!)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

export type NewItem = Omit<PlannedItem, "_id">;

export const toCreate = (item: NewItem, seed: string): PlannedItem => ({
  ...item,
  _id: derivedId(seed),
  system: { format: FORMAT, ...item.system },
});

/** All of an item, so that Undo can bring it back. */
export const toDelete = (item: Item): PlannedItem => ({ ...sourceOf(item), type: typeOf(item) });

/** Raises an actor's score in the tracker. */
export function initiativePlan(actor: Actor, by: number): Plan {
  const combatant = combatantOf(actor);
  if (!combatant || combatant.initiative === null) throw new Refusal("noInitiative");
  return {
    initiative: {
      encounter: combatant.parent!.id!,
      combatant: combatant.id!,
      by,
      to: combatant.initiative + by,
    },
  };
}

const combatantIn = ({ encounter, combatant }: NonNullable<Plan["initiative"]>): Combatant | undefined =>
  game.combats.get(encounter)?.combatants.get(combatant);

/** The plan that takes a plan back. `finished` says whether it was carried out. */
export function reversed(
  { create, delete: deleted, initiative }: Plan,
  actor: Actor,
  finished: boolean,
): Plan {
  const score = initiative && combatantIn(initiative)?.initiative;
  const raised = initiative && typeof score === "number" && (finished || score === initiative.to);
  // As it is now, with any later edits.
  const current = (item: PlannedItem): PlannedItem =>
    actor.items.has(item._id) ? toDelete(actor.items.get(item._id)!) : item;
  return {
    create: deleted,
    delete: create?.map(current),
    ...(raised && { initiative: { ...initiative, by: -initiative.by, to: score - initiative.by } }),
  };
}

/** Runs a step unless it is done. A racer who got there first makes Foundry reject ours, which is as good. */
async function ensure(done: () => boolean, step: () => Promise<unknown>): Promise<void> {
  if (done()) return;
  await step().catch((error: unknown) => {
    if (!done()) throw error;
  });
  if (!done()) throw new Refusal("notSaved");
}

/** Creates before it deletes, so that stopping halfway loses nothing. */
export async function runPlan(uuid: string, plan: Plan): Promise<void> {
  const holds = ({ _id }: PlannedItem): boolean => existing(uuid).items.has(_id);
  for (const item of plan.create ?? []) {
    await ensure(
      () => holds(item),
      () => createItems(existing(uuid), [structuredClone(item)]),
    );
  }
  for (const item of plan.delete ?? []) {
    await ensure(
      () => !holds(item),
      () => existing(uuid).deleteEmbeddedDocuments("Item", [item._id]),
    );
  }
  const combatant = plan.initiative && combatantIn(plan.initiative);
  if (combatant) await combatant.update({ initiative: plan.initiative!.to });
}
