// Links to the rules open the reference at the right page.
import { KESTREL } from "../games/pools/helpers.ts";
import { character, roll } from "../games/skills/helpers.ts";
import { expect, test } from "../support/index.ts";
import { call, dialog, press } from "../support/play.ts";

test("a player's sheets, dialogs and cards open the reference at their own page", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const kit = await gm.createActor(character(), player);
  const kestrel = await gm.createActor(KESTREL, player);
  const title = (name: string) =>
    player.window("Rules Reference").getByRole("heading", { name, exact: true });

  await press(player, await player.openSheet(kit), "Rules: Tricks");
  await expect(title("Tricks")).toBeVisible();
  await roll(player, kit, [4]);
  await press(player, player.lastCard, "Rules");
  await expect(title("The Roll")).toBeVisible();
  await expect(player.window("Rules Reference").getByRole("row")).toHaveCount(7);
  await player.closeWindows();
  await press(player, await player.openSheet(kestrel), "Heavy pistol");
  await press(player, dialog(player), "Rules");
  await expect(title("Attacks")).toBeVisible();
});

test("a German user's links open the German reference", async ({ table }) => {
  const gm = await table.seat("gm", { lang: "de" });
  await call(gm, "openReference", "longShots");
  await expect(gm.window("Regelübersicht").getByRole("heading", { name: "Wagnisse" })).toBeVisible();
});
