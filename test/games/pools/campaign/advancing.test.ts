// Karma buys each row of K5, once however it is pressed, and Undo and an import leave the books in order.
import { expect, test, type Seat, type Table } from "../../../support/index.ts";
import {
  age,
  atOnce,
  call,
  callAtOnce,
  fromPack,
  itemNames,
  itemOf,
  messageCount,
  NOW,
  press,
  refusal,
  remove,
  start,
  update,
} from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { changes, gear, KESTREL, varied, withEdge } from "../helpers.ts";
import { edited, generic } from "../import/fixtures/index.ts";
import { importByApi } from "../import/importing.ts";
import { WREN } from "../magic/casters.ts";
import { ECHO } from "../matrix/technomancers.ts";
import { drone } from "../vehicles/fleet.ts";

const FIREARMS = { ...NOW, skill: "firearms" };
const RANK = "system.skills.firearms.rank";

const heldBy = (seat: Seat, actor: string, path = RANK) =>
  Promise.all([seat.read(actor, path), seat.read(actor, "system.karma")]);

async function withKarma(table: Table, karma: number, system = {}, ...items: object[]) {
  const [gm, player] = await table.seats("gm", "player1");
  const kestrel = await gm.createActor(varied(KESTREL, { karma, ...system }, ...items), player);
  const buy = (options: object) => call(player, "advance", kestrel, { ...NOW, ...options });
  const refused = (options: object) => refusal(player, "advance", kestrel, { ...NOW, ...options });
  return { gm, player, kestrel, buy, refused, held: (path?: string) => heldBy(gm, kestrel, path) };
}

test("W34: a skill from 4 to 6 costs 55 Karma, and Undo is sound or refused", async ({ table }) => {
  const { gm, player, kestrel, buy, refused, held } = await withKarma(table, 60);
  const [fifth, sixth] = [await buy(FIREARMS), await buy({ skill: "Feuerwaffen" })];
  expect(await held()).toEqual([6, 5]);
  await expect(gm.card(sixth)).toContainText("Firearms raised to 6");
  await expect(changes(gm.card(sixth))).toContainText(["−30 Karma · Firearms 5 → 6"]);
  expect(await refused(FIREARMS)).toBe("Kestrel is 30 Karma short: that costs 35, and they have 5.");
  expect(await refusal(player, "undo", fifth)).toContain("(Firearms raised to 6). Undo that first.");

  await update(player, kestrel, { [RANK]: 8 });
  expect(await refusal(player, "undo", sixth)).toContain("has been changed there since");
  await update(player, kestrel, { [RANK]: 6 });
  await press(player, player.card(sixth), "Undo");
  expect(await held()).toEqual([5, 35]);

  await test.step("an expertise holds its rank and its specialisation in place", async () => {
    const special = await buy({ ...FIREARMS, specialisation: "Pistols" });
    const expert = await buy({ ...FIREARMS, expertise: "Pistols" });
    expect(await held("system.skills.firearms")).toMatchObject([
      { specialisation: "", expertise: "Pistols" },
      25,
    ]);
    for (const card of [fifth, special])
      expect(await refusal(player, "undo", card)).toContain("New expertise");
    for (const card of [expert, special]) await call(player, "undo", card);
  });

  await remove(gm, fifth);
  expect(await held()).toEqual([5, 35]);
  await press(player, await onTab(await player.openSheet(kestrel), "history"), "Undo: Firearms raised to 5");
  expect(await held()).toEqual([4, 60]);
});

