// The GM runs the opposition from the desk, in few clicks.
import { gang } from "../games/pools/groups/gangs.ts";
import { GANGER, MOTH } from "../games/pools/helpers.ts";
import { expect, test } from "../support/index.ts";
import { countInputs } from "../support/inputs.ts";
import { call, dialog, press, update } from "../support/play.ts";

test("one click starts the fight, and three make a group's or a grunt's attack", async ({ table }) => {
  const { gm, player, kestrel, members } = await gang(table, 5);
  for (const runner of [kestrel, await gm.createActor(MOTH, player)]) await gm.placeToken(runner);
  await gm.placeToken(await gm.createActor({ ...GANGER, name: "Boss" }));
  const sniper = await gm.placeToken(await gm.createActor({ ...GANGER, name: "Sniper" }), { hidden: true });
  await call(gm, "openDesk");
  const desk = gm.window("GM desk");
  const clicks = await countInputs(gm);

  await gm.forceDice(1, 1, 5, 6);
  await press(gm, desk, "Start the fight");
  await expect(player.cards).toHaveCount(1);
  await expect(player.lastCard.locator(".le-row strong")).toHaveText([
    "Ganger group",
    "Boss",
    "Kestrel",
    "Moth",
  ]);
  await expect(desk.locator("[aria-current]")).toContainText("Ganger group");

  const attack = async (name: string, target: string) => {
    await press(gm, desk, `${name}: Zip gun`);
    await dialog(gm).getByRole("radio", { name: target }).click();
    await press(gm, dialog(gm), "Roll");
    await expect(player.lastCard).toContainText(target);
  };
  await attack("Ganger group", "Moth");
  await expect(player.lastCard).toContainText("Group attack");
  expect(await clicks()).toBe(4);
  await press(gm, desk, "End this turn");
  await expect(desk.locator(".le-turn")).toContainText("Boss");
  await attack("Boss", "Kestrel");
  expect(await clicks()).toBe(8);

  await update(gm, members[1], { "system.stun.value": 9 });
  const fallen = desk.getByRole("listitem").filter({ hasText: "Ganger 2" });
  await expect(fallen).toContainText("Unconscious");
  await expect(fallen.getByRole("img", { name: "Stun: 9 of 9" })).toBeVisible();
  await update(gm, sniper.token, { hidden: false });
  await press(gm, desk, "Join the fight");
  expect(await gm.run(() => game.combat.combatants.getName("Sniper").initiative)).toBeGreaterThan(4);

  await press(gm, desk, "Sniper: Zip gun");
  await dialog(gm).getByRole("radio", { name: "Someone else…" }).click();
  await dialog(gm).getByLabel("Target", { exact: true }).selectOption("Boss");
  await press(gm, dialog(gm), "Roll");
  await expect(gm.lastCard).toContainText("Boss");
  await press(gm, desk, "Disband the group: Ganger group");
  await expect(desk.locator(".le-force-head")).toHaveCount(0);
});
