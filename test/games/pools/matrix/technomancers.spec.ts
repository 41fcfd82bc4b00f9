// Through the screens alone: a technomancer threads and drops a form, and compiles a sprite that hacks.
import { expect, test } from "../../../support/index.ts";
import { button, dialog, outcome, press } from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { field, scoring } from "../helpers.ts";
import { ECHO, tasked } from "./technomancers.ts";

test("a technomancer threads a form with its odds in sight, and compiles a sprite that hacks", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const echo = await gm.createActor(ECHO, player);
  const sheet = await onTab(await player.openSheet(echo), "matrix");
  await expect(sheet.locator("[role=tab][data-tab=magic]")).toHaveCount(0);

  const slot = player.page.locator('#hotbar [data-slot="1"]');
  await button(sheet, "Infusion").dragTo(slot);
  await table.settle();
  await slot.click();
  await field(dialog(player), "Attribute").selectOption("Sleaze");
  await expect(dialog(player)).toContainText("Each net hit: +1 Sleaze");
  // Eight dice leave some of 4 Fading 74 times in 100.
  await expect(dialog(player)).toContainText("Fading 4, resisted with 8 dice");
  await expect(dialog(player)).toContainText("Hurts 74%");
  await player.forceDice(...scoring(6, 10), ...scoring(3, 8));
  await player.page.keyboard.press("Enter");
  await expect(outcome(player.lastCard)).toContainText("2 net hits");
  await press(player, player.lastCard, /^Apply/);
  expect(await gm.read(echo, "system.persona.attributes.sleaze")).toBe(5);
  await expect(sheet).toContainText("Fading, which only rest heals: 1 Stun");
  await press(player, sheet, "Drop Infusion (Sleaze)");
  expect(await gm.read(echo, "system.persona.attributes.sleaze")).toBe(3);

  await player.forceDice(...tasked(3, 0, 6));
  await press(player, sheet, /^Compile Sprite/, "Shift");
  await press(player, player.lastCard, /^Apply/);
  await press(player, sheet, "Command: Courier sprite");
  await expect(player.lastCard).toContainText("2 tasks remain.");
  await press(player, sheet, "Courier sprite");
  const sprite = player.window("Courier sprite");
  await expect(sprite).toContainText("Serves Echo · 2 tasks · 6 hours left");
  await press(player, sprite, /^Matrix Search/, "Shift");
  await expect(player.lastCard).toContainText("Matrix Search");
  await press(player, sprite, "Dismiss: Courier sprite");
  await expect(sprite).toHaveCount(0);
});
