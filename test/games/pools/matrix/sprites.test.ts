// Sprites in play: compiling, tasks, the time limit, registering, decompiling, and a GM's own (X15).
import { expect, test, type Seat } from "../../../support/index.ts";
import {
  call,
  messageCount,
  newest,
  NOW,
  outcome,
  press,
  refusal,
  threadCard,
  update,
} from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { damageOf, endFight, KESTREL, rolling, startFight } from "../helpers.ts";
import { compiled, ECHO, spritesIn, tasked } from "./technomancers.ts";

const row = async (seat: Seat, actor: string) =>
  (await onTab(await seat.openSheet(actor), "matrix")).locator(".le-sprites small");

const registering = async (seat: Seat, sprite: string, hits: number, level = 2) =>
  call(
    seat,
    "settle",
    await rolling(seat, tasked(hits, 0, 2 * level, 8), () => call(seat, "registerSprite", sprite, NOW)),
  );

test("W29: a compiled sprite has its figures, joins the fight, hacks, and leaves after its last task", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const echo = await gm.createActor(ECHO, player);
  await gm.placeToken(echo, { x: 200, y: 200 });
  await startFight(gm, echo);
  const card = await rolling(player, tasked(5, 2, 8, 0), () =>
    call(player, "compileSprite", echo, { sprite: "Fault", level: 4, ...NOW }),
  );
  await expect(outcome(await threadCard(player, card))).toHaveText("3 tasks");
  await expect(await threadCard(player, card)).not.toContainText(/Drain|Magic|pirit/);
  await call(player, "settle", card);
  const [sprite] = await spritesIn(player);
  expect(await damageOf(gm, echo)).toEqual({ physical: 0, stun: 2 });
  expect(await player.read(sprite, "system.persona.attributes")).toEqual({
    attack: 7,
    sleaze: 4,
    dataProcessing: 5,
    firewall: 6,
  });
  expect(await player.read(sprite, "system.stats")).toMatchObject({
    initiative: 9,
    initiativeDice: 4,
    monitors: { physical: 10 },
  });
  expect(await gm.run(() => game.combat.combatants.size)).toBe(2);
  await call(player, "matrixAction", sprite, "dataSpike", { target: { rating: 2 }, ...NOW });
  expect(
    await refusal(gm, "attack", await gm.createActor(KESTREL), "Heavy pistol", { target: sprite, ...NOW }),
  ).toContain("only in the Matrix");

  for (let task = 0; task < 3; task++) await call(player, "commandSprite", sprite, { overspend: true });
  expect(await refusal(player, "commandSprite", sprite, { overspend: true })).toContain("owes no more tasks");
  await endFight(gm);
  await expect.poll(() => spritesIn(player)).toEqual([]);
});

test("one sprite is kept for twice its Level in hours, and registering lifts that for Resonance sprites", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const echo = await gm.createActor(ECHO, player);
  const first = await compiled(player, echo, 2);
  const rows = await row(player, echo);
  await expect(rows).toHaveText(["Level 2 · 2 tasks · 4 hours left"]);
  expect(await refusal(player, "compileSprite", echo, NOW)).toContain(
    "Register or dismiss Fault sprite first",
  );
  await registering(player, first, 0);
  await call(player, "settle", await call(player, "rest", echo, { length: "hour", ...NOW }));
  await expect(rows).toHaveText(["Level 2 · 2 tasks · 1 hour left"]);
  expect(await refusal(player, "registerSprite", first, NOW)).toContain("will be gone by then");
  await call(player, "settle", await call(player, "rest", echo, { length: "hour", ...NOW }));
  await expect.poll(() => spritesIn(gm)).toEqual([]);

  const second = await compiled(player, echo, 1);
  await registering(player, second, 3);
  const third = await compiled(player, echo, 1);
  await registering(player, second, 1);
  await expect(rows).toHaveText(["Level 2 · 5 tasks · registered", "Level 2 · 1 task · 2 hours left"]);
  await update(gm, echo, { "system.attributes.resonance.base": 1 });
  expect(await refusal(player, "registerSprite", third, NOW)).toContain(
    "as many registered sprites as Resonance allows",
  );
  await call(player, "settle", await call(player, "rest", echo, { length: "day", ...NOW }));
  await expect.poll(() => spritesIn(gm)).toEqual([second]);
  await call(player, "dismissSprite", second);
  await expect.poll(() => spritesIn(gm)).toEqual([]);
  await call(player, "undo", await newest(player));
  await expect(rows).toHaveText(["Level 2 · 5 tasks · registered"]);
});

