// Ongoing damage as a round ends, and surprise (C1, C6).
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  messageCount,
  newest,
  NOW,
  press,
  refusal,
  remove,
  start,
  threadCard,
  update,
} from "../../../support/play.ts";
import { actionsOf, skirmish, statusesOf } from "../combat/fights.ts";
import {
  damageOf,
  endFight,
  field,
  nextRound,
  previousRound,
  rolling,
  scoring,
  startFight,
  targets,
} from "../helpers.ts";

test("poison strikes as each round ends, once, with no GM online (C1, W2)", async ({ table }) => {
  const { gm, player, kestrel } = await skirmish(table);
  await startFight(gm, kestrel);
  await gm.close();
  await call(player, "setStatus", kestrel, "poisoned", { level: 4 });
  const settle = (card: string, hits: number) =>
    rolling(player, scoring(hits, 4), () => call(player, "settle", card));
  const boxes = async () => (await damageOf(player, kestrel)).physical;

  await nextRound(player);
  const first = await newest(player);
  await expect(player.card(first)).toContainText("End of round 1");
  await settle(first, 1);
  expect([await boxes(), await statusesOf(player, kestrel)]).toEqual([3, ["poisoned 3"]]);

  await test.step("a round that is ended again does not strike again, even if its card is gone", async () => {
    const before = await messageCount(player);
    await previousRound(player);
    await nextRound(player);
    expect(await messageCount(player)).toBe(before);
    await remove(player, first);
    await previousRound(player);
    await nextRound(player);
    expect([await messageCount(player), await boxes()]).toEqual([before - 1, 3]);
  });

  await test.step("cards that pile up each know how weak the poison is by then", async () => {
    const cards: string[] = [];
    for (let round = 2; round <= 5; round++) {
      await nextRound(player);
      cards.push(await newest(player));
    }
    expect(new Set(cards).size).toBe(3);
    const taken = [];
    for (const [index, hits] of [2, 2, 0].entries()) {
      await settle(cards[index], hits);
      taken.push(await boxes());
    }
    expect([taken, await statusesOf(player, kestrel)]).toEqual([[4, 4, 5], []]);
  });
});

test("a status strikes once in a round, whichever of that round's cards are deleted", async ({ table }) => {
  const { gm, kestrel } = await skirmish(table);
  await startFight(gm, kestrel);
  const endWith = async (status: string, level: number) => {
    await call(gm, "setStatus", kestrel, status, { level });
    await nextRound(gm);
    await previousRound(gm);
    return newest(gm);
  };
  const settle = (card: string) => rolling(gm, scoring(0, 4), () => call(gm, "settle", card));
  const [first, second] = [await endWith("corrosive", 1), await endWith("burning", 2)];
  await settle(second);
  for (const card of [first, second]) await remove(gm, card);

  const third = await endWith("corrosive", 3);
  await expect(targets(gm.card(third))).toHaveText(["Kestrel Corrosive 3"]);
  await settle(third);
  expect((await damageOf(gm, kestrel)).physical).toBe(2 + 3);
  await remove(gm, third);
  await settle(await endWith("poisoned", 1));
  expect((await damageOf(gm, kestrel)).physical).toBe(2 + 3 + 1);
});

test("one card holds everyone's ongoing ills, and a fire outlasts the fight (C1)", async ({ table }) => {
  const { gm, player, kestrel, one, two } = await skirmish(table);
  await gm.run(async (uuid) => void (await fromUuidSync(uuid).update({ hidden: true })), two.token);
  await startFight(gm, kestrel, one.actor, two.actor);
  await call(gm, "setStatus", kestrel, "nauseated");
  await call(gm, "setStatus", kestrel, "burning", { level: 2 });
  await call(gm, "setStatus", one.actor, "poisoned", { level: 3, variant: true });
  await call(gm, "setStatus", two.actor, "corrosive", { level: 3 });
  await nextRound(gm);
  const [card, secret] = await gm.run(() =>
    game.messages.contents.toSorted((a, b) => a.whisper.length - b.whisper.length).map(({ id }) => id),
  );
  await expect(targets(gm.card(secret))).toHaveText(["Ganger 2 Corrosive 3"]);
  await expect(player.page.locator("#chat")).not.toContainText("Ganger 2");

  await rolling(player, [...scoring(0, 7), ...scoring(1, 4)], () => call(player, "settle", card));
  await rolling(gm, scoring(1, 2), () => call(gm, "settle", card));
  await expect(await threadCard(player, card)).toContainText(
    /Kestrel Nauseated and Burning 2 Retching · 1 Physical/,
  );
  expect([await actionsOf(gm, kestrel), await damageOf(gm, one.actor)]).toEqual([
    "0 Major, 0 Minor",
    { physical: 0, stun: 2 },
  ]);
  await call(player, "setStatus", kestrel, "nauseated", { level: 0 });
  await endFight(gm);

  const sheet = await player.openSheet(kestrel);
  await press(player, sheet, "Ongoing damage");
  await rolling(player, scoring(0, 4), () => press(player, player.lastCard, /^Settle/));
  await rolling(player, scoring(2, 6), () => press(player, sheet, "Put Out the Fire"));
  await press(player, player.lastCard, "Apply: Burning ends");
  expect([(await damageOf(gm, kestrel)).physical, await statusesOf(gm, kestrel)]).toEqual([3, []]);
  await expect(button(sheet, "Ongoing damage")).toHaveCount(0);
  expect(await refusal(player, "suffer", kestrel)).toBe("Kestrel has no status that strikes each round.");
});

test("whoever fails against surprise loses the first round (C6)", async ({ table }) => {
  const { gm, player, kestrel, one, two } = await skirmish(table);
  expect(await refusal(gm, "rollSurprise", kestrel, NOW)).toMatch(/^Add Kestrel to the encounter first/);
  await startFight(gm, kestrel, one.actor, two.actor);
  expect(await refusal(player, "rollSurprise", kestrel, NOW)).toMatch(/GM/);
  const asking = start(gm, "rollSurprise");
  await field(dialog(gm), "The opposition").check();
  await confirm(gm);
  const { id: card } = await asking;
  await rolling(gm, [...scoring(2, 4), ...scoring(3, 4)], () => press(gm, gm.card(card), /^Settle/));
  const [first, second] = await gm.run(
    (id) => game.messages.get(id).system.opponents.map(({ actor }) => actor),
    card,
  );
  await expect(targets(await threadCard(player, card))).toHaveText([/Surprised$/, /Ready$/]);
  expect([await actionsOf(gm, first), await actionsOf(gm, second)]).toEqual([
    "0 Major, 0 Minor",
    "1 Major, 2 Minor",
  ]);
  expect(await refusal(gm, "spendEdge", first, { boost: "special", note: "Run", ...NOW })).toMatch(
    /cannot spend Edge: Surprised/,
  );
  await nextRound(gm);
  expect(await actionsOf(gm, first)).toBe("1 Major, 2 Minor");
});

test("a token that is hidden in mid-fight is kept off the players' cards", async ({ table }) => {
  const { gm, player, kestrel, one } = await skirmish(table);
  await startFight(gm, kestrel, one.actor);
  await update(gm, one.token, { hidden: true });
  await call(gm, "setStatus", one.actor, "burning");
  await call(gm, "spendAction", one.actor, "move", NOW);
  await nextRound(gm);
  await expect(gm.cards).toHaveText([/Ganger 1.*Move/s, /End of round 1.*Ganger 1/s]);
  expect(await player.page.locator("#chat").textContent()).not.toContain("Ganger");
});
