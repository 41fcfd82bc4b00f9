// Updates a runner from a file. All of it is one write, with a receipt on the runner and on each vehicle that it changes,
// so that it happens once and one Undo reverses it.
import { storedDataOf, type Changes } from "../../../core/foundry/documents.ts";
import { itemsOf } from "../../../core/items/model.ts";
import { handDraft } from "../../../core/ledger/hand-edits.ts";
import { toDelete, toEdit } from "../../../core/ledger/plans.ts";
import { countOf, recordAll, type Deed } from "../../../core/ledger/receipts.ts";
import { add, type Change, type Plan } from "../../../core/ledger/rules/receipt.ts";
import { certain } from "../../../core/rules/common.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { compareVehicles, fleetValues, mayUpdate, vehiclesFor } from "../vehicles/import/fleet.ts";
import type { FleetComparison } from "../vehicles/import/merge/fleet.ts";
import { vehicleEdits } from "../vehicles/import/update.ts";
import { importedItemData, readyLooks, type Looks } from "./documents.ts";
import { compareWithFile, type Comparison, type Difference } from "./merge/compare.ts";
import { resolveDifferences, type RunnerUpdate } from "./merge/resolve.ts";
import { wasImported } from "./merge/sheet.ts";
import { writeSnapshot } from "./merge/snapshot.ts";
import { COUNTERS, type ValuesByPath } from "./merge/traits.ts";
import { newRemarks, remarkMark, withRemarks } from "./notes.ts";
import type { FileReading } from "./readers/reading.ts";
import { sheetFactsOf } from "./sheet.ts";
import { finishImports, nextSlot } from "./slots.ts";

export interface ConflictChoices {
  /** Whether a conflict, or a hand edit, goes the file's way. */
  takes(difference: Difference): boolean;
  /** The user has seen the conflicts. Otherwise those that are kept are listed again by the next import. */
  wasAsked: boolean;
}

export interface ImportResult {
  comparison: Comparison;
  fleet: FleetComparison;
  update: RunnerUpdate;
  /** The id for the card that offers its Undo. Null if there was nothing to write. */
  card: string | null;
  /** The uuids of the actors that it changed. */
  changed: string[];
}

export function compareAll(actor: Runner, reading: FileReading): Pick<ImportResult, "comparison" | "fleet"> {
  const fleet = compareVehicles(actor, reading);
  return { fleet, comparison: compareWithFile(sheetFactsOf(actor), reading, fleet.differences) };
}

const asChanges = (values: ValuesByPath): Changes =>
  Object.fromEntries(
    Object.entries(values).map(([path, value]) => [path === "name" ? path : `system.${path}`, value]),
  );

/** The changes that set these values, without those that the actor holds already. */
function changesTo(actor: Runner, values: ValuesByPath): Changes {
  const changes = asChanges(values);
  // A token that has been given a name of its own keeps it.
  if (values.name && !actor.isToken && actor.prototypeToken.name === actor.name)
    changes["prototypeToken.name"] = values.name;
  const source = storedDataOf(actor);
  return Object.fromEntries(
    Object.entries(changes).filter(([path, value]) => value !== foundry.utils.getProperty(source, path)),
  );
}

/** Damage and current Edge belong to play. Only a runner who was blank gets the file's. */
function counterChanges(
  actor: Runner,
  { runner }: FileReading,
  { comparison, update }: ImportResult,
): Change[] {
  const { "edge.rank": rank } = update.runner;
  const isBlank = comparison.kinship === "blank";
  // A file has its own total, so more Karma in it is not counted as earned.
  const counters = new Map([["totalKarma", countOf(actor, "totalKarma")]]);
  for (const id of COUNTERS) if (id in update.runner) counters.set(id, Number(update.runner[id]));
  if (typeof rank === "number") counters.set("edgeRank", rank);
  if (isBlank) counters.set("edge", runner.system.edge.value);
  else if (counters.has("edgeRank") && wasImported(actor.system))
    counters.set("edge", actor.system.edge.value);
  // Not as a hand edit, which the blank runner's small monitors would cut short.
  const damage = (["physical", "stun"] as const)
    .map((monitor) => add(monitor, runner.system[monitor].value - actor.system[monitor].value))
    .filter(({ by }) => isBlank && by > 0);
  return [...(handDraft(actor, counters)?.changes ?? []), ...damage];
}

