// What a later step was worked out from stays as it was, whatever is deleted, and whoever is quicker.
import { expect, test } from "../../support/index.ts";
import {
  atOnce,
  button,
  call,
  itemNames,
  NOW,
  refusal,
  remove,
  start,
  threadCard,
  update,
} from "../../support/play.ts";
import { onTab } from "../../support/tabs.ts";
import { fail, skirmish, takeIt } from "../../games/pools/combat/fights.ts";
import {
  damageOf,
  edgeOf,
  GANGER,
  KESTREL,
  MOTH,
  roll as rollPool,
  scoring,
  startFight,
  varied,
  withEdge,
} from "../../games/pools/helpers.ts";
import { fullTable, gmAndPlayer, help, legendDice, roll } from "../../games/skills/helpers.ts";

test("an Execution holds its Setup and its helpers, even if their cards are deleted (P21)", async ({
  table,
}) => {
  const { gm, one, two, kit, ada } = await fullTable(table, { legendDice: 1 });
  const execute = (setup: string) => call(one, "rollExecution", setup, { ...NOW, skill: "Climbing" });

  const paid = await call(one, "useTrick", kit, "Vanish", { ...NOW, pay: true, setupFor: kit });
  await execute(paid);
  await remove(one, paid);
  await button(await onTab(await one.openSheet(kit), "history"), "Undo: Trick: Vanish").click();
  await expect(one.notifications.last()).toContainText("the Execution (Kit: Climbing) rests on it");
  expect(await legendDice(gm, kit)).toBe(0);

  const setup = await roll(one, kit, [3], { setupFor: kit });
  const helped = await help(two, setup, ada, [6, 5], { legendDie: true });
  await execute(setup);
  await expect(button(await threadCard(gm, setup), "Strike out")).toHaveCount(0);
  expect(await refusal(gm, "strikeHelp", helped, true)).toMatch(/the Execution/);
  expect(await refusal(gm, "setPlaces", setup, 0)).toMatch(/the Execution/);
  await remove(two, helped);
  await expect(await threadCard(gm, setup)).toContainText("The Execution gets: Advantage");
  expect(await legendDice(gm, ada)).toBe(0);
});

test("taking an attack back refunds a soak before the defence whose Edge it spent (S8)", async ({
  table,
}) => {
  const { gm, kestrel, one } = await skirmish(table);
  await update(gm, kestrel, { "system.edge.value": 2 });
  await gm.forceDice(...scoring(4, 4));
  const attack = await call(gm, "attack", one.actor, "Zip gun", { ...NOW, target: kestrel, range: "near" });
  await fail(gm, "defend", attack, kestrel);
  await call(gm, "soak", attack, kestrel, { ...NOW, boost: "autoHit" });
  expect(await edgeOf(gm, kestrel)).toBe(0);
  await call(gm, "takeBack", attack);
  expect(await edgeOf(gm, kestrel)).toBe(2);
});

test("an interval of an extended test holds the one before it (S16)", async ({ table }) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(varied(KESTREL, withEdge(7)));
  const root = await rollPool(gm, kestrel, scoring(1, 5), { threshold: 30, extended: true });
  const second = await call(gm, "extend", root, kestrel, { ...NOW, boost: "autoHit" });
  const third = await call(gm, "extend", root, kestrel, NOW);
  expect(await refusal(gm, "takeBack", second)).toMatch(/the next interval/);
  await remove(gm, third);
  await call(gm, "takeBack", second);
  expect(await edgeOf(gm, kestrel)).toBe(7);
});

test(
  "cards of format 1 are tied to what rests on them as the world is upgraded",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, one, two, kit } = await fullTable(table);
    const [kestrel, moth] = [await gm.createActor(KESTREL, one), await gm.createActor(MOTH, two)];
    const team = await call(one, "rollPool", kestrel, { ...NOW, test: "perception", teamwork: true });
    const assist = await call(two, "assist", team, moth, { ...NOW, boost: "autoHit" });
    await call(one, "lead", team, kestrel, NOW);
    const request = await call(gm, "requestRoll", { ...NOW, actors: kit, skill: "Climbing" });
    await one.forceDice(6);
    const answer = await call(one, "answerRequest", request, kit, NOW);
    await call(one, "apply", answer);

    // That format stored neither `restsOn` nor `follows`.
    const world = await table.dump();
    for (const { system } of world.ChatMessage) Object.assign(system, { format: 1, restsOn: [], copies: {} });
    for (const { receipts } of world.Actor.map(({ system }) => system.ledger))
      for (const key in receipts) receipts[key] = receipts[key].replace(/,"follows":"\w+"/, "");
    await table.load(world);
    await gm.reload();
    await expect.poll(() => gm.read(`ChatMessage.${request}`, "system.format")).toBeGreaterThan(1);

    expect(await refusal(two, "takeBack", assist)).toMatch(/the leader's roll/);
    await remove(gm, answer);
    expect(await refusal(one, "answerRequest", request, kit, NOW)).toMatch(/made already/);
  },
);

