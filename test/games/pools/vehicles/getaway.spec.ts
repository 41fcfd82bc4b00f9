// Through the screens alone: an imported rigger flees in the van, while an armed drone fires on its own.
import { expect, test } from "../../../support/index.ts";
import { call, confirm, dialog, NOW, outcome, press, update } from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { damageOf, GANGER, headline, KESTREL, parts, scoring, startFight } from "../helpers.ts";
import { bytesOf } from "../import/fixtures/index.ts";
import { rigger } from "../import/fixtures/machines.ts";
import { chooseFile, openImport } from "../import/importing.ts";

test("an imported rigger flees in the van while an armed drone fires on its own", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  await openImport(gm);
  await chooseFile(gm, bytesOf(rigger));
  await confirm(gm);
  await gm.closeWindows();
  const named = (name: string): Promise<string> => gm.run((it) => game.actors.getName(it)?.uuid, name);
  await expect.poll(() => named("Yard Dog")).toBeTruthy();
  const van = await named("Bread Van");
  const runner = await gm.read(van, "system.rigger");
  await update(gm, runner, { [`ownership.${player.userId}`]: 3 });
  const friend = await gm.createActor(KESTREL, player);
  const ganger = await gm.placeToken(await gm.createActor(GANGER), { x: 900, y: 200 });
  await startFight(gm, runner, ganger.actor);

  await test.step("a friend gets in", async () => {
    const sheet = await player.openSheet(van);
    await player.drag(friend, sheet.getByText("Passengers:"));
    await expect(sheet).toContainText("Passengers: Kestrel");
    await player.closeWindows();
  });

  const tab = await onTab(await player.openSheet(runner), "vehicles");
  const row = tab.getByRole("group", { name: "Bread Van", exact: true });
  /** Rolls the open dialog's pool, with so many hits. */
  const rollWith = async (hits: number) => {
    await player.forceDice(...scoring(hits, parseInt(await headline(dialog(player)).innerText())));
    await confirm(player);
  };

  await test.step("the rigger jumps in and drives off", async () => {
    await press(player, row, "Jump in");
    await press(player, row, /^Faster/);
    await expect(row).toContainText("12 m a round");
    await press(player, row, /^Handling test/);
    await expect(parts(dialog(player))).toContainText([/^Intuition/, "Control rig +2"]);
    await rollWith(2);
    await expect(outcome(player.lastCard)).toContainText("Success");
  });

  await test.step("the drone fires", async () => {
    await player.target(ganger.token);
    await player.forceDice(...scoring(3, 7));
    await press(player, tab, "Attack");
    await expect(player.lastCard).toContainText("Yard Dog");
    await gm.forceDice(...scoring(1, 4), ...scoring(1, 2));
    await press(gm, gm.lastCard, /^Settle/);
    expect((await damageOf(gm, ganger.actor)).physical).toBe(5);
  });

  await test.step("a parting shot misses the van", async () => {
    await gm.forceDice(...scoring(1, 4));
    await call(gm, "attack", ganger.actor, "Zip gun", { target: van, ...NOW });
    await press(player, player.lastCard, "Defend with options…");
    await expect(parts(dialog(player))).toContainText(["Control rig +2"]);
    await rollWith(3);
    await expect(outcome(player.lastCard)).toContainText("Miss");
  });
});
