// A newcomer gets from an empty world to a first result in a few clicks.
import { expect, type Seat, test } from "../support/index.ts";
import { countInputs } from "../support/inputs.ts";
import { confirm, dialog, outcome, press } from "../support/play.ts";

const MOST_CLICKS = 12;

const actorTypes = (seat: Seat): Promise<string[]> =>
  seat.run(() => game.actors.map(({ type }) => type).sort());
const fourEach = (...types: string[]) => types.flatMap((type) => Array(4).fill(type));

/** The adventure's journal would open in place of a sheet. Declining it is one of the clicks that are counted. */
async function startWithoutAdventure(gm: Seat) {
  await gm
    .window("Welcome")
    .getByRole("checkbox", { name: /starter adventure/ })
    .uncheck();
  await press(gm, gm.window("Welcome"), "Start playing");
}

test("a newcomer gets from an empty world to an applied skill roll within 12 clicks, and is greeted once", async ({
  table,
}) => {
  const gm = await table.seat("gm", { greeted: true });
  const clicks = await countInputs(gm);
  await gm
    .window("Welcome")
    .getByRole("radio", { name: /Personal Skills/ })
    .check();
  await startWithoutAdventure(gm);
  const sheet = gm.page.locator(".le-sheet");
  await gm.forceDice(6);
  await sheet.locator(".le-skill").first().click();
  await confirm(gm);
  await expect(outcome(gm.lastCard)).toHaveText("Success + Bonus");
  await press(gm, gm.lastCard, /^Apply/);
  await expect(sheet.getByLabel("Stored Advantages")).toHaveValue("1");
  expect(await clicks()).toBeGreaterThan(0);
  expect(await clicks()).toBeLessThanOrEqual(MOST_CLICKS);

  await test.step("the world has only that game, and each player a character", async () => {
    expect(await actorTypes(gm)).toEqual(fourEach("character", "npc"));
    const owned = await gm.run(() =>
      game.users
        .filter(({ isGM }) => !isGM)
        .map((user) => user.character.testUserPermission(user, "OWNER") && user.character.name),
    );
    expect(new Set(owned.filter(Boolean)).size).toBe(2);
    const compendiums = await gm.sidebar("compendium");
    await expect(compendiums.getByText("Tricks", { exact: true })).toBeVisible();
    await expect(compendiums.getByText("Weapons", { exact: true })).toBeHidden();
  });

  await gm.reload();
  await expect(gm.window("Welcome")).toHaveCount(0);
});

test("a newcomer gets from an empty world to applied damage within 12 clicks", async ({ table }) => {
  const gm = await table.seat("gm", { greeted: true });
  const clicks = await countInputs(gm);
  await gm
    .window("Welcome")
    .getByRole("radio", { name: /Dice pools/ })
    .check();
  await startWithoutAdventure(gm);
  await gm.page.locator(".le-sheet [data-action=useItem]").first().click();
  await dialog(gm).getByLabel("Target", { exact: true }).click();
  await dialog(gm).getByLabel("Target", { exact: true }).selectOption("Street Tough");
  await gm.forceDice(...Array(30).fill(5));
  await confirm(gm);
  await gm.page.evaluate(() => CONFIG.Dice.randomUniform.left.splice(0));
  await gm.forceDice(...Array(30).fill(3));
  for (const next of ["Defend", "Soak", /^Apply/]) await press(gm, gm.lastCard, next);
  const harm = await gm.run(() => {
    const { physical, stun } = game.actors.getName("Street Tough").system;
    return physical.value + stun.value;
  });
  expect(harm).toBeGreaterThan(0);
  // Choosing from the open list is one more.
  expect((await clicks()) + 1).toBeLessThanOrEqual(MOST_CLICKS);
  const party = Object.entries({ grunt: 4, runner: 6, vehicle: 3 });
  expect(await actorTypes(gm)).toEqual(party.flatMap(([type, count]) => Array(count).fill(type)));
});
