// Through the screens alone: a driver speeds up, loses control, and repairs the van afterwards.
import { expect, test } from "../../../support/index.ts";
import { confirm, dialog, outcome, press } from "../../../support/play.ts";
import { field, headline, rolling, scoring } from "../helpers.ts";
import { boxesOf, onTheRoad } from "./road.ts";

test("a driver leaves the road too fast, crashes with a passenger, and repairs the van", async ({
  table,
}) => {
  const { player, rider, van, kestrel } = await onTheRoad(table);
  const sheet = await player.openSheet(van);
  await field(sheet, "Speed").fill("50");
  await player.page.keyboard.press("Tab");
  await player.page.keyboard.press("Space");
  await expect(field(sheet, "Off road")).toBeChecked();
  await press(player, sheet, "Faster +10");
  await expect(sheet.locator(".le-speed")).toContainText("72 km/h");

  await press(player, sheet, /^\s*Handling test \(threshold 5\)/);
  await expect(headline(dialog(player))).toHaveText("5 dice");
  await player.forceDice(...scoring(4, 5));
  await player.page.keyboard.press("Enter");
  await expect(outcome(rider.lastCard)).toHaveText("Skidding");
  await press(player, player.lastCard, /^\s*Second test/);
  await rolling(player, scoring(2, 5), () => confirm(player));
  await rolling(rider, scoring(1, 4), () => press(rider, rider.lastCard, "Soak: Kestrel"));
  await press(rider, rider.lastCard, /^\s*Apply/);
  await rolling(player, [...scoring(2, 12), ...scoring(3, 3)], () =>
    press(player, player.lastCard, /^\s*Settle/),
  );
  expect(await boxesOf(player, van, kestrel)).toEqual([4, 5]);
  await expect(field(sheet, "Speed")).toHaveValue("0");

  await rolling(player, scoring(4, 7), () => press(player, sheet, "Repair", "Shift"));
  await press(player, player.lastCard, /^\s*Apply/);
  expect(await boxesOf(player, van)).toEqual([0]);
});
