import { typeOf } from "../compat/documents.ts";
import type { OurActor } from "../data/actors.ts";
import { audienceAt, EVERYONE, type Address } from "../data/audience.ts";
import { NOBODY } from "../data/cards.ts";
import { copiesFor } from "../data/copies.ts";
import { gameOfType } from "../data/settings.ts";
import { slotOf, type Label } from "../rules/ledger/receipt.ts";
import { post } from "./post.ts";
import type { Draft } from "./receipt-writes.ts";
import { recordAll, type Deed } from "./receipts.ts";
import { existing, owned, someone } from "./rights.ts";
import { undoReceipt } from "./undo.ts";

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
  const deeds = (made: readonly Deed[]): Deed[] =>
    actors.flatMap(({ uuid }) => {
      const draft = made.some(({ actor }) => actor === uuid) ? null : notice.does(owned(uuid));
      const said = { label, card: { id, time: 0 }, audience: audienceAt(address) };
      return draft ? { actor: uuid, slot, draft: { ...draft, ...said } } : [];
    });
  try {
    const changed = (
      await recordAll(
        actors.map(({ uuid }) => uuid),
        deeds,
      )
    ).map(({ actor }) => existing(actor));
    const [first, second] = changed;
    if (!first) return null;
    const facts = {
      game: gameOfType(typeOf(first)),
      label: { name: "", term: "", ...label },
      note,
      about: changed.map(someone),
      copies: copiesFor(id, changed),
    };
    return await post({ type: "notice", id, by: second ? NOBODY : someone(first), label, facts }, address);
  } catch (error) {
    // Whoever sees the error will press again, so nothing may stand.
    for (const actor of actors) await undoReceipt(actor, slot).catch(() => false);
    throw error;
  }
}
