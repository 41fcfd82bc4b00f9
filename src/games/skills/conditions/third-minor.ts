// Notices a third Minor that no card, drop or HUD has brought, and makes the three a Major (P17). Someone who wrote it
// by hand, or got it back by an Undo, is asked first.
import { listen } from "../../../core/foundry/hooks.ts";
import { attempt } from "../../../core/foundry/refusal.ts";
import { isItem } from "../../../core/items/model.ts";
import { isUnfinished } from "../../../core/ledger/receipt-plans.ts";
import { isUndo } from "../../../core/ledger/rules/receipt.ts";
import { characterOf, type Character } from "../character/model.ts";
import { isMergeDue, mergeMinors } from "./changes.ts";
import { chooseMerge } from "./commands.ts";

/** The bearer of a Minor that counts, if this user has written it. */
function bearerOf(item: Item, userId: string): Character | null {
  const counts = isItem(item, "condition") && !item.system.isMajor && !item.system.isBlank;
  return counts && userId === game.user.id ? characterOf({ actor: item.actor?.uuid ?? "" }) : null;
}

const isBackByUndo = (actor: Character, { id }: Item): boolean =>
  [...actor.system.folded.latest.values()].some(
    (entry) =>
      isUndo(entry) && isUnfinished(actor, entry) && entry.plan?.create?.some(({ _id }) => _id === id),
  );

function onCreate(item: Item, _options: object, userId: string): void {
  const actor = bearerOf(item, userId);
  if (actor) void attempt(() => (isBackByUndo(actor, item) ? offerMerge(actor) : mergeMinors(actor)));
}

function onUpdate(item: Item, { system = {} }: { system?: object }, _options: object, userId: string): void {
  const actor = ("isBlank" in system || "severity" in system) && bearerOf(item, userId);
  if (!actor) return;
  const { sheet } = item;
  const offer = (): void => void attempt(() => offerMerge(actor));
  // Its writer may be about to make it a Major, so the question waits until they have done.
  if (sheet instanceof foundry.applications.api.ApplicationV2 && sheet.rendered)
    sheet.addEventListener("close", offer, { once: true });
  else if ("isBlank" in system) offer();
  else void attempt(() => mergeMinors(actor));
}

/** Three that were a Major until an Undo are left as they are. */
function offerMerge({ uuid }: Character): unknown {
  const actor = characterOf({ actor: uuid });
  return actor && isMergeDue(actor) && chooseMerge(actor);
}

export function watchForThirdMinor(): void {
  listen("createItem", onCreate);
  listen("updateItem", onUpdate);
}
