// A character's sheet and its items' sheets are read, edited and typed in.
import type { Locator } from "@playwright/test";
import { expect, test } from "../../../support/index.ts";
import { button, itemNames, itemOf, messageCount, press, update } from "../../../support/play.ts";
import { onTab, pressOnTab } from "../../../support/tabs.ts";
import { character, condition, gmAndPlayer, recentChanges, rowOf, trick } from "../helpers.ts";

/** The sheet's own Edit button, which comes before that of its notes. */
const editMode = (sheet: Locator) => button(sheet, "Edit").first();

async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Enter");
}

test("a character's sheet shows everything in play mode, and its inputs in edit mode", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table, {
    legendDice: 2,
    items: [condition("Injured"), trick("Smoke Bombs", { uses: 3 })],
    system: { advantages: 1, progress: { medicine: 1 }, notes: "<p>Owes the guild.</p>" },
  });
  const sheet = await player.openSheet(kit);
  await expect(
    sheet.getByRole("group", { name: "Legend Dice: 2" }).getByRole("button", { pressed: true }),
  ).toHaveCount(2);
  await expect(sheet.getByLabel("Stored Advantages")).toHaveValue("1");
  await expect(rowOf(sheet, "Injured")).toContainText("medical care");
  await expect(sheet.locator(".le-category", { hasText: "Athletics" })).toContainText("Climbing");
  await expect(
    sheet
      .getByRole("list", { name: "Locked Categories" })
      .getByRole("group", { name: "Progress marks in Medicine: 1" }),
  ).toBeVisible();
  await expect(rowOf(sheet, "Smoke Bombs")).toContainText("3 of 3 left");
  for (const text of ["Reckless", "Find my sister"]) await expect(sheet.getByText(text)).toBeVisible();
  await expect((await onTab(sheet, "notes")).getByText("Owes the guild.")).toBeVisible();
  await onTab(sheet, "main");
  await expect(sheet.getByRole("textbox")).toHaveCount(0);
  await expect(button(sheet, /^Delete/)).toHaveCount(0);

  await editMode(sheet).click();
  await enter(sheet.getByRole("textbox", { name: "Name" }), "Kit Marlow");
  await enter(sheet.getByRole("textbox", { name: "Goal" }), "Pay the guild");
  await enter(sheet.getByLabel("Initiative bonus"), "3");
  await enter(rowOf(sheet, "Smoke Bombs").getByLabel("Used"), "1");
  await press(player, sheet, "Delete: Reckless");
  expect(await gm.read(kit, "name")).toBe("Kit Marlow");
  expect(await gm.read(kit, "system.initiativeBonus")).toBe(3);
  expect(await itemNames(gm, kit, "flaw")).toEqual([]);

  await enter(sheet.getByRole("textbox", { name: "Name" }), " ");
  await expect(player.notifications.last()).toContainText("A name cannot be blank.");
  await editMode(sheet).click();
  await expect(sheet.getByRole("heading", { name: "Kit Marlow", level: 1 }).last()).toBeVisible();
  await expect(sheet).toContainText("Pay the guild");
  await expect(rowOf(sheet, "Smoke Bombs")).toContainText("2 of 3 left");
  await pressOnTab(player, sheet, "history", "Undo: Removed Reckless");
  await expect(button(sheet, "Reckless")).toBeVisible();

  await test.step("typing a Trick's last use removes it, and one Undo brings back both (P13)", async () => {
    await editMode(sheet).click();
    await enter(rowOf(sheet, "Smoke Bombs").getByLabel("Used"), "3");
    await expect(rowOf(sheet, "Smoke Bombs")).toHaveCount(0);
    await editMode(sheet).click();
    await button(await onTab(sheet, "history"), "Undo: Edited by hand")
      .first()
      .click();
    await onTab(sheet, "main");
    await expect(rowOf(sheet, "Smoke Bombs")).toContainText("2 of 3 left");
  });

  await test.step("an NPC's has no Legend Dice and no Goal", async () => {
    const npc = await gm.openSheet(await gm.createActor(character({ name: "Guard", type: "npc" })));
    await expect(button(npc, "Lockpicking")).toBeVisible();
    await expect(npc).not.toContainText(/Legend Dice|Goal/);
  });
});

