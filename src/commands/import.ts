import { showSheet } from "../compat/applications.ts";
import { t } from "../compat/language.ts";
import { allowed, Refusal } from "../compat/refusal.ts";
import { isRunner } from "../data/actors.ts";
import { actorOptions, field, select } from "../dialogs/common-fields.ts";
import { ask, type Preview, type Question } from "../dialogs/form.ts";
import { ImportError, MOST_BYTES, readRunner, type ImportedRunner } from "../import/index.ts";
import { createRunner, importedBefore, requireMayCreate, updateRunner } from "../play/import.ts";
import { ownedRunner, type ActorLike } from "../play/rights.ts";
import { uuidOf } from "./choose.ts";

function read(bytes: Uint8Array): ImportedRunner {
  try {
    return readRunner(bytes);
  } catch (error) {
    if (error instanceof ImportError)
      throw new Refusal("import", { cause: t(`Import.Error.${error.code}`, error.data) });
    throw error;
  }
}

function previewOf({ summary, shape, items, skipped, system }: ImportedRunner): Preview {
  const named = (type: string): string[] =>
    items.filter((item) => item.type === type).map(({ name }) => name);
  const skills = Object.entries(system.skills).filter(([, { rank }]) => rank);
  const understood = [
    { title: t("Sheet.skills"), items: skills.map(([id, { rank }]) => `${t(`Test.${id}`)} ${rank}`) },
    { title: t("Sheet.weapons"), items: named("weapon") },
    { title: t("Sheet.gear"), items: named("gear") },
  ];
  const left = skipped.map(({ section, names }, index) => ({
    heading: index ? "" : t("Dialog.notImported"),
    title: t(`Import.Section.${section}`),
    items: names,
  }));
  return {
    headline: `${summary.name} (${t(`Import.Shape.${shape}`)})`,
    lines: [t("Dialog.importSummary", summary)],
    lists: [...understood, ...left].filter((list) => list.items.length),
  };
}

interface ImportForm {
  file: File | null;
  text: string;
  into: string;
  /** `into` was chosen, so the file does not suggest another. */
  chosen: boolean;
  bytes: Uint8Array | null;
}

async function importDialog(into: string): Promise<Actor | null> {
  const runners = game.actors.contents.filter((actor) => isRunner(actor) && actor.isOwner);
  const requireRead = ({ bytes }: ImportForm): ImportedRunner => {
    if (!bytes) throw new Refusal("noFile");
    return read(bytes);
  };
  const question: Question<ImportForm> = {
    title: t("Button.import"),
    game: "pools",
    confirm: (form) => t(form.into ? "Dialog.update" : "Dialog.import"),
    fields: () => [
      field("file", "file"),
      field("textarea", "text"),
      runners.length && select("into", actorOptions(runners, t("Dialog.newRunner"))),
    ],
    async adjust(form, changed) {
      if (changed === "into") {
        form.chosen = true;
        return;
      }
      // One byte past the limit is enough for the reader to refuse.
      const source = changed === "file" ? form.file : form.text && new Blob([form.text]);
      form.bytes = source ? new Uint8Array(await source.slice(0, MOST_BYTES + 1).arrayBuffer()) : null;
      if (!form.chosen) form.into = allowed(() => importedBefore(requireRead(form)))?.uuid ?? "";
    },
    preview: (form) => (form.bytes ? previewOf(requireRead(form)) : {}),
    check(form) {
      requireRead(form);
      if (!form.into) requireMayCreate();
    },
  };
  const chosen = await ask(question, { file: null, text: "", into, chosen: into !== "", bytes: null });
  if (!chosen) return null;
  const actor = await save(requireRead(chosen), chosen.into);
  await showSheet(actor);
  return actor;
}

const save = (runner: ImportedRunner, into: string): Promise<Actor> =>
  into ? updateRunner(ownedRunner(into), runner) : createRunner(runner);

/** Makes a runner from an export's bytes, or updates the one that it made before. With no bytes, asks for a file. */
export async function importRunner(
  bytes?: Uint8Array,
  options: { into?: ActorLike } = {},
): Promise<Actor | null> {
  const into = uuidOf(options.into);
  if (bytes === undefined) return importDialog(into);
  const runner = read(bytes);
  return save(runner, into || (importedBefore(runner)?.uuid ?? ""));
}
