// Help changes a roll's outcome on every screen, within its places and until the roll is closed.
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  chosen,
  confirm,
  dialog,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  start,
  threadCard,
} from "../../../support/play.ts";
import { character, condition, diceIn, fullTable, help, legendDice, roll } from "../helpers.ts";

test("with no GM online, a second player helps from the card or the sheet (P3, P4, P20)", async ({
  table,
}) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  await gm.close();

  await test.step("from the card: the outcome changes on every screen", async () => {
    const root = await roll(one, kit, [2]);
    await expect(button(one.card(root), "Help")).toHaveCount(0);
    await press(two, two.card(root), "Help");
    expect(await chosen(dialog(two).getByLabel("Skill"))).toBe("Lockpicking");
    await two.forceDice(3);
    await confirm(two);
    for (const seat of [one, two]) {
      const card = await threadCard(seat, root);
      await expect(outcome(card)).toHaveText("Success + Condition");
      await expect(card).toContainText("Help: Ada");
      await expect(card).toContainText("Beats 2: +1");
      await expect(button(card, "Help")).toHaveCount(0);
    }
    await expect(button(await threadCard(two, root), /^Apply/)).toHaveCount(0);
    await press(one, await threadCard(one, root), "Apply: Gain Angry");
    await expect(await threadCard(two, root)).toContainText("Applied");
  });

  await test.step("from the sheet, Unskilled: an equal result adds nothing", async () => {
    const root = await roll(one, kit, [2]);
    await press(two, await two.openSheet(ada), "Help");
    await dialog(two).getByLabel("Skill").selectOption("Unskilled");
    await expect(dialog(two)).toContainText("Disadvantage: Unskilled");
    await two.forceDice(6, 2);
    await confirm(two);
    const card = await threadCard(one, root);
    await expect(outcome(card)).toHaveText("Twist");
    await expect(card).toContainText("Does not beat 2");
    expect(await diceIn(card)).toEqual(["2, kept", "6, dropped", "2, kept"]);
    await press(two, await two.openSheet(ada), "Help");
    await expect(two.notifications.last()).toContainText("No open roll");
    await two.closeWindows();
  });

  await test.step("a helper reads no row of the table, but keeps a double six", async () => {
    const root = await roll(one, kit, [5]);
    await help(two, root, ada, [6, 6], { advantages: 1 });
    await expect(outcome(await threadCard(one, root))).toHaveText("Success + Bonus");
    await press(two, await threadCard(two, root), "Apply: +1 Legend Die");
    await press(one, await threadCard(one, root), /^Apply/);
    expect([await legendDice(one, kit), await legendDice(one, ada)]).toEqual([0, 1]);
    expect([await one.read(kit, "system.advantages"), await one.read(ada, "system.advantages")]).toEqual([
      1, 0,
    ]);
  });

  await test.step("an applied roll, or one that its roller has moved on from, is closed", async () => {
    const [earlier, applied] = [await roll(one, kit, [2]), await roll(one, kit, [6])];
    expect(await refusal(one, "help", applied, kit, NOW)).toContain("their own roll");
    await call(one, "apply", applied);
    for (const root of [earlier, applied]) {
      await expect(button(two.card(root), "Help")).toHaveCount(0);
      expect(await refusal(two, "help", root, ada, { legendDie: true, ...NOW })).toContain("Too late");
    }
    expect(await legendDice(one, ada)).toBe(1);
  });
});

test("the GM sets the places and strikes out a Help (P4, P20)", async ({ table }) => {
  const { gm, one, two, kit, ada } = await fullTable(table, { legendDice: 1 });
  const bo = await gm.createActor(character({ name: "Bo", items: [condition("Injured")] }));
  const root = await roll(one, kit, [3]);
  const shows = async (word: string) => {
    for (const seat of [gm, one, two]) await expect(outcome(await threadCard(seat, root))).toHaveText(word);
  };
  const total = async () => (await threadCard(one, root)).locator(".le-row-head b").first();

  const adas = await help(two, root, ada, [4]);
  expect(await refusal(gm, "help", root, bo, NOW)).toContain("no place left");
  expect(await refusal(one, "setPlaces", root, 2)).toBe("Only a GM can do that.");
  expect(await refusal(one, "strikeHelp", adas)).toBe("Only a GM can do that.");
  await press(gm, await threadCard(gm, root), "Places for helpers: 1");
  await dialog(gm).getByLabel("Places for helpers").fill("2");
  await confirm(gm);
  expect(await refusal(two, "help", root, ada, NOW)).toContain("done already");

  // Bo's 5 less a Major is 4: it beats Kit's own 3, though Ada has made that a 4.
  await help(gm, root, bo, [5]);
  await expect(await total()).toHaveText("5");

  for (let struck = 0; struck < 2; struck++) {
    await button(await threadCard(gm, root), "Strike out")
      .first()
      .click();
    await table.settle();
  }
  await shows("Success + Condition");
  await expect(await threadCard(two, root)).toContainText("Struck out by the GM.");
  expect(await refusal(two, "help", root, ada, NOW)).toContain("done already");
  await button(await threadCard(gm, root), "Let it count")
    .first()
    .click();
  await shows("Success");
  await remove(gm, adas);
  await shows("Success + Condition");

  await test.step("a struck Help costs nothing, and the GM can still let it count", async () => {
    const next = await roll(one, kit, [3]);
    await help(two, next, ada, [1, 5], { legendDie: true });
    await press(gm, await threadCard(gm, next), "Strike out");
    expect(await legendDice(gm, ada)).toBe(1);
    await press(gm, await threadCard(gm, next), "Let it count");
    await expect(outcome(await threadCard(one, next))).toHaveText("Success");
    expect(await legendDice(gm, ada)).toBe(0);
  });

  await test.step("a world setting gives the places of new rolls", async () => {
    await gm.run(async () => void (await game.settings.set(game.system.id, "helpPlaces", 0)));
    const alone = await roll(one, kit, [2]);
    await expect(outcome(two.card(alone))).toHaveText("Twist");
    await expect(button(two.card(alone), "Help")).toHaveCount(0);
  });
});

