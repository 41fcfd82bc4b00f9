// Calling for Help before the dice, in the order of the source's notes (P20).
import { expect, test } from "../../../support/index.ts";
import {
  atOnce,
  button,
  call,
  confirm,
  dialog,
  newest,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  start,
  threadCard,
} from "../../../support/play.ts";
import { character, diceIn, fullTable, legendDice, roll } from "../helpers.ts";

const FIRST = { helpFirst: true };

test("helpers step in with no dice, and then all of them fall on one message", async ({ table }) => {
  const { gm, one, two, kit, ada } = await fullTable(table, { legendDice: 1 });
  const root = await roll(one, kit, [], { ...FIRST, setupFor: ada });
  await expect(outcome(two.card(root))).toHaveText("Who helps?");
  await expect(button(two.card(root), /^Roll/)).toHaveCount(0);
  expect(await refusal(two, "rollExecution", root, { skill: "Climbing", ...NOW })).toMatch(/not been thrown/);
  await refusal(two, "throwAll", root);

  await press(two, two.card(root), "Help");
  await dialog(two).getByLabel("Spend a Legend Die").check();
  await expect(dialog(two).locator("[type=submit]")).toHaveText("Step in");
  await confirm(two);
  expect(await diceIn(await threadCard(gm, root))).toEqual([]);
  expect(await gm.run(() => game.messages.contents.flatMap(({ rolls }) => rolls).length)).toBe(0);

  await one.forceDice(3, 6, 6);
  await press(one, await threadCard(one, root), "Roll all dice");
  expect(await gm.run(() => game.messages.contents.at(-1).rolls.map(({ formula }) => formula))).toEqual([
    "1d6",
    "2d6kh",
  ]);
  await expect(outcome(await threadCard(two, root))).toHaveText("Success");
  await expect(await threadCard(two, root)).toContainText("The Execution gets: Advantage");
  await call(two, "apply", root);
  expect(await legendDice(gm, ada)).toBe(1);
});

test("the GM can still strike a helper out, and a deleted throw leaves its trace", async ({ table }) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  const root = await roll(one, kit, [], FIRST);
  const helped = await call(two, "help", root, ada, NOW);
  await one.forceDice(2, 5);
  const thrown = await call(one, "throwAll", root);
  await call(gm, "strikeHelp", helped);
  await expect(outcome(await threadCard(one, root))).toHaveText("Twist");
  await call(gm, "strikeHelp", helped, false);
  await expect(outcome(await threadCard(one, root))).toHaveText("Success + Condition");
  await remove(one, thrown);
  await expect(outcome(await threadCard(gm, root))).toHaveText("Who helps?");
  await expect(await threadCard(gm, root)).toContainText("Deleted a roll of 2, 5");
});

test("a helper gets their Legend Die back from a call that is deleted", async ({ table }) => {
  const { one, two, kit, ada } = await fullTable(table, { legendDice: 1 });
  const root = await roll(one, kit, [], FIRST);
  const helped = await call(two, "help", root, ada, { legendDie: true, ...NOW });
  await remove(one, root);
  await press(two, two.card(helped), "Take back");
  expect(await legendDice(two, ada)).toBe(1);
  await expect(button(two.card(helped), "Take back")).toHaveCount(0);
});

test("a helper who crosses with the throw pays nothing", { tag: "@table" }, async ({ table }) => {
  const { gm, one, two, kit, ada } = await fullTable(table, { legendDice: 1 });
  const root = await roll(one, kit, [], FIRST);
  await one.forceDice(2);
  await one.queue.hold();
  const throwing = start(one, "throwAll", root);
  await expect.poll(() => one.queue.inFlight()).toBeGreaterThan(0);
  expect((await start(two, "help", root, ada, { legendDie: true, ...NOW })).refusal).toBe("");
  await one.queue.release();
  await throwing;
  await table.settle();
  await expect(outcome(await threadCard(gm, root))).toHaveText("Twist");
  expect(await legendDice(gm, ada)).toBe(1);
});

test(
  "in a Contest both sides wait, and of two throws at once the first counts",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, one, two, kit, ada } = await fullTable(table);
    const bo = await gm.createActor(character({ name: "Bo" }), one);
    const root = await call(one, "challenge", kit, ada, { skill: "Haggling", ...FIRST, ...NOW });
    await refusal(one, "throwAll", root);
    await call(two, "answerContest", root, NOW);
    await call(one, "help", root, bo, { side: "b", ...NOW });
    await two.forceDice(1, 3, 4);
    await one.forceDice(6, 1, 1);
    await atOnce([two, () => start(two, "throwAll", root)], [one, () => start(one, "throwAll", root)]);
    await expect(outcome(await threadCard(gm, root))).toHaveText("Ada wins Total victory");
  },
);

test("with the world's setting a roll starts as a call, and one that made none takes no Help", async ({
  table,
}) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  await gm.run(() => game.settings.set("legend-and-edge", "helpFirst", true).then(() => null));
  await table.settle();
  const asking = start(one, "rollSkill", kit, { skill: "Climbing" });
  await expect(dialog(one).getByLabel("Call for Help first")).toBeChecked();
  await confirm(one);
  await asking;
  await expect(outcome(two.card(await newest(two)))).toHaveText("Who helps?");

  const moth = await gm.createActor(character({ name: "Moth", type: "npc" }));
  const contest = await call(gm, "challenge", moth, kit, { skill: "Haggling", ...NOW });
  await call(one, "answerContest", contest, NOW);
  await expect(button(await threadCard(two, contest), "Help Kit")).toHaveCount(1);
  const abandoned = await roll(gm, moth, [], FIRST);
  await remove(gm, moth);
  await expect(outcome(two.card(abandoned))).toHaveText("Closed");
  await expect(button(two.card(abandoned), "Help")).toHaveCount(0);

  const alone = await roll(one, kit, [4], { helpFirst: false });
  expect(await refusal(two, "help", alone, ada, NOW)).toMatch(/no place left/);
  const blind = await roll(one, kit, [4], { mode: "blind", ...FIRST });
  await expect(outcome(gm.card(blind))).toHaveText("Success");
});

test("a call that still waits is listed with its task, and its story reaches the chronicle", async ({
  table,
}) => {
  const { gm, one, kit } = await fullTable(table);
  const card = await roll(one, kit, [], { helpFirst: true, task: "Open the safe" });
  await call(one, "narrate", card, { text: "Kit cracks her knuckles.", ...NOW });
  await call(gm, "openDesk");
  await expect(gm.page.locator(".le-desk")).toContainText("Kit: Lockpicking · Investigation (Open the safe)");
  await call(gm, "endSession", NOW);
  await call(one, "openChronicle");
  await expect(one.page.locator(".journal-page-content")).toContainText(
    /Open the safe.*the dice are yet to fall.*her knuckles/s,
  );
});
