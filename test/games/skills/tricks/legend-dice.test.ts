// Tricks, Flaws and the Goal spend and earn Legend Dice, and Fun Once warns of a repeat.
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  fromPack,
  itemNames,
  NOW,
  outcome,
  press,
  refusal,
  update,
} from "../../../support/play.ts";
import { character, diceIn, gmAndPlayer, legendDice, roll, rowOf } from "../helpers.ts";

test("a Trick dragged by the GM is used with and without a Legend Die, until it runs out (P12, P13)", async ({
  table,
}) => {
  const { gm, player, kit } = await gmAndPlayer(table, { legendDice: 1 });
  await gm.drag(
    await fromPack(gm, "tricks", "The Prototype"),
    (await gm.openSheet(kit)).getByRole("heading", { name: "Tricks" }),
  );
  const sheet = await player.openSheet(kit);
  const row = rowOf(sheet, "The Prototype");
  await expect(row).toContainText("2 of 2 left");

  await press(player, row, "The Prototype");
  await dialog(player).getByText("More options").click();
  const spend = dialog(player).getByRole("checkbox", { name: /Spend a Legend Die/ });
  const pay = dialog(player).getByRole("radio", { name: /Pay a Legend Die/ });
  // One die, one use: paying drops the Advantage that was picked first.
  await spend.check();
  await expect(dialog(player)).toContainText("Advantage: Legend Die");
  await pay.check();
  await expect(button(dialog(player), "Pay and succeed")).toBeVisible();
  await confirm(player);
  await expect(outcome(gm.lastCard)).toHaveText("Success");
  await expect(gm.lastCard).toContainText("Trick: The Prototype");
  expect(await diceIn(gm.lastCard)).toEqual([]);
  await expect(button(player.lastCard, /^Apply/)).toHaveCount(0);
  await expect(sheet.getByRole("group", { name: "Legend Dice: 0" })).toBeVisible();
  await expect(row).toContainText("1 of 2 left");

  expect(await refusal(player, "rollSkill", kit, { skill: "Climbing", pay: true, ...NOW })).toContain(
    "Only a Trick",
  );
  expect(await refusal(player, "useTrick", kit, "The Prototype", { pay: true, ...NOW })).toContain(
    "Legend Dice",
  );
  await expect(row).toContainText("1 of 2 left");

  await press(player, row, "The Prototype");
  await expect(dialog(player).getByRole("checkbox", { name: /Legend Die/ })).toHaveCount(0);
  await player.forceDice(3);
  await confirm(player);
  await expect(outcome(gm.lastCard)).toHaveText("Success + Condition");
  await expect(row).toHaveCount(0);

  await test.step("its card still works, and taking it back returns the Trick", async () => {
    await press(player, player.lastCard, "Apply: Gain Angry");
    expect(await itemNames(gm, kit, "condition")).toEqual(["Angry"]);
    await press(player, player.lastCard, "Undo");
    await press(player, player.lastCard, "Take back");
    await expect(row).toContainText("1 of 2 left");
    expect(await itemNames(gm, kit, "condition")).toEqual([]);
  });
});

test("a Flaw or the Goal turns a Twist into a Legend Die, though not for an NPC (P12, P14, P15)", async ({
  table,
}) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const sheet = await player.openSheet(kit);
  const takeTwist = async (says: string, held: number) => {
    await confirm(player);
    await expect(outcome(gm.lastCard)).toHaveText("Twist");
    await expect(gm.lastCard).toContainText(says);
    await expect(gm.lastCard).toContainText("Pending +1 Legend Die");
    await press(player, player.lastCard, "Apply: +1 Legend Die");
    expect(await legendDice(gm, kit)).toBe(held);
  };
  for (const [index, use] of ["In place of a roll", "Where no roll was due"].entries()) {
    await press(player, sheet, "Reckless");
    await dialog(player).getByRole("radio", { name: use }).check();
    await takeTwist(use, index + 1);
  }
  await press(player, sheet, "Take a Twist");
  await takeTwist("Goal: Find my sister", 3);
  await press(player, player.lastCard, "Undo");
  expect(await legendDice(gm, kit)).toBe(2);

  const guard = await gm.createActor(character({ name: "Guard", type: "npc" }));
  const card = gm.card(await call(gm, "invokeFlaw", guard, "Reckless", NOW));
  await expect(outcome(card)).toHaveText("Twist");
  await expect(card).not.toContainText("Legend Die");
  expect(await refusal(gm, "awardLegendDie", guard, NOW)).toContain("has no Legend Dice");
});