test.describe("an Undo that crosses with a later step", { tag: "@table" }, () => {
  test("gives way to a skill that was learned thanks to it (P11)", async ({ table }) => {
    const { gm, player, kit } = await gmAndPlayer(table);
    const cards: string[] = [];
    for (const skill of ["Splints", "Surgery", "Poisons"])
      cards.push(await roll(player, kit, [6], { skill, category: "medicine" }));
    for (const card of cards.slice(0, 2)) await call(player, "apply", card);
    const [, undo] = await atOnce(
      [player, () => start(player, "apply", cards[2])],
      [gm, () => start(gm, "undo", cards[1])],
    );
    expect(undo.refusal).toMatch(/Poisons/);
    expect(await itemNames(gm, kit, "skill")).toEqual(expect.arrayContaining(["Surgery", "Poisons"]));
  });

  for (const burnFirst of [true, false])
    test(`never leaves a rank burned for no death, with the ${burnFirst ? "burn" : "Undo"} first (S11)`, async ({
      table,
    }) => {
      const { gm, player, kestrel, one } = await skirmish(table);
      await update(gm, kestrel, { "system.physical.value": 14 });
      await gm.forceDice(...scoring(4, 4));
      const attack = await call(gm, "attack", one.actor, "Zip gun", { ...NOW, target: kestrel });
      await takeIt(player, attack, kestrel);
      await call(player, "apply", attack);
      const acts: Parameters<typeof atOnce> = [
        [player, () => start(player, "notDeadYet", kestrel, NOW)],
        [gm, () => start(gm, "undo", attack)],
      ];
      const [, second] = await atOnce(...(burnFirst ? acts : acts.toReversed()));
      expect(second.refusal).toMatch(burnFirst ? /Not Dead Yet/ : /no Edge was burned/);
      const held = [(await damageOf(gm, kestrel)).physical, await gm.read(kestrel, "system.edge.rank")];
      expect(held).toEqual(burnFirst ? [17, 3] : [14, 4]);
    });
});

test(
  "taking back Initiative +3 lowers only a score that still holds it (S10)",
  { tag: "@table" },
  async ({ table }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const kestrel = await gm.createActor(varied(KESTREL, withEdge(7)), player);
    const lurker = await gm.placeToken(await gm.createActor(varied(GANGER, withEdge(3))), {
      hidden: true,
      name: "Lurker",
    });
    await startFight(gm, kestrel, lurker.actor);
    const rollInitiative = (actor: string, face: number) =>
      gm.forceDice(face).then(() => call(gm, "rollInitiative", actor));
    const raise = (seat = player, actor = kestrel) =>
      call(seat, "spendEdge", actor, { ...NOW, boost: "initiative" });
    const scoreOf = (uuid: string) =>
      gm.run((id) => game.combat.combatants.find(({ actor }) => actor.uuid === id).initiative, uuid);
    await rollInitiative(kestrel, 4);

    await test.step("the earlier of two, and then two at once", async () => {
      const [first, second, third] = [await raise(), await raise(), await raise()];
      await call(player, "takeBack", first);
      expect(await scoreOf(kestrel)).toBe(16);
      await atOnce(
        [gm, () => start(gm, "takeBack", second)],
        [player, () => start(player, "takeBack", third)],
      );
      expect([await scoreOf(kestrel), await edgeOf(gm, kestrel)]).toEqual([10, 7]);
    });

    await test.step("not after a new roll", async () => {
      const old = await raise();
      await rollInitiative(kestrel, 1);
      await raise();
      await call(player, "takeBack", old);
      expect([await scoreOf(kestrel), await edgeOf(gm, kestrel)]).toEqual([10, 6]);
    });

    await test.step("not from a pasted copy; and a hidden combatant's raise is hidden too", async () => {
      await rollInitiative(lurker.actor, 4);
      await raise(gm, lurker.actor);
      await expect(player.cards.filter({ hasText: "Lurker" })).toHaveCount(0);
      const copy = await gm.run(async (uuid) => {
        const token = fromUuidSync(uuid);
        return (await token.parent.createEmbeddedDocuments("Token", [token.toObject()]))[0].actor.uuid;
      }, lurker.token);
      await button(await onTab(await gm.openSheet(copy), "history"), /^Undo/).click();
      await expect.poll(() => edgeOf(gm, copy)).toBe(3);
      expect(await scoreOf(lurker.actor)).toBe(11);
    });
  },
);
