// What the system relies on in Foundry's document sheets.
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

test(
  "_onDragStart gets the draggable element, and what it sets reaches hotbarDrop",
  source("dnd5e, base-actor-sheet.mjs; a type that is no document's is unconfirmed"),
  async ({ gm }) => {
    const actor = await gm.createActor({ ...KIT, items: FLAWS });
    await gm.run((uuid) => {
      fromUuidSync(uuid).sheet._onDragStart = ({ dataTransfer, currentTarget }) =>
        dataTransfer.setData("text/plain", JSON.stringify({ type: "own", name: currentTarget.textContent }));
      Hooks.once("hotbarDrop", (_bar, data) => (probe.calls.push(`${data.type} ${data.name}`), false));
    }, actor);
    await (await gm.openSheet(actor)).getByText("Loud").dragTo(gm.page.locator("#hotbar [data-slot='1']"));
    expect(await calls(gm)).toContain("own Loud");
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

test(
  "FilePicker hands the chosen path to its callback",
  source("dnd5e, application-v2-mixin.mjs", "@table"),
  async ({ gm }) => {
    await gm.run(async () => {
      const options = { type: "image", current: "old.svg", callback: (path) => probe.calls.push(path) };
      await new foundry.applications.apps.FilePicker.implementation(options).browse();
    });
    await expect(gm.page.getByLabel("Path")).toHaveValue("old.svg");
    await gm.page.getByLabel("Path").fill("new.svg");
    await gm.page.keyboard.press("Enter");
    expect(await calls(gm)).toEqual(["new.svg"]);
  },
);

test(
  "A prose-mirror's text is positioned absolutely, and gives it no height",
  source("Nimble#811; foundryvtt#12274"),
  async ({ gm }) => {
    const actor = await gm.createActor({ ...KIT, system: { notes: "<p>Line</p>".repeat(40) } });
    const editor = (await gm.openSheet(actor)).locator("prose-mirror");
    for (const state of ["closed", "open"]) {
      if (state === "open") await editor.locator("button.toggle").dispatchEvent("click");
      await expect(editor.locator(".editor-content"), state).toHaveCSS("position", "absolute");
      expect((await editor.boundingBox())!.height, state).toBeLessThan(400);
    }
  },
);

test(
  "A dropped effect is copied to the actor, and has a sheet of Foundry's own",
  source("dnd5e, character-sheet.mjs and components/effects.mjs"),
  async ({ gm }) => {
    const actor = await gm.createActor(KIT);
    const effect = await gm.run(async () => {
      const item = await Item.create({ name: "Rash", type: "flaw", effects: [{ name: "Blessed" }] });
      return item.effects.contents[0].uuid;
    });
    await gm.drag(effect, await gm.openSheet(actor));
    const copies = await gm.run((uuid) => fromUuidSync(uuid).effects.map((one) => one.uuid), actor);
    expect(copies).toHaveLength(1);
    await expect((await gm.openSheet(copies[0])).locator("[name=name]")).toHaveValue("Blessed");
  },
);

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
