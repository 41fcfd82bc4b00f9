// The guide opens in front, and Escape does not lose what was entered.
import { expect, test } from "../../../support/index.ts";
import { button, dialog } from "../../../support/play.ts";

test(
  "the guide opens over the first sheet, and asks before it discards",
  { tag: "@table" },
  async ({ table }) => {
    const gm = await table.seat("gm");
    const { keyboard } = gm.page;
    await gm.run(() => void Actor.implementation.createDialog({ name: "Wren", type: "character" }));
    await button(gm.page.locator("body"), "Create Actor").last().click();
    const guide = dialog(gm);
    await expect(gm.page.locator(".le-sheet")).toBeVisible();
    await expect(guide.getByLabel("Name")).toBeFocused();
    const layer = (selector: string) =>
      gm.page.locator(selector).evaluate(({ style }) => Number(style.zIndex));
    expect(await layer(".le-dialog")).toBeGreaterThan(await layer(".le-sheet"));

    await keyboard.type(" Ash");
    await keyboard.press("Escape");
    await expect(button(guide, "Keep going")).toBeFocused();
    await keyboard.press("Escape");
    await expect(button(guide, "Next")).toBeFocused();
    await expect(guide.getByLabel("Name")).toHaveValue("Wren Ash");
    await guide.locator("[data-action=close]").click();
    await button(guide, "Discard").click();
    await expect(guide).toHaveCount(0);
    expect(await gm.run(() => game.actors.map(({ name }) => name))).toEqual(["Wren"]);
  },
);
