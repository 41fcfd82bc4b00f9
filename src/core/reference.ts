// Opens and prints the rules reference, which is a journal in a compendium. Cards, dialogs, sheets and the desk link to
// it.
import { showSheet } from "./foundry/applications.ts";
import { storedDataOf } from "./foundry/documents.ts";
import { escapeHtml, t } from "./foundry/language.ts";
import { Refusal } from "./foundry/refusal.ts";
import { SYSTEM_ID } from "./foundry/system.ts";
import { games } from "./games.ts";
import { printPage } from "./print.ts";
import { playedGames, plays } from "./settings.ts";

/** A translation's id ends in its language, and its pages have the ids of the English ones. */
async function referenceJournal(): Promise<JournalEntry> {
  const pack = game.packs.get(`${SYSTEM_ID}.reference`);
  const translated = `rulesReference${game.i18n.lang}`;
  const journal = await pack?.getDocument(pack.index.has(translated) ? translated : "rulesReference00");
  if (!(journal instanceof JournalEntry)) throw new Refusal("noReference");
  return journal;
}

/** Opens the rules reference. A page's id is its key, padded. */
export async function openReference(page = games.get(playedGames()[0] ?? "").referencePage): Promise<void> {
  await showSheet(await referenceJournal(), { pageId: page.padEnd(16, "0") });
}

/** Prints the pages of this world's games as poker-size cards. */
export async function printReference(): Promise<void> {
  const pages = (await referenceJournal()).pages.contents.toSorted((a, b) => a.sort - b.sort);
  const cards = pages.flatMap((page) => {
    const played = String(storedDataOf(page).flags[SYSTEM_ID]?.game);
    const card = `<section class="card" data-game="${played}"><h1>${escapeHtml(page.name)}</h1>${page.text.content}</section>`;
    return plays(played) ? [card] : [];
  });
  await printPage(t("Desk.reference"), "reference", cards.join(""));
}
