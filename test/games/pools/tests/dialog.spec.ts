// A test's dialog shows the pool that will be rolled, as each choice changes it.
import { expect, test } from "../../../support/index.ts";
import {
  button,
  confirm,
  dialog,
  NOW,
  outcome,
  openWorkings,
  press,
  refusal,
} from "../../../support/play.ts";
import { pressOnTab } from "../../../support/tabs.ts";
import {
  dice,
  expectDice,
  field,
  headline,
  KESTREL,
  LUCKY_CHARM,
  parts,
  rolling,
  SOFT_SOLES,
  varied,
} from "../helpers.ts";

test("The dialog itemises a pool, and the card rolls just what it showed (S1, S3, S6, S14)", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(varied(KESTREL, { physical: { value: 3 } }, SOFT_SOLES, LUCKY_CHARM));
  const sheet = await gm.openSheet(kestrel);
  const asking = dialog(gm);

  await test.step("skill, attribute, wounds and gear are there already", async () => {
    await press(gm, sheet, "Stealth (Sneaking, Palming) 9");
    await expect(headline(asking)).toHaveText("9 dice + 1 wild die");
    await expect(parts(asking)).toContainText(["Stealth +4", "Agility +4", "Soft soles +2", "Wounds −1"]);
  });

  await test.step("each choice changes the pool", async () => {
    await field(asking, "Specialisation").selectOption("Palming +3");
    await expect(headline(asking)).toHaveText("12 dice + 1 wild die");
    await field(asking, "Specialisation").selectOption("Sneaking +2");
    await field(asking, "Soft soles").uncheck();
    await expect(headline(asking)).toHaveText("9 dice + 1 wild die");
    await field(asking, "Soft soles").check();
    await field(asking, "Situation (± dice)").fill("-3");
    await field(asking, "Threshold").fill("3");
    await asking.getByText("More options").click();
    await field(asking, "Earlier tries").fill("1");
    await field(asking, "Extra wild dice").fill("1");
    await expect(headline(asking)).toHaveText("6 dice + 2 wild dice");
  });

  await test.step("the card lists every source of dice", async () => {
    const shown = await parts(asking).allTextContents();
    await rolling(gm, [6, 5, 4, 3, 2, 1, 6, 3], () => confirm(gm));
    await expectDice(gm.lastCard, [6, 5, 4, 3, 2, 1, 6, 3]);
    await expect(parts(gm.lastCard)).toHaveText(shown);
    for (const part of ["Specialisation +2", "Trying again −2", "Situation −3", "Lucky charm"])
      expect(shown.join()).toContain(part);
    await expect(outcome(gm.lastCard)).toHaveText("Success 2 net hits");
    await expect(gm.lastCard).toContainText("The wild die scored 3 hits.");
    await openWorkings(gm, gm.lastCard);
    await expect(gm.lastCard.getByRole("img", { name: "6, wild die, hit" })).toBeVisible();
  });

  await test.step("gear that is switched off gives nothing, and Shift skips the dialog", async () => {
    await pressOnTab(gm, sheet, "gear", "Active: Soft soles");
    await pressOnTab(gm, sheet, "gear", "Active: Lucky charm");
    await press(gm, sheet, "Stealth (Sneaking, Palming) 7", "Shift");
    await expect(dice(gm.lastCard)).toHaveCount(7);
  });

  await test.step("an untrained skill loses a die, and some cannot be tried", async () => {
    await sheet.getByText("Untrained", { exact: true }).click();
    await rolling(gm, [5, 3], () => press(gm, sheet, "Athletics 2", "Shift"));
    await expect(parts(gm.lastCard)).toHaveText(["Untrained −1", "Agility +4", "Wounds −1"]);
    await expect(button(sheet, /^(Biotech|Sorcery)/)).toHaveCount(0);
    expect(await refusal(gm, "rollPool", kestrel, { test: "biotech", ...NOW })).toBe(
      "Kestrel cannot attempt Biotech untrained.",
    );
  });

  await test.step("attribute-only tests", async () => {
    await rolling(gm, [5, 4, 3, 2], () => press(gm, sheet, "Composure 4", "Shift"));
    await expect(parts(gm.lastCard)).toHaveText(["Willpower +3", "Charisma +2", "Wounds −1"]);
    await rolling(gm, [5, 4, 3, 2], () => press(gm, sheet, "Soak 4", "Shift"));
    await expect(parts(gm.lastCard)).toHaveText(["Body +4"]);
    await press(gm, sheet, "Strength 2");
    await field(asking, "Second attribute").selectOption("Logic");
    await expect(headline(asking)).toHaveText("4 dice");
    await confirm(gm);
    await expect(dice(gm.lastCard)).toHaveCount(4);
    await expect(gm.lastCard.locator(".le-who")).toContainText("Strength + Logic");
  });

  await test.step("a bare number of dice is rolled as typed, by Enter", async () => {
    await press(gm, sheet, "Roll dice…");
    await field(asking, "Dice").fill("11");
    await expect(headline(asking)).toHaveText("11 dice");
    await field(asking, "Dice").press("Enter");
    await expect(dice(gm.lastCard)).toHaveCount(11);
  });
});
