// The card that follows an update. It is where the Undo is found, also after a macro's import.
import { someone } from "../../../core/actors/rights.ts";
import { addressFor } from "../../../core/threads/audience.ts";
import { copiesFor } from "../../../core/threads/copies.ts";
import { post } from "../../../core/threads/post.ts";
import type { Runner } from "../runner/model.ts";

/** `id` is the one that the update's receipts name, on the runner and the vehicles that it has `changed`. Only the runner's owners and the GMs see it. */
export function postImportCard(
  actor: Runner,
  changed: Runner[],
  id: string,
  note: string,
): Promise<ChatMessage> {
  const label = { key: "imported", name: "", term: "" };
  const by = someone(actor);
  const facts = { game: "pools", label, note, about: changed.map(someone), copies: copiesFor(id, changed) };
  return post({ type: "notice", id, by, label, facts }, addressFor("gm", actor.uuid));
}
