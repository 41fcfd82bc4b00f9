import { t, worded } from "../compat/language.ts";
import { Refusal } from "../compat/refusal.ts";
import { nameOf, type OurActor } from "../data/actors.ts";
import { mayRead } from "../data/audience.ts";
import { momentOf } from "../data/confrontation.ts";
import { standing, undoBlockedBy, type Ledger } from "../rules/ledger/ledger.ts";
import type { Change, Entry } from "../rules/ledger/receipt.ts";
import { familyOf, preview } from "../rules/ledger/tally.ts";
import { carryOut, isUnfinished, undoDraft, write, type Draft } from "./receipt-writes.ts";
import { existing, owned } from "./rights.ts";
import { inTurn } from "./turns.ts";

/** What these changes would do to the actor now. */
export const foresee = (actor: OurActor, changes: readonly Change[]): ReturnType<typeof preview> =>
  preview(actor.system.folded.tally, changes, momentOf(actor));

const tooLittle = (actor: Actor, counter: string): Refusal =>
  new Refusal("short", { name: nameOf(actor), what: t(`Counter.${familyOf(counter)}`) });

export function requireAffordable(actor: OurActor, changes: readonly Change[]): void {
  const [counter] = foresee(actor, changes).short;
  if (counter) throw tooLittle(actor, counter);
}

/** What a change takes for granted: the items that it deletes, and the counters that must cover it. */
function claimsOf({ changes = [], plan }: Pick<Draft, "changes" | "plan">): string[] {
  const counters = changes.flatMap((change) => {
    if (change.kind === "burnEdge") return ["edgeRank", "edge"];
    return change.kind === "add" && (change.atLeast ?? change.below) !== undefined ? [change.counter] : [];
  });
  return [...counters, ...(plan?.delete ?? []).map(({ _id }) => _id)];
}

/** The receipts of other slots that landed while ours was on its way. */
function unseen(before: Ledger, after: Ledger, slot: string): Entry[] {
  const known = new Set(before.entries.map(({ key }) => key));
  return after.entries.filter((entry) => entry.slot !== slot && !known.has(entry.key));
}

async function recordNow(
  uuid: string,
  slot: string,
  draft: () => Draft | null | undefined,
): Promise<boolean> {
  const actor = owned(uuid);
  const before = actor.system.folded;
  const said = standing(before, slot) ? null : draft();
  if (!said) return false;
  requireAffordable(actor, said.changes ?? []);
  if (!(await write(actor, slot, said))) return false;

  const after = existing(uuid);
  const entry = standing(after.system.folded, slot);
  const claims = claimsOf(said);
  const raced = unseen(before, after.system.folded, slot);
  const fellShort =
    claims.length > 0 && raced.length > 0 && after.system.folded.short.length > before.short.length;
  // A limited Trick's last use is known only from the uses before it.
  const sole = claims.filter(
    (claim) => familyOf(claim) === "used" || said.plan?.delete?.some(({ _id }) => _id === claim),
  );
  const rivals = raced.filter((other) => claimsOf(other).some((claim) => sole.includes(claim)));
  if (!entry || !(fellShort || rivals.length)) {
    await carryOut(uuid, slot);
    return true;
  }
  // Someone else took the same point or item at that instant. This write landed second, so it gives way and is
  // worked out again, which refuses it if nothing is left.
  await write(after, slot, { ...undoDraft(after, entry), plan: undefined });
  for (const rival of rivals) await carryOut(uuid, rival.slot);
  return recordNow(uuid, slot, draft);
}

/**
 * Makes a change exactly once. `draft` is asked for in the actor's turn, so it sees every earlier change.
 * Resolves to false if the change had been made already, or `draft` finds nothing to do.
 */
export const record = (
  { uuid }: Actor,
  slot: string,
  draft: () => Draft | null | undefined,
): Promise<boolean> => inTurn(uuid, () => recordNow(uuid, slot, draft));

function restsOn(actor: Actor, later: Entry): Refusal {
  return new Refusal("restsOn", {
    name: nameOf(actor),
    later: mayRead(later.audience) ? worded(later.label) : t("Card.private"),
  });
}

export function requireUndoable(actor: OurActor, entry: Entry): void {
  const blocker = undoBlockedBy(actor.system.folded, entry);
  if (blocker) throw blocker === "folded" ? new Refusal("tooOld") : restsOn(actor, blocker);
}

/** Cancels a slot's change and reverses its plan. Resolves to false if there was nothing to undo. */
export function undoReceipt({ uuid }: Actor, slot: string): Promise<boolean> {
  return inTurn(uuid, async () => {
    const actor = owned(uuid);
    const before = actor.system.folded;
    const entry = standing(before, slot);
    if (!entry) return false;
    requireUndoable(actor, entry);
    if (!(await write(actor, slot, undoDraft(actor, entry)))) return true;

    // Someone spent what it gave at that instant, and their write landed first: the change is put back in its place.
    const after = existing(uuid);
    const spent = unseen(before, after.system.folded, slot).find((other) =>
      after.system.folded.short.includes(other),
    );
    if (spent) {
      const { key: _key, slot: _slot, turn: _turn, ...receipt } = entry;
      await write(after, slot, receipt);
    }
    await carryOut(uuid, slot);
    if (spent) throw restsOn(after, spent);
    return true;
  });
}

/** Runs a plan that was cut off. */
export function finish(who: Actor, slot: string): Promise<void> {
  return inTurn(who.uuid, async () => {
    const actor = owned(who);
    const entry = actor.system.folded.latest.get(slot);
    if (entry && isUnfinished(actor, entry)) await carryOut(actor.uuid, slot);
  });
}
