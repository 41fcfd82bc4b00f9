// Makes grunts from pasted stat blocks: from a dialog with a preview, or from a macro's text with none.
import { field } from "../../../core/forms/common-fields.ts";
import { ask } from "../../../core/forms/form.ts";
import type { Preview } from "../../../core/forms/question.ts";
import { showActorDirectory, showSheet } from "../../../core/foundry/applications.ts";
import { createAll, merged } from "../../../core/foundry/documents.ts";
import { counted, inertHtml, t } from "../../../core/foundry/language.ts";
import { attempt, inform, Refusal, warn } from "../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { FORMAT } from "../../../core/storage/format.ts";
import { ownedRunner } from "../runner/model.ts";
import { deliver } from "../vehicles/garage.ts";
import { fleetValues } from "../vehicles/import/fleet.ts";
import { importedItemData, readyLooks, type Looks } from "./documents.ts";
import { withRemarks } from "./notes.ts";
import { blockPreview, UNCLEAR } from "./preview.ts";
import { readBlocks, type BlockReading } from "./readers/blocks/read.ts";
import { listOf, orRefusal } from "./words.ts";

/** More would make the dialog slow, and nobody reads them there. */
const MOST_PREVIEWED = 20;

const readOrRefuse = (text: string): BlockReading[] | Refusal =>
  orRefusal("statBlock", () => readBlocks(text));

function requireBlocks(read: BlockReading[] | Refusal): BlockReading[] {
  if (read instanceof Refusal) throw read;
  return read;
}

function previewOf(blocks: readonly BlockReading[]): Preview {
  const more = blocks.slice(MOST_PREVIEWED).map(({ runner }) => runner.name);
  return {
    lines: [`${counted("StatBlock.goTo", blocks.length)} ${t("StatBlock.keptInNotes")}`],
    lists: blocks.slice(0, MOST_PREVIEWED).flatMap(blockPreview),
    warnings: more.length ? [{ text: t("StatBlock.notShown", { names: listOf(more) }) }] : [],
  };
}

async function askBlocks(): Promise<BlockReading[] | null> {
  // The dialog asks for its preview at every change in the world, so the text is read only when it changes.
  let read = readOrRefuse("");
  const answer = await ask(
    {
      title: t("StatBlock.title"),
      game: "pools",
      width: 560,
      page: "opponents",
      focus: "block",
      guardsEntries: true,
      confirm: () => counted("StatBlock.confirm", read instanceof Refusal ? 1 : read.length),
      fields: () => [
        field("textarea", "block", { hint: t("StatBlock.hint"), placeholder: t("StatBlock.example") }),
      ],
      adjust: ({ block }) => void (read = readOrRefuse(block)),
      preview: ({ block }) => (block.trim() ? previewOf(requireBlocks(read)) : {}),
      check: () => void requireBlocks(read),
    },
    { block: "" },
  );
  return answer && requireBlocks(read);
}

/** The notes end with the whole block, so nothing that was pasted is lost. */
function notesOf({ notes, remarks, source }: BlockReading): string {
  const pasted = inertHtml(source).replaceAll("\n", "<br>");
  const own = notes && `<p>${inertHtml(notes)}</p>`;
  return `${withRemarks(own, remarks, "statBlock")}<h3>${inertHtml(t("StatBlock.asPasted"))}</h3><p>${pasted}</p>`;
}

function gruntData(block: BlockReading, looks: Looks): object {
  const seed = foundry.utils.randomID();
  return {
    name: block.runner.name,
    type: "grunt",
    system: merged(
      { ...block.runner.system, format: FORMAT, notes: notesOf(block) },
      fleetValues("", block, looks, seed),
    ),
    items: importedItemData(block.runner.items, looks, seed),
  };
}

/** Resolves to the new grunts, one for each stat block. With no text it asks for one, and resolves to null if closed. */
export async function importStatBlock(text?: string): Promise<Actor[] | null> {
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("mayNotCreateNpc");
  const blocks = text === undefined ? await askBlocks() : requireBlocks(readOrRefuse(text));
  if (!blocks) return null;
  const looks = await readyLooks();
  const actors = await createAll(
    "Actor",
    blocks.map((block) => gruntData(block, looks)),
  );
  if (!actors.length) throw new Refusal("notSaved");
  for (const actor of actors) await attempt(() => deliver(ownedRunner(actor)));

  const made = counted("StatBlock.made", actors.length, { names: listOf(actors.map(({ name }) => name)) });
  const unclear = withoutBlanks(
    blocks.map(
      ({ runner }) => runner.skipped.some(({ section }) => UNCLEAR.includes(section)) && runner.name,
    ),
  );
  if (unclear.length) warn(`${made} ${t("StatBlock.unclear", { names: listOf(unclear) })}`);
  else inform(made);
  if (text !== undefined) return actors;
  showActorDirectory();
  if (actors.length === 1) await showSheet(actors[0]);
  return actors;
}
