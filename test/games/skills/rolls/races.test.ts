// A roll's costs and consequences count once, whoever presses at the same instant or is cut off.
import { expect, type Seat, test } from "../../../support/index.ts";
import { atOnce, button, call, itemNames, messageCount, NOW, press, start } from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { condition, conditions, gmAndPlayer, legendDice, recentChanges, roll } from "../helpers.ts";

test(
  "GM and player pressing Apply at once, with different choices, apply once",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, kit } = await gmAndPlayer(table);

    const card = await roll(player, kit, [3]);
    await press(gm, gm.card(card), "Winded");
    await atOnce(
      [gm, () => button(gm.card(card), /^Apply/).click()],
      [player, () => button(player.card(card), /^Apply/).click()],
    );
    for (const seat of [gm, player]) {
      expect(await conditions(seat, kit)).toEqual(["Winded"]);
      await expect(seat.card(card)).toContainText("Applied Gain Winded");
      await expect(button(seat.card(card), "Finish")).toHaveCount(0);
    }
    await atOnce([player, () => start(player, "undo", card)], [gm, () => start(gm, "undo", card)]);
    expect(await conditions(gm, kit)).toEqual([]);

    const bonus = await roll(player, kit, [6, 6], { advantages: 1 });
    await atOnce(
      [player, () => start(player, "apply", bonus, { story: "A spare key" })],
      [gm, () => start(gm, "apply", bonus)],
    );
    expect([await legendDice(gm, kit), await gm.read(kit, "system.advantages")]).toEqual([1, 0]);
    await expect(gm.card(bonus)).toContainText("A spare key");
  },
);

test(
  "a GM's award and a player's spend at one instant are both kept, and one die is spent once",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, kit } = await gmAndPlayer(table, { legendDice: 2 });
    const pay = (seat: Seat): [Seat, () => Promise<unknown>] => [
      seat,
      () => start(seat, "useTrick", kit, "Vanish", { pay: true, ...NOW }),
    ];
    await atOnce([gm, () => start(gm, "awardLegendDie", kit, { amount: 2, ...NOW })], pay(player));
    expect([await legendDice(gm, kit), await legendDice(player, kit)]).toEqual([3, 3]);

    const sheet = await gm.openSheet(kit);
    await atOnce(pay(player), [gm, () => button(sheet, "Legend Dice 2").click()]);
    expect([await legendDice(gm, kit), await legendDice(player, kit)]).toEqual([1, 1]);

    const before = await messageCount(gm);
    const [first, second] = await atOnce(pay(player), pay(gm));
    expect(first).toMatchObject({ refusal: "" });
    expect(second).toMatchObject({ refusal: expect.stringContaining("does not have enough") });
    expect(await messageCount(gm)).toBe(before + 1);
    await call(gm, "awardLegendDie", kit, NOW);
    expect(await legendDice(player, kit)).toBe(1);

    await test.step("a seat that is cut off before it can give way leaves a cost that says so", async () => {
      await gm.queue.hold();
      void start(gm, "useTrick", kit, "Vanish", { pay: true, ...NOW }).catch(() => null);
      await expect.poll(gm.queue.inFlight).toBe(1);
      await call(player, "useTrick", kit, "Vanish", { pay: true, ...NOW });
      await gm.page.evaluate(() => {
        practiceTable.queue.release();
        practiceTable.queue.hold({ after: 0 });
      });
      await expect.poll(gm.queue.inFlight).toBe(1);
      await table.settle();
      await gm.reload();
      await expect(await gm.openSheet(kit)).toContainText("not fully paid for");
    });
  },
);

test(
  "two cards that each bring a Minor, applied at once, still make one Major (P17)",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, kit } = await gmAndPlayer(table, { items: [condition("Angry")] });
    const [first, second] = [await roll(player, kit, [3]), await roll(player, kit, [3])];
    await atOnce([gm, () => start(gm, "apply", first)], [player, () => start(player, "apply", second)]);
    await expect.poll(() => conditions(gm, kit)).toEqual(["Distraught"]);
  },
);

test("a change that is cut off loses nothing, and can be finished", { tag: "@table" }, async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table, {
    legendDice: 1,
    items: [condition("Angry"), condition("Angry")],
  });

  await test.step("by a reload between making the Major and removing the Minors", async () => {
    const id = await roll(player, kit, [3]);
    await player.queue.hold({ type: "Item", after: 1 });
    await press(player, player.card(id), /^Apply/);
    await player.reload();
    expect((await conditions(gm, kit)).sort()).toEqual(["Angry", "Angry", "Distraught"]);
    await expect(button(player.card(id), /^Apply/)).toHaveCount(0);
    await press(gm, gm.card(id), "Finish");
    expect(await conditions(gm, kit)).toEqual(["Distraught"]);
    await expect(button(player.card(id), "Finish")).toHaveCount(0);
  });

  await test.step("by a failed write, finished from the sheet", async () => {
    table.allowError(/fail|refus/i);
    await call(gm, "recover", kit, "Distraught", NOW);
    const lesson = await roll(player, kit, [6], { skill: "Slings", category: "combat" });
    await player.queue.fail({ type: "Item" });
    await press(player, player.card(lesson), /^Apply/);
    expect(await itemNames(gm, kit, "skill")).not.toContain("Slings");
    const sheet = await onTab(await player.openSheet(kit), "history");
    await expect(
      sheet.getByRole("tab", { name: "Changes 1" }),
      "the tab counts what is unfinished",
    ).toBeVisible();
    await press(player, recentChanges(sheet).first(), "Finish");
    expect(await itemNames(gm, kit, "skill")).toContain("Slings");
  });

  await test.step("a card that cannot be posted costs nothing", async () => {
    await player.queue.fail({ type: "ChatMessage" });
    expect((await start(player, "useTrick", kit, "Vanish", { pay: true, ...NOW })).refusal).not.toBe("");
    expect(await legendDice(gm, kit)).toBe(1);
  });
});

test("a repeated call and a reload each apply once", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table, { legendDice: 2 });
  const id = await roll(player, kit, [6, 6], { advantages: 1 });
  const held = async () => [await legendDice(gm, kit), await gm.read(kit, "system.advantages")];
  await press(player, player.card(id), /^Apply/);
  await player.reload();
  await expect(button(player.card(id), /^Apply/)).toHaveCount(0);
  await call(player, "apply", id);
  await call(gm, "apply", id);
  expect(await held()).toEqual([3, 1]);

  await press(player, player.card(id), "Undo");
  await Promise.all([start(player, "apply", id), start(player, "apply", id)]);
  expect(await held()).toEqual([3, 1]);
});
