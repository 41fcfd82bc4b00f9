// A double click on a button does its deed once.
import { takeIt } from "../../games/pools/combat/fights.ts";
import {
  changes,
  damageOf,
  edgeOf,
  KESTREL,
  MOTH,
  roll as rollPool,
  scoring,
} from "../../games/pools/helpers.ts";
import { gmAndPlayer, legendDice, roll } from "../../games/skills/helpers.ts";
import { expect, test } from "../../support/index.ts";
import { button, dialog, call, messageCount, NOW, outcome, press } from "../../support/play.ts";

test("a double click on Apply, Undo or Roll counts once", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table, { legendDice: 2 });
  const id = await roll(player, kit, [6, 6], { advantages: 1 });
  const held = async () => [await legendDice(gm, kit), await gm.read(kit, "system.advantages")];
  await button(player.card(id), /^Apply/).dblclick({ delay: 60 });
  expect(await held()).toEqual([3, 1]);

  await button(player.card(id), "Undo").dblclick({ delay: 60 });
  expect(await held()).toEqual([2, 0]);
  await call(player, "apply", id);

  await test.step("a double click on Roll spends one Legend Die", async () => {
    await press(player, await player.openSheet(kit), "Vanish");
    await player.page.getByRole("radio", { name: /Pay a Legend Die/ }).check();
    await player.page.getByRole("button", { name: "Pay and succeed" }).dblclick();
    expect(await held()).toEqual([2, 1]);
    expect(await messageCount(gm)).toBe(2);
  });
});

test("a double click on a boost charges once, and on Apply deals the damage once (S10, S13)", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const [kestrel, moth] = [await gm.createActor(KESTREL), await gm.createActor(MOTH, player)];
  await rollPool(gm, kestrel, scoring(1, 4), { threshold: 2 });
  await button(gm.lastCard, "One automatic hit (3 Edge)").dblclick();
  await expect(outcome(gm.lastCard)).toHaveText("Success 0 net hits");
  await expect(changes(gm.lastCard)).toHaveText(["Done −3 Edge"]);
  expect(await edgeOf(gm, kestrel)).toBe(1);

  await gm.forceDice(...scoring(2, 8));
  await takeIt(player, await call(gm, "attack", kestrel, "Heavy pistol", { target: moth, ...NOW }), moth);
  await button(player.lastCard, "Apply: +5 Physical").dblclick();
  expect(await damageOf(gm, moth)).toEqual({ physical: 5, stun: 0 });
});

test("a double click that opens a dialog presses nothing in it", async ({ table }) => {
  const gm = await table.seat("gm");
  await press(gm, await gm.openSheet(await gm.createActor(KESTREL)), /^Stealth/);
  const { mouse } = gm.page;
  await button(dialog(gm), "Roll").hover();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await table.settle();
  await expect(gm.cards).toHaveCount(0);
  await press(gm, dialog(gm), "Roll");
  await expect(gm.cards).toHaveCount(1);
});
