// Through the screens alone: a player sets a persona up with the mouse and with the keyboard.
import { expect, test } from "../../../support/index.ts";
import { button, confirm, dialog, press } from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { field } from "../helpers.ts";
import { decker, personaOf } from "./personas.ts";

test("attributes swap by dragging and by keyboard, and the tab sets mode, noise and damage", async ({
  table,
}) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const actor = await gm.createActor(decker(), "player1");
  const sheet = await onTab(await player.openSheet(actor), "matrix");
  const { keyboard } = player.page;

  await button(sheet, "Attack 5: Swap").dragTo(button(sheet, "Data Processing 6: Swap"));
  await expect(button(sheet, "Attack 6: Swap")).toBeVisible();
  await expect(sheet.locator(".le-tiles > li").first()).toContainText("Jack +6");

  await button(sheet, "Sleaze 4: Swap").focus();
  await keyboard.press("Enter");
  await expect(dialog(player).getByRole("radio", { name: "Attack 6" })).toBeFocused();
  await keyboard.press("ArrowDown");
  await expect(dialog(player)).toContainText("Attack Rating 11 · Defense Rating 9");
  await keyboard.press("Enter");
  await expect(button(sheet, "Sleaze 5: Swap")).toBeFocused();

  await press(player, sheet, /^Hot-sim VR/);
  await expect(button(sheet, /^Initiative:/)).toHaveText("8 + 4d6");
  await sheet.locator(".le-persona summary").click();
  await sheet.getByRole("combobox", { name: "Distance" }).selectOption("district");
  await player.enter(field(sheet, "Jamming"), "1");
  await expect(sheet.locator(".le-persona summary")).toContainText("Noise 4");
  await expect(button(sheet, "Take dumpshock")).toBeVisible();
  await press(player, sheet, "Matrix damage 3");
  await expect(sheet.locator(".le-persona")).toContainText("Matrix damage: −1 die");

  await press(player, sheet, "Reboot");
  await expect(dialog(player)).toContainText("In VR it brings dumpshock");
  await confirm(player);
  await expect(button(gm.cards, "Resist biofeedback")).toBeVisible();
  expect(await personaOf(gm, actor)).toMatchObject({ mode: "ar", damage: 3, noise: 4 });
});
