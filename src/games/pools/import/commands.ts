// Imports a runner: from the dialog, or from a macro's bytes with no preview.
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import { uuidOf } from "../../../core/forms/choose.ts";
import { showSheet } from "../../../core/foundry/applications.ts";
import { t } from "../../../core/foundry/language.ts";
import { inQueue } from "../../../core/foundry/queue.ts";
import { attempt, inform, Refusal, warn } from "../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { deliver, waitingVehicles } from "../vehicles/garage.ts";
import { hasStranded } from "../vehicles/import/fleet.ts";
import { postImportCard } from "./card.ts";
import { createRunner } from "./create.ts";
import { askImport, readOrRefuse } from "./dialog.ts";
import { isInDoubt } from "./merge/kinship.ts";
import type { FileReading } from "./readers/reading.ts";
import { importedBefore, runnerToFill } from "./sheet.ts";
import { updateRunner, type ConflictChoices } from "./update.ts";
import { keptText, listOf, updateText } from "./words.ts";

/** Makes the vehicles that wait, or says that a GM must. The import stands even if that fails, and they wait on. */
async function bringVehicles(actor: Runner): Promise<void> {
  await attempt(() => deliver(actor));
  const waiting = game.users.activeGM ? [] : waitingVehicles(actor);
  if (waiting.length) inform(`${t("Import.waitsForGm")} ${listOf(waiting)}`);
}

/** Updates a runner, and says what happened and where its Undo is. */
async function updateAndReport(uuid: string, reading: FileReading, choices: ConflictChoices): Promise<Actor> {
  const names = { sheet: nameOf(runnerToFill(uuid)), file: reading.runner.name };
  const { comparison, update: made, card, changed } = await updateRunner(uuid, reading, choices);
  const actor = ownedRunner(uuid);
  const name = nameOf(actor);
  const { kinship } = comparison;
  const doubt = isInDoubt(kinship) && t(`Import.Done.${kinship}`, names);
  const note = (): string => withoutBlanks([doubt, updateText(made)]).join(" ");
  // The update stands even if its card cannot be posted, and Recent changes has its Undo too.
  if (card) await attempt(() => postImportCard(actor, changed.map(ownedRunner), card, note()));

  await bringVehicles(actor);

  const done = t(card ? "Import.updated" : "Import.upToDate", { name });
  const kept = keptText(made);
  if (choices.wasAsked || !(doubt || kept)) inform(done);
  else warn(withoutBlanks([doubt, card && done, kept, kept && t("Import.toDecide", { name })]).join(" "));
  return actor;
}

async function createWithVehicles(reading: FileReading): Promise<Actor> {
  // The vehicles of a runner who was deleted are still there, and an update takes them over.
  const isBack = hasStranded(reading);
  const actor = await createRunner(reading, !isBack);
  if (isBack) await updateRunner(actor.uuid, reading, { takes: () => false, wasAsked: false });
  await bringVehicles(ownedRunner(actor));
  return actor;
}

/** Imports are queued, so that of two at once the second finds the runner that the first has made. */
const importInto = (
  target: () => string | undefined,
  reading: FileReading,
  choices: ConflictChoices,
): Promise<Actor> =>
  inQueue("import", async () => {
    const uuid = target();
    return uuid ? updateAndReport(uuid, reading, choices) : createWithVehicles(reading);
  });

async function importByDialog(preselected: string): Promise<Actor | null> {
  const answer = await askImport(preselected);
  if (!answer) return null;
  const { reading, into, isFirst, take } = answer;
  const choices: ConflictChoices = { takes: ({ id }) => take.has(id), wasAsked: into !== "" };
  // Someone may have imported the same character while the dialog was open.
  const actor = await importInto(
    () => into || (isFirst ? importedBefore(reading)?.uuid : ""),
    reading,
    choices,
  );
  await showSheet(actor);
  return actor;
}

export interface ImportOptions {
  into?: ActorLike;
  /** Which side a conflict goes to: "sheet", the default, or "file". */
  conflicts?: "sheet" | "file";
}

/** Makes a runner from an export's bytes, or updates the one that it made before. With no bytes, asks for a file. */
export async function importRunner(bytes?: Uint8Array, options: ImportOptions = {}): Promise<Actor | null> {
  const into = uuidOf(options.into);
  if (bytes === undefined) return importByDialog(into);
  const side = oneOf("conflicts", options.conflicts ?? "sheet", ["sheet", "file"]);
  const reading = readOrRefuse(bytes);
  if (reading instanceof Refusal) throw reading;
  const choices: ConflictChoices = {
    takes: ({ cause }) => cause === "both" && side === "file",
    wasAsked: false,
  };
  return importInto(() => into || importedBefore(reading)?.uuid, reading, choices);
}
