// A vehicle in a fight: whose pools, actions and Edge it uses, and what harms it.
import { expect, test, type Seat } from "../../../support/index.ts";
import {
  atOnce,
  call,
  NOW,
  press,
  refusal,
  remove,
  start,
  threadCard,
  update,
} from "../../../support/play.ts";
import {
  BATON,
  changes,
  damageOf,
  edgeOf,
  KESTREL,
  nextRound,
  parts,
  roll,
  rolling,
  scoring,
  startFight,
  targets,
  varied,
  weapon,
} from "../helpers.ts";
import { CANNON, drone, garage, majorsOf, poolsOf, RIGGER, van } from "./fleet.ts";

const fire = (seat: Seat, from: string, target: string, faces: number[], options = {}) =>
  rolling(seat, faces, () => call(seat, "attack", from, "Turret", { target, ...options, ...NOW }));

test("W31: an autonomous drone goes by its autosofts, and a van by its driver, on every screen (V4, V6)", async ({
  table,
}) => {
  const { gm, player, axle, van, hornet } = await garage(table);
  expect(await poolsOf(gm, hornet)).toEqual({
    Turret: 6,
    Defense: 6,
    Piloting: 3,
    Stealth: 3,
    Perception: 2,
    Soak: 4,
  });
  expect(await gm.read(hornet, "system.stats")).toMatchObject({
    defenseRating: 6,
    initiative: 6,
    initiativeDice: 3,
  });
  expect(await poolsOf(gm, van)).toEqual({
    Turret: 10,
    Defense: 8,
    Piloting: 8,
    Stealth: 3,
    Perception: 4,
    Soak: 12,
  });

  await update(player, axle, { "system.skills.piloting.rank": 6, "system.physical.value": 3 });
  await update(player, van, { "system.physical.value": 6, "system.speed": 45 });
  await table.settle();
  expect(await gm.read(van, "system.stats")).toMatchObject({
    defenseRating: 10,
    initiative: 8,
    initiativeDice: 1,
  });
  const test = await roll(player, van, scoring(1, 4), { test: "piloting" });
  await expect(parts(gm.card(test))).toHaveText([
    "Piloting +6",
    "Reaction +3",
    "Wounds −1",
    "Speed −2",
    "Vehicle damage −2",
  ]);

  // A console of rating 1 takes 1 off the noise, and a defence ignores the rest.
  await update(player, axle, { "system.physical.value": 0, "system.matrix.zone": 2 });
  await call(player, "setControl", hornet, "remote");
  expect(await poolsOf(gm, hornet)).toMatchObject({ Turret: 9, Piloting: 8, Defense: 9, Soak: 4 });
  await update(player, axle, { "system.matrix.zone": 3 });
  expect(await refusal(player, "attack", hornet, "Turret", NOW)).toContain("no working connection");
  await update(player, axle, {
    "system.skills.piloting.specialisation": "Aircraft",
    "system.matrix.zone": 0,
  });
  await update(player, hornet, { "system.craft": "air" });
  await expect(parts(gm.card(await roll(player, hornet, scoring(1, 11), { test: "defense" })))).toContainText(
    ["Specialisation +2"],
  );
  expect(await poolsOf(gm, van)).toMatchObject({ Piloting: 5 });
  await player.reload();
  expect(await player.read(van, "system.stats.defenseRating")).toBe(10);
});

