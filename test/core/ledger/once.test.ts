// Each deed counts once, however many seats do it at one instant, and what a later step rests on stays.
import { expect, test } from "../../support/index.ts";
import {
  atOnce,
  button,
  call,
  callAtOnce,
  confirm,
  dialog,
  itemNames,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  start,
  threadCard,
  update,
} from "../../support/play.ts";
import { onTab, pressOnTab } from "../../support/tabs.ts";
import { shoot, skirmish, takeIt } from "../../games/pools/combat/fights.ts";
import {
  damageOf,
  edgeOf,
  KESTREL,
  MOTH,
  parts,
  roll as rollPool,
  scoring,
  startFight,
  varied,
  withEdge,
} from "../../games/pools/helpers.ts";
import {
  conditions,
  fullTable,
  gmAndPlayer,
  legendDice,
  recentChanges,
  roll,
} from "../../games/skills/helpers.ts";

test.describe("two seats at once", { tag: "@table" }, () => {
  test("burn one rank for one death, and pay each rank's own price (S11)", async ({ table }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const kestrel = await gm.createActor(
      varied(KESTREL, { ...withEdge(5), karma: 100, physical: { value: 18 } }),
      player,
    );
    const held = async () => [
      await gm.read(kestrel, "system.edge.rank"),
      await gm.read(kestrel, "system.karma"),
    ];

    await test.step("both confirm Not Dead Yet, one after the other", async () => {
      for (const seat of [gm, player]) await press(seat, await seat.openSheet(kestrel), "Not Dead Yet");
      await expect(dialog(gm).getByRole("status")).toHaveCount(0);
      await confirm(gm);
      await expect(dialog(player).getByRole("alert")).toContainText("already burned Edge");
      await dialog(player).locator("[type=submit]").click();
      expect(await refusal(player, "notDeadYet", kestrel, NOW)).toMatch(/already burned Edge/);
      expect(await held()).toEqual([4, 100]);
      for (const seat of [gm, player]) await seat.closeWindows();
    });

    await test.step("unhurt, it warns, and two at once are still one", async () => {
      await update(gm, kestrel, { "system.physical.value": 0 });
      await press(player, await player.openSheet(kestrel), "Not Dead Yet");
      await expect(dialog(player).getByRole("status")).toContainText("Kestrel is unhurt");
      await player.closeWindows();
      const [, second] = await callAtOnce([gm, player], "notDeadYet", kestrel, NOW);
      await expect(gm.notifications.filter({ hasText: "is unhurt" })).toHaveCount(1);
      expect([second.refusal, await held()]).toEqual([
        expect.stringMatching(/just changed the Edge attribute/),
        [3, 100],
      ]);
    });

    await callAtOnce([player, gm], "restoreEdge", kestrel, NOW);
    expect(await held()).toEqual([5, 55]);
  });

  test("answer a request, try again or roll an Execution once", async ({ table }) => {
    const { gm, player, kit } = await gmAndPlayer(table, { legendDice: 3 });
    const kestrel = await gm.createActor(varied(KESTREL, withEdge(7)), player);
    const both = async (name: string, ...given: unknown[]) => {
      for (const seat of [gm, player]) await seat.forceDice(6, 5, 3);
      return (await callAtOnce([player, gm], name, ...given)).map(({ id }) => id);
    };

    const request = await call(gm, "requestRoll", { ...NOW, actors: kit, skill: "Climbing" });
    const [first, second] = await both("answerRequest", request, kit, { ...NOW, legendDie: true });
    await call(player, "apply", first);
    expect(await refusal(gm, "apply", second)).toMatch(/does not count/);
    await expect(outcome(player.card(second))).toHaveText("Not counted");
    expect([await legendDice(gm, kit), await gm.read(kit, "system.advantages")]).toEqual([2, 1]);

    await test.step("the second stays void when the first is deleted, even if it cost nothing", async () => {
      const setup = await roll(player, kit, [5], { setupFor: kit });
      const [counted, repeat] = await both("rollExecution", setup, { ...NOW, skill: "Climbing" });
      await remove(gm, counted);
      expect(await refusal(gm, "apply", repeat)).toMatch(/does not count/);
    });

    const failed = await rollPool(player, kestrel, scoring(0, 5), { threshold: 3 });
    const [, again] = await both("tryAgain", failed, { ...NOW, boost: "autoHit" });
    await expect(outcome(gm.card(again))).toHaveText("Not counted");
    expect(await edgeOf(gm, kestrel)).toBe(4);
    expect(await refusal(player, "tryAgain", failed, NOW)).toMatch(/made already/);
  });

  test("raise Initiative twice, and reload, heal or take the last action once (S7, S10)", async ({
    table,
  }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const kestrel = await gm.createActor(varied(KESTREL, { ...withEdge(7), stun: { value: 1 } }), player);
    await startFight(gm, kestrel);
    await player.forceDice(4);
    await call(player, "rollInitiative", kestrel);
    const refusals = async (...given: [string, ...unknown[]]) =>
      (await callAtOnce([player, gm], ...given)).map((answer) => answer.refusal);
    const score = () => gm.run(() => game.combats.contents[0].combatants.contents[0].initiative);
    const boost = { ...NOW, boost: "initiative" };

    expect(await refusals("attack", kestrel, "Heavy pistol", NOW)).toEqual([
      "",
      expect.stringMatching(/too few actions/),
    ]);
    await refusals("reload", kestrel, "Heavy pistol", { overspend: true });
    const sheet = await gm.openSheet(kestrel);
    await expect(recentChanges(sheet).filter({ hasText: "Reloaded", hasNotText: "Undone" })).toHaveCount(1);

    await refusals("spendEdge", kestrel, boost);
    expect([await score(), await edgeOf(gm, kestrel)]).toEqual([16, 5]);
    await update(gm, kestrel, { "system.edge.value": 7 });
    expect(await refusals("spendEdge", kestrel, { ...NOW, boost: "healStun" })).toEqual([
      "",
      expect.stringMatching(/no such damage/),
    ]);

    await test.step("also when the first is slow to reach the tracker", async () => {
      await player.queue.hold({ type: "Combatant" });
      const slow = start(player, "spendEdge", kestrel, boost);
      await expect.poll(() => edgeOf(gm, kestrel)).toBe(3);
      await call(gm, "spendEdge", kestrel, boost);
      await player.queue.release();
      await slow;
      expect([await score(), await edgeOf(gm, kestrel)]).toEqual([22, 2]);
    });
  });

  test("learn a skill, unlock a Category, and gain a gift or a status once (P11, P16)", async ({ table }) => {
    const { gm, player, kit } = await gmAndPlayer(table);
    const applyBoth = async (one: object, other: object) => {
      const cards = [await roll(player, kit, [6], one), await roll(player, kit, [6], other)];
      await atOnce(
        [gm, () => start(gm, "apply", cards[0])],
        [player, () => start(player, "apply", cards[1])],
      );
    };
    const slings = { skill: "Slings", category: "combat" };
    await applyBoth(slings, slings);
    await applyBoth({ skill: "Surgery", category: "medicine" }, { skill: "Splints", category: "medicine" });
    const gift = await gm.run(
      async () => (await Item.implementation.create({ name: "Law", type: "skill" })).uuid,
    );
    await callAtOnce([gm, player], "give", kit, gift);
    expect((await itemNames(gm, kit, "skill")).sort().join(" ")).toBe(
      "Climbing Haggling Law Lockpicking Slings Splints",
    );

    const toggle = (seat) => () =>
      seat.page.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("angry", { active: true }), kit);
    await atOnce([gm, toggle(gm)], [player, toggle(player)]);
    expect(await conditions(gm, kit)).toEqual(["Angry"]);
  });

  test("help that lands just before the roll that it was for costs nothing (S15, P21)", async ({ table }) => {
    const { gm, one, two, kit, ada } = await fullTable(table, { legendDice: 1 });
    const [kestrel, moth] = [await gm.createActor(KESTREL, one), await gm.createActor(MOTH, two)];
    const team = await call(one, "rollPool", kestrel, { ...NOW, test: "perception", teamwork: true });
    const [assist] = await atOnce(
      [two, () => start(two, "assist", team, moth, { ...NOW, boost: "autoHit" })],
      [one, () => start(one, "lead", team, kestrel, NOW)],
    );
    await expect(two.card(assist.id)).toContainText("too late");
    await expect(parts(await threadCard(one, team)).filter({ hasText: "Teamwork" })).toHaveCount(0);
    expect(await edgeOf(gm, moth)).toBe(3);

    const setup = await roll(one, kit, [3], { setupFor: kit });
    await two.forceDice(6, 5);
    await atOnce(
      [two, () => start(two, "help", setup, ada, { ...NOW, legendDie: true })],
      [one, () => start(one, "rollExecution", setup, { ...NOW, skill: "Climbing" })],
    );
    await expect(outcome(one.card(setup))).toContainText("Condition");
    expect(await legendDice(gm, ada)).toBe(1);
  });

  test("never leave a leader with the dice of an assist whose Edge was given back (S15)", async ({
    table,
  }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const [kestrel, moth] = [await gm.createActor(KESTREL, player), await gm.createActor(MOTH)];
    for (const leadFirst of [false, true]) {
      const team = await call(player, "rollPool", kestrel, { ...NOW, test: "perception", teamwork: true });
      const assist = await call(gm, "assist", team, moth, { ...NOW, boost: "autoHit" });
      const acts: Parameters<typeof atOnce> = [
        [gm, () => start(gm, "takeBack", assist)],
        [player, () => start(player, "lead", team, kestrel, NOW)],
      ];
      await atOnce(...(leadFirst ? acts.toReversed() : acts));
      expect(await edgeOf(gm, moth)).toBe(leadFirst ? 0 : 3);
      await expect(button(await threadCard(player, team), "Roll as leader")).toHaveCount(leadFirst ? 0 : 1);
    }
  });

  test("void no reply when a Take back loses to the spending of the Edge that its card gave", async ({
    table,
  }) => {
    const { gm, player, kestrel, one } = await skirmish(table);
    await update(gm, kestrel, { "system.edge.value": 0 });
    const attack = await shoot(player, kestrel, 7, one.actor);
    await call(gm, "defend", attack, one.actor, { ...NOW, boost: "autoHit" });
    expect([await edgeOf(gm, kestrel), await edgeOf(gm, one.actor)]).toEqual([1, 0]);

    const [, back] = await atOnce(
      [gm, () => start(gm, "boost", attack, "rerollOne", { actor: kestrel, target: attack, die: 7 })],
      [player, () => start(player, "takeBack", attack)],
    );
    expect(back.refusal).toMatch(/has since spent/);
    await expect(button(await threadCard(gm, attack), "Soak")).toBeVisible();
    expect([await edgeOf(gm, kestrel), await edgeOf(gm, one.actor)]).toEqual([0, 0]);
  });

  test("leave an attack applied or taken back, but never both", async ({ table }) => {
    const { gm, player, kestrel, one } = await skirmish(table);
    for (const applyFirst of [false, true]) {
      const attack = await shoot(player, kestrel, 1, one.actor);
      await takeIt(gm, attack, one.actor);
      const acts: Parameters<typeof atOnce> = [
        [player, () => start(player, "takeBack", attack)],
        [gm, () => start(gm, "apply", attack)],
      ];
      const [first, second] = await atOnce(...(applyFirst ? acts.toReversed() : acts));
      expect([first.refusal, second.refusal]).toEqual([
        "",
        expect.stringMatching(applyFirst ? /Undo that first/ : /taken back/),
      ]);
      expect((await damageOf(gm, one.actor)).physical).toBe(applyFirst ? 5 : 0);
      await expect(outcome(await threadCard(player, attack))).toContainText(
        applyFirst ? "Hit" : "Taken back",
      );
    }
  });
});

