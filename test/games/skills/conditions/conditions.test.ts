// Conditions agree between the sheet, the token and the roll, and three Minors become a Major.
import { expect, type Seat, test } from "../../../support/index.ts";
import { button, call, confirm, dialog, fromPack, itemOf, press, update } from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import {
  character,
  condition,
  conditions,
  diceIn,
  gmAndPlayer,
  recentChanges,
  roll,
  rowOf,
} from "../helpers.ts";

const icons = (seat: Seat, token: string) =>
  seat.page.locator(`#tokens [data-token-id="${token.split(".").pop()}"] .token-effects img`);
const lit = async (seat: Seat, token: string) => (await seat.hud(token)).locator(".effect-control.active");

test(
  "the sheet, the token's icons and its HUD agree, and recovery tells the table (P16, P18)",
  { tag: ["@table", "@versions"] },
  async ({ table }) => {
    const { gm, player, kit } = await gmAndPlayer(table);
    const { token } = await gm.placeToken(kit);
    const sheet = await player.openSheet(kit);

    await player.clickStatus(token, "winded");
    await expect(rowOf(sheet, "Winded")).toContainText("Time alone, relaxing.");
    await expect(icons(gm, token)).toHaveAttribute("alt", "Winded");
    await expect(await lit(player, token)).toHaveAttribute("data-status-id", "winded");
    await player.clickStatus(token, "winded");
    await expect(rowOf(sheet, "Winded")).toHaveCount(0);
    await expect(icons(gm, token)).toHaveCount(0);

    await test.step("a Minor held twice hinders once, and one recovery clears one", async () => {
      for (let held = 0; held < 2; held++) await call(player, "apply", await roll(player, kit, [3]));
      await expect(await lit(player, token)).toHaveAttribute("data-status-id", "angry");
      const card = player.card(await roll(player, kit, [5, 4], { skill: "Haggling" }));
      await expect(card.locator(".le-tag")).toHaveText(["Disadvantage: Angry"]);

      await button(sheet, "Recover: Angry").first().click();
      await expect(dialog(player)).toContainText("Time alone with a favourite pastime.");
      await confirm(player);
      await expect(gm.lastCard).toContainText("Recovered from Angry");
      await expect(gm.lastCard).toContainText("favourite pastime");
      expect(await conditions(gm, kit)).toEqual(["Angry"]);
      await expect(await lit(player, token)).toHaveCount(1);
      await press(player, sheet, "Recover: Angry", "Shift");
      await expect(await lit(player, token)).toHaveCount(0);
      await expect(icons(gm, token)).toHaveCount(0);

      await press(gm, gm.lastCard, "Undo");
      await expect(icons(gm, token)).toHaveAttribute("alt", "Angry");
    });

    await test.step("a GM's own Minor hinders the Categories that it names, and has an icon", async () => {
      const own = await gm.run(async () => {
        const system = { categories: ["investigation"], recovery: "A night's sleep." };
        return (await Item.implementation.create({ name: "Dazzled", type: "condition", system })).uuid;
      });
      await call(gm, "give", kit, own);
      await expect(rowOf(sheet, "Dazzled")).toContainText("A night's sleep.");
      await expect(icons(gm, token)).toHaveCount(2);
      const card = player.card(await roll(player, kit, [5, 2]));
      await expect(card.locator(".le-tag")).toHaveText(["Disadvantage: Dazzled"]);

      await update(gm, await itemOf(gm, kit, "Dazzled"), { "system.severity": "major" });
      const worse = player.card(await roll(player, kit, [5]));
      expect(await diceIn(worse)).toEqual(["5, kept"]);
      await expect(worse).toContainText("5 − 1 Major = 4");
    });
  },
);

