// A whole evening of Personal Skills through the screens, from the greeting to the chronicle.
import { expect, test } from "../support/index.ts";
import { button, confirm, dialog, fromPack, newest, press, threadCard } from "../support/play.ts";

test("an evening ends with a chronicle of its story", { tag: "@table" }, async ({ table }) => {
  const gm = await table.seat("gm", { greeted: true });
  await dialog(gm)
    .getByRole("radio", { name: /Personal Skills/ })
    .check();
  await dialog(gm)
    .getByRole("checkbox", { name: /starter adventure/ })
    .uncheck();
  await confirm(gm);
  await gm.page.locator(".le-sheet").waitFor();
  await gm.closeWindows();
  const [one, two] = await table.seats("player1", "player2");
  const [juno, bram] = await Promise.all([one, two].map((seat) => seat.run(() => game.user.character.uuid)));
  const type = async (seat, label, text) => dialog(seat).getByLabel(label).fill(text);
  const enter = async (seat, ...dice) => {
    await seat.forceDice(...dice);
    await seat.page.keyboard.press("Enter");
    await expect(dialog(seat)).toHaveCount(0);
    await table.settle();
    return newest(seat);
  };

  await test.step("Juno pursues her Goal with Bram's Help, and the GM narrates the Twist from an idea", async () => {
    await press(one, await one.openSheet(juno), /^Pursue/);
    await dialog(one).getByLabel("Call for Help first").check();
    await type(one, /^Task/, "Leap onto the night train");
    await type(one, /^Intent/, "reach the courier before the border");
    const leap = await enter(one);
    await press(two, two.card(leap), "Help");
    await enter(two);
    await one.forceDice(1, 4, 1);
    await press(one, await threadCard(one, leap), "Roll all dice");
    await (await threadCard(gm, leap)).locator(".le-openings > button").last().click();
    await expect(dialog(gm).getByLabel("What happens?")).toBeFocused();
    await gm.page.keyboard.type(" The courier looks up from his paper.");
    await enter(gm);
    await press(one, await threadCard(one, leap), "Narrate");
    await one.page.keyboard.type("Juno waves at him, upside down, through the window.");
    await enter(one);
  });

  await test.step("the GM asks both; Bram establishes a fact, and Juno answers with a Flaw", async () => {
    await press(gm, await gm.sidebar("actors"), "GM desk");
    await gm.sidebar("chat");
    await press(gm, gm.window("GM desk"), "Request a roll");
    await type(gm, /^Task/, "Look over the courier's carriage");
    await dialog(gm).getByLabel("Aspect").selectOption("noticing");
    await dialog(gm).getByLabel("Skill", { exact: true }).fill("Engine Repair");
    const request = await enter(gm);
    await press(two, two.card(request), /^Roll for Bram/);
    const seen = await enter(two, 5);
    await press(two, two.card(seen), "Record the fact");
    await two.page.keyboard.type("The last carriage has an engine of its own.");
    await enter(two);
    await press(one, one.card(request), "Invoke a Flaw instead");
    await dialog(one).getByLabel("Glory Hound").check();
    await enter(one);
  });

  await test.step("they fall out, and the loser changes his mind about the string", async () => {
    await press(one, await one.openSheet(juno), "Contest");
    await dialog(one).getByLabel("Opponent").selectOption(bram);
    await dialog(one).getByLabel("Skill or Trick").selectOption({ label: "Command" });
    await type(one, /^Task/, "Order Bram to cut the carriage loose");
    const contest = await enter(one, 5);
    await press(two, two.card(contest), "Answer");
    await dialog(two).getByLabel("Skill or Trick").selectOption({ label: "Demolitions" });
    await type(two, /^Task/, "Explain what it would do to the passengers");
    await enter(two, 4);
    for (const name of ["Costly", "Change the string", "Unfinished"])
      await press(two, await threadCard(two, contest), name);
    await press(gm, await threadCard(gm, contest), "Give a Condition");
    await dialog(gm).getByLabel("Bram Halloway").selectOption("angry");
    await confirm(gm);
    await press(two, await two.openSheet(bram), /^Percussive Maintenance/);
    await dialog(two)
      .getByRole("radio", { name: /Pay a Legend Die/ })
      .check();
    await type(two, /^Task/, "Kick the coupling");
    await enter(two);
  });

  await test.step("the GM drops a Trick on Juno's token, and ends the game session", async () => {
    await gm.closeWindows();
    await gm.placeToken(bram);
    await gm.placeToken(juno);
    await gm.drag(
      await fromPack(gm, "tricks", "The Prototype"),
      gm.page.locator("#tokens .token").filter({ hasText: "Juno" }),
    );
    await expect(two.lastCard).toContainText(/Juno Okafor.*A new Trick.*The Prototype/s);
    await press(gm, await gm.sidebar("actors"), "GM desk");
    await gm.sidebar("chat");
    await press(gm, gm.window("GM desk"), "End the game session");
    await confirm(gm);
  });

  await two.closeWindows();
  await press(two, two.lastCard, "Read the chronicle");
  await expect(two.page.locator(".journal-page-content")).toContainText(
    /night train.*his paper.*upside down.*Glory Hound.*Unfinished.*Bram Halloway Angry.*coupling.*earns the Trick.*engine of its own/s,
  );
  await two.closeWindows();
  await press(two, await two.sidebar("journal"), "Facts and contacts");
  await expect(button(two.page.locator(".le-declarations"), /^Rewrite: The last carriage/)).toBeVisible();
});
