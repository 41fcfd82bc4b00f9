import { test } from "../../test/support/index.ts";
import { call, NOW, press } from "../../test/support/play.ts";
import { shoot } from "./shoot.ts";

test("the GM's page", async ({ table }) => {
  const gm = await table.seat("gm");
  await call(gm, "importAdventure", { ...NOW, game: "skills" });
  const journal = gm.window("The Water at Sallow Lock");
  await press(gm, journal, "1. The empty skiff");
  await journal.evaluate(
    ({ id }) => void foundry.applications.instances.get(id).setPosition({ height: 590 }),
  );
  await shoot(journal, "gm-adventure");
});
