// What money, Reputation, Heat and lifestyles register, and their part of the API.
import { registerStandingCounters } from "./counters.ts";
import { LIFESTYLE_ITEM } from "./lifestyle.ts";

export const STANDING_CALLS = {};
export const STANDING_ITEMS = { lifestyle: LIFESTYLE_ITEM };

export function registerStanding(): void {
  registerStandingCounters();
}
