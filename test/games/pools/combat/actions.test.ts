// Initiative is rolled, and each round's actions are counted.
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  messageCount,
  NOW,
  outcome,
  press,
  refusal,
  update,
} from "../../../support/play.ts";
import { pressOnTab } from "../../../support/tabs.ts";
import {
  field,
  GANGER,
  gear,
  KESTREL,
  MOTH,
  nextRound,
  previousRound,
  REFLEXES,
  rolling,
  setSetting,
  startFight,
  varied,
  withEdge,
} from "../helpers.ts";

test("The sheet and the tracker count each round's actions (S7)", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const kestrel = await gm.createActor(varied(KESTREL, {}, REFLEXES), player);
  const ganger = await gm.createActor(GANGER);
  const sheet = await player.openSheet(kestrel);
  const tracker = await player.sidebar("combat");
  const expectLeft = async (major: number, minor: number) => {
    const left = `Left: ${major} Major, ${minor} Minor`.replaceAll("-", "−");
    await expect(sheet).toContainText(left);
    await expect(tracker).toContainText(left);
  };

  await test.step("nothing is counted outside a confrontation", async () => {
    await expect(sheet).not.toContainText("Left:");
    expect(await refusal(player, "spendAction", kestrel, "move")).toMatch(/not in a started encounter/);
  });

  await test.step("one Major, and a Minor more than the Initiative Dice", async () => {
    await startFight(gm, kestrel, ganger);
    await expectLeft(1, 4);
    await expect(tracker.locator(".combatant", { hasText: "Ganger" })).not.toContainText("Left:");
    await expect(await gm.sidebar("combat")).toContainText("Left: 1 Major, 2 Minor");
  });

  await test.step("both exchanges are one click", async () => {
    await press(player, sheet, "4 Minors → 1 Major");
    await expectLeft(2, 0);
    await press(player, sheet, "1 Major → 1 Minor");
    await expectLeft(1, 1);
  });

  await test.step("a named action from the tracker, and an attack that spends its own", async () => {
    await press(player, tracker, /^Spend an action: Kestrel/);
    await field(dialog(player), "Action").selectOption("Drop Object (Minor)");
    await confirm(player);
    await expectLeft(1, 0);
    await press(player, sheet, "Heavy pistol", "Shift");
    await expectLeft(0, 0);
  });

  await test.step("overspending warns, and can be allowed", async () => {
    await press(player, sheet, "Spend an action");
    await confirm(player);
    await expect(dialog(player)).toContainText("Kestrel has too few actions left this round for: Move.");
    await press(player, dialog(player), "Cancel");
    await expect(dialog(player)).toHaveCount(0);
    await expectLeft(0, 0);

    await press(player, sheet, "Heavy pistol");
    await expect(dialog(player).getByRole("status")).toContainText("too few actions left");
    await button(dialog(player), "Roll").click();
    await expect(dialog(player).getByRole("alert")).toContainText("too few actions left");
    await expect(dialog(player).getByRole("status")).toHaveCount(0);
    expect(await messageCount(player)).toBe(2);
    await field(dialog(player), "Attack with no action left").check();
    await confirm(player);
    await expectLeft(-1, 0);
  });

  await test.step("a new round is fresh, and going back shows what was spent", async () => {
    await nextRound(gm);
    await expectLeft(1, 4);
    await call(player, "spendAction", kestrel, "sprint");
    await previousRound(gm);
    await expectLeft(-1, 0);
    await pressOnTab(player, sheet, "history", "Undo: Drop Object");
    await expectLeft(-1, 1);
    await nextRound(gm);
    await expectLeft(0, 4);
  });

  await test.step("five Initiative Dice give six Minors, or five if the world caps them", async () => {
    await update(gm, kestrel, { "system.initiative.dice": 4 });
    await expectLeft(0, 6);
    await setSetting(gm, "capMinors", true);
    await expectLeft(0, 5);
  });

  await test.step("rounds and budgets go on with no GM online", async () => {
    await gm.close();
    await player.run(async () => {
      await game.combat.update({ round: 3, turn: 0 });
    });
    await call(player, "spendAction", kestrel, "move", NOW);
    await expectLeft(1, 4);
  });
});

test("Initiative is Reaction + Intuition + dice, and ties go by Edge, Reaction, Intuition (S7)", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const rival = (name: string, edge: number, reaction: number, intuition: number) =>
    gm.createActor({
      ...varied(MOTH, {
        ...withEdge(0, edge),
        attributes: { reaction: { base: reaction }, intuition: { base: intuition } },
      }),
      name,
    });
  // Each rolls the die that makes 8.
  const tied: [string, number][] = [
    [await rival("Last", 2, 2, 2), 4],
    [await rival("By Intuition", 2, 2, 4), 2],
    [await rival("By Reaction", 2, 3, 1), 4],
    [await rival("By Edge", 3, 1, 1), 6],
  ];
  const kestrel = await gm.createActor(
    varied(KESTREL, withEdge(1), REFLEXES, gear("Drug", { initiativeDice: 4 })),
  );
  await startFight(gm, kestrel, ...tied.map(([actor]) => actor));

  const sheet = await gm.openSheet(kestrel);
  await rolling(gm, [1, 2, 3, 4, 5], () => press(gm, sheet, "Initiative: 6 + 5d6"));
  await expect(outcome(gm.lastCard)).toHaveText("21");
  for (const [actor, face] of tied) {
    await gm.forceDice(face);
    await gm.run(async (uuid) => {
      await game.combat.rollInitiative(game.combat.combatants.find((one) => one.actor.uuid === uuid).id);
    }, actor);
  }
  expect(
    await gm.run(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`)),
  ).toEqual(["Kestrel 21", "By Edge 8", "By Reaction 8", "By Intuition 8", "Last 8"]);

  await update(gm, kestrel, { "system.initiative.astral": true, "system.attributes.logic.base": 5 });
  await expect(button(sheet, "Initiative: 8 + 2d6")).toBeVisible();
});