test("names and qualities are bought, and the game session's summary lists them", async ({ table }) => {
  const qualities = [gear("Bad knee", { kind: "quality", karma: -4 }), gear("Debt", { kind: "quality" })];
  const { gm, player, kestrel, buy, refused, held } = await withKarma(
    table,
    100,
    { knowledge: "Gangs" },
    ...qualities,
  );
  await gm.run(async () => {
    const system = { kind: "quality", karma: 6, armour: 1 };
    await Item.implementation.create({ name: "Thick skin", type: "gear", system, ownership: { default: 2 } });
  });
  await buy({ knowledge: "Docks: east" });
  await buy({ language: "Polish" });
  await buy({ quality: "thick skin" });
  await buy({ quality: "Light sleeper", value: 2 });
  await buy({ attribute: "edge" });
  const lost = await buy({ loseQuality: "Bad knee" });
  expect(await held("system.knowledge")).toEqual(["Gangs, Docks: east", 100 - 3 - 3 - 12 - 4 - 25 - 8]);
  expect(await itemNames(gm, kestrel, "gear")).not.toContain("Bad knee");
  expect(await gm.read(kestrel, "system.stats.defenseRating")).toBe(8);
  expect(await gm.read(await itemOf(gm, kestrel, "Light sleeper"), "system")).toMatchObject({
    kind: "quality",
    karma: 2,
  });
  await call(player, "undo", lost);
  expect(await itemNames(gm, kestrel, "gear")).toContain("Bad knee");

  for (const [options, why] of [
    [{ knowledge: "gangs" }, "has that already"],
    [{ knowledge: "Bars, Clubs" }, "one advance at a time"],
    [{ skill: "con", attribute: "body" }, "one advance at a time"],
    [{}, "Choose what to buy"],
    [{ loseQuality: "Debt" }, "Debt has no listed value"],
    [{ loseQuality: "Thick skin" }, "no negative quality"],
    [{ skill: "con", specialisation: "Acting" }, "at rank 1 first"],
    [{ skill: "stealth", expertise: "Sneaking" }, "at rank 5 first"],
    [{ ...FIREARMS, rank: 6 }, "the next for Kestrel is 5"],
    [{ attribute: "magic" }, "only for someone who has Magic"],
  ] as const)
    expect(await refused(options)).toContain(why);
  expect(await refusal(gm, "advance", await gm.createActor(drone({})), FIREARMS)).toContain(
    "cannot spend Karma",
  );

  const summary = gm.card(await call(gm, "endSession", NOW));
  for (const line of [
    "New knowledge skill: Docks: east",
    "New language: Polish",
    "New quality: Thick skin",
    "Edge raised to 5",
  ])
    await expect(summary).toContainText(line);
  await expect(summary).not.toContainText(/Bad knee|Thick skin.*Thick skin/);
});

test("a maximum stops a player, the GM can pass it, and burned Edge comes back first", async ({ table }) => {
  const { gm, player, kestrel, buy, refused, held } = await withKarma(table, 200, {
    concept: "Troll thief",
    ...withEdge(6),
  });
  const agility = { ...NOW, attribute: "agility" };
  await buy(agility);
  expect(await refused(agility)).toContain("(Troll), Agility ends at 5");
  expect(await refused({ ...agility, beyond: true })).toMatch(/GM/);
  await call(gm, "advance", kestrel, { ...agility, beyond: true });
  expect(await held("system.attributes.agility.base")).toEqual([6, 145]);

  await call(player, "notDeadYet", kestrel, NOW);
  await buy({ attribute: "edge" });
  expect(await held("system.edge.rank")).toEqual([6, 115]);
  expect(await refusal(player, "restoreEdge", kestrel, NOW)).toMatch(/burned/);
  await update(player, kestrel, { "system.metatype": "human" });
  const seventh = await buy({ attribute: "edge" });
  expect(await refusal(gm, "advance", kestrel, { ...NOW, attribute: "edge", beyond: true })).toContain(
    "ends at 7",
  );
  await update(player, kestrel, { "system.edge.rank": 3 });
  expect(await refusal(player, "undo", seventh)).toContain("has been changed there since");
  expect(await held("system.edge.rank")).toEqual([3, 80]);
});