test("what a later step rests on cannot be taken back, and the refusal names that step", async ({
  table,
}) => {
  const { gm, player, kit } = await gmAndPlayer(table, { legendDice: 1 });
  const sheet = await player.openSheet(kit);
  const undoFromSheet = async (label: string) => {
    await player.run(() => ui.notifications.clear());
    await pressOnTab(player, sheet, "history", `Undo: ${label}`);
  };

  await test.step("a paid Setup (P21)", async () => {
    const setup = await call(player, "useTrick", kit, "Vanish", { ...NOW, pay: true, setupFor: kit });
    await player.forceDice(6, 2);
    const execution = await call(player, "rollExecution", setup, { ...NOW, skill: "Climbing" });
    expect(await refusal(player, "takeBack", setup)).toMatch(/the Execution \(Kit: Climbing\) rests on it/);
    await call(player, "apply", execution);
    for (const deleted of [execution, setup]) {
      await remove(gm, deleted);
      await undoFromSheet("Trick: Vanish");
      await expect(player.notifications).toContainText(/Climbing/);
      expect(await legendDice(gm, kit)).toBe(0);
    }
    await undoFromSheet("Climbing");
    await undoFromSheet("Trick: Vanish");
    expect(await legendDice(gm, kit)).toBe(1);
  });

  await test.step("the Progress that unlocked a Category (P11)", async () => {
    const cards = [];
    for (const skill of ["Splints", "Surgery", "Poisons"]) {
      cards.push(await roll(player, kit, [6], { skill, category: "medicine" }));
      await call(player, "apply", cards.at(-1));
    }
    expect(await refusal(player, "undo", cards[1])).toMatch(/Poisons.*Undo that first/);
    for (const card of cards.toReversed()) await call(player, "undo", card);
    expect(await gm.read(kit, "system.progress.medicine")).toBe(0);
  });

  await test.step("an assist whose hits the leader rolled, and a try that was tried again (S15, S6)", async () => {
    const [kestrel, moth] = [await gm.createActor(KESTREL, player), await gm.createActor(MOTH)];
    const team = await call(player, "rollPool", kestrel, { ...NOW, test: "perception", teamwork: true });
    const assist = await call(gm, "assist", team, moth, { ...NOW, boost: "autoHit" });
    await call(player, "lead", team, kestrel, NOW);
    expect(await refusal(gm, "takeBack", assist)).toMatch(/the leader's roll \(Kestrel: Perception\)/);
    const failed = await rollPool(player, kestrel, scoring(0, 5), { threshold: 3, boost: "autoHit" });
    await call(player, "tryAgain", failed, NOW);
    expect(await refusal(player, "takeBack", failed)).toMatch(/the next try/);
  });
});

test("a blind Apply whose write fails reveals nothing", { tag: "@table" }, async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const card = await roll(player, kit, [6], { mode: "blind" });
  table.expectError(/told to fail/);
  await gm.queue.fail({ type: "Actor" });
  await press(gm, gm.card(card), "Reveal and apply");
  await expect(player.card(card)).toContainText("A private roll");
  await press(gm, gm.card(card), "Reveal and apply");
  await expect(player.card(card)).toContainText("Applied +1 stored Advantage");
  await expect(
    button(await onTab(await player.openSheet(kit), "history"), "Undo: Lockpicking"),
  ).toBeVisible();
});

test("nor does the sheet, if the Apply is cut off halfway", { tag: "@table" }, async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  table.allowError(/told to fail/);
  const latest = recentChanges(await onTab(await player.openSheet(kit), "history")).first();
  const card = gm.card(await roll(player, kit, [3], { mode: "blind" }));
  await gm.queue.fail({ type: "Item" });
  await press(gm, card, /Reveal and apply/);
  await expect(latest).toContainText("A private roll");
  await press(gm, card, "Finish");
  await press(gm, card, "Reveal");
  await expect(latest).toContainText("Gain Angry");
});

test(
  "a token that Foundry leaves out of a batch is written by itself, once",
  { tag: "@versions" },
  async ({ table }) => {
    const { gm, player, kestrel, one, two } = await skirmish(table);
    const card = await shoot(player, kestrel, 1, one.actor, two.actor);
    for (const { actor } of [one, two]) await takeIt(gm, card, actor);
    await gm.run(() => void Hooks.once("preUpdateToken", () => false));
    await call(gm, "apply", card);
    const boxes = await Promise.all(
      [one, two].map(({ actor }) => player.read(actor, "system.physical.value")),
    );
    expect(boxes).toEqual([6, 6]);
  },
);
