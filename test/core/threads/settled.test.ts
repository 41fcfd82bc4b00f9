// Applied, void and closed survive the deletion of any message, token or actor.
import { fail, shoot, skirmish, takeIt } from "../../games/pools/combat/fights.ts";
import { boosts, damageOf, scoring } from "../../games/pools/helpers.ts";
import {
  character,
  fullTable,
  gmAndPlayer,
  legendDice,
  recentChanges,
  roll,
} from "../../games/skills/helpers.ts";
import { expect, test } from "../../support/index.ts";
import {
  button,
  call,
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

const physical = async (seat, actor) => (await damageOf(seat, actor)).physical;

test("an applied card stays applied, and can be undone, when its replies or its target go", async ({
  table,
}) => {
  const { gm, player, kestrel, one, two } = await skirmish(table);

  await test.step("the defender's two messages", async () => {
    const attack = await shoot(player, kestrel, 2, one.actor);
    const replies = await takeIt(gm, attack, one.actor);
    await call(gm, "apply", attack);
    for (const reply of replies) await remove(gm, reply);
    await gm.reload();
    await expect(gm.card(attack)).toContainText("Applied Ganger 1: +6 Physical");
    await expect(gm.card(attack)).not.toContainText("Waiting");
    expect(await refusal(player, "takeBack", attack)).toMatch(/Undo that first/);
    await press(gm, gm.card(attack), "Undo");
    expect(await physical(gm, one.actor)).toBe(0);
  });

  await test.step("those of one who stepped into an attack with no target", async () => {
    const attack = await shoot(player, kestrel, 1);
    const replies = await takeIt(gm, attack, one.actor);
    await call(gm, "apply", attack);
    for (const reply of replies) await remove(gm, reply);
    expect(await refusal(gm, "defend", attack, two.actor, NOW)).toMatch(/not waiting|Too late/);
    await press(gm, gm.card(attack), "Undo");
    expect(await physical(gm, one.actor)).toBe(0);
  });

  await test.step("the token is linked, so its actor is now the base actor", async () => {
    const attack = await shoot(player, kestrel, 1, two.actor);
    await takeIt(gm, attack, two.actor);
    await call(gm, "apply", attack);
    await update(gm, two.token, { actorLink: true });
    await gm.reload();
    const card = await threadCard(gm, attack);
    await expect(card).toContainText("Applied Ganger 2: +5 Physical");
    await expect(button(card, /^(Apply|Undo)/)).toHaveCount(0);
    await call(gm, "apply", attack);
    expect(await gm.read(two.token, "actor.system.physical.value")).toBe(0);
  });

  await test.step("a Contest's answer, and then the one who answered", async () => {
    const kit = await gm.createActor(character(), player);
    const guard = await gm.createActor(character({ name: "Guard", type: "npc" }));
    await player.forceDice(2);
    const contest = await call(player, "challenge", kit, guard, { ...NOW, skill: "Haggling" });
    await gm.forceDice(6, 6);
    const answer = await call(gm, "answerContest", contest, { ...NOW, skill: "Spears", category: "combat" });
    await call(gm, "apply", contest);
    await remove(gm, answer);
    await expect(button(gm.card(contest), "Undo")).toBeVisible();
    await remove(gm, guard);
    await expect(outcome(player.card(contest))).toContainText("Guard wins");
    await expect(player.card(contest)).toContainText("Applied Guard: Learn Spears");
  });
});

test("one target never holds up another (S10, S17)", async ({ table }) => {
  const { gm, player, kestrel, ganger, one, two } = await skirmish(table);

  await test.step("each applies alone, and the other's boosts go on", async () => {
    const burst = await shoot(player, kestrel, 3, one.actor, two.actor);
    await fail(gm, "defend", burst, two.actor);
    await takeIt(gm, burst, one.actor);
    await press(gm, await threadCard(gm, burst), "Apply: +8 Physical");
    expect(await refusal(gm, "boost", burst, "autoHit", { actor: one.actor })).toMatch(/Too late/);
    await expect(boosts(await threadCard(gm, burst)).first()).toBeVisible();
    // The attacker's extra hit comes too late for the first, and the second's own cancels it.
    await call(player, "boost", burst, "autoHit");
    const boost = await call(gm, "boost", burst, "autoHit", { actor: two.actor });
    await fail(gm, "soak", burst, two.actor);
    await expect(await threadCard(gm, burst)).toContainText(
      /Ganger 1.*Applied \+8 Physical.*Ganger 2.*Pending \+8/s,
    );
    await call(gm, "takeBack", boost);
    await call(gm, "apply", burst);
    expect([await physical(gm, one.actor), await physical(gm, two.actor)]).toEqual([8, 9]);
    await expect(await threadCard(player, burst)).toContainText(
      /Ganger 1\s+8 Physical[^]*Ganger 2\s+9 Physical/,
    );
    await call(gm, "undo", burst);
    expect([await physical(gm, one.actor), await physical(gm, two.actor)]).toEqual([0, 0]);
    await remove(gm, burst);
  });

  await test.step("their lines keep the order of the targets, whoever is first", async () => {
    const burst = await shoot(player, kestrel, 1, one.actor, two.actor);
    for (const { actor } of [two, one]) {
      await takeIt(gm, burst, actor);
      await call(gm, "apply", burst);
    }
    await expect(await threadCard(gm, burst)).toContainText(/Ganger 1[^]*Applied[^]*Ganger 2[^]*Applied/);
    await call(gm, "undo", burst);
    await remove(gm, burst);
  });

  await test.step("a deleted target is not waited for, by the card or the desk", async () => {
    const burst = await shoot(player, kestrel, 7, one.actor, two.actor);
    await fail(gm, "defend", burst, two.actor);
    await takeIt(gm, burst, one.actor);
    await call(gm, "requestRoll", { ...NOW, actors: two.actor, test: "perception" });
    await call(player, "rollPool", kestrel, { ...NOW, test: "stealth", opponent: two.actor });
    await call(gm, "openDesk");
    const desk = gm.window("GM desk");
    await expect(desk.getByText("Waiting for Ganger 2")).toHaveCount(3);
    await remove(gm, two.token);
    await expect(desk.getByText("Waiting for")).toHaveCount(1);
    const card = await threadCard(gm, burst);
    await expect(card).toContainText("No longer there to roll: Ganger 2.");
    await gm.closeWindows();
    await press(gm, card, "Apply: +12 Physical");
    expect([await physical(gm, one.actor), await physical(gm, ganger)]).toEqual([12, 0]);
  });
});

test(
  "the end of a game session can be undone without its summary, by two GMs at once",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, kit } = await gmAndPlayer(table);
    const state = async () => [
      await legendDice(gm, kit),
      await gm.run(() => game.settings.get(game.system.id, "session")),
    ];

    await remove(gm, await call(gm, "endSession", NOW));
    await expect(
      button(recentChanges(await onTab(await player.openSheet(kit), "history")).first(), /^Undo/),
    ).toHaveCount(0);
    await call(gm, "openDesk");
    await press(gm, gm.window("GM desk"), "Undo the end of game session 1");
    expect(await state()).toEqual([0, 1]);
    await gm.closeWindows();

    const sheet = await gm.openSheet(kit);
    await remove(gm, await call(gm, "endSession", NOW));
    await pressOnTab(gm, sheet, "history", "Undo: End of the game session");
    expect(await state()).toEqual([0, 1]);

    const summary = await call(gm, "endSession", NOW);
    const other = await table.seat("gm");
    await other.queue.hold();
    const slow = start(other, "undo", summary);
    await expect.poll(other.queue.inFlight).toBe(1);
    await call(gm, "undo", summary);
    await other.queue.release();
    expect((await slow).refusal).toBe("");
    expect(await state()).toEqual([0, 1]);
  },
);

