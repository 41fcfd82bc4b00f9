// What the sheet shows of contacts and identities, and its clicks.
import { itemsOf } from "../../../../core/items/model.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import type { SheetClick } from "../../../../core/sheets/actor-actions.ts";
import type { Runner } from "../../runner/model.ts";
import { buyIdentity } from "./buy-identity.ts";
import { legworkDice } from "./legwork.ts";
import { contactText, licenceText, licenceWarning, sinText } from "./words.ts";

export const CONTACT_CLICKS = { buyIdentity: ({ actor }: SheetClick<Runner>) => buyIdentity(actor) };

export const contactsView = (actor: Runner): object => ({
  contacts: itemsOf(actor, "contact").map((contact) => ({
    id: contact.id,
    name: contact.name,
    img: contact.img,
    text: contactText(contact),
    dice: legworkDice(actor, contact),
  })),
  identities: itemsOf(actor, "identity").map(({ id, name, img, system }) => ({
    id,
    name,
    img,
    isBurned: system.isBurned,
    text: [sinText(system), ...system.licences.map((licence) => licenceText(system, licence))].join(" · "),
    warnings: withoutBlanks(system.licences.map((licence) => licenceWarning(system, licence))),
  })),
});
