// The tracker: one card for everyone's initiative, scores that statuses shift, and who gets a turn.
import { GANGER, gear, KESTREL, MOTH, rolling, startFight } from "../../games/pools/helpers.ts";
import { character } from "../../games/skills/helpers.ts";
import { expect, type Seat, test } from "../../support/index.ts";
import { call, NOW, press, remove, update } from "../../support/play.ts";

/** The order as a seat sees it. A star marks the turn, and a cross the defeated. */
const order = (seat: Seat): Promise<string> =>
  seat.run(() =>
    game.combat.turns
      .map(
        (one) =>
          `${one === game.combat.combatant ? "*" : ""}${one.isDefeated ? "x" : ""}${one.name} ${one.initiative}`,
      )
      .join(", "),
  );
const pass = (seat: Seat, move: string) => seat.run(async (name) => void (await game.combat[name]()), move);
const type = (gm: Seat, name: string, score: number | null) =>
  gm.run(([who, to]) => game.combat.setInitiative(game.combat.combatants.getName(who).id, to), [name, score]);

test("everyone rolls on one card, a group once, and the fallen get no turn", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const kestrel = await gm.createActor(KESTREL, player);
  const kit = await gm.createActor(character(), player);
  const ganger = await gm.createActor({
    ...GANGER,
    system: { ...GANGER.system, group: { id: "a", name: "Gang" } },
  });
  const [ash, bo] = [
    await gm.placeToken(ganger, { name: "Ash" }),
    await gm.placeToken(ganger, { name: "Bo" }),
  ];
  const sniper = await gm.placeToken(await gm.createActor(GANGER), { name: "Sniper", hidden: true });
  await startFight(gm, kestrel, kit, ash.actor, bo.actor, sniper.actor);
  await rolling(gm, [3, 1, 1, 1, 6, 1], () => pass(gm, "rollAll"));
  await expect(player.page.locator(".le-card .le-row-head")).toHaveText([
    /^Gang\s+10$/,
    /^Kestrel \[3\] \+6 9$/,
    /^Kit \[1 1 1\]\s+3$/,
  ]);
  expect(await player.page.locator("#chat").textContent()).not.toContain("Sniper");
  await expect(gm.cards).toHaveCount(2);

  const turns = async (move: string, times: number) => {
    const seen = [];
    for (let left = times; left; left--) {
      await pass(gm, move);
      seen.push(
        await gm.run(() => `${game.combat.round} ${game.combat.combatant.name.replace(/Ash|Bo/, "Gang")}`),
      );
    }
    return seen;
  };
  expect(await turns("nextTurn", 4)).toEqual(["1 Kestrel", "1 Sniper", "1 Kit", "2 Gang"]);

  // The member who holds the group's turn falls, and the group does not go again.
  const first = await gm.run(() => game.combat.combatant.actor.uuid);
  await update(gm, first, { "system.physical.value": 9 });
  await update(player, kestrel, { "system.stun.value": 10 });
  await expect((await player.sidebar("combat")).locator(".combatant.defeated")).toHaveCount(2);
  expect(await turns("nextTurn", 3)).toEqual(["2 Sniper", "2 Kit", "3 Gang"]);
  expect(await gm.run(() => game.combat.turn)).toBe(1);
  expect(await turns("previousTurn", 3)).toEqual(["2 Kit", "2 Sniper", "2 Gang"]);
  await update(player, kestrel, { "system.stun.value": 9 });
  expect(await turns("nextTurn", 1)).toEqual(["2 Kestrel"]);

  // A typed score is the whole group's, and so is that of whoever joins.
  await type(gm, "Bo", 2);
  await update(gm, sniper.actor, { "system.group": { id: "a", name: "Gang" } });
  expect((await order(player)).replace(/x?(Ash|Bo|Sniper)/g, "G")).toBe("*Kestrel 9, Kit 3, G 2, G 2, G 2");

  // A member whose token is deleted gets no turn of their own.
  await remove(gm, sniper.token);
  expect(await turns("nextTurn", 5)).toEqual(["2 Kit", "3 Kestrel", "3 Kit", "3 Gang", "4 Kestrel"]);
});

