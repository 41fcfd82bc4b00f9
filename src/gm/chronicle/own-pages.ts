// The pages that a card such as the end of a run has to itself. They stand before the page of their game session.
import { settings } from "../../core/settings.ts";
import type { Chronicler } from "../../core/story/chronicler.ts";
import { strikeEntry } from "./entries.ts";
import { hasChronicle, openChronicle, unwriteChronicle, writeChronicle } from "./journal.ts";

export const OWN_PAGES: Chronicler = {
  write: (id, title, party, sections) =>
    writeChronicle(id, settings.session.get(), { party, entries: [], sections }, title),
  async strike(id) {
    await strikeEntry(id);
    await unwriteChronicle(id);
  },
  has: hasChronicle,
  open: openChronicle,
};
