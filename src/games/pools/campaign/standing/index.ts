// What money, Reputation, Heat and lifestyles register, and their part of the API. Each command is fetched as it is used.
import { registerCard } from "../../../../core/cards/kinds.ts";
import { onDemand } from "../../../../core/on-demand.ts";
import { registerStandingCounters } from "./counters.ts";
import { LIFESTYLE_ITEM } from "./lifestyle.ts";
import { PAYDAY_CARD } from "./payday-card.ts";
import { PAYMENT_CARD } from "./payment-card.ts";
import { watchPayments } from "./waiting-payments.ts";

const commands = () => import("./commands.ts");

export const STANDING_CALLS = {
  endRun: onDemand(async () => (await commands()).endRun),
  payNuyen: onDemand(async () => (await commands()).payNuyen),
  receiveNuyen: onDemand(async () => (await commands()).receiveNuyen),
  payRent: onDemand(async () => (await commands()).payRent),
  payAhead: onDemand(async () => (await commands()).payAhead),
  lowerHeat: onDemand(async () => (await commands()).lowerHeat),
  changeReputation: onDemand(async () => (await commands()).changeReputation),
};

export const STANDING_ITEMS = { lifestyle: LIFESTYLE_ITEM };

export function registerStanding(): void {
  registerStandingCounters();
  registerCard("payday", PAYDAY_CARD);
  registerCard("payment", PAYMENT_CARD);
  watchPayments();
}
