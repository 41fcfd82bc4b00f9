// Imports a runner: from the dialog, or from a macro's bytes with no preview.
import { showSheet } from "../compat/applications.ts";
import { t } from "../compat/language.ts";
import { attempt, inform, Refusal, warn } from "../compat/refusal.ts";
import { nameOf } from "../data/actors.ts";
import { present } from "../dialogs/fields.ts";
import type { Reading } from "../import/draft.ts";
import { postImportCard } from "../play/import/card.ts";
import { createRunner } from "../play/import/create.ts";
import { importedBefore } from "../play/import/sheet.ts";
import { updateRunner, type Choices } from "../play/import/update.ts";
import { ownedRunner, type ActorLike } from "../play/rights.ts";
import { inTurn } from "../play/turns.ts";
import { oneOf } from "../rules/input.ts";
import { uuidOf } from "./choose.ts";
import { askImport, readOrRefuse } from "./import-dialog.ts";
import { keptText, updateText } from "./import-words.ts";

/** Updates a runner, and says what happened and where its Undo is. */
async function update(uuid: string, reading: Reading, choices: Choices): Promise<Actor> {
  const names = { sheet: nameOf(ownedRunner(uuid)), file: reading.runner.name };
  const { comparison, update: made, card } = await updateRunner(uuid, reading, choices);
  const actor = ownedRunner(uuid);
  const name = nameOf(actor);
  const { kinship } = comparison;
  const doubt = ["renamed", "stranger"].includes(kinship) && t(`Import.Done.${kinship}`, names);
  // The update stands even if its card cannot be posted, and Recent changes has its Undo too.
  if (card) await attempt(() => postImportCard(actor, card, present([doubt, updateText(made)]).join(" ")));

  const done = t(card ? "Import.updated" : "Import.upToDate", { name });
  const kept = keptText(made);
  if (choices.wasAsked || !(doubt || kept)) inform(done);
  else warn(present([doubt, card && done, kept, kept && t("Import.toDecide", { name })]).join(" "));
  return actor;
}

async function importByDialog(into: string): Promise<Actor | null> {
  const answer = await askImport(into);
  if (!answer) return null;
  const { reading, take } = answer;
  const actor = await inTurn("import", async () => {
    // Someone may have imported the same character while the dialog was open.
    const uuid = answer.into || (answer.isFirst ? importedBefore(reading)?.uuid : "");
    const choices: Choices = { takes: ({ id }) => take.has(id), wasAsked: answer.into !== "" };
    return uuid ? update(uuid, reading, choices) : createRunner(reading);
  });
  await showSheet(actor);
  return actor;
}

export interface ImportOptions {
  into?: ActorLike;
  /** Which side a conflict goes to: "sheet", the default, or "file". */
  conflicts?: string;
}

/** Makes a runner from an export's bytes, or updates the one that it made before. With no bytes, asks for a file. */
export async function importRunner(bytes?: Uint8Array, options: ImportOptions = {}): Promise<Actor | null> {
  const into = uuidOf(options.into);
  if (bytes === undefined) return importByDialog(into);
  const side = oneOf("conflicts", options.conflicts ?? "sheet", ["sheet", "file"]);
  const reading = readOrRefuse(bytes);
  if (reading instanceof Refusal) throw reading;
  const choices: Choices = { takes: ({ cause }) => cause === "both" && side === "file", wasAsked: false };
  // In turn, so that the second of two calls finds the runner that the first has made.
  return inTurn("import", async () => {
    const uuid = into || importedBefore(reading)?.uuid;
    return uuid ? update(uuid, reading, choices) : createRunner(reading);
  });
}
