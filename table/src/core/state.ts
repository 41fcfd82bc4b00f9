import type { Data } from "./loose.ts";

/**
 * Foundry's four shared objects. Start-up fills them in stages, as Foundry does, and the system replaces
 * classes in them. The page sees them through `strict`.
 */
export const game: Data = { ready: false };
export const CONFIG: Data = {};
export const ui: Data = {};
export const canvas: Data = {};

/** Faults of real games that a test can switch on for one seat. */
export const quirks = {
  /** Milliseconds by which this seat's clock is wrong. */
  clockSkew: 0,
  /** While set, the server's clock reads this for the seat's writes, so that `createdTime` ties. */
  serverTime: null as number | null,
  /** Build 14.360 escapes `<` and `>` typed in the chat box. */
  escapeChatBox: false,
};