test("a roll that its player deletes leaves a trace on the card that it answered", async ({ table }) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  const request = await call(gm, "requestRoll", { ...NOW, actors: [kit, ada], skill: "Climbing" });
  const setup = await roll(two, ada, [5], { setupFor: kit });
  await two.forceDice(4);
  const contest = await call(two, "challenge", ada, kit, { ...NOW, skill: "Haggling" });
  await gm.close();

  const answers = { answerRequest: [request, kit], answerContest: [contest], rollExecution: [setup] };
  for (const [name, given] of Object.entries(answers)) {
    await one.forceDice(2, 1);
    await one.chatMenu(one.card(await call(one, name, ...given, { ...NOW, skill: "Climbing" })), "Delete");
  }
  const back = await table.seat("gm");
  for (const card of [request, contest, setup])
    await expect(back.card(card)).toContainText(/Withdrawn Kit: Deleted a roll of 2/);
  await expect(button(await onTab(await one.openSheet(kit), "history"), /^Undo/)).toHaveCount(0);

  await test.step("they may roll again, and the trace stays, even without them", async () => {
    await one.forceDice(6);
    await call(one, "answerContest", contest, NOW);
    await remove(back, kit);
    await expect(await threadCard(two, contest)).toContainText(/Kit wins[^]*Withdrawn Kit/);
  });

  await test.step("an answer that was applied stays answered, and the GM's deletions leave no trace", async () => {
    await two.forceDice(6);
    const answer = await call(two, "answerRequest", request, ada, NOW);
    await call(two, "apply", answer);
    await remove(back, answer);
    expect(await refusal(two, "answerRequest", request, ada, NOW)).toMatch(/made already/);
    await expect(back.card(request)).toContainText(/Ada\s+Applied/);
    await expect(back.card(request)).not.toContainText("Withdrawn Ada");
  });
});