test("a modifier shifts a score while it lasts, with no GM online (W1)", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const [kestrel, moth] = [await gm.createActor(KESTREL, player), await gm.createActor(MOTH, player)];
  await startFight(gm, kestrel, moth);
  await type(gm, "Moth", 13);
  await type(gm, "Kestrel", 14);
  await gm.close();
  const shock = gear("Shock", { modifiers: { a: { target: "initiativeScore", value: -2 } } });
  const item = await player.run(
    async ([uuid, data]) => (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [data]))[0].uuid,
    [kestrel, shock] as const,
  );
  expect(await order(player)).toBe("Moth 13, *Kestrel 12");
  await player.reload();
  expect(await order(player)).toBe("Moth 13, *Kestrel 12");

  const boost = await call(player, "spendEdge", kestrel, { ...NOW, boost: "initiative" });
  expect(await order(player)).toBe("*Kestrel 15, Moth 13");
  await call(player, "takeBack", boost);
  await type(player, "Kestrel", 12);
  await update(player, item, { "system.active": false });
  expect(await order(player)).toBe("*Kestrel 14, Moth 13");

  // The sheet asks before it replaces the score.
  await update(player, item, { "system.active": true });
  await press(player, await player.openSheet(kestrel), /^Initiative/);
  const question = player.window(/^Initiative/);
  await expect(question).toContainText("Kestrel already has a score of 12.");
  await rolling(player, [4], () => press(player, question, "Roll again"));
  await expect(player.lastCard).toContainText("10 8 for now");
  expect(await order(player)).toBe("Moth 13, *Kestrel 8");

  // Zapped lasts for this round and the next. A new round begins with the fastest, and is rewound to the slowest.
  await update(player, item, { "system.active": false });
  await type(player, "Kestrel", 14);
  await pass(player, "nextRound");
  await call(player, "setStatus", kestrel, "zapped");
  expect(await order(player)).toBe("Moth 13, *Kestrel 12");
  for (const [move, then] of [
    ["nextRound", "*Moth 13, Kestrel 12"],
    ["nextRound", "*Kestrel 14, Moth 13"],
    ["previousRound", "Moth 13, *Kestrel 12"],
    ["previousRound", "Moth 13, *Kestrel 12"],
    ["previousRound", "Kestrel 14, *Moth 13"],
  ] as const) {
    await pass(player, move);
    expect(await order(player)).toBe(then);
  }
});

test("a score that changes in mid-round neither skips anyone nor gives a second turn", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const runners = [];
  for (const name of ["Ash", "Bo", "Cy"]) runners.push(await gm.createActor({ ...KESTREL, name }, player));
  const [ash, bo, cy] = runners;
  await startFight(gm, ...runners);
  for (const [index, name] of ["Ash", "Bo", "Cy"].entries()) await type(gm, name, 14 - index);
  const turns = async (...moves: [Seat, string][]) => {
    const seen = [];
    for (const [seat, move] of moves) {
      await pass(seat, move);
      seen.push(await seat.run(() => `${game.combat.round} ${game.combat.combatant.name}`));
    }
    return seen.join(", ");
  };
  const next: [Seat, string] = [player, "nextTurn"];
  const back: [Seat, string] = [gm, "previousTurn"];

  // Ash has acted when she falls behind the others.
  await pass(gm, "nextTurn");
  await call(player, "setStatus", ash, "dazed");
  expect(await order(gm)).toBe("*Bo 13, Cy 12, Ash 10");
  expect(await turns(next, back, back, next, next, next)).toBe("1 Cy, 1 Bo, 1 Ash, 1 Bo, 1 Cy, 2 Bo");

  // Bo falls behind in his own turn, and then Ash overtakes Cy in hers.
  await call(player, "setStatus", bo, "chilled");
  expect(await turns(next)).toBe("2 Cy");
  await call(player, "setStatus", cy, "zapped");
  await call(player, "setStatus", ash, "dazed", { level: 0 });
  expect(await order(gm)).toBe("Ash 14, *Cy 10, Bo 9");
  expect(await turns(next, next)).toBe("2 Ash, 3 Ash");

  // The GM clears every score after Ash's turn, and starts the round again.
  await turns(next);
  for (const name of ["Ash", "Bo", "Cy"]) await type(gm, name, null);
  await gm.run(async () => {
    await game.combat.update({ turn: (game.combat.turn + 1) % 3 }, { turnEvents: false });
  });
  for (const [index, name] of ["Bo", "Ash", "Cy"].entries()) await type(gm, name, 14 - index);
  await gm.run(async () => {
    await game.combat.update({ turn: 0 }, { turnEvents: false });
  });
  expect(await turns(next)).toBe("3 Ash");
});
