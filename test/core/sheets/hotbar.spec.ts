// An item that is dragged to the hotbar rolls from there.
import { KESTREL } from "../../games/pools/helpers.ts";
import { character } from "../../games/skills/helpers.ts";
import { expect, test } from "../../support/index.ts";
import { button, confirm, dialog, fromPack, itemOf, remove, update } from "../../support/play.ts";

test("a skill, Trick or weapon dragged to the hotbar becomes a macro that rolls it", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const kit = await gm.createActor(character(), player);
  const kestrel = await gm.createActor(KESTREL, player);
  const slot = (number: number) => player.page.locator(`#hotbar [data-slot="${number}"]`);
  const macros = () => player.run(() => game.macros.map(({ name }) => name).sort());

  const rows = [
    [kit, "Lockpicking"],
    [kit, "Vanish"],
    [kestrel, "Heavy pistol"],
    [kit, "Lockpicking"],
  ];
  for (const [index, [actor, name]] of rows.entries()) {
    await button(await player.openSheet(actor), name).dragTo(slot(index + 1));
    await expect(slot(index + 1)).toHaveAccessibleName(new RegExp(name));
    await player.closeWindows();
    await slot(index + 1).click();
    await expect(dialog(player)).toContainText(`: ${name}`);
    await confirm(player);
    await expect(gm.lastCard.locator(".le-who")).toContainText(name);
  }
  expect(await macros(), "the same item twice is one macro").toEqual([
    "Heavy pistol",
    "Lockpicking",
    "Trick: Vanish",
  ]);

  await test.step("it follows a renamed item, and says when its item is gone", async () => {
    const vanish = await itemOf(gm, kit, "Vanish");
    await update(gm, vanish, { name: "Smoke Bomb" });
    await slot(2).click();
    await expect(dialog(player)).toContainText("Kit: Smoke Bomb");
    await player.closeWindows();
    await remove(gm, vanish);
    await slot(2).click();
    await expect(player.notifications).toHaveText([/That item no longer exists/]);
  });

  await test.step("so does whatever else rolls on a click", async () => {
    const others: [string, RegExp, string][] = [
      [kestrel, /^Stealth/, "Kestrel: Stealth"],
      [kestrel, /^Composure/, "Kestrel: Composure"],
      [kestrel, /^Agility/, "Kestrel: Agility"],
      [kit, /^Pursue/, "Kit"],
    ];
    for (const [actor, name, title] of others) {
      await button(await player.openSheet(actor), name).dragTo(slot(6));
      await expect(slot(6)).toHaveAccessibleName(new RegExp(name.source.slice(1)));
      await player.closeWindows();
      await slot(6).click();
      await expect(dialog(player)).toContainText(title);
      await player.closeWindows();
    }
  });

  await test.step("a skill from the compendium rolls for the user's own character", async () => {
    await player.drag(await fromPack(player, "skills", "Surgery"), slot(5));
    await slot(5).click();
    await expect(dialog(player)).toContainText("Kit: Surgery");
    await expect(dialog(player)).toContainText("Unskilled · one die");
  });
});
