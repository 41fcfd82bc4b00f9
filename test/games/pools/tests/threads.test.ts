// Opposed, teamwork and extended tests are played over several cards.
import { expect, test } from "../../../support/index.ts";
import { button, call, confirm, dialog, NOW, outcome, press, refusal } from "../../../support/play.ts";
import { dice, field, headline, KESTREL, MOTH, parts, roll, rolling, rows, scoring } from "../helpers.ts";

test("Opposed, teamwork and extended tests are threads that need no GM (S1, S15, S16)", async ({ table }) => {
  const [gm, one, two] = await table.seats("gm", "player1", "player2");
  const kestrel = await gm.createActor(KESTREL, one);
  const moth = await gm.createActor(MOTH, two);
  await gm.close();
  const sheet = await one.openSheet(kestrel);
  const withMore = async (skill: RegExp) => {
    await press(one, sheet, skill);
    await dialog(one).getByText("More options").click();
  };

  await test.step("an opposed test, where a tie goes to whoever acts", async () => {
    await withMore(/^Stealth/);
    await field(dialog(one), "Opponent").selectOption("Moth");
    await field(dialog(one), "They roll").selectOption("Perception");
    await rolling(one, scoring(2, 8), () => confirm(one));
    await expect(one.lastCard).toContainText("Waiting for Moth.");
    await expect(button(one.lastCard, "Oppose")).toHaveCount(0);
    await press(two, two.lastCard, "Oppose");
    await expect(parts(dialog(two))).toHaveText(["Perception +3", "Intuition +2"]);
    await rolling(two, scoring(2, 5), () => confirm(two));
    await expect(outcome(one.lastCard)).toHaveText("Success 0 net hits");
    await expect(one.cards.locator(".le-card")).toHaveCount(1);

    await roll(one, kestrel, scoring(2, 8), { test: "stealth", opponent: moth });
    await rolling(two, scoring(3, 5), () => press(two, two.lastCard, "Oppose", "Shift"));
    await expect(outcome(one.lastCard)).toContainText("Failure");
  });

  await test.step("an assistant's hits are the leader's dice, up to the leader's rank", async () => {
    await withMore(/^Perception/);
    await field(dialog(one), "Teamwork").check();
    await field(dialog(one), "Threshold").fill("3");
    await expect(button(dialog(one), "Call for assistants")).toBeVisible();
    await confirm(one);
    await expect(dice(one.lastCard)).toHaveCount(0);
    await expect(button(one.lastCard, "Assist")).toHaveCount(0);
    await rolling(two, scoring(3, 5), () => press(two, two.lastCard, "Assist", "Shift"));
    await expect(button(two.lastCard, "Assist")).toHaveCount(0);
    await press(one, one.lastCard, "Roll as leader");
    await expect(parts(dialog(one))).toHaveText(["Perception +2", "Intuition +3", "Teamwork +2"]);
    await rolling(one, scoring(4, 7), () => confirm(one));
    await expect(outcome(two.lastCard)).toHaveText("Success 1 net hit");
  });

  await test.step("with attributes alone, the higher one is the cap; a late assistant is refused", async () => {
    const team = await roll(one, kestrel, [], { test: "composure", teamwork: true });
    await rolling(two, scoring(6, 8), () => call(two, "assist", team, moth, NOW));
    await call(one, "lead", team, kestrel, NOW);
    await expect(dice(rows(one.lastCard).last())).toHaveCount(5 + 3);

    const alone = await roll(one, kestrel, [], { test: "composure", teamwork: true });
    await call(one, "lead", alone, kestrel, NOW);
    expect(await refusal(two, "assist", alone, moth, NOW)).toMatch(/^Too late/);
  });

  await test.step("an extended test loses a die each interval, and its hits add up", async () => {
    await withMore(/^Perception/);
    await field(dialog(one), "Extended test").check();
    await button(dialog(one), "Roll").click();
    await expect(dialog(one).getByRole("alert")).toHaveText("An extended test needs a threshold.");
    await field(dialog(one), "Threshold").fill("5");
    await rolling(one, scoring(2, 5), () => confirm(one));
    await press(one, one.lastCard, "Roll the next interval");
    await expect(headline(dialog(one))).toHaveText("4 dice");
    await rolling(one, scoring(2, 4), () => confirm(one));
    await expect(outcome(one.lastCard)).toHaveText("4 hits");
    await rolling(one, scoring(2, 3), () => press(one, one.lastCard, "Roll the next interval", "Shift"));
    await expect(outcome(two.lastCard)).toHaveText("Success 1 net hit");
    await expect(dice(one.lastCard)).toHaveCount(5 + 4 + 3);
    await expect(button(one.lastCard, "Roll the next interval")).toHaveCount(0);
  });

  await test.step("a team's dice count in every interval", async () => {
    const root = await roll(one, kestrel, [], {
      test: "perception",
      teamwork: true,
      extended: true,
      threshold: 9,
    });
    await rolling(two, scoring(1, 5), () => call(two, "assist", root, moth, NOW));
    await rolling(one, scoring(1, 6), () => call(one, "lead", root, kestrel, NOW));
    await rolling(one, scoring(1, 5), () => call(one, "extend", root, kestrel, NOW));
    await expect(dice(one.lastCard)).toHaveCount(5 + 6 + 5);
  });

  await test.step("it fails when the dice run out", async () => {
    const root = await roll(one, kestrel, scoring(1, 2), { extended: true, threshold: 5 });
    await rolling(one, [5], () => call(one, "extend", root, kestrel, NOW));
    await expect(outcome(one.lastCard)).toHaveText("Failure 2 hits");
    await refusal(one, "extend", root, kestrel, NOW);
  });

  await test.step("Edge dice are for one roll, and buy no further interval", async () => {
    await roll(one, kestrel, scoring(1, 5), { dice: 1, boost: "addEdge", extended: true, threshold: 5 });
    await expect(outcome(one.lastCard)).toHaveText("Failure 1 hit");
  });

  await test.step("an opponent who needs the absent GM is warned of", async () => {
    await withMore(/^Stealth/);
    await field(dialog(one), "Opponent").selectOption("Someone the GM makes up");
    await expect(dialog(one).getByRole("status").last()).toContainText("is online, so the card will wait.");
  });
});