test("a driven vehicle's rolls spend and gain the driver's actions and Edge, and Take back returns them", async ({
  table,
}) => {
  const { gm, player, axle, van, ganger } = await garage(table);
  await startFight(gm, axle, ganger);
  const shot = await fire(player, van, ganger, scoring(3, 10));
  await expect(parts(gm.card(shot))).toHaveText(["Engineering +4", "Specialisation +2", "Logic +4"]);
  await expect(changes(gm.card(shot))).toContainText([
    "−1 round of ammunition",
    "Axle: −1 Major action · +1 Edge",
  ]);
  expect(await refusal(player, "attack", van, "Turret", { target: ganger, ...NOW })).toContain("Axle");
  await press(player, player.card(shot), "Take back");
  expect([await edgeOf(gm, axle), await majorsOf(gm, axle)]).toEqual([4, 1]);

  const again = await fire(player, van, ganger, scoring(3, 14), { boost: "addEdge" });
  expect(await edgeOf(gm, axle)).toBe(1);
  // Undone from the driver's own sheet, it gives the van its round back too.
  const sheet = await player.openSheet(axle);
  await sheet.locator("[data-action=undoChange]").first().dispatchEvent("click");
  await table.settle();
  expect(await edgeOf(gm, axle)).toBe(4);
  await expect(gm.card(again)).toContainText("Taken back");

  const test = await roll(player, van, scoring(1, 8), { test: "piloting" });
  await call(player, "boost", test, "raiseDie", { die: 7 });
  await expect(changes(await threadCard(gm, test))).toContainText(["−2 Edge"]);
  expect(await edgeOf(gm, axle)).toBe(2);

  // It is not in the tracker, and burns as its driver's round ends.
  await call(gm, "setStatus", van, "burning", { level: 3 });
  await nextRound(gm);
  await expect(player.lastCard).toContainText(/Van.*Burning|Burning.*Van/s);
});

test(
  "a driver has one Major, whichever vehicle two screens fire at once",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, axle, van, hornet, ganger } = await garage(table);
    await call(player, "setControl", hornet, "remote");
    await startFight(gm, axle, ganger);
    const shoot = (seat: Seat, from: string) => () =>
      start(seat, "attack", from, "Turret", { target: ganger, ...NOW });
    const answers = await atOnce([gm, shoot(gm, van)], [player, shoot(player, hornet)]);
    expect(answers.map(({ id }) => id !== "")).toEqual([true, false]);
    expect([await majorsOf(gm, axle), await edgeOf(gm, axle)]).toEqual([0, 5]);
    expect(await gm.read(hornet, "system.ledger.receipts")).toEqual({});

    // Its Edge is spent just as the shot is taken back, so the round of ammunition stays spent too.
    const spend = { boost: "special", note: "All of it", ...NOW };
    const [, late] = await atOnce(
      [player, () => start(player, "spendEdge", axle, spend)],
      [gm, () => start(gm, "takeBack", answers[0].id)],
    );
    expect([late.refusal !== "", await majorsOf(gm, axle)]).toEqual([true, 0]);
    await expect(changes(gm.card(answers[0].id))).toContainText(["−1 round of ammunition"]);
    await expect(gm.card(answers[0].id)).not.toContainText("Taken back");
  },
);

test("a vehicle ignores Stun that is not electric, is not knocked down, and is wrecked (V1, V7)", async ({
  table,
}) => {
  const { gm, player, hornet } = await garage(table);
  const prod = weapon("Prod", { ...BATON.system, element: "electricity" });
  const foe = await gm.createActor(varied(KESTREL, {}, BATON, prod, CANNON));
  const strike = async (name: string, dice: number, ...answers: number[]) => {
    const card = await rolling(gm, scoring(2, dice), () =>
      call(gm, "attack", foe, name, { target: hornet, ...NOW }),
    );
    await rolling(player, answers, () => call(player, "settle", card));
    return threadCard(gm, card);
  };
  await expect(targets(await strike("Shock baton", 3, ...scoring(0, 6)))).toContainText([
    "A vehicle ignores Stun",
  ]);
  await strike("Prod", 3, ...scoring(0, 6), ...scoring(1, 4));
  expect(await damageOf(gm, hornet)).toEqual({ physical: 5, stun: 0 });
  expect(await gm.run((uuid) => [...fromUuidSync(uuid).statuses], hornet)).toEqual(["zapped"]);
  expect(await refusal(gm, "treat", foe, { patient: hornet, ...NOW })).toContain("cannot be healed");
  const heal = { boost: "healPhysical", recipient: hornet, ...NOW };
  expect(await refusal(gm, "spendEdge", foe, heal)).toContain("cannot be healed");
  expect(await refusal(gm, "setStatus", hornet, "frightened")).toContain("is a machine");

  const last = await strike("Cannon", 8, ...scoring(0, 5), ...scoring(0, 4));
  await expect(last).toContainText("It is wrecked");
  await expect(last).not.toContainText("Not Dead Yet");
  expect(await damageOf(gm, hornet)).toEqual({ physical: 10, stun: 0 });
  await expect(await gm.openSheet(hornet)).toContainText("Wrecked");
  expect(await refusal(player, "attack", hornet, "Turret", NOW)).toContain("Hornet is wrecked");
  expect(await refusal(player, "notDeadYet", hornet, NOW)).toContain("cannot be healed");
});

