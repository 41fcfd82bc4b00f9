// A sheet's picture is changed through the file picker.
import { expect, test } from "../../support/index.ts";
import { button, press } from "../../support/play.ts";

test("a new portrait is saved, and leaves the counters alone", { tag: "@table" }, async ({ table }) => {
  const gm = await table.seat("gm");
  const kit = await gm.createActor({ name: "Kit", type: "character" });
  const sheet = await gm.openSheet(kit);
  await press(gm, sheet, "Legend Dice 3");
  await press(gm, sheet.locator(".le-header"), "Edit");
  await sheet.getByAltText("Picture").click();
  await gm.page.getByLabel("Path").fill("icons/svg/skull.svg");
  await button(gm.page.locator("body"), "Select File").click();
  await expect.poll(() => gm.read(kit, "img")).toBe("icons/svg/skull.svg");
  expect(await gm.read(kit, "prototypeToken.texture.src"), "the token follows").toBe("icons/svg/skull.svg");
  expect(await gm.read(kit, "system.legendDice.value")).toBe(3);
});
