// Through the screens alone: a player's sample mage summons a spirit, which fights and then leaves.
import { expect, test } from "../../../support/index.ts";
import { button, confirm, dialog, fromPack, outcome, press } from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { damageOf, endFight, field, GANGER, scoring, startFight } from "../helpers.ts";
import { traces } from "./summoners.ts";

test("the sample mage summons a spirit that fights", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const { ownership: _, ...sample } = await gm.run(
    async (uuid) => (await fromUuid(uuid)).toObject(),
    await fromPack(gm, "runners", "Moth"),
  );
  const moth = await gm.createActor(sample, player);
  await gm.placeToken(moth, { x: 200, y: 200 });
  const ganger = await gm.placeToken(await gm.createActor(GANGER), { x: 900, y: 200 });
  await startFight(gm, moth, ganger.actor);

  const sheet = await onTab(await player.openSheet(moth), "magic");
  await press(player, sheet, /^Summon Spirit/);
  await field(dialog(player), "Spirit").selectOption("Fire");
  await field(dialog(player), "Force").fill("4");
  // 9 dice must beat 8, and 9 dice resist the hits of those 8.
  await expect(dialog(player)).toContainText("a spirit comes 47%");
  await expect(dialog(player)).toContainText("Hurts 33%");
  await player.forceDice(...scoring(3, 9), ...scoring(2, 8), ...scoring(1, 9));
  await confirm(player);
  await expect(outcome(player.lastCard)).toContainText("1 service");
  await press(player, player.lastCard, /^Apply/);
  expect([await traces(gm), (await damageOf(gm, moth)).stun]).toEqual([[1, 1, 1], 1]);

  await press(player, sheet, "Command: Fire spirit");
  await expect(player.lastCard).toContainText("It leaves when this fight ends");
  await press(player, sheet, "Fire spirit");
  await player.target(ganger.token);
  await press(player, player.window("Fire spirit"), "Elemental bolt");
  await player.forceDice(...scoring(3, 10));
  await confirm(player);
  await gm.forceDice(...scoring(1, 4), ...scoring(1, 2));
  await press(gm, gm.lastCard, /^Settle/);
  expect((await damageOf(gm, ganger.actor)).physical).toBe(5);
  await expect(player.lastCard).toContainText("Burning 2");

  await endFight(gm);
  await expect(player.lastCard).toContainText("Fire spirit has done its last service");
  await expect.poll(() => traces(player)).toEqual([0, 0, 0]);
  await expect(player.window("Fire spirit")).toHaveCount(0);
  await expect(button(sheet, "Fire spirit")).toHaveCount(0);
});
