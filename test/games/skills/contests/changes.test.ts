// What can be changed on a Contest's card until Apply: its rulings, and the Conditions that the GM gives.
import { expect, test } from "../../../support/index.ts";
import {
  atOnce,
  button,
  call,
  confirm,
  dialog,
  NOW,
  outcome,
  press,
  refusal,
  start,
  threadCard,
} from "../../../support/play.ts";
import { condition, conditions, fullTable, legendDice, roll } from "../helpers.ts";

async function contest({ one, two, kit, ada }, kits: number, adas: number) {
  await one.forceDice(kits);
  const root = await call(one, "challenge", kit, ada, { skill: "Lockpicking", ...NOW });
  await two.forceDice(adas);
  await call(two, "answerContest", root, NOW);
  return root;
}

test("the loser changes the string, even one that the GM chose, after later rolls (P23)", async ({
  table,
}) => {
  const seats = await fullTable(table);
  const { gm, one, two, kit } = seats;
  const root = await contest(seats, 4, 3);
  await call(gm, "chooseString", root, "costly");
  await roll(one, kit, [4]);
  await expect(button(await threadCard(one, root), "Change the string")).toHaveCount(0);
  await refusal(one, "retractRuling", root);
  await press(two, await threadCard(two, root), "Change the string");
  await press(two, await threadCard(two, root), "Fragile");
  await expect(await threadCard(one, root)).toContainText("Fragile: The win may not last.");
});

test("a concession is withdrawn and made by the other side, and Apply fixes it (P14)", async ({ table }) => {
  const seats = await fullTable(table);
  const { gm, one, two, kit, ada } = seats;
  const root = await contest(seats, 4, 4);
  await call(two, "concede", root, ada, NOW);
  await press(two, await threadCard(two, root), "Withdraw the concession");
  await expect(outcome(await threadCard(gm, root))).toHaveText("Tie");
  await call(one, "concede", root, kit, NOW);
  await call(gm, "apply", root);
  expect([await legendDice(gm, kit), await legendDice(gm, ada)]).toEqual([1, 0]);
  expect(await refusal(one, "retractRuling", root, "concede")).toMatch(/Undo that first/);
  await call(gm, "undo", root);
  await call(one, "retractRuling", root, "concede");
});

test("a withdrawal that crosses with Apply does not count", { tag: "@table" }, async ({ table }) => {
  const seats = await fullTable(table);
  const { gm, two, ada } = seats;
  const root = await contest(seats, 4, 4);
  await call(two, "concede", root, ada, NOW);
  await atOnce(
    [two, () => start(two, "retractRuling", root, "concede")],
    [gm, () => start(gm, "apply", root)],
  );
  await expect(outcome(await threadCard(two, root))).toHaveText("Kit wins Partial victory");
  expect(await legendDice(gm, ada)).toBe(1);
});

test("the GM gives each side a Condition, which each applies, with its own third Minor (P17)", async ({
  table,
}) => {
  const seats = await fullTable(table, { items: [condition("Angry"), condition("Angry")] });
  const { gm, one, two, kit, ada } = seats;
  const root = await contest(seats, 6, 1);
  await expect(button(await threadCard(one, root), "Give a Condition")).toHaveCount(0);
  await refusal(one, "giveContestConditions", root, { b: "injured", ...NOW });
  await press(gm, await threadCard(gm, root), "Give a Condition");
  await dialog(gm).getByLabel("Kit").selectOption("winded");
  await dialog(gm).getByLabel("Ada").selectOption("angry");
  await confirm(gm);
  await call(two, "apply", root, { opponentsMajor: "injured" });
  expect([await conditions(gm, kit), await conditions(gm, ada)]).toEqual([["Angry", "Angry"], ["Injured"]]);

  expect(await refusal(gm, "giveContestConditions", root, { b: "", ...NOW })).toMatch(/Undo that first/);
  await call(gm, "giveContestConditions", root, { a: "", ...NOW });
  await expect(button(await threadCard(one, root), /^Apply/)).toHaveCount(0);
  await call(gm, "undo", root);
  expect(await conditions(gm, ada)).toEqual(["Angry", "Angry"]);
});

test("ending the game session warns of a string that is owed, beside what can be applied", async ({
  table,
}) => {
  const seats = await fullTable(table);
  const { gm } = seats;
  await call(gm, "giveContestConditions", await contest(seats, 4, 3), { b: "angry", ...NOW });
  const ending = start(gm, "endSession");
  await expect(dialog(gm)).toContainText(/Gain Angry.*Waiting for Ada/s);
  await confirm(gm);
  await ending;
});
