// The end of a run (K5 to K7).
import { expect, test } from "../../../../support/index.ts";
import {
  age,
  atOnce,
  button,
  call,
  confirm,
  dialog,
  itemOf,
  messageCount,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  start,
} from "../../../../support/play.ts";
import { onTab } from "../../../../support/tabs.ts";
import { GANGER, MOTH, rolling } from "../../helpers.ts";
import { held, pages, sin, team } from "./team.ts";

const QUIETLY = { ...NOW, rollsHeat: false };

test("W34: the desk splits the pay, awards Karma, rolls Heat, burns a SIN and writes the chronicle", async ({
  table,
}) => {
  const { gm, one, kestrel, moth } = await team(
    table,
    [{ heat: 9, karma: 3 }, sin("Ann Lee", 4)],
    [{}, sin("Bo Diaz", 2)],
  );
  const others = [await gm.createActor(GANGER), await gm.createActor({ ...MOTH, name: "Rival" })];
  const burned = async () => gm.read(await itemOf(gm, moth, "Bo Diaz"), "system.isBurned");
  await call(gm, "openDesk");
  const desk = gm.page.locator(".le-desk");
  await press(gm, desk, "End the run");
  await expect(dialog(gm).locator("[name=actors]")).toHaveCount(2);
  await dialog(gm).locator("[name=title]").fill("Cold <b>Storage</b>");
  await dialog(gm).locator("[name=pay]").fill("25.001 ¥");
  await dialog(gm).locator("[name=karma]").fill("5");
  for (const id of ["violence", "media"]) await dialog(gm).locator(`[value=${id}]`).check();
  await expect(dialog(gm)).toContainText("Heat is rolled on 2d6 +2");
  await expect(dialog(gm)).toContainText("the team’s weakest SIN is burned: Bo Diaz (Moth)");
  await rolling(gm, [4, 3], () => confirm(gm));

  expect(await held(one, "nuyen", kestrel, moth, ...others)).toEqual([12_501, 12_500, 0, 0]);
  expect(await held(one, "karma", kestrel, moth, ...others)).toEqual([8, 5, 0, 0]);
  expect(await held(one, "totalKarma", kestrel, moth)).toEqual([8, 5]);
  expect(await held(one, "heat", kestrel, moth, ...others)).toEqual([10, 1, 0, 0]);
  expect(await burned()).toBe(true);
  await expect(outcome(one.lastCard)).toHaveText("Cold <b>Storage</b> 12,500 ¥ each · 5 Karma each");
  for (const said of [
    "1 ¥ more goes to Kestrel",
    "The Heat roll is 9",
    "Bo Diaz (Moth)",
    "Heat 10: Police arrive 50% sooner",
  ])
    await expect(one.lastCard).toContainText(said);
  await expect(desk).toContainText("12,501 ¥ · Karma 8 · Heat 10");
  expect(await pages(one)).toEqual([
    ["Cold <b>Storage</b>", expect.stringMatching(/Kestrel: \+12,501.¥, \+5 Karma, \+1 Heat/)],
  ]);

  await expect(button(one.lastCard, "Undo")).toHaveCount(0);
  await press(gm, gm.lastCard, "Undo");
  expect([await held(gm, "nuyen", kestrel, moth), await held(gm, "heat", kestrel, moth)]).toEqual([
    [0, 0],
    [9, 0],
  ]);
  expect([await burned(), await pages(gm)]).toEqual([false, []]);
  await expect(outcome(one.lastCard)).toContainText("Undone");

  expect(await refusal(gm, "endRun", { ...NOW, actors: [kestrel, others[1]] })).toMatch(
    /^Rival is not one of/,
  );
  expect(await refusal(one, "endRun", NOW)).toMatch(/GM/);
});

test(
  "two GMs pay once, and a second run in one game session must be asked for",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, kestrel, moth } = await team(table);
    const other = await table.seat("gm");
    const answers = await atOnce(
      [gm, () => start(gm, "endRun", { ...QUIETLY, pay: 1000, actors: [kestrel] })],
      [other, () => start(other, "endRun", { ...QUIETLY, pay: 6000 })],
    );
    expect(answers.map((answer) => answer.refusal)).toEqual([
      "",
      expect.stringMatching(/nobody is paid twice/),
    ]);
    expect([await held(gm, "nuyen", kestrel, moth), await messageCount(gm)]).toEqual([[1000, 0], 1]);
    expect(await refusal(other, "endRun", { ...QUIETLY, pay: 6000 })).toMatch(/already been ended/);

    // With nobody the wiser, there is no roll and each gains Reputation.
    const unseen = { notice: ["stealth", "bribes", "friends"], otherNotice: -1, reputation: -3 };
    await call(other, "endRun", { ...NOW, ...unseen, pay: "2,000", isPayEach: true, force: true });
    expect([await held(gm, "nuyen", kestrel, moth), await held(gm, "reputation", kestrel, moth)]).toEqual([
      [3000, 2000],
      [-2, -2],
    ]);
    await expect(gm.lastCard).toContainText("Nobody noticed a thing");
  },
);

