// A test's card scores its dice, and offers another try.
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  messageCount,
  NOW,
  openWorkings,
  outcome,
  press,
  refusal,
} from "../../../support/play.ts";
import {
  boostField,
  boosts,
  dice,
  edgeOf,
  expectDice,
  field,
  gear,
  headline,
  KESTREL,
  LUCKY_CHARM,
  parts,
  roll,
  rolling,
  scoring,
  varied,
} from "../helpers.ts";

test("The card scores hits, glitches, wild dice and bought hits (S1, S2, S3, S5)", async ({ table }) => {
  const gm = await table.seat("gm");
  const focus = gear("Focus", { kind: "spell", wild: "replaces", tests: ["perception"] });
  const kestrel = await gm.createActor(varied(KESTREL, {}, focus, LUCKY_CHARM));
  const card = gm.lastCard;

  await test.step("hits, thresholds and glitches", async () => {
    const cases: [faces: number[], threshold: number | null, says: string][] = [
      [[6, 5, 4, 2], null, "2 hits"],
      [[6, 5, 4, 2], 2, "Success 0 net hits"],
      [[6, 5, 4, 2], 3, "Failure 2 hits"],
      [[1, 1, 6, 2], null, "1 hit"],
      [[1, 1, 1, 6], 1, "Success 0 net hits · Glitch"],
      [[1, 1, 1, 4], null, "0 hits Critical glitch"],
    ];
    for (const [faces, threshold, says] of cases) {
      await roll(gm, kestrel, faces, { threshold });
      await expect(outcome(card)).toHaveText(says);
    }
  });

  await test.step("a pool cut below nothing rolls nothing", async () => {
    await roll(gm, kestrel, [], { dice: 2, modifiers: [-5] });
    await expect(outcome(card)).toHaveText("0 hits");
    await expect(dice(card)).toHaveCount(0);
  });

  await test.step("a wild 1 cancels every 5, and counts towards a glitch", async () => {
    await roll(gm, kestrel, [5, 5, 6, 2, 1], { dice: 4, wild: 1 });
    await expect(outcome(card)).toHaveText("1 hit");
    await expect(card).toContainText("cancelled two 5s");
    await openWorkings(gm, card);
    await expect(card.getByRole("img", { name: "5, cancelled" })).toHaveCount(2);
    await roll(gm, kestrel, [1, 5, 1], { dice: 2, wild: 1 });
    await expect(outcome(card)).toHaveText("0 hits Critical glitch");
  });

  await test.step("a wild die may replace a die", async () => {
    await roll(gm, kestrel, [2, 2, 2, 2, 5], { test: "perception" });
    await expectDice(card, [2, 2, 2, 2, 5]);
    await expect(outcome(card)).toHaveText("3 hits");
  });

  await test.step("buying takes a hit for four whole dice, with no wild die and no Edge", async () => {
    const sheet = await gm.openSheet(kestrel);
    await press(gm, sheet, /^Stealth/);
    await field(dialog(gm), "Situation (± dice)").fill("3");
    await boostField(dialog(gm)).selectOption("One automatic hit (3 Edge)");
    await dialog(gm)
      .getByRole("checkbox", { name: /^Buy hits/ })
      .check();
    await expect(headline(dialog(gm))).toHaveText("Buys 2 hits");
    await expect(boostField(dialog(gm))).toHaveCount(0);
    await confirm(gm);
    await expect(outcome(card)).toHaveText("2 hits");
    await expect(dice(card)).toHaveCount(0);
    await expect(boosts(card)).toHaveCount(0);
    await expect(card).not.toContainText("wild die");
    const bought = await roll(gm, kestrel, [], { dice: 8, method: "buy" });
    await refusal(gm, "boost", bought, "autoHit");
    expect(await edgeOf(gm, kestrel)).toBe(4);
  });
});

test("Try again costs two more dice each time, until time passes, and never in combat (S6)", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const kestrel = await gm.createActor(KESTREL, player);
  const card = player.lastCard;
  const again = (name: string, size: number) =>
    rolling(player, scoring(1, size), async () => {
      await press(player, card, name, "Shift");
      await expect(dice(card)).toHaveCount(size);
    });

  const first = await roll(player, kestrel, scoring(1, 8), { test: "stealth", threshold: 4 });
  await again("Try again (−2 dice)", 6);
  await again("Try again (−4 dice)", 4);
  await expect(parts(card)).toContainText(["Trying again −4"]);
  await expect(button(player.card(first), /^Try again/)).toHaveCount(0);

  await test.step("the player says that time has passed", async () => {
    await expect(button(card, "Try again (−6 dice)")).toBeVisible();
    await press(player, card, "Time passes");
    await rolling(player, scoring(1, 8), () => press(player, player.cards.nth(2), "Try again", "Shift"));
    await expect(dice(card)).toHaveCount(8);
  });

  await test.step("or the GM does, from the desk", async () => {
    await expect(button(card, "Try again (−2 dice)")).toBeVisible();
    await call(gm, "openDesk");
    await press(gm, gm.window("GM desk"), "Time passes");
    await expect(button(player.cards.nth(4), "Try again")).toBeVisible();
  });

  await test.step("a new game session is time enough", async () => {
    const failed = await roll(player, kestrel, scoring(1, 8), { test: "stealth", threshold: 4 });
    await call(gm, "endSession", NOW);
    await expect(button(player.card(failed), "Try again")).toBeVisible();
  });

  await test.step("a success and a combat action have no such button", async () => {
    await roll(player, kestrel, scoring(4, 8), { test: "stealth", threshold: 4 });
    await expect(outcome(card)).toContainText("Success");
    await expect(button(card, /^Try again/)).toHaveCount(0);
    for (const shot of [
      await roll(player, kestrel, scoring(0, 8), { test: "firearms", threshold: 4 }),
      await call(player, "attack", kestrel, "Heavy pistol", NOW),
    ]) {
      await expect(button(player.card(shot), /^Try again/)).toHaveCount(0);
      const before = await messageCount(gm);
      expect(await refusal(player, "tryAgain", shot, NOW)).toBe("Combat actions cannot be tried again.");
      expect(await messageCount(gm)).toBe(before);
    }
  });
});
