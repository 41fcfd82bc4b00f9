// Cancels receipts and reverses their plans, unless something later rests on them.
import { t, worded } from "../compat/language.ts";
import { Refusal } from "../compat/refusal.ts";
import { isCharacter, nameOf, type OurActor } from "../data/actors.ts";
import { mayRead } from "../data/audience.ts";
import { buildsOn, standing, undoBlockedBy } from "../rules/ledger/ledger.ts";
import type { Entry } from "../rules/ledger/receipt.ts";
import { receiptIn } from "../rules/ledger/stored.ts";
import { carryOut, racersOf, undoDraft, write, type Landing } from "./receipt-writes.ts";
import { firstOfEachActor } from "./receipts.ts";
import { existing, owned } from "./rights.ts";
import { learnedThanksTo } from "./skills/progress.ts";
import { inTurns } from "./turns.ts";

export const labelOf = ({ label, audience }: Entry): string =>
  mayRead(audience) ? worded(label) : t("Card.private");

const restsOn = (actor: Actor, later: Entry): Refusal =>
  new Refusal("restsOn", { name: nameOf(actor), later: labelOf(later) });

/** `alongside` are the slots that are being undone with it, and so need not be undone first. */
export function requireUndoable(actor: OurActor, entry: Entry, alongside: readonly string[] = []): void {
  const blocker =
    undoBlockedBy(actor.system.folded, entry) ?? (isCharacter(actor) && learnedThanksTo(actor, entry));
  if (blocker === "folded") throw new Refusal("tooOld");
  if (blocker && !alongside.includes(blocker.slot)) throw restsOn(actor, blocker);
}

/** Why an Undo that has landed cannot stand: it came too late, or someone built on what it takes away at that instant. */
function raceLostBy(actor: OurActor, undone: Entry, landing: Landing): Refusal | undefined {
  const { after } = landing;
  if (undone.seq <= after.base.cut) return new Refusal("tooOld");
  const spent = racersOf(landing).find(
    (other) => after.effects.has(other) && (after.short.includes(other) || buildsOn(other, undone)),
  );
  return spent && restsOn(actor, spent);
}

export interface Undoing {
  actor: string;
  slot: string;
}

/**
 * Cancels these changes, in the order given, or none if one of them is refused. `whyNot` is a further check, made before
 * and again once the writes have landed. Resolves to false if there was nothing to undo.
 */
export function undoAll(steps: readonly Undoing[], whyNot?: () => Refusal | undefined): Promise<boolean> {
  const standingOf = (some: readonly Undoing[]): (Undoing & { entry: Entry })[] =>
    some.flatMap(({ actor, slot }) => {
      const entry = standing(owned(actor).system.folded, slot);
      return entry ? { actor, slot, entry } : [];
    });

  return inTurns(
    steps.map(({ actor }) => actor),
    async () => {
      let left = standingOf(steps);
      const slots = left.map(({ slot }) => slot);
      for (const { actor, entry } of left) requireUndoable(existing(actor), entry, slots);
      let refusal = left.length ? whyNot?.() : undefined;
      while (left.length && !refusal) {
        const round = firstOfEachActor(left);
        const landings = await write(
          round.map(({ actor, slot, entry }) => ({ actor, slot, draft: undoDraft(existing(actor), entry) })),
        );
        for (const [index, { actor, slot, entry }] of round.entries()) {
          const landing = landings[index]!;
          if (!landing.isFirst) continue;
          const lost = raceLostBy(existing(actor), entry, landing) ?? whyNot?.();
          // The change is put back in its old place, so that what rests on it is covered again.
          if (lost) await write([{ actor, slot, draft: receiptIn(entry) }]);
          await carryOut(actor, slot);
          refusal ??= lost;
        }
        left = standingOf(left.filter((step) => !round.includes(step)));
      }
      if (refusal) throw refusal;
      return slots.length > 0;
    },
  );
}

export const undoReceipt = ({ uuid }: Actor, slot: string): Promise<boolean> =>
  undoAll([{ actor: uuid, slot }]);
