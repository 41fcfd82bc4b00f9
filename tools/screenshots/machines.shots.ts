import { program } from "../../test/games/pools/matrix/personas.ts";
import { hackAndApply, hacker, seated } from "../../test/games/pools/matrix/hackers.ts";
import { garage } from "../../test/games/pools/vehicles/fleet.ts";
import { test } from "../../test/support/index.ts";
import { call, update } from "../../test/support/play.ts";
import { onTab } from "../../test/support/tabs.ts";
import { shoot } from "./shoot.ts";

test("the page on hacking", async ({ table }) => {
  const { player, actor, host } = await seated(table, hacker(program("Exploit", "exploit")));
  await update(player, actor, { "system.matrixTarget": host });
  await hackAndApply(player, actor, "probe", {}, [5, 10], [3, 14]);
  const sheet = await onTab(await player.openSheet(actor), "matrix");
  await sheet.locator(".le-hacking").evaluate((list) => list.scrollIntoView());
  await shoot(sheet, "hacking-list");
});

test("the page on vehicles", async ({ table }) => {
  const { player, axle, van } = await garage(table);
  await call(player, "jumpIn", axle, van);
  await update(player, van, { "system.speed": 45 });
  await shoot(await onTab(await player.openSheet(axle), "vehicles"), "vehicles-tab");
});
