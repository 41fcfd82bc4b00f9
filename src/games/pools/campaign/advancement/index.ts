// What the uses of Karma register, and their part of the API.
import { listen } from "../../../../core/foundry/hooks.ts";
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import { onDemand } from "../../../../core/on-demand.ts";
import { BOUGHT } from "../rules/bought.ts";
import { BOUGHT_COUNTER, finishPurchases } from "./record.ts";

export const advance = onDemand(async () => (await import("./commands.ts")).advance);

export const ADVANCEMENT_CALLS = { advance };

export function registerAdvancement(): void {
  counterKinds.register(BOUGHT, BOUGHT_COUNTER);
  listen("ready", finishPurchases);
}
