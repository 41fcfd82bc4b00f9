import { typeOf } from "../compat/documents.ts";
import type { OurActor } from "../data/actors.ts";
import { audienceAt, EVERYONE, type Address } from "../data/audience.ts";
import { NOBODY } from "../data/cards.ts";
import { gameOfType } from "../data/settings.ts";
import { slotOf, type Label } from "../rules/ledger/receipt.ts";
import { post } from "./post.ts";
import type { Draft } from "./receipt-writes.ts";
import { record, undoReceipt } from "./receipts.ts";
import { someone } from "./rights.ts";

export interface Notice {
  label: Label;
  note?: string;
  address?: Address;
  /** What it does to each actor, asked for in that actor's turn. */
  does(actor: OurActor): Pick<Draft, "changes" | "plan"> | null;
}

/** Changes some actors at once and tells the table, on a card that can undo it. Null if nothing changed. */
export async function notify(actors: readonly OurActor[], notice: Notice): Promise<ChatMessage | null> {
  const { label, note = "", address = EVERYONE } = notice;
  const id = foundry.utils.randomID();
  const slot = slotOf(id, "apply");
  const draftFor = (actor: OurActor) => (): Draft | null => {
    const draft = notice.does(actor);
    return draft && { ...draft, label, card: { id, time: 0 }, audience: audienceAt(address) };
  };
  try {
    const changed: OurActor[] = [];
    for (const actor of actors) if (await record(actor, slot, draftFor(actor))) changed.push(actor);
    const [first, second] = changed;
    if (!first) return null;
    const facts = {
      game: gameOfType(typeOf(first)),
      label: { name: "", term: "", ...label },
      note,
      about: changed.map(someone),
    };
    return await post({ type: "notice", id, by: second ? NOBODY : someone(first), label, facts }, address);
  } catch (error) {
    // Whoever sees the error will press again, so nothing may stand.
    for (const actor of actors) await undoReceipt(actor, slot).catch(() => false);
    throw error;
  }
}