test("someone who does not own a character can read it, and change nothing", async ({ table }) => {
  const [gm, other] = await table.seats("gm", "player2");
  const kit = await gm.createActor({ ...character({ legendDice: 2 }), ownership: { default: 2 } });
  await update(gm, kit, { "system.advantages": 1 });
  const sheet = await other.openSheet(kit);
  await expect(sheet.getByRole("group", { name: "Legend Dice: 2" })).toBeVisible();
  await expect(recentChanges(sheet)).toContainText("Edited by hand");
  await expect(button(await onTab(sheet, "history"), /^(Edit|Undo)/)).toHaveCount(0);
  await onTab(sheet, "main");
  for (const control of [
    button(sheet, "Lockpicking"),
    button(sheet, "Legend Dice 5"),
    sheet.getByLabel("Stored Advantages"),
  ])
    await expect(control).toBeDisabled();

  const item = await other.openSheet(await itemOf(other, kit, "Vanish"));
  await expect(item.getByLabel("Uses")).toBeDisabled();
  await expect(item.getByLabel("Name")).toBeDisabled();

  await update(gm, kit, { "ownership.default": 1 });
  await expect(sheet).not.toContainText(/Lockpicking|Legend Dice|Edited by hand/);
  expect(await messageCount(gm)).toBe(0);
});

test("each of the four items is made and edited on a sheet of its own", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const sheet = await player.openSheet(kit);
  await editMode(sheet).click();
  const make = async (list: string, name: string, edit: (item: Locator) => Promise<unknown>) => {
    await press(player, sheet, `Add: ${list}`);
    const item = player.page.locator(".le-sheet").last();
    await enter(item.getByLabel("Name"), name);
    await table.settle();
    await edit(item);
    await item.getByRole("button", { name: /^Close/ }).click();
    await expect(player.page.locator(".le-sheet")).toHaveCount(1);
    await expect(rowOf(sheet, name)).toBeVisible();
    return gm.read(await itemOf(gm, kit, name), "system");
  };

  expect(
    await make("Skills", "Suturing", (item) => item.getByLabel("Category").selectOption("Medicine")),
  ).toMatchObject({ category: "medicine", format: 2 });
  await expect(sheet.getByRole("heading", { name: "Medicine" })).toBeVisible();

  expect(await make("Tricks", "Smoke Bombs", (item) => enter(item.getByLabel("Uses"), "3"))).toMatchObject({
    uses: 3,
  });

  const flaw = await make("Flaws", "Proud", async (item) => {
    await item.locator("prose-mirror").hover();
    await item.locator("prose-mirror button.toggle").click();
    // Closing the sheet saves it.
    await item.locator("[contenteditable=true]").pressSequentially("Never asks twice.");
  });
  expect(flaw.description).toContain("Never asks twice.");

  const own = await make("Conditions", "Dazzled", async (item) => {
    await item.getByRole("checkbox", { name: "Combat" }).check();
    await table.settle();
    await item.getByRole("checkbox", { name: "Investigation" }).check();
    await enter(item.getByLabel("How to recover"), "A dark room.");
  });
  expect(own).toMatchObject({
    severity: "minor",
    categories: ["combat", "investigation"],
    recovery: "A dark room.",
  });
});

test("what is being typed survives someone else's update", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const sheet = await player.openSheet(kit);
  const { keyboard } = player.page;
  await editMode(sheet).click();

  await test.step("in a field, with the caret where it was", async () => {
    const goal = sheet.getByRole("textbox", { name: "Goal" });
    await goal.fill("Sink the ");
    await keyboard.type("fleet");
    for (let back = 0; back < "fleet".length; back++) await keyboard.press("ArrowLeft");
    await update(gm, kit, { "system.legendDice.value": 3, "system.concept": "Burglar" });
    await expect(sheet.getByRole("group", { name: "Legend Dice: 3" })).toBeVisible();
    expect(await gm.read(kit, "system.goal")).toBe("Find my sister");
    await keyboard.type("whole ");
    await keyboard.press("Tab");
    await expect.poll(() => gm.read(kit, "system.goal")).toBe("Sink the whole fleet");
    expect(await gm.read(kit, "system.concept")).toBe("Burglar");
  });

  await test.step("in the notes, also through a change of one's own", async () => {
    const notes = (await onTab(sheet, "notes")).locator("prose-mirror");
    await notes.hover();
    await notes.locator("button.toggle").click();
    const editor = notes.locator("[contenteditable=true]");
    await editor.pressSequentially("The key is");
    await update(gm, kit, { "system.advantages": 2 });
    await expect(sheet.getByLabel("Stored Advantages")).toHaveValue("2");
    await keyboard.type(" under the mat.");
    await enter(sheet.getByRole("textbox", { name: "Name" }), "Kit Marlow");
    await expect.poll(() => gm.read(kit, "name")).toBe("Kit Marlow");
    await editMode(sheet).click();
    await expect(editor).toHaveText("The key is under the mat.");
    await editor.press("ControlOrMeta+s");
    await expect.poll(() => gm.read(kit, "system.notes")).toContain("The key is under the mat.");
  });
});
