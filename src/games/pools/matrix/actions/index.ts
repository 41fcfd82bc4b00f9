// What Matrix actions register, and their part of the API.
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import { BOOK_COUNTERS } from "../overwatch/counters.ts";

export const HACKING_ACTORS = {};
export const HACKING_ITEMS = {};
export const HACKING_CALLS = {};

export function registerHacking(): void {
  counterKinds.registerAll(BOOK_COUNTERS);
}
