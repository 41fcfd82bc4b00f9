// The Life tab prices every advance, and its buttons buy them.
import { expect, test } from "../../../support/index.ts";
import { button, call, confirm, dialog, itemNames, NOW, press, update } from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { field, KESTREL, varied } from "../helpers.ts";
import { WREN } from "../magic/casters.ts";

test("a player buys ranks with the mouse, and names from the keyboard", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const kestrel = await gm.createActor(varied(KESTREL, { karma: 100 }), player);
  const held = (path: string) => gm.read(kestrel, `system.${path}`);
  const sheet = await onTab(await player.openSheet(kestrel), "life");
  await expect(sheet.locator(".le-advances")).not.toContainText(/Magic|Spell|Sorcery|grade/);
  await button(sheet, "Firearms 4 → 5 25 Karma").dblclick({ modifiers: ["Shift"] });
  await table.settle();
  expect([await held("skills.firearms.rank"), await held("karma")]).toEqual([5, 75]);

  await test.step("a dialog stays with the rank that it was opened for", async () => {
    await press(player, sheet, /^Firearms 5 → 6/);
    await expect(dialog(player)).toContainText("It costs 30 of your 75 Karma, which leaves 45.");
    await call(gm, "advance", kestrel, { ...NOW, skill: "firearms" });
    await expect(dialog(player).getByRole("alert")).toContainText("has that already");
    await player.page.keyboard.press("Escape");
    await expect(dialog(player)).toHaveCount(0);
  });

  await press(player, sheet, /^Specialisation/);
  await field(dialog(player), "Skill").selectOption("firearms");
  await field(dialog(player), "Specialisation").pressSequentially("Pistols");
  await expect(button(dialog(player), "Pay 5 Karma")).toBeVisible();
  await player.page.keyboard.press("Enter");
  await expect(player.lastCard).toContainText("New specialisation in Firearms: Pistols");
  await press(player, sheet, /^Expertise/);
  await field(dialog(player), "Skill").selectOption("firearms");
  await expect(dialog(player)).toContainText("New expertise in Firearms: Pistols");
  await confirm(player);
  expect([await held("skills.firearms.expertise"), await held("karma")]).toEqual(["Pistols", 35]);

  await update(gm, kestrel, { "system.karma": 20 });
  await press(player, sheet, /^Body/);
  await expect(dialog(player).getByRole("alert")).toContainText("5 Karma short");
  await player.closeWindows();
});

test("a GM picks a spell, and allows a rank above the maximum", async ({ table }) => {
  const gm = await table.seat("gm");
  const wren = await gm.createActor(varied(WREN, { karma: 50, metatype: "elf" }));
  await update(gm, wren, { "system.attributes.logic.base": 6 });
  const sheet = await onTab(await gm.openSheet(wren), "life");
  await press(gm, sheet, "Spell 5 Karma");
  await expect(field(dialog(gm), "Spell")).not.toContainText("Manabolt");
  await field(dialog(gm), "Spell").selectOption("Stunbolt");
  await expect(button(dialog(gm), "Pay 5 Karma")).toBeVisible();
  await confirm(gm);
  expect(await itemNames(gm, wren, "spell")).toContain("Stunbolt");

  await press(gm, sheet, "Logic 6 Maximum");
  await expect(dialog(gm).getByRole("alert")).toContainText("Logic ends at 6");
  await field(dialog(gm), "Allow it anyway").check();
  await expect(dialog(gm).getByRole("alert")).toHaveCount(0);
  await confirm(gm);
  expect([await gm.read(wren, "system.attributes.logic.base"), await gm.read(wren, "system.karma")]).toEqual([
    7, 10,
  ]);
});
