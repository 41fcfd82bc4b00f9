import { calls, expect, KIT, source, test, UNCONFIRMED } from "./contract.ts";

const FLAWS = ["Rash", "Vain", "Loud"].map((name, index) => ({
  name,
  type: "flaw",
  sort: (index + 1) * 100,
}));

test("Any change submits every named field", source(UNCONFIRMED), async ({ gm }) => {
  const actor = await gm.createActor(KIT);
  const word = (await gm.openSheet(actor)).getByLabel("Word");
  await word.fill("typed");
  await word.press("Tab");
  expect((await calls(gm))[0].split(/[ ,]/).sort()).toEqual(["_preUpdate", "health", "notes", "word"]);
  expect(await gm.read(actor, "system.word")).toBe("typed");
});

test(
  "An emptied number submits null, which stops the whole form",
  source("foundryvtt#13804"),
  async ({ gm, table }) => {
    table.expectError(/may not be null|must be a number/);
    const actor = await gm.createActor(KIT);
    const sheet = await gm.openSheet(actor);
    await sheet.getByLabel("Health").fill("");
    await sheet.getByLabel("Word").fill("typed");
    await sheet.getByLabel("Word").press("Tab");
    expect(await gm.read(actor, "system")).toMatchObject({ word: "", health: { value: 5 } });
  },
);

test(
  "A sheet redraws when its actor or an Item changes, and closes when it is deleted",
  source(UNCONFIRMED),
  async ({ gm, player }) => {
    const actor = await gm.createActor(KIT, player);
    const sheet = await player.openSheet(actor);
    await gm.run((uuid) => void fromUuidSync(uuid).update({ "system.word": "news" }), actor);
    await expect(sheet.getByLabel("Word")).toHaveValue("news");
    await gm.run(
      (uuid) => void fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Rash", type: "flaw" }]),
      actor,
    );
    await expect(sheet.locator(".draggable")).toHaveText("Rash");
    await gm.run((uuid) => void fromUuidSync(uuid).delete(), actor);
    await expect(sheet).toHaveCount(0);
  },
);

test(
  "A sheet that is not editable has every control disabled",
  source("dnd5e, primary-sheet-mixin.mjs; crucible#1037"),
  async ({ gm, player }) => {
    const sheet = await player.openSheet(await gm.createActor({ ...KIT, ownership: { default: 1 } }));
    await expect(sheet.getByLabel("Word")).toBeDisabled();
    await expect(sheet.getByRole("button", { name: "Press" })).toBeDisabled();
  },
);

test(
  "A dropped Item is copied, unless the sheet is someone else's",
  source(UNCONFIRMED),
  async ({ gm, player }) => {
    const actor = await gm.createActor({ ...KIT, ownership: { default: 2 } });
    const item = await gm.run(async () => (await Item.create({ name: "Rash", type: "flaw" })).uuid);
    await player.drag(item, await player.openSheet(actor));
    expect(await gm.read(actor, "items.size")).toBe(0);
    await gm.drag(item, await gm.openSheet(actor));
    expect(await gm.read(actor, "items.size")).toBe(1);
  },
);

test(
  "Dragging a row within its sheet sorts it",
  source("foundryvtt#11648; dnd5e, base-actor-sheet.mjs"),
  async ({ gm }) => {
    const actor = await gm.createActor({ ...KIT, items: FLAWS });
    const sheet = await gm.openSheet(actor);
    await sheet.getByText("Loud").dragTo(sheet.getByText("Vain"));
    const items = await gm.read(actor, "items");
    expect(items.sort((a, b) => a.sort - b.sort).map(({ name }) => name)).toEqual(["Rash", "Loud", "Vain"]);
  },
);

test("Saving a prose-mirror fires change", source(UNCONFIRMED), async ({ gm }) => {
  const actor = await gm.createActor({ ...KIT, system: { notes: "<p>Old</p>" } });
  const editor = (await gm.openSheet(actor)).locator("prose-mirror");
  await editor.hover();
  await editor.locator("button.toggle").click();
  await editor.locator(".ProseMirror").fill("New");
  await gm.page.keyboard.press("ControlOrMeta+s");
  expect(await gm.read(actor, "system.notes")).toMatch(/^(<p>)?New/);
  await expect(editor).toHaveText("New");
});

test("editImage asks for a file and submits the form", source(UNCONFIRMED, "@table"), async ({ gm }) => {
  const actor = await gm.createActor(KIT);
  await (await gm.openSheet(actor)).getByAltText("Portrait").click();
  await gm.page.getByLabel("Path").fill("icons/svg/skull.svg");
  await gm.page.keyboard.press("Enter");
  expect(await gm.read(actor, "img")).toBe("icons/svg/skull.svg");
});

test("enrichHTML makes links, and does not sanitise", source(UNCONFIRMED), async ({ gm }) => {
  const actor = await gm.createActor(KIT);
  const html = await gm.run(
    (uuid) =>
      foundry.applications.ux.TextEditor.implementation.enrichHTML(`<p onclick="x">&#64;UUID[${uuid}]</p>`),
    actor,
  );
  expect(html).toMatch(
    new RegExp(`^<p onclick="x"><a class="content-link".*data-uuid="${actor}".*Kit</a></p>$`),
  );
});
