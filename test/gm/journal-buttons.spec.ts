// A journal's roll buttons under a real mouse.
import { gmAndPlayer } from "../games/skills/helpers.ts";
import { expect, test } from "../support/index.ts";
import { button, dialog, messageCount } from "../support/play.ts";

test("a double click on a journal's button rolls once, and leaves its dialog in front", async ({ table }) => {
  const { gm, player } = await gmAndPlayer(table);
  const uuid = await gm.run(async () => {
    const pages = [{ name: "Wall", type: "text", text: { content: "<p>[[/skill Climbing]]</p>" } }];
    return (await JournalEntry.implementation.create({ name: "Keep", pages, ownership: { default: 2 } }))
      .uuid;
  });
  const climb = button(await player.openSheet(uuid), "Climbing");
  await climb.dblclick({ modifiers: ["Shift"], delay: 100 });
  await table.settle();
  expect(await messageCount(gm)).toBe(1);

  await climb.dblclick({ delay: 100 });
  await dialog(player).locator("[type=submit]").click({ timeout: 5000 });
  await expect.poll(() => messageCount(gm)).toBe(2);
  await expect(player.page.locator(".le-dialog")).toHaveCount(0);
});
