// An attack's range is measured between tokens.
import { expect, test } from "../../../support/index.ts";
import { call, confirm, dialog, NOW, start, update } from "../../../support/play.ts";
import { BATON, GANGER, KESTREL, RIFLE, varied } from "../helpers.ts";

test("range is measured, follows the target, and can be overridden (C4)", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const kestrel = await gm.createActor(varied(KESTREL, {}, RIFLE, BATON), player);
  const ganger = await gm.createActor(GANGER);
  const at = (metres: number, name: string) => gm.placeToken(ganger, { x: 100 * metres, y: 0, name });
  const { token } = await gm.placeToken(kestrel, { x: 0, y: 0 });
  const [piled, close, far] = [await at(0, "Piled"), await at(3, "Ash"), await at(260, "Bolt")];
  const rangeOf = (id: string) => gm.read(`ChatMessage.${id}`, "system.range");
  const shoot = async (weapon: string, targets: { actor: string }[], more = {}) => {
    const options = { ...NOW, method: "buy", targets: targets.map(({ actor }) => actor), ...more };
    return rangeOf(await call(player, "attack", kestrel, weapon, options));
  };

  expect(await shoot("Assault rifle", [close])).toBe("close");
  expect(await shoot("Assault rifle", [close, far])).toBe("far");
  expect(await shoot("Assault rifle", [close], { range: "medium" })).toBe("medium");
  expect(await shoot("Assault rifle", [piled])).toBe("near");
  await expect(player.notifications).toHaveCount(0);
  expect(await shoot("Heavy pistol", [far])).toBe("medium");
  expect(await shoot("Shock baton", [far])).toBe("close");
  await expect(player.notifications.filter({ hasText: "has no Attack Rating at Far" })).toHaveCount(1);
  await expect(player.notifications.filter({ hasText: "260 m away, out of reach" })).toHaveCount(1);

  await player.target(close.token);
  const asked = start(player, "attack", kestrel, "Heavy pistol");
  const band = (range: string) => dialog(player).locator(`[name=range][value=${range}]`);
  await expect(dialog(player)).toContainText("Ash is 3 m away: Close.");
  await update(gm, close.token, { elevation: 4 });
  await expect(dialog(player)).toContainText("Ash is 5 m away: Near.");
  await expect(band("near")).toBeChecked();
  await dialog(player).locator("[name=target]").selectOption("Bolt");
  await expect(band("medium")).toBeChecked();
  await band("close").setChecked(true);
  await dialog(player).locator("[name=target]").selectOption("Ash");
  await confirm(player);
  expect(await rangeOf((await asked).id)).toBe("close");

  const scene = token.split(".Token")[0];
  await update(gm, scene, { grid: { distance: 5, units: "ft", size: 200 } });
  expect(await shoot("Assault rifle", [far])).toBe("medium");
  await update(gm, scene, { "grid.units": "squares" });
  expect(await shoot("Assault rifle", [far])).toBe("near");
});