test("spells, forms, grades, and Magic beside an implant", async ({ table }) => {
  const gm = await table.seat("gm");
  const wren = await gm.createActor(varied(WREN, { karma: 100 }, gear("Eyes", { essenceCost: 0.5 })));
  const buy = (actor: string, options: object) => call(gm, "advance", actor, { ...NOW, ...options });
  await buy(wren, { attribute: "magic" });
  expect(await heldBy(gm, wren, "system.stats.attributes.magic")).toEqual([5, 75]);
  expect(await refusal(gm, "advance", wren, { ...NOW, attribute: "magic" })).toContain("Magic ends at 5");
  const grade = await buy(wren, { grade: true });
  await buy(wren, { attribute: "magic" });
  expect(await heldBy(gm, wren, "system.stats.attributes.magic")).toEqual([6, 34]);
  expect(await refusal(gm, "undo", grade)).toContain("Magic raised to 6");

  await buy(wren, { spell: "stunbolt" });
  const drain = await gm.run(
    async (uuid) => (await fromUuid(uuid)).system.drain,
    await fromPack(gm, "magic", "Stunbolt"),
  );
  expect(await gm.read(await itemOf(gm, wren, "Stunbolt"), "system.drain")).toBe(drain);
  expect(await refusal(gm, "advance", wren, { ...NOW, spell: "Stunbolt" })).toContain("has that already");
  expect(await refusal(gm, "advance", wren, { ...NOW, spell: "Stunbot" })).toContain("spell of that name");

  const echo = await gm.createActor({ ...varied(ECHO, { karma: 20 }), items: [] });
  await buy(echo, { complexForm: "Resonance Spike" });
  await expect(gm.card(await buy(echo, { grade: true }))).toContainText("Submersion grade raised to 1");
  expect(await heldBy(gm, echo, "system.awakened.grade")).toEqual([1, 4]);
  expect(await itemNames(gm, echo, "complexForm")).toEqual(["Resonance Spike"]);
});

test("two clicks at once buy one rank", { tag: "@table" }, async ({ table }) => {
  const { gm, player, kestrel, held } = await withKarma(table, 300);
  await Promise.all([1, 2].map(() => start(player, "advance", kestrel, FIREARMS)));
  await table.settle();
  expect(await held()).toEqual([5, 275]);
  await callAtOnce([player, gm], "advance", kestrel, FIREARMS);
  expect(await held()).toEqual([6, 245]);
  await callAtOnce([gm, player], "advance", kestrel, { ...NOW, attribute: "edge" });
  expect(await held("system.edge.rank")).toEqual([5, 220]);
  await callAtOnce([gm, player], "advance", kestrel, { ...NOW, quality: "Guts", value: 5 });
  expect([await itemNames(gm, kestrel, "gear"), await held()]).toEqual([
    ["Armoured jacket", "Guts"],
    [6, 210],
  ]);

  await test.step("on a slow connection, wherever the first click has got to", async () => {
    for (const [after, seat] of [
      [0, gm],
      [1, gm],
      [2, player],
      [3, player],
    ] as const) {
      await update(gm, kestrel, { [RANK]: 4, "system.karma": after % 2 ? 25 : 100 });
      const before = await messageCount(gm);
      await player.queue.hold({ after });
      const first = start(player, "advance", kestrel, FIREARMS);
      await expect.poll(() => player.queue.inFlight()).toBeGreaterThan(0);
      expect((await start(seat, "advance", kestrel, FIREARMS)).refusal).toBe("");
      await player.queue.release();
      expect((await first).refusal).toBe("");
      await table.settle();
      expect([await held(), await messageCount(gm)]).toEqual([[5, after % 2 ? 0 : 75], before + 1]);
    }
  });

  await test.step("an Undo that crosses with the next rank leaves one of the two", async () => {
    for (const undoesFirst of [true, false]) {
      await update(gm, kestrel, { [RANK]: 4, "system.karma": 55 });
      const fifth = await call(player, "advance", kestrel, FIREARMS);
      const acts: Parameters<typeof atOnce> = [
        [gm, () => start(gm, "undo", fifth)],
        [player, () => start(player, "advance", kestrel, FIREARMS)],
      ];
      await atOnce(...(undoesFirst ? acts : acts.reverse()));
      expect(await held()).toEqual(undoesFirst ? [4, 55] : [6, 0]);
    }
  });

  await test.step("two different advances cannot spend the same Karma", async () => {
    await update(gm, kestrel, { [RANK]: 5, "system.karma": 30 });
    const [, second] = await atOnce(
      [player, () => start(player, "advance", kestrel, FIREARMS)],
      [gm, () => start(gm, "advance", kestrel, { ...NOW, skill: "stealth" })],
    );
    expect(second.refusal).toContain("25 Karma short");
    expect([await held(), await held("system.skills.stealth.rank")]).toEqual([
      [6, 0],
      [4, 0],
    ]);
  });
});

