// A notice: a card about something that has been done already, such as an award. It carries the Undo.
import type { OurActor } from "../actors/model.ts";
import { requireActor, requireOwned, someone } from "../actors/rights.ts";
import { groupField, listField, mapField, textField } from "../foundry/fields.ts";
import { phrased, worded, type Phrase } from "../foundry/language.ts";
import { gameIdOf } from "../games.ts";
import type { ReceiptDraft } from "../ledger/receipt-writes.ts";
import { recordAll, type Deed } from "../ledger/receipts.ts";
import { slotOf, type Label } from "../ledger/rules/receipt.ts";
import { undoReceipt } from "../ledger/undo.ts";
import { byId, idsOf, withoutBlanks } from "../rules/common.ts";
import { audienceAt, EVERYONE, type Address } from "../threads/audience.ts";
import { copiesFor } from "../threads/copies.ts";
import { post } from "../threads/post.ts";
import { NOBODY, someoneFields, type CardType, type Facts } from "./card.ts";
import type { CardKind } from "./kinds.ts";

const noticeFacts = () => ({
  game: textField(),
  label: groupField({ key: textField(), name: textField(), term: textField() }),
  note: textField(),
  says: listField(groupField({ key: textField(), words: mapField(textField()) })),
  /** The actors that it was done to. Their receipts say what. */
  about: listField(groupField(someoneFields())),
});

declare module "./card.ts" {
  interface CardFacts {
    notice: FactsOf<typeof noticeFacts>;
  }
}

export const NOTICE_CARD: CardKind<"notice"> = {
  schema: noticeFacts,
  parties: ({ about }) => about,
  isAppliedAsPosted: true,
  view: ({ root: { facts } }) => ({
    game: facts.game,
    what: worded(facts.label),
    meaning: withoutBlanks([facts.note, facts.says.map(phrased).join(" ")]),
  }),
};

/** A card of a subject's own kind to post in a notice's place, with a sound. Its kind is `isAppliedAsPosted`. */
export type Announcement = { [T in CardType]: { type: T; facts: Facts<T> } }[CardType];

interface Notice {
  label: Label;
  announcement?: Announcement;
  /** Text that is stored as it is, such as what a user typed. */
  note?: string;
  /** Our own sentences, which each reader sees in their language. */
  says?: readonly Phrase[];
  address?: Address;
  /** What it does to each actor, asked for once that actor's earlier writes have landed. */
  does(actor: OurActor): Pick<ReceiptDraft, "changes" | "plan"> | null;
}

const stored = ({ key, words = {} }: Phrase): Facts<"notice">["says"][number] => ({
  key,
  words: byId(idsOf(words), (id) => String(words[id])),
});

/** Changes some actors at once and tells the table, on a card that can undo it. Null if nothing changed. */
export async function postNotice(actors: readonly OurActor[], notice: Notice): Promise<ChatMessage | null> {
  const { label, announcement, note = "", says = [], address = EVERYONE } = notice;
  const id = foundry.utils.randomID();
  const slot = slotOf(id, "apply");
  const deeds = (made: readonly Deed[]): Deed[] =>
    actors.flatMap(({ uuid }) => {
      const draft = made.some(({ actor }) => actor === uuid) ? null : notice.does(requireOwned(uuid));
      const said = { label, card: { id, time: 0 }, audience: audienceAt(address) };
      return draft ? { actor: uuid, slot, draft: { ...draft, ...said } } : [];
    });
  try {
    const changed = (
      await recordAll(
        actors.map(({ uuid }) => uuid),
        deeds,
      )
    ).map(({ actor }) => requireActor(actor));
    const [first, second] = changed;
    if (!first) return null;
    // A player's card counts only if it is one of their own actors'.
    const posting = { id, by: second && game.user.isGM ? NOBODY : someone(first), label };
    const copies = copiesFor(id, changed);
    if (announcement) {
      const { type, facts } = announcement;
      return await post(
        { ...posting, type, facts: { ...facts, copies }, sound: CONFIG.sounds.notification },
        address,
      );
    }
    const facts = {
      game: gameIdOf(first),
      label: { name: "", term: "", ...label },
      note,
      says: says.map(stored),
      about: changed.map(someone),
      copies,
    };
    return await post({ ...posting, type: "notice", facts }, address);
  } catch (error) {
    // Whoever sees the error will press again, so nothing may stand.
    for (const actor of actors) await undoReceipt(actor, slot).catch(() => false);
    throw error;
  }
}
