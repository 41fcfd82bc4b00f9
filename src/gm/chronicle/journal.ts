// The journal that holds the chronicle, one page for each game session. Ending one writes its page, and Undo removes it.
import { cardAt } from "../../core/cards/card.ts";
import { showSheet } from "../../core/foundry/applications.ts";
import { create, createPages, storedDataOf, updateUnchecked } from "../../core/foundry/documents.ts";
import { t } from "../../core/foundry/language.ts";
import { unlessBeaten } from "../../core/foundry/racers.ts";
import { inform, Refusal } from "../../core/foundry/refusal.ts";
import { SYSTEM_ID } from "../../core/foundry/system.ts";
import { derivedId } from "../../core/ledger/plans.ts";
import { normalisedName } from "../../core/rules/common.ts";
import { keepEntries, type ChronicleEntry } from "./entries.ts";
import { chronicleHtml, type Chronicle } from "./page.ts";

/** Fixed, so that the GM can rename the journal or move it. */
const JOURNAL_ID = "legendChronicle0";

const journal = (): JournalEntry | undefined => game.journal.get(JOURNAL_ID);

/** A page has the id of its game session's summary. */
const pageAt = (id: string): JournalEntryPage | undefined => journal()?.pages.get(id);

export const hasChronicle = (id?: string): boolean =>
  (id ? pageAt(id) : journal())?.testUserPermission(game.user, "OBSERVER") ?? false;

/** A code for a page's words and pictures, by which a GM's edits are noticed. Foundry may rewrite its markup. */
function codeOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  return derivedId(`${body.querySelectorAll("img").length} ${normalisedName(body.textContent ?? "")}`);
}

/** The pages that cards have to themselves stand before their game session's, in the order of writing. */
const sortOf = (session: number, isCardsOwn: boolean): number =>
  session * 100_000 + (isCardsOwn ? (journal()?.pages.size ?? 0) - 50_000 : 0);

/** It can be run again, and two GMs who run it at once write one page. One with a `title` is a card's own. */
export async function writeChronicle(
  id: string,
  session: number,
  chronicle: Chronicle,
  title = "",
): Promise<void> {
  const content = chronicleHtml(chronicle, id);
  const page = {
    _id: id,
    name: title || t("Card.session", { number: session }),
    type: "text",
    sort: sortOf(session, title !== ""),
    text: { format: 1, content },
    flags: { [SYSTEM_ID]: { written: codeOf(content), entries: JSON.stringify(chronicle.entries) } },
  };
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const [book, begun] = [journal(), pageAt(id)];
  if (begun) {
    // An ending was cut short, and play may have gone on since. What the GM has written in the page is left alone.
    const { written } = storedDataOf(begun).flags[SYSTEM_ID] ?? {};
    if (written !== codeOf(content) && written === codeOf(begun.text.content ?? ""))
      await updateUnchecked(begun, { text: page.text, flags: page.flags });
  } else if (book) await unlessBeaten(createPages(book, [page]), () => book.pages.has(id));
  else
    await create("JournalEntry", { _id: JOURNAL_ID, name: t("Chronicle.title"), ownership, pages: [page] });
  if (!pageAt(id)) throw new Refusal("notSaved");
}

/** For Undo. A page that the GM has written in is set aside, and what cleared cards told is kept for the next ending. */
export async function unwriteChronicle(id: string): Promise<void> {
  const page = pageAt(id);
  const { written, entries } = (page && storedDataOf(page).flags[SYSTEM_ID]) ?? {};
  if (!page || typeof entries !== "string" || !entries) return;
  const told: ChronicleEntry[] = JSON.parse(entries);
  await keepEntries(told.filter((entry) => !cardAt(entry.id)));
  if (codeOf(page.text.content ?? "") === written) {
    await unlessBeaten(page.delete(), () => !pageAt(id));
    return;
  }
  const name = t("Chronicle.undone", { name: page.name });
  await updateUnchecked(page, { name, [`flags.${SYSTEM_ID}.entries`]: "" });
  inform(t("Chronicle.setAside", { name }));
}

/** Opens the chronicle at the page of this summary, or else at the last one. */
export async function openChronicle(id?: string): Promise<void> {
  if (!hasChronicle(id)) throw new Refusal("noChronicle");
  const last = journal()?.pages.contents.toSorted((a, b) => b.sort - a.sort)[0];
  await showSheet(journal(), { pageId: id ?? last?.id ?? undefined });
}
