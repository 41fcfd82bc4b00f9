// What contacts and identities register, and their part of the API.
import { registerCard } from "../../../../core/cards/kinds.ts";
import { registerProcedure } from "../../procedures/card.ts";
import { buyLegwork, priceLegwork } from "./bargain.ts";
import { buyIdentity } from "./buy-identity.ts";
import { CONTACT_ITEM } from "./contact.ts";
import { IDENTITY_ITEM } from "./identity.ts";
import { LEGWORK_CARD } from "./legwork-card.ts";
import { legwork } from "./legwork.ts";
import { SCAN_CARD } from "./scan-card.ts";
import { checkSin } from "./scan.ts";

export const CONTACT_CALLS = { legwork, priceLegwork, buyLegwork, checkSin, buyIdentity };
export const CONTACT_ITEMS = { contact: CONTACT_ITEM, identity: IDENTITY_ITEM };

export function registerContacts(): void {
  registerProcedure("legwork", LEGWORK_CARD);
  registerCard("scan", SCAN_CARD);
}
