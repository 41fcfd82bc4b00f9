// The GM asks characters for a roll, and the card collects their answers.
import { character, fullTable, help } from "../games/skills/helpers.ts";
import { expect, test } from "../support/index.ts";
import { button, call, confirm, dialog, newest, NOW, outcome, press, refusal } from "../support/play.ts";

test("the GM asks everyone for a roll, collects the results, and rolls for someone absent (P6, P7, P8)", async ({
  table,
}) => {
  const { gm, one, two, ada } = await fullTable(table);
  await two.close();
  await press(gm, await gm.sidebar("actors"), "GM desk");
  await press(gm, gm.window("GM desk"), "Request a roll");
  const form = dialog(gm);
  for (const name of ["Kit", "Ada"]) await expect(form.getByRole("checkbox", { name })).toBeChecked();
  await press(gm, form, "Ask");
  await expect(form.getByRole("alert")).toHaveText("Name the skill to roll.");
  await form.getByLabel("Skill", { exact: true }).fill("Climbing");
  await expect(form.getByLabel("Category")).toHaveValue("athletics");
  await form.getByLabel("Task").fill("Scale the dam");
  await form.getByRole("checkbox", { name: "Long shot" }).check();
  await form.getByRole("checkbox", { name: "Unskilled by ruling" }).check();
  await confirm(gm);
  await gm.closeWindows();
  await gm.sidebar("chat");
  const request = await newest(gm);

  await expect(one.card(request).getByRole("button")).toHaveText(["Roll for Kit", "Invoke a Flaw instead"]);
  expect(await refusal(one, "answerRequest", request, ada, NOW)).toBe("You do not own Ada.");
  await press(one, one.card(request), "Roll for Kit");
  await expect(dialog(one)).toContainText("Unskilled · Disadvantage");
  await expect(dialog(one).getByRole("checkbox", { name: "Long shot" })).toHaveCount(0);
  await one.forceDice(3, 6);
  await confirm(one);
  await expect(one.lastCard).toContainText("Scale the dam");
  await expect(one.card(request).getByRole("button")).toHaveCount(0);
  expect(await refusal(one, "answerRequest", request, undefined, NOW)).toContain("made already");

  await gm.forceDice(5, 5);
  await press(gm, gm.card(request), "Roll for Ada", "Shift");
  for (const seat of [gm, one]) {
    await expect(seat.card(request)).toContainText(/Kit\s+Major Twist/);
    await expect(seat.card(request)).toContainText(/Ada\s+Success/);
  }

  await press(gm, gm.card(request), "When to roll");
  await expect(gm.page.locator(".application", { hasText: "the clock is running" })).toBeVisible();
});

test("the GM asks some characters, with Advantage, a roll mode, or as a demanded Setup (P21)", async ({
  table,
}) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  const bo = await gm.createActor(character({ name: "Bo" }), two);
  const ask = (options: object) => call(gm, "requestRoll", { skill: "Lockpicking", ...NOW, ...options });
  expect(await refusal(one, "requestRoll", { skill: "Lockpicking", ...NOW })).toBe("Only a GM can do that.");

  await test.step("several, with Disadvantage; the result follows later Help", async () => {
    const request = await ask({ actors: [kit, bo], advantage: -1 });
    await expect(two.card(request).getByRole("button")).toHaveText(["Roll for Bo", "Invoke a Flaw instead"]);
    expect(await refusal(two, "answerRequest", request, ada, NOW)).toContain("did not ask Ada");
    await one.forceDice(2, 6);
    const rolled = await call(one, "answerRequest", request, kit, NOW);
    await expect(gm.card(rolled)).toContainText("Disadvantage: the GM");
    await expect(gm.card(request)).toContainText(/Kit\s+Twist/);
    await help(two, rolled, ada, [6]);
    await expect(gm.card(request)).toContainText(/Kit\s+Success \+ Condition/);
  });

  await test.step("one, as a Setup with Advantage", async () => {
    const request = await ask({ actors: kit, advantage: 1, setupFor: ada });
    await one.forceDice(2, 5);
    await press(one, one.card(request), "Roll for Kit", "Shift");
    await expect(two.lastCard).toContainText("The Execution gets: Advantage");
    await expect(button(two.lastCard, "Roll the Execution")).toBeVisible();
  });

  await test.step("answered with a Trick", async () => {
    const request = await ask({ actors: kit, skill: "Surgery" });
    await press(one, one.card(request), "Roll for Kit");
    await dialog(one).getByLabel("Skill or Trick").selectOption("Trick: Vanish");
    await one.forceDice(4);
    await confirm(one);
    await expect(gm.lastCard).toContainText("Trick: Vanish");
    await expect(gm.card(request).locator(".le-row")).toHaveText(/Kit\s+Success\s*$/);
  });

  await test.step("blind", async () => {
    const request = await ask({ actors: kit, mode: "blind" });
    await one.forceDice(6);
    await press(one, one.card(request), "Roll for Kit", "Shift");
    await expect(gm.card(request)).toContainText(/Kit\s+Success \+ Bonus/);
    await expect(one.card(request)).toContainText(/Kit\s+Rolled privately/);
    await expect(outcome(one.lastCard)).toHaveCount(0);
    await expect(two.card(request)).toHaveCount(0);
  });
});
