// Speed, handling tests, crashes and rams in play (V2, V3, V7, V8).
import { expect, test } from "../../../support/index.ts";
import {
  atOnce,
  button,
  call,
  callAtOnce,
  confirm,
  dialog,
  messageCount,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  start,
  threadCard,
  update,
} from "../../../support/play.ts";
import {
  edgeOf,
  field,
  headline,
  nextRound,
  parts,
  previousRound,
  rolling,
  scoring,
  startFight,
  targets,
} from "../helpers.ts";
import { garage, van as vanData } from "./fleet.ts";
import { boxesOf, crashCards, onTheRoad, speedOf, steer } from "./road.ts";

test("the speed buttons keep to a round's Acceleration, by the driver's round, and a typed speed is free (V2)", async ({
  table,
}) => {
  const { gm, player, axle, van } = await garage(table);
  const sheet = await player.openSheet(van);
  await press(player, sheet, /^\s*Faster/);
  await press(player, sheet, /^\s*Faster/);
  expect(await speedOf(gm, van)).toBe(20);

  await startFight(gm, axle);
  await press(player, sheet, "Faster +10");
  await expect(sheet.locator(".le-speed")).toContainText("36 km/h · 25 m this round");
  await expect(sheet.locator(".le-speed")).toContainText("−1 die");
  expect(await refusal(player, "changeSpeed", van, "faster")).toContain("Acceleration 10 a round");
  await nextRound(gm);
  await expect(button(sheet, "Faster +10")).toHaveCount(1);
  await previousRound(gm);
  await expect(button(sheet, "Faster")).toHaveCount(1);

  await update(player, van, {
    "system.speed": 203,
    "system.speedInterval.offRoad": 10,
    "system.isOffRoad": true,
  });
  await expect(sheet.locator(".le-speed")).toContainText("−20 dice");
  await press(player, sheet, "Slower −4");
  expect(await speedOf(gm, van)).toBe(199);
});

test("two presses of Faster at one instant gain one Acceleration", { tag: "@table" }, async ({ table }) => {
  const { gm, player, van } = await garage(table);
  await startFight(gm, van);
  const answers = await callAtOnce([player, gm], "changeSpeed", van, "faster");
  expect(answers.map((answer) => Boolean(answer.refusal))).toEqual([false, true]);
  expect(await speedOf(gm, van)).toBe(10);
});

test("the dialog has the pools of W30 with their sources and odds, and a threshold to shift", async ({
  table,
}) => {
  const { player, axle, van } = await onTheRoad(table);
  await update(player, van, { "system.physical.value": 4 });
  const asked = start(player, "pilot", van);
  await expect(headline(dialog(player))).toHaveText("4 dice");
  await expect(parts(dialog(player))).toHaveText([
    "Piloting +5",
    "Reaction +3",
    "Speed −3",
    "Vehicle damage −1",
  ]);
  await expect(dialog(player)).toContainText("Success: 1%");
  await expect(dialog(player)).toContainText("that is 7 Physical for all aboard");
  await field(dialog(player), "Threshold").fill("2");
  await expect(dialog(player)).toContainText("Success: 41%");
  await rolling(player, scoring(2, 4), () => confirm(player));
  const card = player.card((await asked).id);
  await expect(outcome(card)).toHaveText("Success");
  await expect(card).toContainText("Handling 4 was shifted to 2.");
  await expect(button(card, /Soak|Second test|Apply/)).toHaveCount(0);

  await call(player, "jumpIn", axle, van, NOW);
  const inside = await rolling(player, scoring(1, 8), () => call(player, "pilot", van, NOW));
  await expect(player.card(inside)).toContainText("1 against a threshold of 2.");
  await rolling(player, scoring(2, 8), () => call(player, "settle", inside));
  await expect(outcome(await threadCard(player, inside))).toHaveText("Back in control");
});

test("a skid waits while its driver is down, and the Pilot can then make the second test (V8)", async ({
  table,
}) => {
  const { player, axle, van } = await onTheRoad(table);
  const id = await steer(player, van, 3);
  await update(player, axle, { "system.stun.value": 10 });
  for (const [name, ...args] of [["settle"], ["regainControl", van, NOW]] as const)
    expect(await refusal(player, name, id, ...args)).toContain("Axle is down and cannot drive Van");
  await expect(outcome(await threadCard(player, id))).toHaveText("Skidding");

  await call(player, "setControl", van, "autonomous");
  await call(player, "regainControl", id, van, NOW);
  await expect(outcome(await threadCard(player, id))).toContainText("Crash");
});

