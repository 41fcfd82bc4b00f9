// One message in the log stands for a whole thread, but Foundry's controls act on just that message. These carry a
// change of privacy over to the thread, and delete all of it. Our ChatMessage class and buttons.ts call them.
import { confirmed } from "../forms/form.ts";
import type { Changes } from "../foundry/documents.ts";
import { t } from "../foundry/language.ts";
import { warn } from "../foundry/refusal.ts";
import { maySee, type Address } from "../threads/audience.ts";
import { requireThread } from "../threads/lookup.ts";
import { headOf, threadOf } from "../threads/thread.ts";
import { cardOf, updateCard } from "./card.ts";

/**
 * The first card decides who sees a thread, so revealing or hiding the reply that draws it must change that card.
 * False if this user may not.
 */
export async function readdressThread(message: ChatMessage, changes: Changes): Promise<boolean> {
  const card = cardOf(message);
  const thread = card?.facts.root && "whisper" in changes ? threadOf(card) : null;
  if (!thread || headOf(thread).id !== message.id) return true;
  const { root } = thread;
  const { whisper, blind = message.blind } = changes as Pick<Address, "whisper"> & Partial<Address>;
  if (whisper.length > 0 === root.message.whisper.length > 0) return true;
  if (!root.message.isOwner || !maySee(root)) {
    warn(t("Card.notYoursToShow"));
    return false;
  }
  await updateCard(root, { whisper, blind });
  return true;
}

export async function deleteThread(message: ChatMessage): Promise<void> {
  const idsNow = (): string[] => {
    const { root, replies } = requireThread(message);
    return [root, ...replies].map(({ id }) => id);
  };
  const title = t("Button.deleteThread");
  if (await confirmed(title, t("Card.deleteThread", { count: idsNow().length }), t("Button.delete")))
    await getDocumentClass("ChatMessage").deleteDocuments(idsNow());
}
