// Items are dragged onto a character's sheet, and within it.
import type { Locator } from "@playwright/test";
import { expect, test } from "../../../support/index.ts";
import { call, fromPack, itemNames, itemOf, NOW } from "../../../support/play.ts";
import { pressOnTab } from "../../../support/tabs.ts";
import { character, gmAndPlayer, recentChanges, rowOf, trick } from "../helpers.ts";

const body = (sheet: Locator) => sheet.getByRole("heading", { name: "Skills" });

test(
  "a GM drags items from a compendium, the sidebar and another sheet (P11, P13)",
  { tag: "@versions" },
  async ({ table }) => {
    const { gm, player, kit } = await gmAndPlayer(table);
    const [sheet, seen] = [await gm.openSheet(kit), await player.openSheet(kit)];

    await test.step("each of the four kinds, by its compendium's uuid", async () => {
      const dropped = { skills: "First Aid", tricks: "Trick Shot", flaws: "Bad Liar", conditions: "Winded" };
      for (const [pack, name] of Object.entries(dropped)) {
        await gm.drag(await fromPack(gm, pack, name), body(sheet));
        await expect(rowOf(seen, name)).toHaveCount(1);
      }
      await expect(seen.getByRole("heading", { name: "Medicine" })).toBeVisible();
      await pressOnTab(player, seen, "history", "Undo: Received First Aid");
      await expect(seen.getByRole("list", { name: "Locked Categories" })).toContainText("Medicine");
    });

    await test.step("from the sidebar, with the mouse", async () => {
      await gm.run(async (data) => void (await Item.implementation.create(data)), trick("Second Wind"));
      await (await gm.sidebar("items")).getByText("Second Wind").dragTo(body(sheet));
      await expect(rowOf(seen, "Second Wind")).toHaveCount(1);
    });

    await test.step("from another sheet, as a copy with the uses that are left", async () => {
      const ada = await gm.createActor(
        character({ name: "Ada", items: [trick("Smoke Bombs", { uses: 3 })] }),
      );
      await call(gm, "useTrick", ada, "Smoke Bombs", NOW);
      const hers = await gm.openSheet(ada);
      await gm.run((uuid) => void fromUuidSync(uuid).sheet.setPosition({ left: 10, top: 60 }), ada);
      await rowOf(hers, "Smoke Bombs").locator("img").dragTo(body(sheet));
      await expect(rowOf(seen, "Smoke Bombs")).toContainText("2 of 2 left");
      await expect(rowOf(hers, "Smoke Bombs")).toContainText("2 of 3 left");
    });
  },
);

test("dragging within a sheet reorders and never duplicates", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table, {
    items: [trick("Smoke Bombs"), trick("Second Wind")],
  });
  const sheet = await player.openSheet(kit);
  const grip = (name: string) => rowOf(sheet, name).locator("img");
  await grip("Second Wind").dragTo(grip("Vanish"));
  await expect.poll(() => itemNames(gm, kit, "trick")).toEqual(["Second Wind", "Vanish", "Smoke Bombs"]);
  await expect(sheet.locator(".le-item")).toHaveText(["Second Wind", "Vanish", "Smoke Bombs", "Reckless"]);

  for (const onto of [body(sheet), rowOf(sheet, "Vanish"), rowOf(sheet, "Reckless")])
    await player.drag(await itemOf(player, kit, "Vanish"), onto);
  expect((await itemNames(gm, kit, "trick")).sort()).toEqual(["Second Wind", "Smoke Bombs", "Vanish"]);
  await expect(player.notifications).toHaveCount(0);
});

test("a drop that makes no sense is refused with the reason", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const ada = await gm.createActor({ ...character({ name: "Ada" }), ownership: { default: 2 } });
  const sheet = await gm.openSheet(kit);
  const refused = [
    [await fromPack(gm, "weapons", "Long Blade"), "Long Blade belongs to the other game"],
    [await fromPack(gm, "skills", "Lockpicking"), "Kit already has Lockpicking."],
    [await itemOf(gm, ada, "Vanish"), "Kit already has Vanish."],
    [ada, "Only an item"],
  ];
  for (const [uuid, reason] of refused) {
    await gm.drag(uuid, body(sheet));
    await expect(gm.notifications.filter({ hasText: reason })).toHaveCount(1);
  }
  await expect(sheet.locator("[data-item-id]")).toHaveCount(5);
  await expect(recentChanges(sheet)).toHaveCount(0);

  await player.drag(await fromPack(player, "tricks", "Trick Shot"), body(await player.openSheet(ada)));
  expect(await itemNames(gm, ada, "trick")).toEqual(["Vanish"]);
});
