// The guide builds a new character step by step.
import type { Locator } from "@playwright/test";
import { expect, test } from "../../../support/index.ts";
import { button, confirm, itemNames, itemOf, press, start } from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { recentChanges } from "../helpers.ts";

const choose = (within: Locator, name: string | RegExp) => within.getByRole("checkbox", { name }).check();

test("P11: the guide walks a new character through its choices, and can be skipped", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const actor = await gm.createActor({ name: "New", type: "character" }, player);
  const sheet = await player.openSheet(actor);
  const guide = player.window("A new character");
  const next = () => press(player, guide, "Next");

  await test.step("skipping changes nothing", async () => {
    const before = await player.read(actor, "_source");
    await press(player, sheet, "Build this character step by step");
    await guide.getByLabel("Name").fill("Nobody");
    await next();
    await press(player, guide, "Skip the guide");
    await press(player, guide, "Discard");
    await expect(guide).toHaveCount(0);
    expect(await player.read(actor, "_source")).toEqual(before);
  });

  await press(player, sheet, "Build this character step by step");
  await guide.getByLabel("Name").fill("Wren");
  await guide.getByLabel("Concept").fill("Field medic");
  await next();
  for (const category of ["Medicine", "Social", "Athletics"]) await choose(guide, category);
  await next();

  await test.step("skills come from the chosen and the open Categories, and leave with theirs", async () => {
    await expect(guide.getByRole("checkbox", { name: "Lockpicking" })).toHaveCount(0);
    for (const skill of ["Surgery", "Charm", "Pistols", "Running"]) await choose(guide, skill);
    await press(player, guide, "Back");
    await guide.getByRole("checkbox", { name: "Athletics" }).uncheck();
    await next();
    await expect(guide.getByRole("checkbox", { name: "Surgery" })).toBeChecked();
    await expect(guide).toContainText("Categories: 2 · Skills: 3");
  });

  await next();
  await test.step("a search keeps what is chosen, and the chosen Categories head the list", async () => {
    await expect(guide.locator("h3").first()).toHaveText("Medicine");
    await guide.getByLabel("Search", { exact: true }).fill("SHIFT not");
    await expect(guide.getByRole("radio")).toHaveCount(1);
    await guide.getByRole("radio", { name: /^Not on My Shift/ }).check();
    await guide.getByLabel("Search", { exact: true }).fill("zzz");
    await expect(guide).toContainText("Nothing matches");
    await expect(guide.getByRole("radio")).toBeChecked();
  });
  await next();
  for (const flaw of [/^Nosy/, /^Soft Touch/]) await choose(guide, flaw);
  await choose(guide, "Add a Flaw of my own");
  await guide.getByLabel("Description").fill("Faints at <b>blood</b>");
  await next();
  await expect(guide.getByRole("alert")).toHaveText("A name cannot be blank.");
  await guide.getByLabel("Name", { exact: true }).fill("Squeamish");
  await next();
  await guide.getByLabel("Goal").fill("Lose nobody else");
  await confirm(player);

  expect((await itemNames(gm, actor, "skill")).sort()).toEqual(["Charm", "Pistols", "Surgery"]);
  expect(await itemNames(gm, actor, "trick")).toEqual(["Not on My Shift"]);
  expect((await itemNames(gm, actor, "flaw")).sort()).toEqual(["Nosy", "Soft Touch", "Squeamish"]);
  expect(await gm.read(await itemOf(gm, actor, "Squeamish"), "system.description")).toBe(
    "<p>Faints at &lt;b&gt;blood&lt;/b&gt;</p>",
  );
  await expect(sheet.getByRole("heading", { name: "Wren", exact: true })).toBeVisible();
  await expect(sheet).toContainText("Field medic");
  await expect(sheet).toContainText("Lose nobody else");
  await expect(sheet.getByRole("list", { name: "Locked Categories" })).toContainText("Athletics");
  await expect(sheet.getByRole("list", { name: "Locked Categories" })).not.toContainText("Medicine");
  await expect(button(sheet, "Build this character step by step")).toHaveCount(0);
});

test(
  "the guide takes a portrait and a Trick written on the spot, as one change that can be undone",
  { tag: "@table" },
  async ({ table }) => {
    const gm = await table.seat("gm");
    const actor = await gm.createActor({ name: "New", type: "character" });
    const pictures = async () => [
      await gm.read(actor, "img"),
      await gm.read(actor, "prototypeToken.texture.src"),
    ];
    const before = await pictures();
    const guiding = start(gm, "guideCharacter", actor);
    const guide = gm.window("A new character");
    await press(gm, guide, "Choose a picture…");
    await gm.page.getByLabel("Path").fill("icons/svg/skull.svg");
    await press(gm, gm.page.locator("body"), "Select File");
    await press(gm, guide, "Next");
    await choose(guide, "Medicine");
    for (let step = 0; step < 2; step++) await press(gm, guide, "Next");
    await guide.getByRole("radio", { name: /^Not on My Shift/ }).check();
    await choose(guide, "Write a Trick of my own instead");
    await guide.getByLabel("Name", { exact: true }).fill("Steady Hands");
    for (let step = 0; step < 2; step++) await press(gm, guide, "Next");
    await confirm(gm);
    await guiding;
    expect(await itemNames(gm, actor, "trick")).toEqual(["Steady Hands"]);
    expect(await pictures()).toEqual(["icons/svg/skull.svg", "icons/svg/skull.svg"]);

    const changes = recentChanges(await onTab(await gm.openSheet(actor), "history"));
    await expect(changes).toHaveText([/Built with the guide/]);
    await press(gm, changes, /^Undo/);
    expect([await itemNames(gm, actor, "trick"), await pictures()]).toEqual([[], before]);
    expect(await gm.read(actor, "system.progress.medicine")).toBe(0);
  },
);
