// A runner is imported from a chosen file, and comes out as if it had been typed in.
import { bytesOf, commlink, eden, generic, genesis, textOf } from "./fixtures/index.ts";
import { expect, test } from "../../../support/index.ts";
import { button, confirm, dialog, press } from "../../../support/play.ts";
import { edgeOf } from "../helpers.ts";
import { actorNames, chooseFile, importByApi, openImport, paste } from "./importing.ts";

test("each shape imports by file, paste or the API, after a preview; what is left out goes in the notes", async ({
  table,
}) => {
  const gm = await table.seat("gm");

  await test.step("a file, in UTF-16", async () => {
    await openImport(gm);
    await chooseFile(gm, Buffer.from(`\ufeff${textOf(genesis)}`, "utf16le"));
    for (const shown of [
      "Rostkrähe (Genesis export)",
      "Initiative 9 + 2d6 · Physical 13 · Stun 10 · Edge 3 · Defense Rating 13",
      "Firearms 5",
      "Boat Knife",
      /each an actor.*Old Van.*Contacts Harbour Fixer.*1,200.*Not imported.*Silencer/s,
    ])
      await expect(dialog(gm)).toContainText(shown);
    expect(await actorNames(gm)).toEqual([]);
    await confirm(gm);
    const sheet = gm.window("Rostkrähe");
    await expect(button(sheet, "Initiative: 9 + 2d6")).toBeVisible();
    await expect(button(sheet, "Pistol “Bello”")).toBeVisible();
    await expect(sheet.locator(".le-notes")).toContainText(/Old Van.*Silencer/s);
    await gm.closeWindows();
  });

  await test.step("pasted text", async () => {
    await openImport(gm);
    await paste(gm, eden);
    await expect(dialog(gm)).toContainText("Initiative 11 + 3d6 · Physical 10 · Stun 10");
    await confirm(gm);
    await expect(gm.window("Tallow").getByRole("group", { name: "Physical: 4" })).toBeVisible();
    await expect(gm.window("Tallow").getByRole("group", { name: "Edge: 2" })).toBeVisible();
  });

  await test.step("the API", async () => {
    expect(await gm.read(await importByApi(gm, commlink), "system.stats.monitors")).toMatchObject({
      physical: 9,
      stun: 11,
    });
    expect(await edgeOf(gm, await importByApi(gm, generic))).toBe(6);
    expect(await actorNames(gm)).toEqual([
      "Old Van",
      "Rostkrähe",
      "Small Flyer",
      "Tallow",
      "Wick",
      "Zündfunke",
    ]);
  });
});

test("an imported runner and the same one typed in have equal derived values", async ({ table }) => {
  const gm = await table.seat("gm");
  const imported = await importByApi(gm, generic);
  const typed = await gm.createActor({
    name: "Typed",
    type: "runner",
    items: [{ name: "Work Coat", type: "gear", system: { armour: 3 } }],
  });
  const sheet = await gm.openSheet(typed);
  await press(gm, sheet.locator(".le-header"), "Edit");
  const numbers = {
    Body: 3,
    Agility: 4,
    Reaction: 3,
    "Reaction: augmentation": 1,
    Strength: 3,
    Willpower: 4,
    Logic: 5,
    "Logic: augmentation": 1,
    Intuition: 5,
    Charisma: 2,
    "Edge attribute": 6,
    "Essence before implants": 5.9,
    "Initiative dice": 2,
    Firearms: 3,
    Engineering: 5,
    "Engineering: Bonus": 1,
  };
  for (const [name, value] of Object.entries(numbers)) {
    await sheet.getByRole("spinbutton", { name, exact: true }).fill(String(value));
    await gm.page.keyboard.press("Tab");
    await table.settle();
  }
  await press(gm, sheet.locator(".le-header"), "Edit");

  expect(await gm.read(typed, "system.stats")).toEqual(await gm.read(imported, "system.stats"));
  const pools = async (uuid: string) => (await gm.openSheet(uuid)).locator("[data-test] b").allTextContents();
  expect(await pools(typed)).toContain("12");
  expect(await pools(typed)).toEqual(await pools(imported));
  expect(await gm.read(typed, "system.edge.rank")).toBe(await gm.read(imported, "system.edge.rank"));
});

test("a bad file gets a message that names the cause, and changes nothing", async ({ table }) => {
  const gm = await table.seat("gm");
  const runner = await importByApi(gm, genesis);
  const before = await gm.read(runner, "_source");
  await openImport(gm);
  await press(gm, dialog(gm), "Import");
  await expect(dialog(gm).getByRole("alert")).toHaveText("Choose a file, or paste an export.");
  await dialog(gm).getByLabel("Import into").selectOption("Rostkrähe");

  const bad = {
    "This is an XML file": `<?xml version="1.0"?><sr6char name="Rostkrähe"/>`,
    "The file is cut off": textOf(genesis).slice(0, 900),
    "“Tordek” is from another game": textOf({
      name: "Tordek",
      type: "character",
      system: { abilities: {} },
      items: [],
    }),
    "the limit is 64 levels": "[".repeat(65) + "]".repeat(65),
    "the limit is 10 MB": textOf(genesis) + " ".repeat(11 * 2 ** 20),
  };
  for (const [cause, text] of Object.entries(bad)) {
    await chooseFile(gm, bytesOf(text));
    await expect(dialog(gm).getByRole("alert")).toContainText(cause);
    await press(gm, dialog(gm), /^(Import|Update the runner)$/);
    await expect(dialog(gm).getByRole("alert")).toContainText(cause);
  }
  await expect(dialog(gm).getByLabel("Import into"), "a choice made by hand stays").toHaveValue(runner);
  expect(await importByApi(gm, bad["The file is cut off"])).toContain("The file is cut off");
  await expect(gm.notifications.filter({ hasText: "The file is cut off" })).toBeVisible();
  expect(await actorNames(gm)).toEqual(["Old Van", "Rostkrähe"]);
  expect(await gm.read(runner, "_source")).toEqual(before);
});
