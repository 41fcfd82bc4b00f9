// A runner's and a grunt's sheets are typed in, sorted and rolled from.
import type { Locator } from "@playwright/test";
import { add } from "../../../core/modifiers/editing.ts";
import { expect, type Seat, test } from "../../../support/index.ts";
import { button, call, fromPack, itemNames, itemOf, NOW, press } from "../../../support/play.ts";
import { onTab, pressOnTab } from "../../../support/tabs.ts";
import { damageOf, dice, edgeOf, field, GANGER, KESTREL, parts, RIFLE, track, varied } from "../helpers.ts";

async function type(seat: Seat, sheet: Locator, entries: Record<string, string | number>) {
  for (const [label, value] of Object.entries(entries)) {
    await field(sheet, label).fill(String(value));
    await field(sheet, label).press("Enter");
    await seat.table.settle();
  }
}

async function choose(seat: Seat, sheet: Locator, label: string, option: string) {
  await field(sheet, label).selectOption(option);
  await seat.table.settle();
}

async function tick(seat: Seat, sheet: Locator, label: string) {
  await field(sheet, label).check();
  await seat.table.settle();
}

/** The notes have an Edit button too. */
const toggleEdit = (seat: Seat, sheet: Locator) => press(seat, sheet.locator(".le-header"), "Edit");

test("A runner is typed in from blank, with a weapon and gear (S1, S3, S7, S14)", async ({ table }) => {
  const gm = await table.seat("gm");
  const runner = await gm.createActor({ name: "Blank", type: "runner" });
  const sheet = await gm.openSheet(runner);
  const close = (item: string) =>
    gm.run(async (uuid) => {
      await fromUuidSync(uuid).sheet.close();
    }, item);

  await test.step("inputs appear only while editing", async () => {
    await expect(field(sheet, "Body")).toHaveCount(0);
    await toggleEdit(gm, sheet);
    await expect(sheet.getByRole("textbox", { name: /: Expertise$/ })).toHaveCount(19);
    await type(gm, sheet, {
      Name: "Vesper",
      Body: 5,
      Agility: 3,
      "Agility: augmentation": 6,
      Reaction: 4,
      "Edge attribute": 5,
      Firearms: 2,
      "Firearms: Specialisation": "Rifle",
      Knowledge: "Gang <turf>",
      Languages: "Cantonese",
    });
  });

  await test.step("a new weapon", async () => {
    await press(gm, sheet, "Add: Weapons");
    const item = gm.page.locator(".le-sheet").last();
    await choose(gm, item, "Kind", "Rifle");
    await tick(gm, item, "BF");
    await tick(gm, item, "Stun damage");
    await type(gm, item, { Name: "Carbine", Damage: 4, "Attack Rating: Near": 9, Ammunition: 12 });
    await close(await itemOf(gm, runner, "Carbine"));
    await type(gm, sheet, { Fired: 5 });
  });

  await test.step("a new quality", async () => {
    await press(gm, await onTab(sheet, "gear"), "Add: Gear, spells and qualities");
    const item = gm.page.locator(".le-sheet").last();
    await choose(gm, item, "Kind", "Quality");
    await type(gm, item, { Name: "Wired", Armour: 2 });
    await item.getByRole("tab", { name: /^Modifiers/ }).click();
    await add(gm, item, { "What changes": "A wild die that joins the pool", On: "Firearms" });
    await add(gm, item, { "What changes": "Initiative Dice" });
    await add(gm, item, { On: "Firearms" });
    await close(await itemOf(gm, runner, "Wired"));
    await onTab(sheet, "main");
  });

  await test.step("the sheet works out the rest, with augmentation of at most 4", async () => {
    await toggleEdit(gm, sheet);
    await expect(sheet.getByRole("heading", { name: "Vesper", exact: true })).toBeVisible();
    await expect(button(sheet, "Agility 3 (7)")).toBeVisible();
    await expect(button(sheet, "Initiative: 5 + 2d6")).toBeVisible();
    await expect(button(sheet, "Reload: Carbine (7/12)")).toBeVisible();
    for (const text of [
      "Defense Rating 7",
      "Essence 6",
      "Gang <turf>",
      "Cantonese",
      "4 Stun · 6/9/–/–/– · BF",
    ])
      await expect(sheet).toContainText(text);
    await expect(track(sheet, "Edge: 5").getByRole("button")).toHaveCount(5);
    await expect(track(sheet, "Physical: 0").getByRole("button")).toHaveCount(11);
    await expect(track(sheet, "Stun: 0").getByRole("button")).toHaveCount(9);
    await press(gm, sheet, "Carbine", "Shift");
    await expect(parts(gm.lastCard)).toContainText([
      "Firearms +2",
      "Specialisation +2",
      "Agility +7",
      "Wired +1",
    ]);
    await expect(dice(gm.lastCard)).toHaveCount(12 + 1);
  });

  await test.step("a click sets a monitor, and each three boxes cost a die", async () => {
    await press(gm, sheet, "Physical 5");
    await press(gm, sheet, "Stun 3");
    await expect(sheet).toContainText("Wounds: −2 dice");
    await press(gm, sheet, "Stun 3");
    await expect(sheet).toContainText("Wounds: −1 die");
    await press(gm, sheet, "Physical 11");
    await expect(sheet).toContainText("Wounds: −3 dice · Unconscious");
    await expect(track(sheet, "Physical: 11").getByRole("button")).toHaveCount(11);
    await expect(track(sheet, "Overflow: 0").getByRole("button")).toHaveCount(10);
    await press(gm, sheet, "Overflow 2");
    expect((await damageOf(gm, runner)).physical).toBe(13);
    await press(gm, sheet, "Overflow 2");
    await expect(track(sheet, "Overflow: 1")).toBeVisible();
  });

  await test.step("switched off, the quality gives nothing; deleted, it can come back", async () => {
    await pressOnTab(gm, sheet, "gear", "Active: Wired");
    await expect(sheet).toContainText("Defense Rating 5");
    await toggleEdit(gm, sheet);
    await pressOnTab(gm, sheet, "gear", "Delete: Wired");
    expect(await itemNames(gm, runner, "gear")).toEqual([]);
    await pressOnTab(gm, sheet, "history", "Undo: Removed Wired");
    expect(await itemNames(gm, runner, "gear")).toEqual(["Wired"]);
  });
});