test(
  "two helpers at one instant share two places, and every screen agrees who got a single one (P20)",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, one, two, kit, ada } = await fullTable(table, { legendDice: 2 });
    const bo = await gm.createActor(character({ name: "Bo" }));
    /** Both have paid and rolled before either hears of the other. Ada's reply lands first. */
    const race = async (root: string) => {
      const sent = [];
      for (const [seat, actor] of [
        [one, kit],
        [two, ada],
      ] as const) {
        await seat.queue.hold({ type: "ChatMessage" });
        await seat.forceDice(1, 5);
        sent.push(start(seat, "help", root, actor, { legendDie: true, ...NOW }));
        await expect.poll(() => seat.queue.inFlight()).toBeGreaterThan(0);
        await table.settle();
      }
      await two.queue.release();
      await one.queue.release();
      return Promise.all(sent);
    };
    const held = async () => [await legendDice(gm, kit), await legendDice(gm, ada)];

    const roomy = await roll(gm, bo, [2]);
    await call(gm, "setPlaces", roomy, 2);
    await race(roomy);
    for (const seat of [gm, one, two])
      await expect(await threadCard(seat, roomy)).toContainText("2 + 2 Help = 4");
    expect(await held()).toEqual([1, 1]);

    const tight = await roll(gm, bo, [2]);
    const [lost] = await race(tight);
    for (const seat of [gm, one, two]) {
      const card = await threadCard(seat, tight);
      await expect(card).toContainText("2 + 1 Help = 3");
      await expect(card).toContainText("Help: Ada");
      await expect(card).not.toContainText("Help: Kit");
    }
    await expect(one.card(lost.id)).toContainText("No place was left, and it cost nothing.");
    expect(await held()).toEqual([1, 0]);
  },
);

test(
  "Help that lands after Apply is told that it came too late, and its cost is given back (P20)",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, one, two, kit, ada } = await fullTable(table, { legendDice: 1 });
    await gm.close();
    const root = await roll(one, kit, [3]);
    await two.queue.hold({ type: "ChatMessage" });
    await two.forceDice(6, 6);
    const sent = start(two, "help", root, ada, { legendDie: true, ...NOW });
    await expect.poll(() => legendDice(one, ada)).toBe(0);
    await press(one, one.card(root), /^Apply/);
    await two.queue.release();
    const { id } = await sent;

    for (const seat of [one, two])
      await expect(outcome(await threadCard(seat, root))).toHaveText("Success + Condition");
    await expect(two.card(id)).toContainText("Came too late, and cost nothing.");
    expect(await legendDice(one, ada)).toBe(1);

    // Its cost has been returned, so it must not count for free once the roll is open again.
    await press(one, one.card(root), "Undo");
    await expect(outcome(await threadCard(one, root))).toHaveText("Success + Condition");
  },
);

test("a reply that speaks for an actor whom its author does not own is ignored", async ({ table }) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  const root = await roll(one, kit, [2]);
  expect(await refusal(one, "help", root, ada, NOW)).toBe("You do not own Ada.");
  const real = await help(two, root, ada, [6]);
  const data = await one.run((id) => game.messages.get(id).toObject(), real);
  await remove(two, real);
  const copy = await one.run(
    async ({ type, system, rolls }) => (await ChatMessage.implementation.create({ type, system, rolls })).id,
    data,
  );

  for (const seat of [gm, one, two]) {
    await expect(outcome(await threadCard(seat, root))).toHaveText("Twist");
    await expect(seat.card(copy)).toContainText("its author does not own this character");
  }
  await help(two, root, ada, [3]);
  await expect(outcome(await threadCard(gm, root))).toHaveText("Success + Condition");
});

test("a helper whose message is deleted after the roller's Apply still gets their Legend Die, once", async ({
  table,
}) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  const root = await roll(one, kit, [2]);
  await two.forceDice(6, 6);
  const reply = await call(two, "help", root, ada, { skill: "Lockpicking", advantages: 1, ...NOW });
  await call(one, "apply", root);
  await remove(gm, reply);
  const before = await legendDice(two, ada);

  await press(two, two.card(root), /^Apply/);
  expect(await legendDice(two, ada)).toBe(before + 1);
  await expect(button(two.card(root), /^Apply/)).toHaveCount(0);
  await press(two, two.card(root), "Undo");
  expect(await legendDice(two, ada)).toBe(before);
});

test("a Help to a private roll stays private once that roll is deleted, even from the helper's player", async ({
  table,
}) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  const root = await roll(one, kit, [2], { mode: "gm" });
  await gm.forceDice(5);
  const reply = await call(gm, "help", root, ada, { skill: "Lockpicking", ...NOW });
  await remove(gm, root);
  await expect(one.card(reply)).toContainText("Lockpicking");
  await expect(two.card(reply).locator(".le-card")).toHaveCount(0);
});
