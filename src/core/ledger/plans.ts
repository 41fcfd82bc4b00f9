// A plan is what a receipt does outside the ledger: to Items, to fields and to initiative. Commands build plans with
// these helpers, and receipt-plans.ts runs and reverses them.
import { requireActor } from "../actors/rights.ts";
import { combatantOf } from "../encounters/confrontation.ts";
import { storedScore, storing } from "../encounters/scores.ts";
import {
  createItems,
  savedId,
  storedDataOf,
  typeOf,
  updateEmbeddedUnchecked,
  updateUnchecked,
  type Changes,
} from "../foundry/documents.ts";
import { withRacers } from "../foundry/racers.ts";
import { Refusal } from "../foundry/refusal.ts";
import { FORMAT } from "../storage/format.ts";
import type { Plan, PlannedEdit, PlannedItem } from "./rules/receipt.ts";

/** A document id that depends on the seed alone, so that two people who apply at once make one item. */
export function derivedId(seed: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of seed)
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0) ?? 0)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

export type NewItem = Omit<PlannedItem, "_id">;

export const toCreate = (item: NewItem, seed: string): PlannedItem => ({
  ...item,
  _id: derivedId(seed),
  system: { format: FORMAT, ...item.system },
});

/** All of an item, so that Undo can bring it back. */
export const toDelete = (item: Item): PlannedItem => ({ ...storedDataOf(item), type: typeOf(item) });

/** The stored values at these paths. */
function storedAt(document: Actor | Item, paths: readonly string[]): Changes {
  const stored = storedDataOf(document);
  return Object.fromEntries(paths.map((path) => [path, foundry.utils.getProperty(stored, path)]));
}

/** Sets fields of the actor or one of its items, by their paths, and remembers what they held for Undo. */
export const toEdit = (document: Actor | Item, to: Changes): PlannedEdit => ({
  item: document instanceof Item ? savedId(document) : "",
  name: document.name,
  from: storedAt(document, Object.keys(to)),
  to,
});

/** The part of an edit whose fields still hold `from`, so that what someone has typed since survives. */
function stillDue({ item, from, to }: PlannedEdit, actor: Actor): Changes {
  const document = item ? actor.items.get(item) : actor;
  const held = document ? storedAt(document, Object.keys(to)) : {};
  const isDue = (path: string): boolean =>
    path in held && JSON.stringify(held[path]) === JSON.stringify(from[path]);
  return Object.fromEntries(Object.entries(to).filter(([path]) => isDue(path)));
}

/** Raises an actor's score in the tracker. */
export function initiativePlan(actor: Actor, by: number): Plan {
  const combatant = combatantOf(actor);
  const score = combatant ? storedScore(combatant) : null;
  if (!combatant?.parent || score === null) throw new Refusal("noInitiative");
  return {
    initiative: {
      encounter: savedId(combatant.parent),
      combatant: savedId(combatant),
      by,
      to: score + by,
    },
  };
}

type Raise = NonNullable<Plan["initiative"]>;

/** A copy of an actor or a token holds its original's receipts, but not its place in the tracker. */
function combatantIn({ encounter, combatant }: Raise, uuid: string): Combatant | undefined {
  const found = game.combats.get(encounter)?.combatants.get(combatant);
  return found?.actor?.uuid === uuid ? found : undefined;
}

/** Whether a score still holds a raise: nothing but the `later` ones has changed it, no new roll and no typed figure. */
function stillHolds(score: number, raise: Raise, later: readonly Raise[]): boolean {
  let expected = raise.to;
  for (const { combatant, by, to } of later) {
    if (combatant !== raise.combatant) continue;
    if (to !== expected && to - by !== expected) return false;
    expected = to;
  }
  return score === expected;
}

/** The plan that takes a plan back. `later` are those that have been carried out since. */
export function reversedPlan(
  { create, delete: deleted, edit, initiative }: Plan,
  actor: Actor,
  later: readonly Plan[],
): Plan {
  const combatant = initiative && combatantIn(initiative, actor.uuid);
  const score = combatant && storedScore(combatant);
  const raises = later.flatMap((plan) => plan.initiative ?? []);
  const raised = initiative && typeof score === "number" && stillHolds(score, initiative, raises);
  // An Item is deleted as it is now, so that its later edits are in the receipt too.
  const current = (item: PlannedItem): PlannedItem => {
    const held = actor.items.get(item._id);
    return held ? toDelete(held) : item;
  };
  return {
    create: deleted,
    delete: create?.map(current),
    edit: edit?.map((made) => ({ ...made, from: made.to, to: made.from })),
    ...(raised && { initiative: { ...initiative, by: -initiative.by, to: score - initiative.by } }),
  };
}

/** Writes what is `left` in one batch. If a racer has written a part of it first, the rest is sent again. */
async function ensure<T>(left: () => T[], write: (batch: T[]) => Promise<unknown>): Promise<void> {
  for (let batch = left(); batch.length; batch = left())
    await withRacers(
      () => left().length < batch.length,
      () => write(batch),
    );
}

async function runEdits(uuid: string, edits: readonly PlannedEdit[]): Promise<void> {
  const ofItems = edits
    .filter(({ item }) => item)
    .map((edit) => ({ _id: edit.item, ...stillDue(edit, requireActor(uuid)) }))
    .filter((changes) => Object.keys(changes).length > 1);
  if (ofItems.length) await updateEmbeddedUnchecked(requireActor(uuid), "Item", ofItems);
  for (const edit of edits.filter(({ item }) => !item))
    await updateUnchecked(requireActor(uuid), stillDue(edit, requireActor(uuid)));
}

/** Carries out a plan, and can safely be run again. It creates before it deletes, so stopping halfway loses nothing. */
export async function runPlan(uuid: string, plan: Plan): Promise<void> {
  const holds = ({ _id }: PlannedItem): boolean => requireActor(uuid).items.has(_id);
  await ensure(
    () => plan.create?.filter((item) => !holds(item)) ?? [],
    (items) => createItems(requireActor(uuid), structuredClone(items)),
  );
  await runEdits(uuid, plan.edit ?? []);
  await ensure(
    () => plan.delete?.filter(holds).map(({ _id }) => _id) ?? [],
    (ids) => requireActor(uuid).deleteEmbeddedDocuments("Item", ids),
  );
  const raise = plan.initiative;
  const combatant = raise && combatantIn(raise, uuid);
  if (combatant) await combatant.update(storing(combatant, raise.to));
}