test("with a driver who is down, deleted or another player's, nothing is spent, and the Pilot still evades", async ({
  table,
}) => {
  const { gm, player, axle, van, ganger } = await garage(table);
  const refused = () => refusal(player, "attack", van, "Turret", { target: ganger, ...NOW });
  await update(player, axle, { "system.stun.value": 10 });
  expect(await refused()).toContain("Axle is down and cannot drive Van");
  expect(await poolsOf(gm, van)).toMatchObject({ Defense: 2 });
  await call(gm, "setControl", van, "manual", { driver: ganger });
  expect(await refused()).toContain("Their player or the GM must roll");
  await remove(gm, ganger);
  await table.settle();
  expect(await refusal(player, "rollPool", van, { test: "stealth", ...NOW })).toContain(
    "Nobody is driving Van",
  );
  await roll(player, van, scoring(1, 2), { test: "defense" });
  expect(await gm.read(van, "system.ledger.receipts")).toEqual({});
});

test("a driver and their vehicle share a turn, and a drone has its own, on unlinked tokens too", async ({
  table,
}) => {
  const [gm] = await table.seats("gm");
  const pattern = await gm.createActor({ ...RIGGER, type: "grunt" });
  const unlinked = { prototypeToken: { actorLink: false } };
  const car = await gm.placeToken(
    await gm.createActor({ ...van({ driver: pattern, mode: "manual" }), ...unlinked }),
  );
  const flyer = await gm.placeToken(await gm.createActor({ ...drone({ rigger: pattern }), ...unlinked }));
  const grunt = await gm.placeToken(pattern);
  await update(gm, grunt.actor, { "system.skills.piloting.rank": 1 });
  expect(await gm.read(car.actor, "system.stats.defenseRating")).toBe(5);
  expect(await gm.read(flyer.actor, "system.persona.attributes.firewall")).toBe(5);

  await startFight(gm, grunt.actor, car.actor, flyer.actor);
  const turns = await gm.run(async () => {
    await game.combat.rollAll();
    const names = [];
    for (await game.combat.nextRound(); game.combat.round === 2; await game.combat.nextTurn())
      names.push(game.combat.combatant.name);
    return { names, scores: Object.fromEntries(game.combat.turns.map((one) => [one.name, one.initiative])) };
  });
  expect(turns.names).toHaveLength(2);
  expect(turns.names).toContain("Hornet");
  expect(turns.scores.Van).toBe(turns.scores.Axle);
  await fire(gm, flyer.actor, car.actor, scoring(1, 6));
  expect([await majorsOf(gm, flyer.actor), await majorsOf(gm, grunt.actor)]).toEqual([0, 1]);

  // The rigger's score leads, however high the drone's was.
  await gm.run(
    (uuid) =>
      game.combat.turns
        .find(({ actor }) => actor.uuid === uuid)
        .update({ initiative: 50 })
        .then(() => null),
    flyer.actor,
  );
  await call(gm, "setControl", car.actor, "autonomous");
  await call(gm, "setControl", flyer.actor, "remote");
  await expect
    .poll(() => gm.run(() => game.combat.turns.map(({ initiative }) => initiative)))
    .toEqual(Array(3).fill(turns.scores.Axle));
});
