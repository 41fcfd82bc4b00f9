// Code that is fetched at the click that needs it, over a slow connection and after an update.
import { expect, test } from "../support/index.ts";
import { button, dialog } from "../support/play.ts";

const IMPORTERS = "**/scripts/importers-*.mjs";

test("the import is fetched at its first click; one that is gone asks for a reload", async ({ table }) => {
  const gm = await table.seat("gm");
  const importButton = async () => button(await gm.sidebar("actors"), "Import a runner");

  table.expectError(/404/);
  await gm.page.route(IMPORTERS, (route) => route.fulfill({ status: 404 }));
  await (await importButton()).click();
  await expect(gm.notifications).toContainText(["Nothing was changed. Reload the page, and try again."]);
  await expect(dialog(gm)).toHaveCount(0);
  // What the page started with still works.
  await gm.openSheet(await gm.createActor({ name: "Kit", type: "character" }));

  await gm.page.unroute(IMPORTERS);
  await gm.reload();
  let arrive = () => {};
  const slow = new Promise<void>((resolve) => (arrive = resolve));
  await gm.page.route(IMPORTERS, (route) => slow.then(() => route.continue()));
  // Someone who has to wait clicks again.
  await (await importButton()).click();
  await (await importButton()).click();
  arrive();
  await expect(dialog(gm)).toBeVisible();
  await table.settle();
  await expect(gm.window("Import a runner")).toHaveCount(1);
});