/** The runner's own fields, but for the counters, with what the next import must know of this one. */
function runnerValues(
  actor: Runner,
  reading: FileReading,
  { comparison, update }: ImportResult,
  { wasAsked }: ConflictChoices,
): ValuesByPath {
  const counters: string[] = ["edge.rank", ...COUNTERS];
  const values = Object.fromEntries(
    Object.entries(update.runner).filter(([path]) => !counters.includes(path)),
  );
  const { said, kinship } = comparison;
  const open = wasAsked ? [] : update.kept.map(({ id }) => id);
  const nameBefore = kinship === "stranger" ? "" : actor.system.imported.name;
  return {
    ...values,
    notes: withRemarks(actor.system.notes, newRemarks(actor, reading.remarks)),
    "imported.name": reading.unstated.has("name") ? nameBefore : reading.runner.name,
    "imported.edge": said.runner["edge.rank"],
    "imported.karma": said.runner.karma,
    "imported.snapshot": writeSnapshot({ ...said, open, noted: reading.remarks.map(remarkMark) }),
  };
}

function planFor(actor: Runner, changes: Changes, update: RunnerUpdate, looks: Looks, slot: string): Plan {
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
  const gear = itemsOf(actor, "gear");
  const edited = actor.items.contents.flatMap((item) => {
    const values = update.items.get(item.id ?? "");
    return values ? [toEdit(item, asChanges(values))] : [];
  });
  return {
    create: importedItemData(update.create, looks, slot, last, (key) =>
      gear.find(({ id }) => id === update.replaces.get(key)),
    ),
    edit: [...edited, ...(Object.keys(changes).length ? [toEdit(actor, changes)] : [])],
    delete: actor.items.filter(({ id }) => update.remove.has(id ?? "")).map(toDelete),
  };
}

/** Compares inside `recordAll`, so that each plan fits its sheet as it is then, and tries again after a lost race. */
export async function updateRunner(
  uuid: string,
  reading: FileReading,
  choices: ConflictChoices,
): Promise<ImportResult> {
  const looks = await readyLooks();
  const card = foundry.utils.randomID();
  const passed = new Set<string>();
  const changed = new Set<string>();
  const results: ImportResult[] = [];

  function deedsIn(slots: ReadonlyMap<string, string>): Deed[] {
    const runner = ownedRunner(uuid);
    const { comparison, fleet } = compareAll(runner, reading);
    const update = resolveDifferences(comparison, (difference) => choices.takes(difference));
    const result: ImportResult = { comparison, fleet, update, card, changed: [] };
    // Once a part has been written, the rest of the differences no longer tell what the import did.
    if (!changed.size) results.push(result);
    const { garage } = runner.system;
    const values = {
      ...runnerValues(runner, reading, result, choices),
      ...fleetValues(uuid, reading, looks, String(slots.get(uuid)), { fleet, update, garage }),
    };
    const edits = [{ actor: runner, values, update }, ...vehicleEdits(runner, reading, fleet, update)];
    return edits.flatMap(({ actor, ...edit }): Deed | [] => {
      const [slot, changes] = [slots.get(actor.uuid), changesTo(actor, edit.values)];
      const hasWork =
        edit.update.taken.some(({ of }) => of === undefined) ||
        edit.update.items.size ||
        Object.keys(changes).length;
      if (!slot || !hasWork || changed.has(actor.uuid)) return [];
      const draft: Deed["draft"] = {
        label: { key: "imported" },
        hand: true,
        card: { id: card, time: 0 },
        changes: actor === runner ? counterChanges(runner, reading, result) : [],
        plan: planFor(actor, changes, edit.update, looks, slot),
      };
      return { actor: actor.uuid, slot, draft };
    });
  }

  for (;;) {
    const uuids = [
      uuid,
      ...vehiclesFor(ownedRunner(uuid), reading)
        .filter(mayUpdate)
        .map((one) => one.uuid),
    ];
    for (const one of uuids) await finishImports(ownedRunner(one));
    const slots = new Map(uuids.map((one) => [one, nextSlot(ownedRunner(one), passed)]));
    let wanted: Deed[] = [];
    const noteAll = (made: readonly Deed[]): void => made.forEach(({ actor }) => changed.add(actor));
    const made = await recordAll(uuids, (soFar) => {
      noteAll(soFar);
      wanted = deedsIn(slots);
      return wanted;
    });
    noteAll(made);
    // Another import got there first. This one starts again from what that leaves.
    const lost = wanted.filter(({ actor }) => !changed.has(actor));
    for (const { actor, slot } of lost) passed.add(actor + slot);
    if (!lost.length)
      return {
        ...certain(results.at(-1), "a comparison"),
        card: changed.size ? card : null,
        changed: [...changed],
      };
  }
}
