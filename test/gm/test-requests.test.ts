// The GM asks runners for a test, and can keep its threshold from them.
import { field, headline, KESTREL, MOTH, roll, rolling, scoring } from "../games/pools/helpers.ts";
import { expect, test } from "../support/index.ts";
import { button, call, confirm, dialog, exportedLog, NOW, outcome, press, refusal } from "../support/play.ts";

test("The GM asks for a test, and a hidden threshold stays hidden", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const kestrel = await gm.createActor(KESTREL, player);
  await gm.createActor(MOTH, "player2");
  await call(gm, "openDesk");
  await press(gm, gm.window("GM desk"), "Request a roll");
  await field(dialog(gm), "Test").selectOption("Perception");
  await field(dialog(gm), "Situation (± dice)").fill("-1");
  await field(dialog(gm), "Threshold").fill("3");
  await field(dialog(gm), "Hide the threshold").check();
  await confirm(gm);
  const [mine, theirs] = [player.cards.first(), gm.cards.first()];

  await test.step("the player rolls what was asked, and learns only their hits", async () => {
    await expect(outcome(mine)).toHaveText("Perception Situation −1 · The threshold is hidden");
    await expect(button(mine, "Roll for Moth")).toHaveCount(0);
    await press(player, mine, "Roll for Kestrel");
    await expect(headline(dialog(player))).toHaveText("4 dice");
    await expect(field(dialog(player), "Threshold")).toHaveCount(0);
    await expect(dialog(player)).not.toContainText("Success");
    await rolling(player, scoring(4, 4), () => confirm(player));
    await expect(outcome(player.lastCard)).toHaveText("4 hits");
    await expect(mine.locator(".le-row")).toContainText(["Kestrel 4 hits"]);
    await expect(button(mine, "Roll for Kestrel")).toHaveCount(0);
  });

  await test.step("the GM sees the verdicts, and rolls for an absent player", async () => {
    await expect(outcome(gm.lastCard)).toHaveText("Success 1 net hit");
    await rolling(gm, scoring(2, 4), () => press(gm, theirs, "Roll for Moth", "Shift"));
    await expect(theirs.locator(".le-row").filter({ hasText: "Kestrel" })).toContainText("Success 1 net hit");
    await expect(theirs.locator(".le-row").filter({ hasText: "Moth" })).toContainText("Failure 2 hits");
    const leak = /Success|Failure|net hit|threshold (of )?3/i;
    await expect(player.cards.filter({ hasText: leak })).toHaveCount(0);
    expect(await exportedLog(player)).not.toMatch(leak);
  });

  await test.step("a Smackdown succeeds whatever is hidden, and says so", async () => {
    const asked = await call(gm, "requestRoll", {
      actors: kestrel,
      test: "lift",
      threshold: 6,
      hidden: true,
      ...NOW,
    });
    await call(player, "answerRequest", asked, kestrel, { method: "smackdown", ...NOW });
    await expect(outcome(player.lastCard)).toHaveText("Success 4 net hits");
  });

  await test.step("an open threshold is there for all, and only a GM asks", async () => {
    const asked = await call(gm, "requestRoll", { actors: kestrel, test: "memory", threshold: 2, ...NOW });
    await expect(outcome(player.lastCard)).toHaveText("Memory Threshold 2");
    await rolling(player, scoring(1, 6), () => call(player, "answerRequest", asked, kestrel, NOW));
    await expect(outcome(player.lastCard)).toHaveText("Failure 1 hit");
    expect(await refusal(player, "requestRoll", { test: "memory", ...NOW })).toBe("Only a GM can do that.");
  });

  await test.step("the GM opposes with someone made up on the spot", async () => {
    await roll(player, kestrel, scoring(3, 8), { test: "stealth", opponent: "madeUp" });
    await press(gm, gm.lastCard, "Oppose");
    await field(dialog(gm), "Name").fill("Night guard");
    await field(dialog(gm), "Dice").fill("3");
    await rolling(gm, scoring(1, 3), () => confirm(gm));
    await expect(player.lastCard).toContainText("Stealth against Night guard");
    await expect(outcome(player.lastCard)).toHaveText("Success 2 net hits");
  });
});

test("the GM's modifier is a line of its own, which a player adds to and cannot change", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const kestrel = await gm.createActor(KESTREL, player);
  const ask = () => call(gm, "requestRoll", { test: "perception", modifier: -2, threshold: 9, ...NOW });
  const added = (id: string) =>
    gm.run(
      (at) =>
        game.messages
          .get(at)
          .system.roll.parts.slice(2)
          .map(({ kind, dice }) => `${kind} ${dice}`),
      id,
    );

  await press(player, player.card(await ask()), "Roll for Kestrel");
  await expect(field(dialog(player), "Situation (± dice)")).toHaveValue("0");
  await field(dialog(player), "Situation (± dice)").fill("1");
  await expect(dialog(player)).toContainText("Set by the GM −2 Situation +1");
  await expect(headline(dialog(player))).toHaveText("4 dice");
  await confirm(player);

  const sly = { modifiers: [], requested: 0, ...NOW };
  const answer = await call(player, "answerRequest", await ask(), kestrel, { ...sly, extended: true });
  expect(await added(answer)).toEqual(["requested -2"]);
  expect(await added(await call(player, "tryAgain", answer, sly))).toEqual(["retry -2", "requested -2"]);
  const team = await call(player, "answerRequest", await ask(), kestrel, { teamwork: true, ...NOW });
  expect(await added(await call(player, "lead", team, kestrel, { ...sly, dice: 9 }))).toEqual([
    "requested -2",
  ]);
});

test(
  "the leader of blind teamwork has a button, and learns nothing of the assistants' dice",
  { tag: "@versions" },
  async ({ table }) => {
    const [gm, player, other] = await table.seats("gm", "player1", "player2");
    const kestrel = await gm.createActor(KESTREL, player);
    const moth = await gm.createActor(MOTH, other);
    const asked = await call(gm, "requestRoll", {
      actors: kestrel,
      test: "perception",
      threshold: 1,
      mode: "blind",
      ...NOW,
    });
    const team = await call(player, "answerRequest", asked, kestrel, { teamwork: true, ...NOW });
    await button(player.card(team), /^Roll/).click();
    await expect(dialog(player)).toContainText("added unseen");
    const before = await dialog(player).textContent();
    await rolling(gm, scoring(2, 5), () => call(gm, "assist", team, moth, NOW));
    expect(await dialog(player).textContent()).toBe(before);
    expect(before).not.toContain("%");
    for (const name of ["lead", "assist"])
      expect(await refusal(other, name, team, moth, NOW)).toBe("That card is private.");

    // Five dice of her own, and two from Moth.
    await rolling(player, scoring(7, 7), () => confirm(player));
    await expect(outcome(gm.lastCard)).toHaveText("Success 6 net hits");
    await expect(player.card(team).locator(".le-message")).toHaveText("A private roll");
    for (const seat of [player, other]) {
      await expect(seat.cards.filter({ hasText: /hit|Success/ })).toHaveCount(0);
      expect(await exportedLog(seat)).not.toMatch(/hit|Success/);
    }
  },
);
