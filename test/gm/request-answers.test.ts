// A request's task and intent, a Flaw as its answer, and closing it.
import { fullTable, gmAndPlayer, legendDice } from "../games/skills/helpers.ts";
import { expect, test } from "../support/index.ts";
import {
  button,
  call,
  callAtOnce,
  confirm,
  dialog,
  newest,
  NOW,
  outcome,
  press,
  refusal,
} from "../support/play.ts";

const ask = (gm, options = {}) => call(gm, "requestRoll", { skill: "Climbing", ...NOW, ...options });

test("what the GM wrote is fixed, and the player fills in the rest (P1)", async ({ table }) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  const request = await ask(gm, { task: "Scale the crane", aspect: "noticing", advantage: -1 });
  await press(one, one.card(request), "Roll for Kit");
  await expect(dialog(one)).toContainText("Scale the crane");
  await expect(dialog(one).getByLabel(/^Task|^Aspect/)).toHaveCount(0);
  await dialog(one)
    .getByLabel(/^Intent/)
    .fill("see the whole yard");
  await confirm(one);
  await expect(gm.card(await newest(gm))).toContainText("Scale the crane → see the whole yard");

  const other = { task: "Stroll", aspect: "doing", skill: "Haggling", disadvantages: 0, ...NOW };
  const answer = await call(two, "answerRequest", request, ada, other);
  expect(await gm.run((id) => game.messages.get(id).system.roll, answer)).toMatchObject({
    task: "Scale the crane",
    aspect: "noticing",
    skill: "Climbing",
    sources: [{ kind: "gm", by: -1 }],
  });
  await refusal(one, "answerRequest", request, kit, { flaw: true, ...NOW });
});

test("a Flaw answers it with a Twist, which its player sees even if the roll was to be blind (P14)", async ({
  table,
}) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const request = await ask(gm, { task: "Scale the crane", intent: "get away", mode: "blind" });
  await press(player, player.card(request), "Invoke a Flaw instead");
  await expect(dialog(player)).toContainText("Scale the crane → get away");
  await confirm(player);
  const twist = await newest(player);
  await expect(outcome(player.card(twist))).toHaveText("Twist");
  await expect(gm.card(request).locator(".le-row")).toContainText("Twist");
  await call(player, "apply", twist);
  expect(await legendDice(gm, kit)).toBe(1);
  expect(await refusal(player, "answerRequest", request, kit, NOW)).toBe("That roll has been made already.");
});

test("two Flaws for one request earn one Legend Die", { tag: "@table" }, async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const answers = await callAtOnce([player, gm], "answerRequest", await ask(gm), kit, {
    flaw: "Reckless",
    ...NOW,
  });
  await call(gm, "apply", answers[0].id);
  await refusal(gm, "apply", answers[1].id);
  expect(await legendDice(gm, kit)).toBe(1);
});

test("the GM closes it under an open dialog, and opens it again", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const request = await ask(gm);
  await refusal(player, "closeRequest", request);
  await press(player, player.card(request), "Roll for Kit");
  await press(gm, gm.card(request), "Close the request");
  await expect(dialog(player).getByRole("alert")).toHaveText("The GM has closed that request.");
  await expect(player.card(request).locator(".le-row")).toContainText("Closed");
  await expect(button(player.card(request), "Roll for Kit")).toHaveCount(0);
  await refusal(player, "answerRequest", request, kit, NOW);
  await press(gm, gm.card(request), "Open it again");
  await expect(dialog(player).getByRole("alert")).toHaveCount(0);
  await confirm(player);
});