test("two failures crash, and on a private card each owner soaks for their own with no GM (W32)", async ({
  table,
}) => {
  const { gm, player, rider, axle, van, kestrel } = await onTheRoad(table);
  await gm.close();
  const id = await steer(player, van, 3, { mode: "self" });
  await expect(outcome(rider.card(id))).toHaveText("Skidding");
  await expect(button(rider.card(id), /Second test/)).toHaveCount(0);
  await rolling(player, scoring(3, 5), () => press(player, player.card(id), /^\s*Second test/, "Shift"));
  await expect(outcome(await threadCard(rider, id))).toHaveText("Crash");

  await rolling(rider, scoring(2, 4), () => call(rider, "settle", id));
  expect([await boxesOf(rider, van, axle, kestrel), await speedOf(rider, van)]).toEqual([[0, 0, 5], 65]);
  const second = await player.run(() => game.messages.find(({ system }) => system.role === "regain").id);
  expect(await refusal(player, "boost", id, "autoHit", { actor: van, target: second })).toContain("late");
  // What was applied rests on the second test, which therefore outlasts its message.
  await remove(player, second);
  await rolling(player, [...scoring(7, 12), ...scoring(1, 3)], () => call(player, "settle", id));
  await expect(targets(await threadCard(rider, id))).toHaveText([
    /Van\s+Soaks it all/,
    /Axle\s+6 Physical/,
    /Kestrel\s+5 Physical/,
  ]);
  expect([await boxesOf(rider, van, axle, kestrel), await speedOf(rider, van)]).toEqual([[0, 6, 5], 0]);

  await call(player, "undo", id);
  expect([await boxesOf(rider, van, axle, kestrel), await speedOf(rider, van)]).toEqual([[0, 0, 5], 65]);
});

test("the driver's Edge boosts each of the two tests, and Take back returns it", async ({ table }) => {
  const { player, axle, van } = await onTheRoad(table);
  const first = await steer(player, van, 2, { boost: "autoHit" });
  expect(await edgeOf(player, axle)).toBe(1);
  await call(player, "takeBack", first);
  expect(await edgeOf(player, axle)).toBe(4);

  const id = await steer(player, van, 1);
  await rolling(player, [3], () => call(player, "boost", id, "rerollOne", { die: 4 }));
  const second = await rolling(player, scoring(3, 5), () => call(player, "regainControl", id, van, NOW));
  await expect(outcome(await threadCard(player, id))).toHaveText("Crash");
  await call(player, "boost", id, "autoHit", { actor: van, target: second });
  await expect(outcome(await threadCard(player, id))).toHaveText("Back in control");
  expect(await edgeOf(player, axle)).toBe(0);
});

test("a crash that wrecks the vehicle is not followed by another", async ({ table }) => {
  const { gm, van } = await onTheRoad(table);
  await update(gm, van, { "system.physical.value": 13 });
  const id = await call(gm, "crash", van, NOW);
  await rolling(gm, scoring(0, 19), () => call(gm, "settle", id));
  expect([await boxesOf(gm, van), await speedOf(gm, van), await crashCards(gm)]).toEqual([[14], 0, [id]]);
  expect(await refusal(gm, "crash", van, NOW)).toBe("Van is standing still, and so cannot crash.");
  await update(gm, van, { "system.speed": 30 });
  await table.settle();
  expect(await crashCards(gm)).toEqual([id]);
});

test("a moving vehicle whose monitor fills crashes once, with no GM, and not if that is undone (V8)", async ({
  table,
}) => {
  const { gm, player, rider, van, hornet, kestrel } = await onTheRoad(table);
  await gm.close();
  await update(player, van, { "system.physical.value": 12 });
  const shot = await rolling(player, scoring(3, 6), () =>
    call(player, "attack", hornet, "Turret", { target: van, ...NOW }),
  );
  expect(await crashCards(rider)).toEqual([]);
  await rolling(player, scoring(0, 13), () => call(player, "settle", shot));
  const [id] = await crashCards(rider);
  await expect(rider.card(id)).toContainText("Wrecked while moving");

  await call(player, "undo", shot);
  await expect(rider.card(id)).toContainText("it does not crash");
  await expect(button(rider.card(id), /Soak|Settle/)).toHaveCount(0);
  await call(player, "apply", shot);
  await rolling(rider, scoring(2, 4), () => call(rider, "settle", id));
  expect([await crashCards(rider), await boxesOf(rider, kestrel)]).toEqual([[id], [5]]);

  // Kestrel's damage must still be there to undo.
  await call(player, "undo", shot);
  await press(rider, await threadCard(rider, id), "Undo");
  await expect(await threadCard(rider, id)).toContainText("it does not crash");
  expect([await boxesOf(rider, kestrel), await speedOf(rider, van)]).toEqual([[0], 65]);
});