test("a reload between the payment and the rank loses nothing", { tag: "@table" }, async ({ table }) => {
  const { player, kestrel, held } = await withKarma(table, 30);
  await player.queue.hold({ after: 1 });
  void start(player, "advance", kestrel, FIREARMS).catch(() => null);
  await expect.poll(held).toEqual([4, 5]);
  await player.reload();
  await expect.poll(held).toEqual([5, 5]);
  await press(player, await onTab(await player.openSheet(kestrel), "history"), "Undo: Firearms raised to 5");
  expect(await held()).toEqual([4, 30]);
});

test("an import keeps what was bought, and charges once when the file catches up", async ({ table }) => {
  const gm = await table.seat("gm");
  const file = (freeKarma: number, change = (_file: any): unknown => 0) =>
    edited({ ...generic, freeKarma }, change);
  const runner = await importByApi(gm, file(60));
  for (const options of [
    FIREARMS,
    { ...FIREARMS, specialisation: "Shotguns" },
    { quality: "Guts", value: 3 },
  ])
    await call(gm, "advance", runner, { ...NOW, ...options });
  await update(gm, await itemOf(gm, runner, "Steady Hands"), { "system.karma": -2 });
  await call(gm, "advance", runner, { ...NOW, loseQuality: "Steady Hands" });
  // The receipts are folded away, and the record must outlast them.
  await age(gm, runner, "system.stun.value");

  const after = async (next: object) => {
    expect(await importByApi(gm, next, { into: runner, conflicts: "file" })).toBe(runner);
    const qualities = (await itemNames(gm, runner, "gear")).filter((name) => /Guts|Steady/.test(name));
    expect([qualities, await gm.read(runner, "system.skills.firearms.specialisation")]).toEqual([
      ["Guts"],
      "Shotguns",
    ]);
    return heldBy(gm, runner);
  };
  const caughtUp = (rating: number) => (next: any) => {
    Object.assign(next.skills[0], { rating, pool: rating + 4 });
    next.skills[0].specializations.push({ id: "shotguns", expertise: false });
    next.qualities = [{ name: "Guts", id: "guts" }];
  };
  expect(await after(file(60))).toEqual([4, 25]);
  expect(await after(file(70))).toEqual([4, 35]);
  expect(await after(file(35, caughtUp(4)))).toEqual([4, 35]);
  expect(await after(file(70))).toEqual([4, 35]);
  expect(await after(file(10, caughtUp(5)))).toEqual([5, 10]);
});

test("a spell is known again in a file of another language, on a sheet with no snapshot", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const file = (freeKarma: number, ...names: string[]) =>
    edited({ ...generic, freeKarma, spells: names.map((name) => ({ name })) }, ({ attributes }) => {
      Object.assign(attributes[9], { points: 3, modifiedValue: 3 });
    });
  const runner = await importByApi(gm, file(40));
  await update(gm, runner, { "system.imported.snapshot": "", "system.awakened.path": "magician" });
  for (const options of [FIREARMS, { spell: "Stunbolt" }])
    await call(gm, "advance", runner, { ...NOW, ...options });
  await importByApi(gm, file(45, "Betäubungsblitz"), { into: runner });
  expect([await heldBy(gm, runner), await itemNames(gm, runner, "spell")]).toEqual([[4, 25], ["Stunbolt"]]);
});
