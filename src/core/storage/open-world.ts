// What is checked and mended as a world opens. The GM is greeted only after it.
import { numberNamesakes } from "../actors/token-names.ts";
import { actorsWithReceipts, allTokens } from "../actors/tokens.ts";
import { giveOwnCounters } from "../ledger/token-counters.ts";
import { copyAllReceipts } from "../threads/copying.ts";
import { migrateWorld, warnOfUnreadable } from "./migrate.ts";

async function openWorld(): Promise<void> {
  if (game.user.isGM) warnOfUnreadable();
  if (!game.user.isActiveGM) return;
  await migrateWorld();
  await giveOwnCounters(allTokens());
  for (const scene of game.scenes) await numberNamesakes(scene);
  // Receipts that were written while neither a GM nor their card's author was online.
  await copyAllReceipts(actorsWithReceipts());
}

let opening: Promise<void> | undefined;

/** Resolves once the world is in today's format. Call it in `ready` or later; the work is done once. */
export const worldOpened = (): Promise<void> => (opening ??= openWorld());