test(
  "a run that cannot be posted pays nothing, and one whose pay is spent is undone for nobody",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, two, kestrel, moth } = await team(table);
    table.allowError(/./);
    await gm.queue.fail({ type: "ChatMessage", count: 1 });
    await refusal(gm, "endRun", { ...QUIETLY, pay: 8000 });
    expect([await held(gm, "nuyen", kestrel, moth), await pages(gm)]).toEqual([[0, 0], []]);

    const run = await call(gm, "endRun", { ...QUIETLY, pay: 8000 });
    const bought = await call(two, "payNuyen", moth, { ...NOW, amount: 500, note: "Noodles" });
    expect(await refusal(gm, "undo", run)).toContain("Paid: Noodles");
    expect(await held(gm, "nuyen", kestrel, moth)).toEqual([4000, 3500]);

    // The sheet's Undo serves once the card is gone, and is for the whole team too.
    await call(two, "undo", bought);
    await remove(gm, run);
    const sheet = await onTab(await gm.openSheet(kestrel), "history");
    await sheet.locator("[data-tab=history] [data-action=undoChange]").first().click();
    await table.settle();
    expect([await held(gm, "nuyen", kestrel, moth), await pages(gm)]).toEqual([[0, 0], []]);
  },
);

test("the pay stays in view after a firefight, and in the summary of the game session", async ({ table }) => {
  const { gm, one, kestrel, moth } = await team(table);
  const run = await call(gm, "endRun", { ...QUIETLY, title: "Milk Run", pay: 60_000, karma: 4 });
  await age(one, kestrel, "system.stun.value");
  const sheet = await onTab(await one.openSheet(kestrel), "life");
  await expect(sheet.locator(".le-standing li")).toHaveText(
    "End of a run: Milk Run +30,000 ¥ · +4 Karma · Game session 1",
  );
  expect(await refusal(gm, "undo", run)).toMatch(/too old/);
  expect(await held(gm, "nuyen", kestrel, moth)).toEqual([30_000, 30_000]);

  await call(gm, "endSession", NOW);
  await expect(one.lastCard).toContainText("+30,000 ¥");
  expect(await pages(one)).toEqual([
    ["Milk Run", expect.any(String)],
    [
      expect.stringMatching(/ession 1/),
      expect.stringMatching(/End of a run: Milk Run\. Kestrel and Moth: 30,000.¥ each/),
    ],
  ]);
});

test(
  "two GMs who end one run for different runners leave one card and its page",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, kestrel, moth } = await team(table);
    const other = await table.seat("gm");
    const answers = await atOnce(
      [gm, () => start(gm, "endRun", { ...QUIETLY, title: "First", pay: 1000, actors: [kestrel] })],
      [other, () => start(other, "endRun", { ...QUIETLY, title: "Second", pay: 6000, actors: [moth] })],
    );
    expect(answers.map((answer) => answer.refusal)).toEqual([
      "",
      expect.stringMatching(/nobody is paid twice/),
    ]);
    expect([await held(gm, "nuyen", kestrel, moth), await messageCount(gm)]).toEqual([[1000, 0], 1]);
    expect(await pages(gm)).toEqual([["First", expect.stringContaining("Kestrel")]]);
  },
);

test("an Undo that crosses with a purchase takes nobody's pay", { tag: "@table" }, async ({ table }) => {
  const { gm, two, kestrel, moth } = await team(table);
  const run = await call(gm, "endRun", { ...QUIETLY, pay: "8.000,-" });
  const [, undoing] = await atOnce(
    [two, () => start(two, "payNuyen", moth, { ...NOW, amount: 500 })],
    [gm, () => start(gm, "undo", run)],
  );
  expect(undoing.refusal).toMatch(/Moth has since spent/);
  expect(await held(gm, "nuyen", kestrel, moth)).toEqual([4000, 3500]);
  expect(await refusal(gm, "endRun", { ...QUIETLY, pay: "8 grand" })).toMatch(/“8 grand” is not a sum/);
});
