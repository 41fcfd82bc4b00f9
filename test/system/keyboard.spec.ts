// Both games can be played from the keyboard alone.
import type { Locator } from "@playwright/test";
import { edgeOf, KESTREL, scoring } from "../games/pools/helpers.ts";
import { character, legendDice, roll } from "../games/skills/helpers.ts";
import { expect, type Seat, test } from "../support/index.ts";
import { button, call, dialog, newest, outcome } from "../support/play.ts";

/** Walks to a control with the keyboard, sees that its focus shows, and presses a key there. */
async function keyTo(seat: Seat, target: Locator, key: string, by = "Tab") {
  await target.waitFor();
  for (let steps = 0; !(await target.evaluate((one) => one === document.activeElement)); steps++) {
    expect(steps, "key presses on the way").toBeLessThan(120);
    await seat.page.keyboard.press(by);
  }
  await expect(target).toHaveCSS("outline-style", "solid");
  await seat.page.keyboard.press(key);
  await seat.table.settle();
}

test(
  "a skill roll is chosen, rolled, applied and undone from the keyboard",
  { tag: "@styles" },
  async ({ table }) => {
    const gm = await table.seat("gm");
    const kit = await gm.createActor(character({ legendDice: 2 }));
    const lockpicking = button(await gm.openSheet(kit), "Lockpicking");

    await keyTo(gm, lockpicking, "Enter");
    await expect(button(dialog(gm), "Roll")).toBeFocused();
    const spend = dialog(gm).getByRole("checkbox", { name: /Spend a Legend Die/ });
    await keyTo(gm, spend, "Space", "Shift+Tab");
    await expect(spend).toBeFocused();
    await gm.forceDice(6, 2);
    await gm.page.keyboard.press("Enter");
    await expect(outcome(gm.lastCard)).toHaveText("Success + Bonus");
    expect(await legendDice(gm, kit)).toBe(1);
    await expect(lockpicking, "the focus returns to where the roll began").toBeFocused();

    await keyTo(gm, button(gm.lastCard, /^Apply/), "Enter", "Shift+Tab");
    expect(await gm.read(kit, "system.advantages")).toBe(1);
    await expect(gm.lastCard.locator(":focus"), "the focus stays on the card").toHaveCount(1);
    await keyTo(gm, button(gm.lastCard, "Undo"), "Enter");
    expect(await gm.read(kit, "system.advantages")).toBe(0);
  },
);

test("a test is given a threshold, rolled and boosted from the keyboard", async ({ table }) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(KESTREL);
  await keyTo(gm, button(await gm.openSheet(kestrel), /^Perception/), "Space");
  await expect(button(dialog(gm), "Roll")).toBeFocused();
  await keyTo(gm, dialog(gm).getByLabel("Threshold"), "2", "Shift+Tab");
  await gm.forceDice(...scoring(1, 5), 6);
  await gm.page.keyboard.press("Enter");
  await expect(outcome(gm.lastCard)).toContainText("Failure");

  await keyTo(gm, button(gm.lastCard, "Reroll one die (1 Edge)"), "Enter", "Shift+Tab");
  await keyTo(gm, button(gm.lastCard, /^Die 2 of Kestrel/), "Enter");
  await expect(outcome(gm.lastCard)).toContainText("Success");
  expect(await edgeOf(gm, kestrel)).toBe(3);
});

test("what is typed goes where it is meant, and a card with the focus does not pull the log back", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const kit = await gm.createActor(character());
  await keyTo(gm, button(await gm.openSheet(kit), "Lockpicking"), "Enter");
  await gm.forceDice(6);
  await gm.page.keyboard.type("Open the safe\n");
  await expect(gm.lastCard).toContainText("Open the safe");
  const card = await newest(gm);

  await button(gm.card(card), "Narrate").dblclick({ delay: 100 });
  await expect(dialog(gm).getByLabel("What happens?")).toBeFocused();
  await gm.page.keyboard.press("Escape");
  await expect(gm.card(card).locator(":focus")).toHaveCount(1);
  for (let count = 0; count < 8; count++) await roll(gm, kit, [4]);
  await gm.lastCard.evaluate((last) => last.closest(".chat-scroll")!.scrollBy(0, -100));
  await call(gm, "apply", card);
  await expect(gm.card(card).locator(":focus")).toHaveCount(1);
  await expect(gm.card(card)).not.toBeInViewport();
});
