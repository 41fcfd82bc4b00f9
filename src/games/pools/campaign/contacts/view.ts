// What the sheet shows of contacts and identities, and its clicks.
import type { Runner } from "../../runner/model.ts";

export const CONTACT_CLICKS = {};
export const CONTACT_MACROS = {};

export const contactsView = (_actor: Runner, _editing: boolean): object => ({});
