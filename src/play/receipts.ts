import { deletion, update, type Changes } from "../compat/documents.ts";
import { t, worded } from "../compat/language.ts";
import { Refusal } from "../compat/refusal.ts";
import { listen } from "../compat/registry.ts";
import { isOurs, nameOf, type OurActor } from "../data/actors.ts";
import { mayRead } from "../data/audience.ts";
import { cardAt } from "../data/cards.ts";
import { momentOf } from "../data/confrontation.ts";
import { settings } from "../data/settings.ts";
import { compact } from "../rules/ledger/compact.ts";
import { standing, undoBlockedBy } from "../rules/ledger/ledger.ts";
import { keyOf, RECEIPT_FORMAT, type Change, type Entry, type Receipt } from "../rules/ledger/receipt.ts";
import { familyOf, preview } from "../rules/ledger/tally.ts";
import { reversed, runPlan } from "./plans.ts";
import { existing, owned } from "./rights.ts";
import { inTurn } from "./turns.ts";

/** What a writer says. The rest of a receipt is stamped on as it is written. */
export type Draft = Pick<Receipt, "label"> &
  Partial<Pick<Receipt, "changes" | "plan" | "audience" | "card" | "closes" | "hand">>;

const RECEIPTS = "system.ledger.receipts";
const FINISHED = "system.ledger.finished";

/** What these changes would do to the actor now. */
export const foresee = (actor: OurActor, changes: readonly Change[]): ReturnType<typeof preview> =>
  preview(actor.system.folded.tally, changes, momentOf(actor));

const tooLittle = (actor: Actor, counter: string): Refusal =>
  new Refusal("short", { name: nameOf(actor), what: t(`Counter.${familyOf(counter)}`) });

export function requireAffordable(actor: OurActor, changes: readonly Change[]): void {
  const [counter] = foresee(actor, changes).short;
  if (counter) throw tooLittle(actor, counter);
}

/** The update that takes a slot's next turn, and folds old receipts away when that is due. */
export function receiptUpdate(
  actor: OurActor,
  slot: string,
  draft: Draft,
): { key: string; json: string; changes: Changes } {
  const ledger = actor.system.folded;
  const key = keyOf(slot, (ledger.latest.get(slot)?.turn ?? -1) + 1);
  const receipt: Receipt = {
    format: RECEIPT_FORMAT,
    actor: actor.uuid,
    seq: ledger.nextSeq,
    nonce: foundry.utils.randomID(6),
    session: settings.session.get(),
    at: momentOf(actor),
    ...draft,
    changes: draft.changes ?? [],
    audience: draft.audience ?? null,
  };
  const json = JSON.stringify(receipt);
  const changes: Changes = { [`${RECEIPTS}.${key}`]: json };
  // A damaged ledger is left as it is, for repair.
  const folding = ledger.unreadable ? null : compact(ledger, [...actor.items.keys()]);
  if (folding) changes["system.ledger.base"] = JSON.stringify(folding.base);
  for (const old of folding?.remove ?? []) {
    Object.assign(
      changes,
      deletion(RECEIPTS, old),
      old in actor.system.ledger.finished && deletion(FINISHED, old),
    );
  }
  return { key, json, changes };
}

/** Writes a receipt and reads it back. False if someone else wrote the same key first. */
async function write(actor: OurActor, slot: string, draft: Draft): Promise<boolean> {
  const uuid = actor.uuid;
  const { key, json, changes } = receiptUpdate(actor, slot, draft);
  let first: string | undefined;
  const stop = listen("updateActor", (changed: Actor) => {
    if (changed.uuid === uuid && isOurs(changed)) first ??= changed.system.ledger.receipts[key];
  });
  await update(actor, changes).finally(stop);
  if (!existing(uuid).system.folded.entries.some((entry) => entry.key === key)) throw new Refusal("notSaved");
  if (first === undefined || first === json) return true;
  // The last write to a key wins, but the first writer is already carrying out their plan: put theirs back.
  await update(existing(uuid), { [`${RECEIPTS}.${key}`]: first });
  return false;
}

export const isUnfinished = (actor: OurActor, entry: Entry): boolean =>
  entry.plan !== undefined && !actor.system.ledger.finished[entry.key];

/** Carries out the plan of a slot's last turn, and of any turn that someone takes meanwhile. */
async function carryOut(uuid: string, slot: string): Promise<void> {
  const latest = (): Entry | undefined => existing(uuid).system.folded.latest.get(slot);
  const entry = latest();
  if (!entry?.plan) return;
  await runPlan(uuid, entry.plan);
  if (latest()?.key !== entry.key) return carryOut(uuid, slot);
  await update(existing(uuid), { [`${FINISHED}.${entry.key}`]: true });
}

function undoDraft(actor: OurActor, entry: Entry): Draft {
  const { label, audience, hand, plan, card } = entry;
  return {
    label,
    audience,
    hand,
    card: card && { id: card.id, time: card.time || (cardAt(card.id)?.time ?? 0) },
    plan: plan && reversed(plan, actor, !isUnfinished(actor, entry)),
  };
}

/**
 * Makes a change exactly once. `draft` is asked for in the actor's turn, so it sees every earlier change.
 * Resolves to false if the change had been made already, or `draft` finds nothing to do.
 */
export function record(who: Actor, slot: string, draft: () => Draft | null | undefined): Promise<boolean> {
  const uuid = who.uuid;
  return inTurn(uuid, async () => {
    const actor = owned(uuid);
    const before = actor.system.folded;
    const said = standing(before, slot) ? null : draft();
    if (!said) return false;
    requireAffordable(actor, said.changes ?? []);
    if (!(await write(actor, slot, said))) return false;

    // Two people spent the same point at once, and this write landed second: it gives way.
    const after = existing(uuid);
    const needs = said.changes?.find(
      (change) => change.kind === "burnEdge" || "atLeast" in change || "below" in change,
    );
    const entry = standing(after.system.folded, slot);
    if (needs && entry && after.system.folded.short.length > before.short.length) {
      await write(after, slot, { ...undoDraft(after, entry), plan: undefined });
      throw tooLittle(after, needs.kind === "add" ? needs.counter : "edgeRank");
    }
    await carryOut(uuid, slot);
    return true;
  });
}

export function requireUndoable(actor: OurActor, entry: Entry): void {
  const blocker = undoBlockedBy(actor.system.folded, entry);
  if (blocker === "folded") throw new Refusal("tooOld");
  if (!blocker) return;
  const later = mayRead(blocker.audience) ? worded(blocker.label) : t("Card.private");
  throw new Refusal("restsOn", { name: nameOf(actor), later });
}

/** Cancels a slot's change and reverses its plan. Resolves to false if there was nothing to undo. */
export function undoReceipt(who: Actor, slot: string): Promise<boolean> {
  const uuid = who.uuid;
  return inTurn(uuid, async () => {
    const actor = owned(uuid);
    const entry = standing(actor.system.folded, slot);
    if (!entry) return false;
    requireUndoable(actor, entry);
    if (await write(actor, slot, undoDraft(actor, entry))) await carryOut(uuid, slot);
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
