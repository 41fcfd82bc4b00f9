// The import dialog: it takes a file, says what importing it will do, and asks about conflicts. It writes nothing.
import { nameOf } from "../../../core/actors/model.ts";
import { actorOptions, field, select } from "../../../core/forms/common-fields.ts";
import type { Fields, Option } from "../../../core/forms/fields.ts";
import { ask } from "../../../core/forms/form.ts";
import type { Preview, Question } from "../../../core/forms/question.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal, unlessRefused } from "../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import type { FleetComparison } from "../vehicles/import/merge/fleet.ts";
import { requireMayCreate } from "./create.ts";
import type { Comparison } from "./merge/compare.ts";
import { isInDoubt } from "./merge/kinship.ts";
import type { DifferenceCause } from "./merge/merge.ts";
import { resolveDifferences } from "./merge/resolve.ts";
import { briefPreview, newRunnerPreview, updatePreview } from "./preview.ts";
import { MOST_BYTES } from "./readers/json.ts";
import { readExport } from "./readers/read.ts";
import type { FileReading } from "./readers/reading.ts";
import { ownRunners, runnerToFill, suggestedRunner } from "./sheet.ts";
import { compareAll } from "./update.ts";
import { differenceName, orRefusal, sidesText } from "./words.ts";

interface ImportForm {
  file: File | null;
  text: string;
  /** The file as read, or why it cannot be. */
  reading: FileReading | Refusal | null;
  into: string;
  /** The runner that the file suggested when it was read, or "". */
  suggested: string;
  /** The user means to import this file, though it may be another character's. */
  sure: boolean;
  /** The ids of the differences that are to go the file's way. */
  conflicts: string[];
  edits: string[];
  all: boolean;
}

const noAnswers = () => ({ sure: false, conflicts: [], edits: [], all: false });

export interface ImportAnswer {
  reading: FileReading;
  /** A runner's uuid, or "" for a new one. */
  into: string;
  /** No runner of this character was there to choose, so a new one is not meant as a second. */
  isFirst: boolean;
  /** The ids of the differences that are to go the file's way. */
  take: ReadonlySet<string>;
}

export const readOrRefuse = (bytes: Uint8Array): FileReading | Refusal =>
  orRefusal("import", () => readExport(bytes));

function requireReading({ reading }: ImportForm): FileReading {
  if (!reading || reading instanceof Refusal) throw reading ?? new Refusal("noFile");
  return reading;
}

interface UpdateTarget {
  actor: Runner;
  comparison: Comparison;
  fleet: FleetComparison;
  /** The names for the warning, if the file may be another character's. */
  doubt: { sheet: string; file: string } | null;
}

/** The runner to update, as they are at this moment. Null for a new one, and until there is a file. */
const targetOf = (form: ImportForm): UpdateTarget | null =>
  unlessRefused(() => {
    const [reading, actor] = [requireReading(form), ownedRunner(form.into)];
    const { comparison, fleet } = compareAll(actor, reading);
    const doubt = isInDoubt(comparison.kinship) ? { sheet: nameOf(actor), file: reading.runner.name } : null;
    return { actor, comparison, fleet, doubt };
  });

const optionsFor = ({ differences }: Comparison, cause: DifferenceCause): Option[] =>
  differences
    .filter((difference) => difference.cause === cause)
    .map((difference) => ({
      value: difference.id,
      label: differenceName(difference),
      hint: sidesText(difference),
    }));

function updateFields(form: ImportForm, { comparison, doubt }: UpdateTarget): Fields {
  const sure = doubt && field("checkbox", "sure", { label: t(`Import.Sure.${comparison.kinship}`, doubt) });
  if (doubt && !form.sure) return [sure];
  const [conflicts, edits] = [optionsFor(comparison, "both"), optionsFor(comparison, "sheet")];
  return [
    sure,
    conflicts.length && field("checks", "conflicts", { label: t("Import.conflicts"), options: conflicts }),
    conflicts.length > 1 && field("checkbox", "all", { label: t("Import.allConflicts") }),
    edits.length && field("checks", "edits", { label: t("Import.edits"), options: edits, more: true }),
  ];
}

const takenIn = ({ conflicts, edits }: ImportForm): Set<string> => new Set([...conflicts, ...edits]);

function previewOf(form: ImportForm): Preview {
  if (!form.reading) return {};
  const reading = requireReading(form);
  const target = targetOf(form);
  if (!target || target.comparison.kinship === "blank") return newRunnerPreview(reading);
  const { actor, comparison, fleet, doubt } = target;
  if (doubt && !form.sure)
    return { ...briefPreview(reading), warnings: [{ text: t(`Import.Doubt.${comparison.kinship}`, doubt) }] };
  const take = takenIn(form);
  const update = resolveDifferences(comparison, ({ id }) => take.has(id));
  return updatePreview(reading, comparison, update, actor, fleet);
}

async function adjust(form: ImportForm, changed: string): Promise<void> {
  if (changed === "all" || changed === "conflicts") {
    const comparison = targetOf(form)?.comparison;
    const every = comparison ? optionsFor(comparison, "both").map(({ value }) => value) : [];
    if (changed === "all") form.conflicts = form.all ? every : [];
    else form.all = every.length > 0 && form.conflicts.length === every.length;
    return;
  }
  if (changed === "file" || changed === "text") {
    // One byte past the limit is enough for the reader to refuse.
    const source = changed === "file" ? form.file : form.text && new Blob([form.text]);
    form.reading = source
      ? readOrRefuse(new Uint8Array(await source.slice(0, MOST_BYTES + 1).arrayBuffer()))
      : null;
    form.suggested = unlessRefused(() => suggestedRunner(requireReading(form)))?.uuid ?? "";
  } else if (changed !== "into") return;
  // These answers were about another file or another runner.
  Object.assign(form, noAnswers());
}

/** `into` is the uuid of a runner to preselect, or "". Resolves to null if the dialog is closed. */
export async function askImport(into: string): Promise<ImportAnswer | null> {
  if (into) runnerToFill(into);
  // A token's own actor is in no directory, so it is offered only from its sheet.
  const runners = (): Runner[] => [
    ...new Set(withoutBlanks([...ownRunners(), unlessRefused(() => ownedRunner(into))])),
  ];
  const question: Question<ImportForm> = {
    title: t("Button.import"),
    game: "pools",
    confirm(form) {
      const target = targetOf(form);
      if (target?.doubt && target.comparison.kinship === "stranger") return t("Import.replace", target.doubt);
      return t(form.into ? "Dialog.update" : "Dialog.import");
    },
    fields(form) {
      const target = targetOf(form);
      const isGuessed = target?.comparison.isGuessed && optionsFor(target.comparison, "both").length > 0;
      const hint = isGuessed ? t("Import.guessed") : "";
      return [
        field("file", "file"),
        field("textarea", "text"),
        runners().length && select("into", actorOptions(runners(), t("Dialog.newRunner")), { hint }),
        ...(target ? updateFields(form, target) : []),
      ];
    },
    adjust,
    // A dialog that was opened for one runner stays with them.
    guess: ({ suggested }) => (into ? {} : { into: suggested }),
    preview: previewOf,
    check(form) {
      requireReading(form);
      if (!form.into) return requireMayCreate();
      ownedRunner(form.into);
      if (targetOf(form)?.doubt && !form.sure) throw new Refusal("notSure");
    },
  };
  const form = await ask(question, {
    file: null,
    text: "",
    reading: null,
    suggested: "",
    into,
    ...noAnswers(),
  });
  return (
    form && { reading: requireReading(form), into: form.into, isFirst: !form.suggested, take: takenIn(form) }
  );
}
