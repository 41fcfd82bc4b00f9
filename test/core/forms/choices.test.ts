// What every dialog does with a choice made by hand, and with a number that will not do.
import { KESTREL } from "../../games/pools/helpers.ts";
import { gmAndPlayer, roll } from "../../games/skills/helpers.ts";
import { expect, test } from "../../support/index.ts";
import { confirm, dialog, messageCount, press, start } from "../../support/play.ts";

test("a guessed Category follows the typing, and one chosen by hand stays", async ({ table }) => {
  const { gm, kit } = await gmAndPlayer(table);
  for (const [name, ...args] of [["rollSkill", kit], ["requestRoll"]] as [string, ...unknown[]][]) {
    const asked = start(gm, name, ...args);
    const [skill, category] = [dialog(gm).locator("[name=skill]"), dialog(gm).getByLabel("Category")];
    await skill.fill("Swimming");
    await expect(category).toHaveValue("athletics");
    await skill.fill("Swimming Pool Repair");
    await expect(category).toHaveValue("");
    await category.selectOption("maintenance");
    for (const typed of ["Swimming", "Swimming Pool Repair"]) {
      await skill.fill(typed);
      await table.settle();
      await expect(category).toHaveValue("maintenance");
    }
    await confirm(gm);
    await expect(gm.card((await asked).id)).toContainText("Swimming Pool Repair");
  }
});

test("a Category that a macro gave comes back when a guess is withdrawn", async ({ table }) => {
  const { gm, kit } = await gmAndPlayer(table);
  const asked = start(gm, "rollSkill", kit, { skill: "Plumbing the depths", category: "maintenance" });
  await dialog(gm).locator("[name=skill]").fill("Swimming");
  await expect(dialog(gm).getByLabel("Category")).toHaveValue("athletics");
  await dialog(gm).locator("[name=skill]").fill("Swimming Pool Repair");
  await expect(dialog(gm).getByLabel("Category")).toHaveValue("maintenance");
  await confirm(gm);
  await asked;
});

test("a dialog with a bad number stays open and says why", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const refuses = async (name: string, range: string, values: string[]) => {
    for (const value of values) {
      await dialog(gm).getByLabel(name, { exact: true }).fill(value);
      await dialog(gm).locator("[type=submit]").click();
      await table.settle();
      await expect(dialog(gm).getByRole("alert")).toHaveText(
        `${name} must be a whole number from ${range}, not ${value}.`,
      );
    }
    await dialog(gm).getByLabel(name, { exact: true }).fill("2");
    await confirm(gm);
  };
  const award = start(gm, "awardLegendDie");
  await refuses("Amount", "1 to 5", ["0", "6", "1.5"]);
  await award;
  expect([await messageCount(gm), await gm.read(kit, "system.legendDice.value")]).toEqual([1, 2]);

  const card = await roll(player, kit, [4]);
  await press(gm, gm.card(card), /^Places/);
  await refuses("Places for helpers", "0 to 20", ["-1", "2.5"]);
  await expect(gm.card(card)).toContainText(/Places.*2/);
});

test("an attribute chosen by hand outlasts a change of skill, and one that a macro gave does not", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const asked = start(gm, "rollPool", await gm.createActor(KESTREL), { test: "stealth", attribute: "body" });
  const [skill, attribute] = [dialog(gm).locator("[name=test]"), dialog(gm).locator("[name=attribute]")];
  await skill.selectOption("athletics");
  await expect(attribute).toHaveValue("");
  await attribute.selectOption("strength");
  await skill.selectOption("closeCombat");
  await expect(dialog(gm).locator(".le-tags")).toContainText("Strength");
  await confirm(gm);
  await asked;
});

test("lists of names are in the order of the user's language", async ({ table }) => {
  const gm = await table.seat("gm", { lang: "de" });
  for (const [list, options] of [
    ["[name=category] option:not([value=''])", { skill: "Knoten" }],
    ["[name=test] optgroup:first-of-type option", { test: "stealth" }],
  ] as const) {
    const asked = start(gm, "requestRoll", options);
    await expect(dialog(gm).locator("[type=submit]")).toBeVisible();
    const names = await dialog(gm).locator(list).allTextContents();
    expect(names.length).toBeGreaterThan(11);
    expect(names).toEqual(names.toSorted((a, b) => a.localeCompare(b, "de")));
    await gm.closeWindows();
    await asked;
  }
});
