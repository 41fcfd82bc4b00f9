// A redraw spares itself what is out of sight, and nobody can tell.
import { gear, KESTREL, PISTOL, varied } from "../../games/pools/helpers.ts";
import { expect, test } from "../../support/index.ts";
import { update } from "../../support/play.ts";
import { onTab } from "../../support/tabs.ts";

test("long lists keep their place through a redraw, and show what is true now", async ({ table }) => {
  const gm = await table.seat("gm");
  const pistols = Array.from({ length: 60 }, (_, at) => ({ ...PISTOL, name: `Pistol ${at}` }));
  const actor = await gm.createActor(varied(KESTREL, {}, ...pistols, gear("Rope", {})));
  const sheet = await gm.openSheet(actor);
  const button = sheet.getByRole("button", { name: "Pistol 50", exact: true });
  const pool = sheet.locator("li", { hasText: "Pistol 50" }).locator(".le-pool");
  await button.focus();
  await expect(button).toBeInViewport();
  await button.blur();
  const [dice, place] = [Number(await pool.textContent()), (await button.boundingBox())!.y];

  await update(gm, actor, { "system.skills.firearms.bonus": 2 });
  await expect(pool).toHaveText(String(dice + 2));
  expect(Math.abs((await button.boundingBox())!.y - place)).toBeLessThan(4);

  const rope = await gm.run((uuid) => fromUuidSync(uuid).items.getName("Rope").uuid, actor);
  for (const name of ["Cable", "Chain"]) {
    await onTab(sheet, "main");
    await update(gm, rope, { name });
    await expect(sheet.locator(".le-pane[data-tab=gear] li")).toHaveCount(0);
    const tab = sheet.locator("[role=tab][data-tab=gear]");
    await tab.press("Enter");
    await expect(sheet.getByRole("button", { name, exact: true })).toBeVisible();
    await expect(tab).toBeFocused();
  }
});
