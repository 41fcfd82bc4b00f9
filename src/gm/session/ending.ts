// Ending a game session, and undoing that. Both go by the ledgers, so neither needs the summary to be in the log.
import { party } from "../../core/actors/at-hand.ts";
import { isFromNewer, isOurs, type OurActor } from "../../core/actors/model.ts";
import { requireActor, requireGm, someone } from "../../core/actors/rights.ts";
import { allTokens, ownActorsOf } from "../../core/actors/tokens.ts";
import { cardAt, NOBODY, type Card } from "../../core/cards/card.ts";
import { inQueue } from "../../core/foundry/queue.ts";
import { Refusal } from "../../core/foundry/refusal.ts";
import { gameOf } from "../../core/games.ts";
import { derivedId } from "../../core/ledger/plans.ts";
import { recordAll } from "../../core/ledger/receipts.ts";
import { gainsIn, type Gain } from "../../core/ledger/rules/gains.ts";
import { wasUndone } from "../../core/ledger/rules/ledger.ts";
import { isUndo, slotOf, type Entry } from "../../core/ledger/rules/receipt.ts";
import { requireUndoable, undoAll } from "../../core/ledger/undo.ts";
import { settings } from "../../core/settings.ts";
import { EVERYONE } from "../../core/threads/audience.ts";
import { newestBy } from "../../core/threads/card-index.ts";
import { copiesFor } from "../../core/threads/copies.ts";
import { post } from "../../core/threads/post.ts";
import { isGone, lastRevision, ledgerAt, receiptAt, receiptOn } from "../../core/threads/verdicts.ts";
import { dropEntries } from "../chronicle/entries.ts";
import { chronicleOf } from "../chronicle/gather.ts";
import { unwriteChronicle, writeChronicle } from "../chronicle/journal.ts";

export const SESSION_END = { key: "sessionEnd" };

const everyone = (): OurActor[] =>
  [...game.actors.contents.filter((actor) => isOurs(actor)), ...ownActorsOf(allTokens())].filter(
    (actor) => !isFromNewer(actor),
  );

/** What an actor learned and gained in the game session under way. It is read from the ledger, not the log. */
export function gainsOf({ system: { folded } }: OurActor): Gain[] {
  const earned = [...folded.movements].filter(([entry]) => entry.label.key !== SESSION_END.key);
  return gainsIn(settings.session.get(), folded.base.gains, earned);
}

/** Nothing has happened since the last game session ended, so ending this one is probably a second press. */
export function justEnded(): boolean {
  const session = settings.session.get();
  const since = (entry: Entry): boolean => entry.session === session;
  const played = (actor: OurActor): boolean =>
    actor.system.folded.entries.some(since) || newestBy(actor.uuid)?.facts.session === session;
  return session > 1 && !party().some(played);
}

/** Tells this world from any other that an actor or a scene may have come from. */
function worldKey(): string {
  const founded = Math.min(...game.users.map((user) => user._stats.createdTime ?? Infinity));
  return `${game.world.id} ${founded}`;
}

/** The summary's id: the same for every GM who ends this game session. One that was undone is left as it is. */
function summaryId(session: number, attempt = 0): string {
  const id = derivedId(`${worldKey()} session ${session} ${attempt}`);
  const summary = cardAt(id);
  // The summary remembers it too, for when the party has changed since.
  const undone =
    party().some((actor) => wasUndone(actor.system.folded, slotOf(id, "apply"))) ||
    (summary?.type === "session" && showsUndo(summary));
  return undone ? summaryId(session, attempt + 1) : id;
}

/**
 * Ends this game session. It takes four writes for any party, and one for each scene with tokens to refresh. Each of
 * them can be run again.
 */
export function closeSession(session: number): Promise<ChatMessage | null> {
  requireGm();
  return inQueue("session", async () => {
    if (settings.session.get() !== session) return null;
    const id = summaryId(session);
    const slot = slotOf(id, "apply");
    const members = party().filter((actor) => !isFromNewer(actor));
    const about = members.map((actor) => ({
      ...someone(actor),
      gains: gainsOf(actor).map(({ what, count, audience }) => ({
        what,
        count,
        secret: audience !== null,
        audience: [...(audience ?? [])],
      })),
    }));
    // A game may do the same for the GM's own actors and tokens, though they are not on the summary.
    const others = everyone().filter((actor) => gameOf(actor).session.reaches?.(actor));
    const due = [...new Set([...members, ...others].map(({ uuid }) => uuid))];
    await recordAll(due, () =>
      due.map((actor) => ({
        actor,
        slot,
        draft: {
          label: SESSION_END,
          changes: gameOf(requireActor(actor)).session.changes(requireActor(actor)),
          card: { id, time: 0 },
        },
      })),
    );

    await writeChronicle(id, session, chronicleOf(session, members));
    const facts = { about, copies: copiesFor(id, members) };
    const message =
      game.messages.get(id) ??
      (await post({ type: "session", id, by: NOBODY, label: SESSION_END, facts }, EVERYONE));
    await settings.session.set(session + 1);
    await dropEntries(session);
    return message;
  });
}

/** Whether it has been undone for all who could undo it. A member who was deleted first never will. */
function showsUndo(summary: Card<"session">): boolean {
  const revisions = summary.facts.about.flatMap(({ actor }) => {
    const last = lastRevision(summary, actor, slotOf(summary.id, "apply"));
    return last && (isUndo(last) || !isGone(actor)) ? last : [];
  });
  return revisions.length > 0 && revisions.every(isUndo);
}

export const isReopened = (summary: Card<"session">): boolean =>
  settings.session.get() <= summary.facts.session || showsUndo(summary);

/** The id of the last game session's summary, while the party's ledgers say that it stands. */
export function lastSummaryId(): string | undefined {
  const session = settings.session.get() - 1;
  const ends = party().flatMap(({ uuid, system }) =>
    [...system.folded.movements.keys()].filter(
      ({ label, actor }) => label.key === SESSION_END.key && actor === uuid,
    ),
  );
  return ends.findLast((entry) => entry.session === session)?.card?.id;
}

/** Undoes the end of the last game session, for everyone or for nobody. `id` is that of its summary. */
export function reopenSession(id = lastSummaryId() ?? ""): Promise<boolean> {
  requireGm();
  return inQueue("session", async () => {
    const slot = slotOf(id, "apply");
    const given = everyone().flatMap((actor) => {
      const entry = receiptAt(actor.uuid, slot);
      return entry ? { actor, entry } : [];
    });
    const summary = cardAt(id);
    const stands = summary?.type === "session" && !isReopened(summary);
    const session = given[0]?.entry.session ?? (stands ? summary.facts.session : null);
    if (session === null) return false;
    if (settings.session.get() > session + 1) throw new Refusal("laterSession");
    // An actor who has folded that receipt away would keep what it gave.
    const kept =
      stands &&
      summary.facts.about.some(
        ({ actor }) => ledgerAt(actor) && !receiptAt(actor, slot) && receiptOn(summary, actor, slot),
      );
    if (kept) throw new Refusal("tooOld");
    for (const { actor, entry } of given) requireUndoable(actor, entry);
    await settings.session.set(session);
    await undoAll(given.map(({ actor }) => ({ actor: actor.uuid, slot })));
    await unwriteChronicle(id);
    return true;
  });
}
