// What contacts and identities register, and their part of the API.
import { CONTACT_ITEM } from "./contact.ts";
import { IDENTITY_ITEM } from "./identity.ts";

export const CONTACT_CALLS = {};
export const CONTACT_ITEMS = { contact: CONTACT_ITEM, identity: IDENTITY_ITEM };

export function registerContacts(): void {}
