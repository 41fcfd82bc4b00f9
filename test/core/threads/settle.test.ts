// One press makes every roll that a card awaits from one's own actors, and applies it.
import { shoot, skirmish } from "../../games/pools/combat/fights.ts";
import { damageOf, rolling, scoring } from "../../games/pools/helpers.ts";
import { gmAndPlayer } from "../../games/skills/helpers.ts";
import { expect, test } from "../../support/index.ts";
import {
  button,
  call,
  callAtOnce,
  messageCount,
  NOW,
  outcome,
  refusal,
  remove,
  threadCard,
  update,
} from "../../support/play.ts";

test("each user settles their own part, once", { tag: "@table" }, async ({ table }) => {
  const { gm, player, kestrel, ganger, one, two } = await skirmish(table);
  const boxes = async (...actors: string[]) =>
    Promise.all(actors.map(async (actor) => (await damageOf(gm, actor)).physical));

  await test.step("a player's Settle leaves the GM's grunts alone, and a deleted target holds nothing up", async () => {
    const gone = await gm.placeToken(ganger);
    await gm.run(
      async (uuid) =>
        void (await fromUuidSync(uuid).items.contents[0].update({
          system: { modes: ["FA"], capacity: 0, ratings: { near: 9 } },
        })),
      one.actor,
    );
    const card = await rolling(gm, scoring(2, 4), () =>
      call(gm, "attack", one.actor, "Zip gun", { targets: [gone.actor, two.actor, kestrel], ...NOW }),
    );
    await remove(gm, gone.token);
    await rolling(player, scoring(0, 10), () => call(player, "settle", card));
    expect(await boxes(kestrel, two.actor)).toEqual([4, 0]);
    await expect(button(await threadCard(player, card), /^Settle/)).toHaveCount(0);
    await rolling(gm, [...scoring(0, 4), ...scoring(2, 2)], () => call(gm, "settle", card));
    expect(await boxes(kestrel, two.actor)).toEqual([4, 2]);
    const before = await messageCount(gm);
    expect(await gm.run((id) => game.system.api.settle(game.messages.get(id)), card)).toBe(false);
    expect(await messageCount(gm)).toBe(before);
    await call(gm, "undo", card);
  });

  await test.step("the GM and the player press it at once", async () => {
    const card = await rolling(gm, scoring(2, 4), () =>
      call(gm, "attack", two.actor, "Zip gun", { target: kestrel, ...NOW }),
    );
    for (const seat of [gm, player]) await seat.forceDice(...scoring(0, 10));
    const answers = await callAtOnce([gm, player], "settle", card);
    expect([answers.map((answer) => answer.refusal), await boxes(kestrel)]).toEqual([["", ""], [4]]);
    await call(gm, "undo", card);
  });

  await test.step("it leaves a runner's death to be chosen, and the fallen take no defensive action", async () => {
    await update(gm, kestrel, { "system.physical.value": 17 });
    const card = await rolling(gm, scoring(2, 4), () =>
      call(gm, "attack", one.actor, "Zip gun", { targets: [kestrel, two.actor], range: "near", ...NOW }),
    );
    await expect(button(await threadCard(player, card), /^Defend/)).not.toHaveCount(0);
    await expect(button(await threadCard(player, card), /^(Hit the Dirt|Full Defense)/)).toHaveCount(0);
    await gm.forceDice(...scoring(0, 20));
    await call(gm, "settle", card);
    expect(await boxes(kestrel, two.actor)).toEqual([17, 4]);
    await expect(button(await threadCard(player, card), "Not Dead Yet")).toBeVisible();
    await update(gm, kestrel, { "system.physical.value": 0 });
  });

  await test.step("a card that was taken back says so", async () => {
    const card = await shoot(player, kestrel, 1, one.actor);
    await call(player, "takeBack", card);
    expect(await refusal(gm, "settle", card)).toMatch(/taken back/);
  });
});

test("it answers a Contest too", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  await player.forceDice(6);
  const card = await call(player, "challenge", kit, "madeUp", { skill: "Lockpicking", ...NOW });
  await gm.forceDice(2);
  await call(gm, "settle", card);
  await expect(outcome(await threadCard(gm, card))).toContainText("Kit");
});
