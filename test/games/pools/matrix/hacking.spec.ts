// Through the screens alone: a player hacks a host and a lock, with the mouse and the keyboard.
import { expect, test } from "../../../support/index.ts";
import { button, call, confirm, dialog, outcome, press } from "../../../support/play.ts";
import { field, headline, scoring } from "../helpers.ts";
import { hacker, matrixTab, overwatch, scoreBox, seated } from "./hackers.ts";
import { program } from "./personas.ts";

test("an action takes three clicks, and the list says what the others need", async ({ table }) => {
  const { gm, player, actor, host } = await seated(table, hacker(program("Fast", "overclock")));
  const tab = await matrixTab(player, actor);
  const { keyboard } = player.page;
  await tab.getByLabel("Target").selectOption(host);
  await expect(tab.locator(".le-hacks li").first()).toContainText(
    /Illegal.*Against Willpower \+ Firewall\s+13/s,
  );
  await expect(tab.locator("details", { hasText: "Needs User access" })).toContainText("Crack File");
  await button(tab, "Snoop").dispatchEvent("click");
  await expect(player.notifications).toContainText("Snoop needs Admin access to Archive");

  await press(player, tab, "Brute Force");
  await expect(headline(dialog(player))).toHaveText("12 dice + 1 wild die");
  await dialog(player).getByLabel("Overclock").uncheck();
  await expect(headline(dialog(player))).toHaveText("11 dice");
  await player.forceDice(...scoring(3, 11), ...scoring(2, 11));
  await confirm(player);
  await expect(outcome(player.lastCard)).toHaveText("Success");
  await press(player, player.lastCard, "Apply: User access");
  await press(player, tab, "Crack File: Unidentified file 2");
  await expect(field(dialog(player), "File")).toHaveValue("pay");
  await keyboard.press("Escape");

  await press(player, tab, "Make up a device");
  await keyboard.type("Door");
  await keyboard.press("Enter");
  await expect(tab.getByLabel("Target")).toHaveValue("device/2/Door");

  expect(await overwatch(gm, actor)).toBe(2);
  await call(gm, "openDesk");
  await gm.enter(scoreBox(gm, actor), "40");
  await expect(outcome(player.lastCard)).toHaveText("Convergence");
});
