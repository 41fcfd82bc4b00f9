/** What Foundry itself puts on a sheet: Active Effects, and the editor of the notes. */
import { expect, test } from "../../support/index.ts";
import { button, confirm, dialog, itemOf, press } from "../../support/play.ts";
import { onTab } from "../../support/tabs.ts";
import { JACKET, KESTREL } from "../../games/pools/helpers.ts";
import { character, condition } from "../../games/skills/helpers.ts";

test(
  "an Active Effect can be seen, switched, opened and removed in both games",
  { tag: "@versions" },
  async ({ table }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const name = "<b>Blessed</b>";
    const effect = await gm.run(async (given) => {
      const effects = [{ name: given, description: "<p>Until dawn</p>" }];
      return (await Item.implementation.create({ name: "Charm", type: "gear", effects })).effects.contents[0]
        .uuid;
    }, name);
    const kit = await gm.createActor(character({ items: [condition("Angry")] }), player);
    const grunt = await gm.placeToken(await gm.createActor({ ...KESTREL, type: "grunt" }, player));

    for (const actor of [kit, grunt.actor]) {
      const sheet = await player.openSheet(actor);
      const rows = sheet.locator(".le-effects li");
      await expect(rows, "a Condition is not listed twice").toHaveCount(0);
      await expect(sheet.getByRole("tab", { name: /^Effects/ })).toHaveCount(0);
      await player.drag(effect, sheet);
      await onTab(sheet, "effects");
      await expect(rows).toHaveText([/<b>Blessed<\/b>\s+Until dawn/]);

      await press(player, rows, `Active: ${name}`);
      expect(await gm.read(actor, "effects")).toMatchObject([{ disabled: true }]);
      await expect(button(rows, `Active: ${name}`)).toHaveAttribute("aria-pressed", "false");

      await press(player, rows, name);
      await expect(player.window(name).locator("[name=name]")).toHaveValue(name);
      await player.window(name).locator("[data-action=close]").click();

      await press(player, rows, `Delete: ${name}`);
      await press(player, dialog(player), "Cancel");
      await press(player, rows, `Delete: ${name}`);
      await confirm(player);
      await expect(rows).toHaveCount(0);
      expect(await gm.read(actor, "effects.size")).toBe(0);
      await player.closeWindows();
    }

    await test.step("one that an item brings shows on both sheets, and an observer cannot change it", async () => {
      const items = [{ ...JACKET, effects: [{ name: "Warm" }] }];
      const moth = await gm.createActor({ name: "Moth", type: "runner", items, ownership: { default: 2 } });
      const seen = (await onTab(await player.openSheet(moth), "effects")).locator(".le-effects li");
      await expect(seen).toHaveText([/Warm\s+From Armoured jacket/]);
      await expect(seen.locator("button:enabled")).toHaveCount(0);
      await press(gm, await gm.openSheet(await itemOf(gm, moth, JACKET.name)), "Delete: Warm");
      await confirm(gm);
      await expect(seen).toHaveCount(0);
    });
  },
);

test("long notes are shown whole, read or edited", { tag: "@styles" }, async ({ table }) => {
  const gm = await table.seat("gm");
  const text = `${"<p>A line.</p>".repeat(30)}<p>The end.</p>`;
  const kit = await gm.createActor(character({ system: { notes: text } }));
  const item = await gm.run(
    async (description) =>
      (await Item.implementation.create({ name: "Rash", type: "flaw", system: { description } })).uuid,
    text,
  );
  for (const uuid of [kit, item]) {
    const sheet = await gm.openSheet(uuid);
    if (uuid === kit) await onTab(sheet, "notes");
    const editor = sheet.locator("prose-mirror");
    const hidden = () =>
      editor.locator(".editor-content").evaluate((one) => one.scrollHeight - one.clientHeight);
    expect(await hidden()).toBe(0);
    await editor.hover();
    await editor.locator("button.toggle").click();
    await expect(editor.locator("[contenteditable=true]")).toContainText("The end.");
    expect(await hidden()).toBe(0);
    await gm.closeWindows();
  }
});