test("three Minors become one Major, however the third arrives (P17)", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table, { items: [condition("Winded"), condition("Winded")] });
  const { token } = await gm.placeToken(kit);
  const sheet = await player.openSheet(kit);
  const undoLast = async () => {
    await press(player, recentChanges(await onTab(sheet, "history")).first(), /^Undo/);
    await onTab(sheet, "main");
    expect(await conditions(gm, kit)).toEqual(["Winded", "Winded"]);
  };

  await test.step("from a card, which preselects by majority", async () => {
    const card = player.card(await roll(player, kit, [3]));
    const which = card.getByRole("group", { name: "Third Minor becomes" });
    await expect(button(which, "Injured")).toHaveAttribute("aria-pressed", "true");
    await press(player, which, "Distraught");
    await press(player, card, /^Apply/);
    expect(await conditions(gm, kit)).toEqual(["Distraught"]);
    expect(await gm.read(kit, "statuses")).toEqual(["distraught"]);
    await undoLast();
  });

  await test.step("from a drop", async () => {
    await player.drag(
      await fromPack(player, "conditions", "Angry"),
      sheet.getByRole("heading", { name: "Tricks" }),
    );
    await expect(dialog(player).getByRole("radio", { name: /Injured/ })).toBeChecked();
    await confirm(player);
    expect(await conditions(gm, kit)).toEqual(["Injured"]);
    await undoLast();
  });

  await test.step("from the token's HUD", async () => {
    await gm.clickStatus(token, "angry");
    await dialog(gm)
      .getByRole("radio", { name: /Distraught/ })
      .check();
    await confirm(gm);
    expect(await conditions(gm, kit)).toEqual(["Distraught"]);
    await expect(await lit(gm, token)).toHaveAttribute("data-status-id", "distraught");
    await undoLast();
  });

  await test.step("from a macro", async () => {
    await gm.run(
      async ([uuid, data]: any) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [data])),
      [kit, condition("Angry")],
    );
    await expect.poll(() => conditions(player, kit)).toEqual(["Injured"]);
  });
});

test("each of two unlinked tokens of one NPC has its own Conditions and Bonus", async ({ table }) => {
  const gm = await table.seat("gm");
  const guard = await gm.createActor(character({ name: "Guard", type: "npc" }));
  const left = await gm.placeToken(guard, { name: "Left guard" });
  const right = await gm.placeToken(guard, { name: "Right guard" });
  const ofAll = async (read) => [await read(left.actor), await read(right.actor), await read(guard)];

  const card = gm.card(await roll(gm, left.actor, [3]));
  await expect(card.locator(".le-who")).toContainText("Left guard");
  await press(gm, card, /^Apply/);
  await gm.clickStatus(right.token, "injured");
  await call(gm, "apply", await roll(gm, left.actor, [6]));
  await gm.reload();
  expect(await ofAll((actor) => conditions(gm, actor))).toEqual([["Angry"], ["Injured"], []]);
  expect(await ofAll((actor) => gm.read(actor, "system.advantages"))).toEqual([1, 0, 0]);
  await press(gm, card, "Undo");
  expect(await ofAll((actor) => conditions(gm, actor))).toEqual([[], ["Injured"], []]);
});

test("a third Minor that is written by hand, or comes back by Undo, becomes a Major only if asked", async ({
  table,
}) => {
  const { player, kit } = await gmAndPlayer(table, { items: [condition("Winded"), condition("Angry")] });
  const held = async () => (await conditions(player, kit)).sort();
  const sheet = await player.openSheet(kit);
  await sheet.locator("[data-action=toggleEditing]").click();
  await press(player, sheet, "Add: Conditions");
  expect(await held()).toEqual(["Angry", "Condition", "Winded"]);
  const added = await itemOf(player, kit, "Condition");
  await update(player, added, { name: "Soaked" });
  await table.settle();
  await expect(dialog(player)).toHaveCount(0);
  await player.run(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), added);
  await press(player, dialog(player), "Not now");
  await update(player, added, { "system.active": false });
  await table.settle();
  expect(await held()).toEqual(["Angry", "Soaked", "Winded"]);

  const recovered = await call(player, "recover", kit, "Winded", { dialog: false });
  await press(player, player.card(recovered), "Undo");
  await expect(dialog(player).getByRole("radio", { name: /Distraught/ })).toBeChecked();
  expect(await held()).toEqual(["Angry", "Soaked", "Winded"]);
  await dialog(player)
    .getByRole("radio", { name: /Injured/ })
    .check();
  await confirm(player);
  expect(await held()).toEqual(["Injured"]);
  await press(player, recentChanges(await onTab(sheet, "history")).first(), /^Undo/);
  await expect(dialog(player)).toHaveCount(0);
  expect(await held()).toEqual(["Angry", "Soaked", "Winded"]);
});
