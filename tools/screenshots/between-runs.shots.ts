import { rolling, scoring } from "../../test/games/pools/helpers.ts";
import { actorNamed } from "../../test/gm/adventures/journey.ts";
import { test } from "../../test/support/index.ts";
import { call, NOW, update } from "../../test/support/play.ts";
import { onTab } from "../../test/support/tabs.ts";
import { shoot } from "./shoot.ts";

test("the manual's page", async ({ table }) => {
  const gm = await table.seat("gm");
  await call(gm, "importAdventure", { ...NOW, game: "pools" });
  await gm.closeWindows();
  const team = await Promise.all(["Velvet", "Switchback", "Moth"].map((name) => actorNamed(gm, name)));
  const [velvet] = team;
  for (const runner of team) await update(gm, runner, { "ownership.default": 3 });

  const asked = { ...NOW, contact: "Mr Amaranth", topic: "Who guards the night ferry?" };
  const dice = [...scoring(3, 13), ...scoring(6, 12)];
  const legwork = await rolling(gm, dice, () => call(gm, "legwork", velvet, asked));
  await call(gm, "priceLegwork", legwork, { ...NOW, price: 200 });
  await shoot(gm.lastCard, "life-legwork");

  const run = { title: "Night Ferry", pay: 24_000, karma: 6, reputation: 1, notice: ["violence"] };
  await rolling(gm, [5, 4], () => call(gm, "endRun", { ...NOW, ...run, actors: team }));
  await shoot(gm.lastCard, "life-payday");

  const sheet = await onTab(await gm.openSheet(velvet), "life");
  await sheet.evaluate(
    ({ id }) => void foundry.applications.instances.get(id).setPosition({ top: 0, height: 884 }),
  );
  await shoot(sheet, "life-tab");
});