test("decompiling takes tasks, against more dice if it is registered; and a GM's sprite dissolves", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const echo = await gm.createActor(ECHO, player);
  const rival = await gm.createActor({ ...ECHO, name: "Rival", type: "grunt" });
  const before = await messageCount(gm);
  expect(await refusal(player, "decompileSprite", echo, NOW)).toContain("no sprite in sight");
  expect(await refusal(player, "addSprite", NOW)).toContain("GM");
  expect(await refusal(player, "compileSprite", echo, { level: 0, ...NOW })).toContain("level");
  expect(await refusal(gm, "compileSprite", await gm.createActor(KESTREL), NOW)).toContain(
    "has no Resonance",
  );
  expect(await messageCount(gm)).toBe(before);
  const decompile = (seat: Seat, by: string, target: string, faces: number[]) =>
    rolling(seat, faces, () => call(seat, "decompileSprite", by, { target, ...NOW }));

  const own = await compiled(player, echo, 2);
  await registering(player, own, 1);
  const card = await decompile(gm, rival, own, tasked(3, 1, 2 + 5));
  await expect(await threadCard(player, card)).toContainText("1 task remains.");
  await call(player, "apply", card);
  await call(player, "apply", await decompile(gm, rival, own, tasked(1, 0, 2 + 5)));
  await expect.poll(() => spritesIn(gm)).toEqual([]);

  const hostile = await call(gm, "addSprite", { sprite: "data", level: 3, ...NOW });
  expect([
    await gm.read(hostile, "system.tasks"),
    await gm.read(hostile, "system.persona.attributes.attack"),
  ]).toEqual([3, 2]);
  await update(gm, hostile, { "system.type": "crack" });
  expect(await gm.read(hostile, "name")).toBe("Crack sprite");
  expect(await refusal(gm, "commandSprite", hostile)).toContain("Nobody compiled");
  const last = await decompile(player, echo, hostile, tasked(4, 1, 3));
  await expect(outcome(await threadCard(player, last))).toContainText("Dissolved");
  await press(gm, await threadCard(gm, last), /^Apply/);
  expect(await gm.read(hostile, "system.stats.state")).toBe("dead");
});

test("with no GM a sprite waits, and one with a full monitor crashes until that is undone", async ({
  table,
}) => {
  const [first, player] = await table.seats("gm", "player1");
  const echo = await first.createActor(ECHO, player);
  await first.close();
  expect(await compiled(player, echo, 2)).toBeUndefined();
  await expect(await row(player, echo)).toContainText(["waits for a GM"]);
  const gm = await table.seat("gm");
  await expect.poll(() => spritesIn(player)).toHaveLength(1);
  const [sprite] = await spritesIn(player);
  const tabs = (await player.openSheet(sprite)).locator("[role=tab]");
  await expect(tabs.filter({ hasText: "Life" })).toHaveCount(0);
  await expect(tabs.first()).toBeVisible();
  await update(player, sprite, { "system.physical.value": 9 });
  await expect.poll(() => spritesIn(gm)).toEqual([]);
  await expect(player.lastCard).toContainText("Fault sprite crashes");
  await call(player, "undo", await newest(player));
  await expect.poll(() => spritesIn(player)).toEqual([sprite]);
  await expect.poll(() => player.read(sprite, "system.physical.value")).toBe(0);

  await gm.close();
  await call(player, "dismissSprite", sprite);
  expect(await refusal(player, "rollPool", sprite, { test: "cracking", ...NOW })).toContain("it has left");
});
