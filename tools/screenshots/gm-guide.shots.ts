import { call, confirm, dialog, fromPack, NOW, press } from "../../test/support/play.ts";
import { test } from "../../test/support/index.ts";
import { shoot } from "./shoot.ts";

test("the manual's page", async ({ table }) => {
  const gm = await table.seat("gm", { greeted: true });
  await dialog(gm)
    .getByRole("radio", { name: /Personal Skills/ })
    .check();
  await shoot(dialog(gm), "gm-welcome");
  await dialog(gm)
    .getByRole("checkbox", { name: /starter adventure/ })
    .uncheck();
  await confirm(gm);
  await gm.page.locator(".le-sheet").waitFor();
  await gm.closeWindows();

  const bram = await gm.run(() => game.actors.getName("Bram Halloway").uuid);
  await call(gm, "give", bram, await fromPack(gm, "conditions", "Winded"));
  await call(gm, "requestRoll", { actors: [bram], skill: "Engine Repair", ...NOW });
  await call(gm, "openDesk");
  const desk = gm.window("GM desk");
  await desk.evaluate(
    ({ id }) => void foundry.applications.instances.get(id).setPosition({ height: "auto" }),
  );
  await shoot(desk, "gm-desk");

  await press(gm, desk, "Request a roll");
  await dialog(gm).getByLabel("Skill", { exact: true }).fill("Searching");
  await dialog(gm).getByLabel("Task").fill("Find the tracker on the hull");
  await shoot(dialog(gm), "gm-request");
});
