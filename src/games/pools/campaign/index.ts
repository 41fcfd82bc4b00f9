// What life between runs registers, and its part of the API. The game's index.ts calls it.
import { loadPartials } from "../../../core/foundry/system.ts";
import { ADVANCEMENT_CALLS, registerAdvancement } from "./advancement/index.ts";
import { CONTACT_CALLS, CONTACT_ITEMS, registerContacts } from "./contacts/index.ts";
import { registerStanding, STANDING_CALLS, STANDING_ITEMS } from "./standing/index.ts";

export const CAMPAIGN_ITEMS = { ...CONTACT_ITEMS, ...STANDING_ITEMS };
export const CAMPAIGN_CALLS = { ...STANDING_CALLS, ...CONTACT_CALLS, ...ADVANCEMENT_CALLS };

export function registerCampaign(): void {
  registerStanding();
  registerContacts();
  registerAdvancement();
  loadPartials({
    standing: "games/pools/campaign/standing",
    contacts: "games/pools/campaign/contacts",
    advancement: "games/pools/campaign/advancement",
  });
}
