// The entries of a game session's chronicle: what its cards tell. Those of cards that have left the log are kept in a
// setting, so that clearing the log loses none.
import { cardAt, rootIdOf } from "../../core/cards/card.ts";
import { inQueue } from "../../core/foundry/queue.ts";
import { setting } from "../../core/foundry/setting.ts";
import type { Audience } from "../../core/ledger/rules/receipt.ts";
import { settings } from "../../core/settings.ts";
import { toldBy } from "../../core/story/told.ts";
import { audienceOf, maySee } from "../../core/threads/audience.ts";
import { rootsOfSession } from "../../core/threads/card-index.ts";
import { byStamp, type Stamp } from "../../core/threads/rules/fold.ts";
import { threadOf } from "../../core/threads/thread.ts";

export interface ChronicleEntry extends Stamp {
  session: number;
  audience: Audience;
  lead: string;
  sentences: string[];
  narration: string[];
}

export const keptEntries = setting<readonly ChronicleEntry[]>("keptEntries", [], { config: false });

function toldByLog(session: number): ChronicleEntry[] {
  return rootsOfSession(session).flatMap((root) => {
    try {
      const thread = maySee(root) && threadOf(root);
      const told = thread && toldBy(thread);
      if (!told) return [];
      const { lead, sentences, narration } = told;
      return {
        id: root.id,
        time: root.time,
        session,
        audience: audienceOf(root),
        lead,
        sentences,
        narration,
      };
    } catch (error) {
      // One card with impossible facts must not keep the game session from ending, or the log from being cleared.
      console.error(error);
      return [];
    }
  });
}

/** In the order of play. A card that is still in the log speaks for itself. */
export function entriesOf(session: number): ChronicleEntry[] {
  const cleared = keptEntries.get().filter((entry) => entry.session === session && !cardAt(entry.id));
  return [...cleared, ...toldByLog(session)].sort(byStamp);
}

function changeKept(change: (entries: readonly ChronicleEntry[]) => ChronicleEntry[]): Promise<void> {
  return inQueue("kept entries", async () => {
    const before = keptEntries.get();
    const after = change(before);
    if (JSON.stringify(after) !== JSON.stringify(before)) await keptEntries.set(after);
  });
}

export const keepEntries = (entries: readonly ChronicleEntry[]): Promise<void> =>
  changeKept((before) => [...new Map([...before, ...entries].map((entry) => [entry.id, entry])).values()]);

/** Once a game session's page is written, that holds them. */
export const dropEntries = (session: number): Promise<void> =>
  changeKept((before) => before.filter((entry) => entry.session !== session));

export const strikeEntry = (id: string): Promise<void> =>
  changeKept((before) => before.filter((entry) => entry.id !== id));

/**
 * Called before a GM deletes messages. Deleting one thread strikes a mistake from the record. Deleting several at once
 * is tidying the log, and what they told is kept.
 */
export async function beforeMessagesGo(messages: readonly ChatMessage[], isAll: boolean): Promise<void> {
  const threads = new Set(messages.map(rootIdOf));
  if (!game.user.isGM || !(isAll || threads.size > 1)) return;
  await keepEntries(toldByLog(settings.session.get()).filter(({ id }) => threads.has(id)));
}