test(
  "two blows at one instant wreck a vehicle once, and a hidden token's crash is kept private",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, van, ganger } = await garage(table);
    await update(gm, van, { "system.speed": 30 });
    const strike = (seat) => () =>
      seat.page.evaluate(
        (uuid) =>
          fromUuidSync(uuid)
            .modifyTokenAttribute("physical", 8, true)
            .then(() => null),
        van,
      );
    await atOnce([gm, strike(gm)], [player, strike(player)]);
    expect(await crashCards(gm)).toHaveLength(1);

    const pattern = await gm.createActor({
      ...vanData({ speed: 40 }),
      name: "Lurker",
      prototypeToken: { actorLink: false },
    });
    const { actor } = await gm.placeToken(pattern, { hidden: true });
    await update(gm, actor, { "system.physical.value": 14 });
    await table.settle();
    const [, id, ...more] = await crashCards(gm);
    expect(more).toEqual([]);
    await expect(player.card(id)).toHaveCount(0);
    await rolling(gm, scoring(0, 12), () => call(gm, "settle", id));
    expect([await speedOf(gm, actor), await speedOf(gm, pattern)]).toEqual([0, 40]);

    // A car in plain sight does not give away whoever is hidden in it.
    const driver = await gm.placeToken(ganger, { hidden: true });
    await call(gm, "setControl", pattern, "manual", { driver: driver.actor });
    const skid = await call(gm, "pilot", pattern, { threshold: 9, ...NOW });
    await call(gm, "settle", skid);
    await expect(await threadCard(player, skid)).toContainText("driven by Unknown");
    await expect(await threadCard(player, skid)).not.toContainText("Ganger");
  },
);

test("a ram takes the driver's Major action, and target and rammer both soak (V7)", async ({ table }) => {
  const { gm, player, rider, axle, van, ganger } = await onTheRoad(table);
  await update(gm, axle, { "system.edge.value": 0 });
  await startFight(gm, axle, ganger);
  const rammed = () =>
    rolling(player, scoring(2, 5), () => call(player, "ram", van, { target: ganger, mode: "gm", ...NOW }));
  await call(player, "takeBack", await rammed());
  const id = await rammed();
  // Piloting 5 + Sensor 3 leads a Defense Rating of 2.
  expect(await edgeOf(gm, axle)).toBe(1);
  expect(await refusal(player, "ram", van, { target: ganger, ...NOW })).toContain("Axle");

  await rolling(gm, scoring(2, 4), () => call(gm, "defend", id, ganger, NOW));
  await expect(targets(await threadCard(rider, id))).toHaveText([
    /Ganger\s+9 Physical to soak/,
    /Van\s+4 Physical to soak/,
  ]);
  await rolling(player, scoring(1, 12), () => call(player, "settle", id));
  await rolling(gm, scoring(1, 2), () => call(gm, "settle", id));
  expect([await boxesOf(gm, ganger, van), await speedOf(gm, van)]).toEqual([[8, 3], 65]);
  expect(await gm.run((uuid) => fromUuidSync(uuid).statuses.has("prone"), ganger)).toBe(true);
  await call(gm, "undo", id);
  expect(await boxesOf(gm, ganger, van)).toEqual([0, 0]);
});

test("a rammed vehicle evades with its own pool, and crashes if it is wrecked while moving", async ({
  table,
}) => {
  const { gm, van, hornet } = await onTheRoad(table);
  await update(gm, hornet, { "system.speed": 20 });
  const id = await rolling(gm, scoring(3, 5), () => call(gm, "ram", van, { target: hornet, ...NOW }));
  await rolling(gm, [...scoring(1, 5), ...scoring(0, 4), ...scoring(4, 12)], () => call(gm, "settle", id));
  expect(await boxesOf(gm, hornet, van)).toEqual([10, 0]);
  await expect(targets(gm.lastCard)).toHaveText([/Hornet\s+2 Physical to soak/]);
});

test("a missing driver, a wreck, a deleted vehicle and a target aboard are refused, and nothing is spent", async ({
  table,
}) => {
  const { gm, player, rider, axle, van, kestrel, ganger } = await onTheRoad(table);
  await startFight(gm, axle);
  const before = [await messageCount(gm), await gm.read(axle, "system.ledger")];
  const both = async (reason: RegExp) => {
    for (const name of ["pilot", "ram"])
      expect(await refusal(player, name, van, { target: ganger, boost: "autoHit", ...NOW })).toMatch(reason);
    expect(await refusal(player, "changeSpeed", van, "faster")).toMatch(reason);
  };
  expect(await refusal(player, "ram", van, { target: kestrel, ...NOW })).toContain("outside Van");
  expect(await refusal(player, "ram", van, NOW)).toContain("outside Van");
  expect(await refusal(player, "pilot", van, { threshold: -1, ...NOW })).toContain("threshold");
  expect(await refusal(rider, "pilot", van, NOW)).toContain("Van");
  expect(await refusal(player, "crash", van, NOW)).toContain("GM");
  await update(gm, van, { "system.driver": "", "system.speed": 0 });
  await both(/driver/);
  await update(gm, van, { "system.driver": axle, "system.physical.value": 14 });
  await both(/wreck/);
  await remove(gm, van);
  await both(/deleted|no longer/);
  expect([await messageCount(gm), await gm.read(axle, "system.ledger")]).toEqual(before);
});
