import { updateAll } from "../compat/documents.ts";
import { Refusal } from "../compat/refusal.ts";
import { isFromNewer, isOurs, isRunner, type OurActor } from "../data/actors.ts";
import { EVERYONE } from "../data/audience.ts";
import { newestBy } from "../data/card-index.ts";
import { NOBODY, type Card } from "../data/cards.ts";
import { settings } from "../data/settings.ts";
import { ledgerAt, receiptAt } from "../data/standing.ts";
import { gainsIn, type Gain } from "../rules/ledger/gains.ts";
import { wasUndone } from "../rules/ledger/ledger.ts";
import { add, slotOf, type Change, type Entry } from "../rules/ledger/receipt.ts";
import { party } from "./cast.ts";
import { derivedId } from "./plans.ts";
import { post } from "./post.ts";
import { receiptUpdate, undoDraft, type Draft } from "./receipt-writes.ts";
import { requireUndoable } from "./receipts.ts";
import { existing, requireGm, someone } from "./rights.ts";
import { inTurn } from "./turns.ts";

const LABEL = { key: "sessionEnd" };

const everyone = (): OurActor[] =>
  game.actors.contents.filter((actor) => isOurs(actor)).filter((actor) => !isFromNewer(actor));

/** P12 and S9 */
export const sessionChanges = (actor: OurActor): Change[] =>
  isRunner(actor) ? [{ kind: "refreshEdge" }] : [add("legendDice", 1)];

/** What an actor learned and gained in the game session under way. It is read from the ledger, not the log. */
export function gainsOf({ system: { folded } }: OurActor): Gain[] {
  const earned = [...folded.effects].filter(([entry]) => entry.label.key !== LABEL.key);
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

/** The summary's id, the same for every GM who ends this game session. One that was undone is left as it is. */
function summaryId(session: number, attempt = 0): string {
  const id = derivedId(`session ${session} ${attempt}`);
  const undone = party().some((actor) => wasUndone(actor.system.folded, slotOf(id, "apply")));
  return undone ? summaryId(session, attempt + 1) : id;
}

/** One write for all, so that nobody is left out if it fails. */
async function writeAll(actors: OurActor[], slot: string, draft: (actor: OurActor) => Draft): Promise<void> {
  const updates = actors.map((actor) => ({ actor, ...receiptUpdate(actor, slot, draft(actor)) }));
  if (updates.length)
    await updateAll(
      "Actor",
      updates.map(({ actor, changes }) => ({ _id: actor.id, ...changes })),
    );
  if (updates.some(({ actor, key }) => !existing(actor).system.ledger.receipts[key]))
    throw new Refusal("notSaved");
}

/** Three writes for any party, each of which can be run again: the receipts, the summary, the session's number. */
export function endSession(session: number): Promise<ChatMessage | null> {
  requireGm();
  return inTurn("session", async () => {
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
    // S9 holds for the GM's own runners too, though they are not on the summary.
    const others = everyone().filter(
      (actor) => isRunner(actor) && actor.system.edge.value !== actor.system.edge.rank,
    );
    const due = [...new Set([...members, ...others])].filter((actor) => !receiptAt(actor.uuid, slot));
    await writeAll(due, slot, (actor) => ({
      label: LABEL,
      changes: sessionChanges(actor),
      card: { id, time: 0 },
    }));

    const message =
      game.messages.get(id) ??
      (await post({ type: "session", id, by: NOBODY, label: LABEL, facts: { about } }, EVERYONE));
    await settings.session.set(session + 1);
    return message;
  });
}

export const isReopened = ({ id, facts }: Card<"session">): boolean =>
  settings.session.get() <= facts.session ||
  (facts.about.length > 0 &&
    facts.about.every(({ actor }) => ledgerAt(actor) && wasUndone(ledgerAt(actor)!, slotOf(id, "apply"))));

/** Undoes the end of the last game session, for everyone or for nobody. */
export function reopenSession(card: Card<"session">): Promise<boolean> {
  requireGm();
  const { id, facts } = card;
  return inTurn("session", async () => {
    const slot = slotOf(id, "apply");
    const given = everyone().filter(({ uuid }) => receiptAt(uuid, slot));
    if (!given.length && isReopened(card)) return false;
    if (settings.session.get() > facts.session + 1) throw new Refusal("laterSession");
    for (const actor of given) requireUndoable(actor, receiptAt(actor.uuid, slot)!);
    await settings.session.set(facts.session);
    await writeAll(given, slot, (actor) => undoDraft(actor, receiptAt(actor.uuid, slot)!));
    return true;
  });
}