test(
  "an actor from another world starts this one's game sessions afresh (P12, P15)",
  { tag: "@table" },
  async ({ table }) => {
    const gm = await table.seat("gm");
    const pursue = async (actor: string) => call(gm, "apply", await roll(gm, actor, [4], { goal: "pursue" }));
    const abroad = await gm.createActor(character());
    await pursue(abroad);
    await call(gm, "endSession", NOW);
    const exported = await gm.run((uuid) => fromUuidSync(uuid).toObject(), abroad);

    for (const way of ["imported", "copied into the database"]) {
      await table.load({ Actor: way === "imported" ? [] : [exported] });
      await gm.closeWindows();
      const kit = way === "imported" ? await gm.createActor(exported) : abroad;
      await expect(recentChanges(await gm.openSheet(kit))).toHaveCount(2);
      const summary = await call(gm, "endSession", NOW);
      expect(await legendDice(gm, kit), way).toBe(3);
      await call(gm, "undo", summary);
      expect(await legendDice(gm, kit), way).toBe(2);
      if (way !== "imported") continue;
      await pursue(kit);
      expect(await legendDice(gm, kit)).toBe(3);
    }
  },
);

test("a card can be answered after someone else on it has been deleted", async ({ table }) => {
  const { gm, player, kestrel, one } = await skirmish(table);
  await gm.forceDice(...scoring(1, 4));
  const attack = await call(gm, "attack", one.actor, "Zip gun", { ...NOW, target: kestrel });
  await remove(gm, one.token);
  await takeIt(player, attack, kestrel);
  await press(player, await threadCard(player, attack), "Apply: +3 Physical");
  expect(await physical(gm, kestrel)).toBe(3);

  const [kit, ada] = [
    await gm.createActor(character(), player),
    await gm.createActor(character({ name: "Ada" })),
  ];
  const request = await call(gm, "requestRoll", { ...NOW, actors: kit, skill: "Climbing", setupFor: ada });
  await remove(gm, ada);
  await player.forceDice(5);
  await call(player, "answerRequest", request, kit, NOW);
  await expect(gm.card(request)).toContainText(/Kit\s+Success/);
});
