// Walks the checklist of docs/foundry.md, step for step, so that it stays right.
import { expect, test } from "../support/index.ts";
import { countInputs } from "../support/inputs.ts";
import { button, confirm, dialog, press } from "../support/play.ts";

/** At ten seconds for each, with its typing and looking, these fit in ten minutes. */
const MOST_CLICKS = 60;

test("the ten-minute checklist shows what it says", { tag: "@table" }, async ({ table }) => {
  test.slow();
  const gm = await table.seat("gm", { greeted: true });
  const clicks = await countInputs(gm);
  const [sheet, tokens] = [gm.page.locator(".le-sheet"), gm.page.locator("#tokens")];
  const inActors = async (name: string) => press(gm, await gm.sidebar("actors"), name);
  const score = async (name: string) =>
    Number(await gm.page.getByLabel(`Initiative of ${name}`).inputValue());

  await test.step("1. the adventure", async () => {
    const welcome = gm.window("Welcome");
    await welcome.getByRole("radio", { name: /Dice pools/ }).check();
    await welcome.getByRole("checkbox", { name: /starter adventure/ }).check();
    await press(gm, welcome, "Start playing");
    await press(gm, gm.window("Seed Money"), "Choose who plays whom");
    await expect(dialog(gm).getByLabel("Switchback").locator(":checked")).toHaveText("Player 1");
    await gm.closeWindows();
  });

  await test.step("2. a sheet", async () => {
    await inActors("Switchback");
    await press(gm, sheet, "Edit");
    await sheet.getByLabel("Body", { exact: true }).click();
    await gm.page.keyboard.press("ControlOrMeta+a");
    await gm.page.keyboard.type("9");
    await gm.page.keyboard.press("Tab");
    await expect(button(sheet, "Physical 13")).toBeVisible();
    await expect(sheet.getByLabel("Body: augmentation")).toBeFocused();
    await press(gm, sheet, "Edit");
    await gm.closeWindows();
  });

  await test.step("3. tokens", async () => {
    await button(await gm.sidebar("actors"), "Switchback").dragTo(tokens);
    await table.settle();
    await inActors("Add opposition");
    const who = dialog(gm).getByLabel("Who");
    await who.selectOption({ label: await who.getByText("Street Tough").innerText() });
    await dialog(gm).getByLabel("How many").fill("2");
    await dialog(gm).getByLabel("Start the fight").check();
    await confirm(gm);
    await expect(await gm.sidebar("combat")).toContainText("Round 1");
    expect(await score("Street Tough 1")).toBe(await score("Street Tough 2"));
    expect(await score("Switchback")).toBeGreaterThan(0);
  });

  await test.step("4. two targets", async () => {
    await press(gm, tokens, "Target Street Tough 1");
    await press(gm, tokens, "Target Street Tough 2", "Shift");
    await inActors("Switchback");
    await sheet.locator("[data-action=useItem]").filter({ hasText: "Assault Rifle" }).click();
    await dialog(gm).getByLabel("Situation").fill("20");
    await confirm(gm);
    await gm.closeWindows();
    await gm.sidebar("chat");
    await press(gm, gm.lastCard, /^Settle/);
    await expect(gm.lastCard.getByText("Applied")).toHaveCount(2);
    await expect(tokens.getByRole("img", { name: /Unconscious|Dead/ })).toHaveCount(2);
    await expect((await gm.sidebar("combat")).locator(".combatant.defeated")).toHaveCount(2);
    await gm.sidebar("chat");
    await press(gm, gm.lastCard, "Undo");
    await expect(tokens.getByRole("meter", { name: "physical 0 / 10" })).toHaveCount(2);
    await expect(tokens.locator(".token-effects img")).toHaveCount(0);
  });

  await test.step("5. statuses and turns", async () => {
    const tracker = await gm.sidebar("combat");
    const rolled = await score("Switchback");
    await press(gm, tokens, "HUD of Switchback");
    for (const id of ["dazed", "burning"]) await gm.page.locator(`[data-status-id=${id}]`).click();
    await confirm(gm);
    await expect(tokens.locator(".token-effects img")).toHaveCount(2);
    expect(await score("Switchback")).toBe(rolled - 4);
    await gm.closeWindows();
    for (const round of [1, 2]) {
      await press(gm, tracker, "Next Turn");
      await expect(tracker).toContainText(`Round ${round}`);
    }
    await expect(gm.lastCard).toContainText(/End of round 1.*Burning/s);
  });

  await test.step("6. a rigger", async () => {
    await inActors("Options for Tailwind");
    await gm.page.getByRole("menuitem", { name: "Configure Ownership" }).click();
    await gm.window("Ownership").getByLabel("Player 1").selectOption("Owner");
    await press(gm, gm.window("Ownership"), "Save");
  });

  await test.step("7. a player", async () => {
    const player = await table.seat("player1");
    await expect(await player.sidebar("actors")).toContainText("Plumber's Van");
    await player.sidebar("chat");
    await press(player, player.lastCard, "Roll", "Shift");
    await expect(gm.lastCard).not.toContainText("Waiting");
    await press(player, player.lastCard, "Narrate");
    await dialog(player).getByRole("textbox").fill("Too hot");
    await confirm(player);
    await expect(gm.lastCard).toContainText("Too hot");
  });

  await test.step("8. IC", async () => {
    await press(gm, await gm.sidebar("combat"), "End Combat");
    await press(gm, gm.window("End Encounter"), "Yes");
    await inActors("Depot Nine");
    await press(gm, sheet, "Raise the alert");
    await press(gm, sheet, "Launch Killer IC");
    await gm.closeWindows();
    await expect(await gm.sidebar("combat")).toContainText("Round 1");
    expect(await score("Killer IC")).toBeGreaterThan(0);
  });

  await test.step("9. wild dice", async () => {
    await gm.sidebar("chat");
    await gm.forceDice(5, 2, 6, 5);
    await gm.chat("/r 3d6cs>=5 + 1dw");
    await expect(gm.lastCard).toContainText("5 hits");
  });

  await test.step("10. the chronicle", async () => {
    await press(gm, await gm.sidebar("chat"), "Clear Chat Log");
    await press(gm, gm.window("Clear Chat Log"), "Yes");
    await inActors("GM desk");
    await press(gm, gm.window("GM desk"), "End the game session");
    await confirm(gm);
    await gm.closeWindows();
    await gm.sidebar("chat");
    await press(gm, gm.lastCard, "Read the chronicle");
    await expect(gm.page.locator(".journal-page-content")).toContainText("Too hot");
  });
  expect(await clicks()).toBeLessThanOrEqual(MOST_CLICKS);
});