test("pursuing the Goal pays once a game session, and no order of pursuing and defending pays more (P15)", async ({
  table,
}) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const sheet = await player.openSheet(kit);
  const forGoal = async (goal: string) => {
    const id = await roll(player, kit, [2], { goal });
    await call(player, "apply", id);
    return id;
  };
  await expect(sheet).toContainText("Pursuing it can still earn a Legend Die");

  await press(player, sheet, "Lockpicking");
  await dialog(player).getByText("More options").click();
  await dialog(player).getByLabel("Goal").selectOption("Pursues the Goal");
  await player.forceDice(1);
  await confirm(player);
  await press(player, player.lastCard, "Apply: +1 Legend Die");
  await expect(sheet).toContainText("Already pursued in this game session");
  await expect(player.card(await forGoal("pursue"))).toContainText("already pursued");
  await expect(player.card(await forGoal("defend"))).toContainText("counts for this defence");
  expect(await legendDice(gm, kit)).toBe(1);
  await forGoal("defend");
  expect(await legendDice(gm, kit)).toBe(2);

  await call(gm, "endSession", NOW);
  await update(gm, kit, { "system.legendDice.value": 0 });
  await expect(sheet).toContainText("Pursuing it can still earn a Legend Die");
  await forGoal("defend");
  await expect(sheet).toContainText("Defended in this game session");
  await expect(player.card(await forGoal("pursue"))).toContainText("the Goal was defended");
  expect(await legendDice(gm, kit)).toBe(1);
  await forGoal("defend");
  expect(await legendDice(gm, kit)).toBe(2);

  await test.step("a character with no Goal cannot pursue one", async () => {
    await update(gm, kit, { "system.goal": "" });
    expect(await refusal(player, "rollSkill", kit, { skill: "Climbing", goal: "pursue", ...NOW })).toBe(
      "Kit has no Goal.",
    );
  });
});

test("Fun Once warns of a repeated task and intent, links to the earlier card, and lets the roll go on (P6)", async ({
  table,
}) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const link = (id: string) => button(gm.card(id), "Fun Once: rolled before");
  const told = { task: "Pick the lock", intent: "Get in unseen" };
  await roll(player, kit, [1]);
  await expect(link(await roll(player, kit, [1]))).toHaveCount(0);
  await expect(link(await roll(player, kit, [2], told))).toHaveCount(0);

  await press(player, await player.openSheet(kit), "Lockpicking");
  const form = dialog(player);
  await form.getByText("More options").click();
  await form.getByLabel("Task").fill("  pick the  LOCK");
  await form.getByLabel("Intent").fill("Get out");
  await expect(form.getByRole("status")).toHaveCount(0);
  await form.getByLabel("Intent").fill("get in unseen");
  await expect(form.getByRole("status")).toContainText("Fun Once");
  await press(player, form, "Show the earlier card");
  await expect(player.window("Card")).toContainText("Pick the lock");
  await player.window("Card").getByRole("button", { name: /Close/ }).click();
  await player.forceDice(5);
  await confirm(player);
  await press(gm, gm.lastCard, "Fun Once: rolled before");
  await expect(outcome(gm.window("Card"))).toHaveText("Twist");

  await call(gm, "endSession", NOW);
  await expect(link(await roll(player, kit, [2], told))).toHaveCount(0);
});
