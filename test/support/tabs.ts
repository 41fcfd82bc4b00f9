/** A sheet's tabs. What is on a closed one cannot be pressed, and is no button to a search by role. */
import type { Locator } from "@playwright/test";
import type { Seat } from "./index.ts";
import { press } from "./play.ts";

/** Opens a tab by its id, and resolves to the sheet. */
export async function onTab(sheet: Locator, id: string): Promise<Locator> {
  await sheet.locator(`[role=tab][data-tab=${id}]`).click();
  return sheet;
}

/** Presses a button on another tab, and comes back to the first. */
export async function pressOnTab(seat: Seat, sheet: Locator, id: string, name: string | RegExp) {
  await press(seat, await onTab(sheet, id), name);
  await onTab(sheet, "main");
}
