// What the Life tab shows, and its clicks. Each part of life between runs gives its own section.
import { typeOf } from "../../../core/foundry/documents.ts";
import { itemsOf } from "../../../core/items/model.ts";
import type { Runner } from "../runner/model.ts";
import { ADVANCEMENT_CLICKS, advancementView } from "./advancement/view.ts";
import { CONTACT_CLICKS, contactsView } from "./contacts/view.ts";
import { STANDING_CLICKS, standingView } from "./standing/view.ts";

export const CAMPAIGN_CLICKS = { ...STANDING_CLICKS, ...CONTACT_CLICKS, ...ADVANCEMENT_CLICKS };

/** What an opponent holds must still be found, if only to delete it. */
export const hasLifeTab = (actor: Runner): boolean =>
  typeOf(actor) === "runner" ||
  (["contact", "identity", "lifestyle"] as const).some((type) => itemsOf(actor, type).length > 0);

/** Null for someone who has no Life tab. */
export const campaignView = (actor: Runner, editing: boolean): object | null =>
  hasLifeTab(actor)
    ? {
        standing: standingView(actor),
        contacts: contactsView(actor),
        advancement: advancementView(actor, editing),
      }
    : null;
