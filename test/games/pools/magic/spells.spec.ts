// Through the screens alone: a player's sample mage fights, helps a friend, is countered, and passes out.
import { expect, test } from "../../../support/index.ts";
import { button, call, confirm, dialog, fromPack, press, update } from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { statusesOf } from "../combat/fights.ts";
import { gang } from "../groups/gangs.ts";
import { damageOf, field, scoring, targets } from "../helpers.ts";
import { WREN } from "./casters.ts";

test("the sample mage casts, sustains, heals, is dispelled and passes out", async ({ table }) => {
  const { gm, player, kestrel, tokens, members } = await gang(table, 2);
  const { ownership: _, ...sample } = await gm.run(
    async (uuid) => (await fromUuid(uuid)).toObject(),
    await fromPack(gm, "runners", "Moth"),
  );
  const moth = await gm.createActor(sample, player);
  const rival = await gm.placeToken(await gm.createActor({ ...WREN, name: "Rival", type: "grunt" }), {
    x: 2000,
    y: 0,
  });
  await gm.placeToken(moth, { x: 1000, y: 0 });
  await call(gm, "give", moth, await fromPack(gm, "magic", "Fireball"));
  const sheet = await player.openSheet(moth);

  /** Rolls what the open dialog says, and then the 9 dice against Drain. */
  async function roll(hits: number, resists: number) {
    const pool = await dialog(player).locator(".le-headline").innerText();
    const dice = [...pool.matchAll(/\d+/g)].reduce((sum, [count]) => sum + Number(count), 0);
    await player.forceDice(...scoring(hits, dice), ...scoring(resists, 9));
    await confirm(player);
  }

  await test.step("Manabolt, from the hotbar", async () => {
    const slot = player.page.locator('#hotbar [data-slot="1"]');
    await button(sheet, /^Manabolt/).dragTo(slot);
    await player.target(tokens[0]);
    await slot.click();
    await roll(3, 3);
    await press(player, player.lastCard, "Apply: +1 Stun (Drain)");
    await gm.forceDice(...scoring(1, 4));
    await press(gm, gm.lastCard, /^Settle/);
    expect((await damageOf(gm, members[0])).physical).toBe(2);
  });

  await test.step("an area spell at the group", async () => {
    await press(player, await onTab(sheet, "magic"), "Fireball");
    await roll(2, 9);
    await gm.forceDice(...scoring(0, 12));
    await press(gm, gm.lastCard, /^Settle/);
    await expect(targets(player.lastCard)).toHaveText([
      "Ganger 1 5 Physical",
      "Ganger 2 5 Physical",
      "Drain 6 Resisted",
    ]);
  });

  await test.step("Armor and Heal, for a friend", async () => {
    await press(player, sheet, "Armor");
    await field(dialog(player), "Target").selectOption("Kestrel");
    await roll(3, 9);
    await press(player, player.lastCard, "Apply: Sustains Armor");
    await update(gm, kestrel, { "system.physical.value": 5 });
    await press(player, sheet, "Heal");
    await expect(dialog(player)).toContainText(/Sustaining Armor −2.*Kestrel has 5 Physical to heal/s);
    await roll(3, 9);
    await press(player, player.lastCard, /^Apply/);
    expect([
      await gm.read(kestrel, "system.stats.defenseRating"),
      (await damageOf(gm, kestrel)).physical,
    ]).toEqual([10, 2]);
  });

  await test.step("a rival dispels some of it", async () => {
    await press(gm, await onTab(await gm.openSheet(rival.actor), "magic"), "Counterspell");
    await dialog(gm).getByRole("radio", { name: "Dispel" }).check();
    await gm.forceDice(...scoring(3, 11), ...scoring(1, 8));
    await confirm(gm);
    await press(player, player.lastCard, /^Apply/);
    await expect(sheet.locator(".le-spell")).toHaveText("Armor on Kestrel 1");
  });

  await test.step("too much amp", async () => {
    await update(gm, moth, { "system.stun.value": 6 });
    await press(player, sheet, "Manabolt");
    await field(dialog(player), "Amp up").fill("1");
    await expect(dialog(player)).toContainText("Unconscious 14%");
    await roll(3, 1);
    await press(player, player.lastCard, /^Apply/);
    await expect(player.lastCard).toContainText("Armor ends");
    expect([await statusesOf(gm, moth), await gm.read(kestrel, "system.stats.defenseRating")]).toEqual([
      ["unconscious"],
      7,
    ]);
  });
});
