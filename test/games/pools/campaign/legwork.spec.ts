// Legwork from the keyboard.
import { expect, test } from "../../../support/index.ts";
import { button, dialog, outcome } from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { scoring } from "../helpers.ts";
import { contact, face } from "./faces.ts";

test("typing gives the topic, and replaces the price", async ({ table }) => {
  const gm = await table.seat("gm");
  const { keyboard } = gm.page;
  const sheet = await onTab(await gm.openSheet(await gm.createActor(face(contact("Mags")))), "life");
  await button(sheet, "Ask 9: Mags").press("Enter");
  await expect(dialog(gm).locator("[type=submit]")).toBeFocused();
  await keyboard.type("The pier");
  await gm.forceDice(...scoring(2, 9), ...scoring(3, 8));
  await keyboard.press("Enter");
  await expect(gm.lastCard).toContainText("The pier");

  for (const price of ["300", "1,000"]) {
    await button(gm.lastCard, /the price/).press("Enter");
    await expect(dialog(gm).locator("[name=price]")).toBeFocused();
    await keyboard.type(price);
    await keyboard.press("Enter");
    await expect(gm.lastCard).toContainText(`Each point costs ${price} ¥`);
  }
  await button(gm.lastCard, /^Buy depth 3/).press("Enter");
  await expect(outcome(gm.lastCard)).toHaveText("Insider knowledge depth 3 of 10");
});