test("A runner's sheet sorts without copying, keeps a draft, and takes its own game's items", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(varied(KESTREL, {}, { ...RIFLE, sort: 100_000 }));
  const sheet = await gm.openSheet(kestrel);
  const row = (name: string) => sheet.getByRole("listitem").filter({ hasText: name });

  await test.step("a weapon dropped on its own sheet moves", async () => {
    await gm.drag(await itemOf(gm, kestrel, "Assault rifle"), row("Heavy pistol"));
    expect(await itemNames(gm, kestrel, "weapon")).toEqual(["Assault rifle", "Heavy pistol"]);
  });

  await test.step("the other game's item is refused", async () => {
    await gm.drag(await fromPack(gm, "conditions", "Angry"), row("Heavy pistol"));
    await expect(gm.notifications).toContainText(["belongs to the other game"]);
    expect(await itemNames(gm, kestrel, "condition")).toEqual([]);
  });

  await test.step("unsaved notes survive a change to the sheet", async () => {
    const notes = (await onTab(sheet, "notes")).locator("prose-mirror");
    await notes.getByRole("button", { name: "Edit" }).click();
    await notes.getByRole("textbox").pressSequentially("Owes Moth");
    await press(gm, sheet, "Stun 1");
    await notes.getByRole("button", { name: "Save" }).click();
    expect(await gm.read(kestrel, "system.notes")).toContain("Owes Moth");
  });
});

test("A grunt's sheet is compact, and token bars are its monitors (S14)", async ({ table }) => {
  const gm = await table.seat("gm");
  const ganger = await gm.createActor(GANGER);
  const [first, second] = [await gm.placeToken(ganger), await gm.placeToken(ganger, { name: "Bolt" })];
  const bars = () =>
    gm.run(
      (uuid) =>
        ["bar1", "bar2"]
          .map((name) => fromUuidSync(uuid).getBarAttribute(name))
          .map(({ attribute, value, max }) => `${attribute} ${value}/${max}`),
      first.token,
    );

  await test.step("a bar changes its own token alone, overflow included", async () => {
    await gm.setBar(first.token, "bar1", "3");
    await gm.setBar(first.token, "bar2", "+2");
    expect(await bars()).toEqual(["physical 3/9", "stun 2/9"]);
    await gm.setBar(first.token, "bar2", "+9");
    expect(await bars(), "Stun spills over (S14)").toEqual(["physical 5/9", "stun 9/9"]);
    await gm.setBar(first.token, "bar2", "-7");
    await gm.setBar(first.token, "bar1", "+6");
    expect(await bars()).toEqual(["physical 11/9", "stun 2/9"]);
    for (const other of [second.actor, ganger])
      expect(await damageOf(gm, other)).toEqual({ physical: 0, stun: 0 });
    await gm.closeWindows();
  });

  await test.step("its sheet rolls and edits that token alone", async () => {
    const sheet = await gm.openSheet(second.actor);
    await expect(sheet.getByRole("heading", { name: "Bolt", exact: true })).toBeVisible();
    await expect(field(sheet, "Karma")).toHaveCount(0);
    await press(gm, sheet, "Edge 1");
    await toggleEdit(gm, sheet);
    await type(gm, sheet, { Firearms: 5 });
    await toggleEdit(gm, sheet);
    await press(gm, sheet, "Firearms 7", "Shift");
    await expect(dice(gm.lastCard)).toHaveCount(7);
    await call(gm, "rollPool", ganger, { test: "firearms", ...NOW });
    await expect(dice(gm.lastCard)).toHaveCount(4);
    expect([await edgeOf(gm, first.actor), await edgeOf(gm, second.actor)]).toEqual([1, 0]);
  });
});
