// Posts a card or a reply, and pays for it. Every message of ours is created here.
import { isOurs } from "../actors/model.ts";
import { actsFor, requireActor } from "../actors/rights.ts";
import type { Card, CardType, Common, Facts, Someone } from "../cards/card.ts";
import { actorAt, create, createdTime } from "../foundry/documents.ts";
import { announce } from "../foundry/hooks.ts";
import { inertHtml, t, worded } from "../foundry/language.ts";
import { inQueue } from "../foundry/queue.ts";
import { Refusal } from "../foundry/refusal.ts";
import { partedBy } from "../ledger/bearing.ts";
import type { ReceiptDraft } from "../ledger/receipt-writes.ts";
import { recordChange } from "../ledger/receipts.ts";
import { slotOf, type Change, type Label, type Plan } from "../ledger/rules/receipt.ts";
import { undoAll, undoReceipt } from "../ledger/undo.ts";
import { settings } from "../settings.ts";
import { FORMAT } from "../storage/format.ts";
import { addressLike, audienceAt, type Address } from "./audience.ts";
import { newestCard } from "./card-index.ts";
import { requireThread } from "./lookup.ts";
import { settlePosted } from "./refunds.ts";
import type { Claim } from "./rules/fold.ts";
import { refusalFor, type CardThread } from "./thread.ts";

/** What a card costs. It is paid as the card is posted; consequences wait for Apply. */
export interface Cost {
  changes: Change[];
  plan?: Plan;
}

export interface Posting<T extends CardType> {
  type: T;
  by: Someone;
  /** What it is, in a few words: for the sheet's recent changes and the message's plain line. */
  label: Label;
  facts: Partial<Facts<T> & Pick<Common, "link" | "restsOn" | "copies">>;
  rolls?: Roll[];
  /** By default the sound of dice, if there are rolls. */
  sound?: string;
  /** A function is asked again as the cost is paid, for one that depends on earlier payments. */
  cost?: Cost | (() => Cost);
  id?: string;
}

/** What puts a new card after all that came before, even if the clock has been set back and the log cleared. */
function nextOrder(actor: Actor | null): Common["order"] {
  const newest = newestCard();
  const actors = [actor, ...game.actors.contents].filter((one) => isOurs(one));
  return {
    after: Math.max(newest?.time ?? 0, ...actors.map(({ system }) => system.folded.base.closedUntil)),
    shift: newest ? newest.time - createdTime(newest.message) : 0,
  };
}

/** Writes a cost. Whoever bears a part of it pays first, since that is the part that can be lost in a race. */
async function pay(payer: Actor, slot: string, draft: () => ReceiptDraft): Promise<unknown> {
  // It is asked once: a driver who falls while the cost is being written must not leave it to the vehicle.
  const { bearer } = requireActor(payer).system;
  let due = draft();
  const parted = () => partedBy(bearer, due.changes ?? []);
  if (!bearer || !parted().borne.length) return recordChange(payer, slot, draft);
  const { uuid } = bearer.actor;
  await recordChange(bearer.actor, slot, () => {
    due = draft();
    return { ...due, changes: parted().borne, plan: undefined, alsoOn: payer.uuid };
  });
  return recordChange(payer, slot, () => ({ ...due, changes: parted().own, alsoOn: uuid })).catch(
    async (error: unknown) => {
      await undoAll([{ actor: uuid, slot }]).catch(() => false);
      throw error;
    },
  );
}

/** Pays the cost, then posts the card. If the card cannot be posted, the cost is given back. */
export async function post<T extends CardType>(
  posting: Posting<T>,
  address: Address,
  root?: Card,
): Promise<ChatMessage> {
  const { type, by, label, facts, rolls = [], cost, id = foundry.utils.randomID() } = posting;
  const { sound = rolls.length ? CONFIG.sounds.dice : "" } = posting;
  const actor = actorAt(by.actor);
  const audience = audienceAt(address);
  const slot = slotOf(id, "cost");
  const due = (): Cost | undefined => (typeof cost === "function" ? cost() : cost);
  const payer = due()?.changes.length || due()?.plan ? actor : null;
  const card = { id: root?.id ?? id, time: root?.time ?? 0 };

  try {
    if (payer) await pay(payer, slot, () => ({ label, ...due(), audience, card }));
    const message = await create("ChatMessage", {
      _id: id,
      type,
      ...address,
      speaker: actor
        ? ChatMessage.getSpeaker({ actor, token: actor.token ?? undefined })
        : { alias: by.name || game.user.name },
      content: `<p>${inertHtml(audience ? t("Card.private") : [by.name, worded(label)].filter(Boolean).join(": "))}</p>`,
      rolls,
      ...(sound && { sound }),
      system: {
        format: FORMAT,
        session: settings.session.get(),
        root: root?.id ?? "",
        order: nextOrder(actor),
        ...by,
        ...facts,
      },
    });
    if (!message) throw new Refusal("notSaved");
    if (rolls.length) announce("roll", actor, message);
    return message;
  } catch (error) {
    // If even this fails, the cost stands in the sheet's recent changes, with its Undo.
    if (payer) await undoReceipt(payer, slot).catch(() => false);
    throw error;
  }
}

/** The cards that a roll made now is worked out from. */
export const idsBehind = (thread: CardThread): string[] =>
  [thread.root, ...thread.counted].map(({ id }) => id);

export function requireWelcome<C extends Claim>(thread: CardThread, claim: C): void {
  const reason = refusalFor(thread, claim);
  if (reason) throw new Refusal(reason);
  if (!actsFor(claim.actor)) throw new Refusal("notYours");
}

/** Adds a reply to a thread. `make` rolls the dice, and is called only if the reply would count. */
export function postReply<T extends CardType, C extends Claim>(
  root: Card,
  claim: C,
  make: (address: Address) => Promise<Posting<T>> | Posting<T>,
  evenOwnBlind = false,
): Promise<ChatMessage> {
  return inQueue(root.id, async () => {
    requireWelcome(requireThread(root.id, evenOwnBlind), claim);
    const address = addressLike(root);
    const message = await post(await make(address), address, root);
    // Someone at another screen may have been quicker.
    await settlePosted(message);
    return message;
  });
}
