import { expect, test } from "../../../support/index.ts";
import { countInputs } from "../../../support/inputs.ts";
import { dialog } from "../../../support/play.ts";

test("five placed, named and grouped grunts take at most 6 inputs", { tag: "@table" }, async ({ table }) => {
  const gm = await table.seat("gm", { world: "sample" });
  const before = await gm.run(() => canvas.scene.tokens.size);
  const directory = await gm.sidebar("actors");
  // Every click and key counts, and a choice from a list besides the click that opens it.
  const inputs = await countInputs(gm, ["pointerdown", "keydown", "change"]);

  await directory.getByRole("button", { name: "GM desk" }).click();
  await gm.window("GM desk").getByRole("button", { name: "Add opposition" }).click();
  await dialog(gm).getByLabel("Who").click();
  await dialog(gm).getByLabel("Who").selectOption({ label: "Lobby Sentry (Professional Rating 4)" });
  await expect(dialog(gm)).toContainText("takes cover behind the desk");
  await dialog(gm).getByRole("button", { name: "Add them" }).click();

  await expect(gm.window("GM desk")).toContainText(/Lobby Sentry group\s+5 of 5 standing/);
  expect(await inputs()).toBe(5);
  expect(await gm.run(() => canvas.scene.tokens.size)).toBe(before + 5);
  for (const number of [1, 5])
    await expect(gm.page.getByRole("button", { name: `Lobby Sentry ${number}, on the grid` })).toBeVisible();
});
