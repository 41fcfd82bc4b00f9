// An imported rigger has their console and their vehicles, and the next import updates those.
import { readFileSync } from "node:fs";
import { expect, type Seat, test } from "../../../support/index.ts";
import { confirm, dialog, itemOf, press, remove, update } from "../../../support/play.ts";
import { edited } from "../import/fixtures/index.ts";
import { BLOCKS, rigger } from "../import/fixtures/machines.ts";
import { actorNames, importByApi, openImport, paste, startImport, stateOf } from "../import/importing.ts";

const FLEET = ["Bread Van", "Moth", "Moth 2", "Yard Dog"];
const ALL = [...FLEET, "Zündfunke"];

/** The same runner, as the release before the Matrix stored her. */
const BEFORE = JSON.parse(
  readFileSync(new URL("../import/fixtures/before-machines.json", import.meta.url), "utf8"),
);

const fleetOf = (seat: Seat, runner: string): Promise<string[]> =>
  seat.run(
    (uuid) =>
      game.actors
        .filter(({ system }) => system.rigger === uuid)
        .map(({ name }) => name)
        .sort(),
    runner,
  );
const named = (seat: Seat, name: string): Promise<string> =>
  seat.run((wanted) => game.actors.getName(wanted).uuid, name);
const systemOf = async (seat: Seat, actor: string, name: string) =>
  seat.read(await itemOf(seat, actor, name), "system");

const later = edited(rigger, (file) => {
  Object.assign(file.vehicles[0], { armor: 9, speed: 150 });
  file.drones[0].count = 1;
  file.drones[1].accessories[0].rating = 5;
  file.drones.push({ ...file.drones[0], name: "Heron" });
  file.augmentations.at(-1).level = "3";
  file.matrixItems[0].firewall = 6;
  file.matrixItems[0].accessories.unshift({ name: "Armor", subType: "RIGGER_PROGRAM" });
});

test("a rigger arrives ready to play, an update keeps what play changed, and Undo reverses it", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await openImport(gm);
  await paste(gm, rigger);
  for (const shown of ["Foreman Desk", "Moth 2", "Fence Gun (Yard Dog): 4P", "Flock Tuner"])
    await expect(dialog(gm)).toContainText(shown);
  await confirm(gm);
  await gm.closeWindows();
  const [runner, van, dog] = await Promise.all(
    ["Zündfunke", "Bread Van", "Yard Dog"].map((name) => named(gm, name)),
  );
  expect(await fleetOf(gm, runner)).toEqual(FLEET);
  expect(await gm.read(runner, "system.persona")).toMatchObject({
    attributes: { firewall: 5 },
    running: ["signalScrubber", "stealth"],
  });
  expect(await gm.read(van, "system")).toMatchObject({
    mode: "manual",
    driver: runner,
    seats: 6,
  });
  expect(await gm.read(van, "system.stats.monitors.physical")).toBe(15);
  expect(await gm.read(dog, "prototypeToken.actorLink")).toBe(true);
  await importByApi(gm, rigger);
  await expect(gm.notifications.last()).toContainText("up to date");

  await update(gm, van, {
    "system.physical.value": 4,
    "system.speed": 40,
    "system.topSpeed": 99,
    "system.driver": "",
    name: "Crumbs",
  });
  await update(gm, await itemOf(gm, dog, "Fence Gun"), { "system.damage": 7 });
  await update(gm, await itemOf(gm, runner, "Stealth"), { "system.active": false });
  const before = await Promise.all([van, dog].map((one) => stateOf(gm, one)));
  await importByApi(gm, later);
  await expect(gm.notifications.last()).toContainText("Crumbs: Top Speed");
  expect(await gm.read(van, "system")).toMatchObject({
    armor: 9,
    topSpeed: 99,
    driver: "",
  });
  expect([await gm.read(van, "system.speed"), await gm.read(van, "system.physical.value")]).toEqual([40, 4]);
  expect([
    (await systemOf(gm, dog, "Stealth")).rating,
    (await systemOf(gm, dog, "Fence Gun")).damage,
  ]).toEqual([5, 7]);
  expect(await gm.read(runner, "system.persona")).toMatchObject({
    attributes: { firewall: 6 },
    running: ["signalScrubber"],
  });
  expect((await systemOf(gm, runner, "Control Rig")).modifiers.controlRig).toMatchObject({
    target: "controlRig",
    value: 3,
  });
  expect(await fleetOf(gm, runner)).toEqual(["Crumbs", "Heron", "Moth", "Yard Dog"]);
  expect(await actorNames(gm)).toContain("Moth 2");

  await press(gm, gm.lastCard, /^Undo/);
  expect(await Promise.all([van, dog].map((one) => stateOf(gm, one)))).toEqual(before);
  expect(await fleetOf(gm, runner)).toEqual(["Crumbs", "Moth", "Moth 2", "Yard Dog"]);
  expect(await actorNames(gm)).not.toContain("Heron");
  await importByApi(gm, later, { conflicts: "file" });
  expect(await gm.read(van, "system.topSpeed")).toBe(150);
  await importByApi(
    gm,
    edited(later, (file) => (file.drones[0].count = 2)),
  );
  expect(await fleetOf(gm, runner)).toEqual(["Crumbs", "Heron", "Moth", "Moth 2", "Yard Dog"]);
  expect(await actorNames(gm)).toHaveLength(6);
});

test("a player's vehicles wait for a GM, follow the file meanwhile, and are then the player's", async ({
  table,
}) => {
  const [first, player] = await table.seats("gm", "player1");
  const runner = await first.createActor({ name: "New", type: "runner" }, player);
  await first.close();
  await table.settle();
  await openImport(player);
  await paste(player, rigger);
  await dialog(player).getByRole("combobox").selectOption(runner);
  await expect(dialog(player)).toContainText(/wait for a GM.*: Bread Van · Moth · Moth 2 · Yard Dog/);
  await confirm(player);
  await player.closeWindows();
  await importByApi(player, later);
  expect(await actorNames(player)).toEqual(["Zündfunke"]);

  const gm = await table.seat("gm");
  await table.settle();
  expect(await fleetOf(gm, runner)).toEqual(["Bread Van", "Heron", "Moth", "Yard Dog"]);
  const van = await named(gm, "Bread Van");
  expect([await player.read(van, "isOwner"), await player.read(van, "system.armor")]).toEqual([true, 9]);
  const dog = await named(gm, "Yard Dog");
  await update(gm, dog, { [`ownership.${player.userId}`]: 0 });
  await gm.close();
  await openImport(player);
  await paste(player, rigger);
  await expect(dialog(player)).toContainText("only a GM's import updates them: Yard Dog");
  await confirm(player);
  await player.closeWindows();
  expect([await player.read(van, "system.armor"), (await systemOf(player, dog, "Stealth")).rating]).toEqual([
    6, 5,
  ]);
});

test("a deleted vehicle stays deleted until it is asked for, and a copy of the runner gets its own", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const runner = await importByApi(gm, rigger);
  expect(await importByApi(gm, rigger, { into: await named(gm, "Moth") })).toContain("no runner or grunt");
  await remove(gm, await named(gm, "Yard Dog"));
  await importByApi(gm, rigger);
  expect(await fleetOf(gm, runner)).toEqual(FLEET.slice(0, 3));
  await openImport(gm);
  await paste(gm, later);
  await dialog(gm)
    .getByRole("checkbox", { name: /Yard Dog/ })
    .check();
  await confirm(gm);
  await gm.closeWindows();
  expect((await systemOf(gm, await named(gm, "Yard Dog"), "Stealth")).rating).toBe(5);

  const [van, fleet] = [await named(gm, "Bread Van"), await fleetOf(gm, runner)];
  const copy = await gm.run(
    async (uuid) => (await Actor.create({ ...fromUuidSync(uuid).toObject(), name: "Copy" })).uuid,
    runner,
  );
  await table.settle();
  expect(await fleetOf(gm, copy)).toEqual([]);
  await importByApi(
    gm,
    edited(later, (file) => (file.vehicles[0].armor = 1)),
    { into: copy },
  );
  expect([await fleetOf(gm, runner), await fleetOf(gm, copy)]).toEqual([fleet, fleet]);
  expect(await gm.read(van, "system.armor")).toBe(9);
});

test("a runner who is deleted and imported again gets the same vehicles back", async ({ table }) => {
  const gm = await table.seat("gm");
  await remove(gm, await importByApi(gm, rigger));
  const runner = await importByApi(
    gm,
    edited(later, (file) => (file.drones = rigger.drones)),
  );
  expect([await actorNames(gm), await fleetOf(gm, runner)]).toEqual([ALL, FLEET]);
  expect(await gm.read(await named(gm, "Bread Van"), "system")).toMatchObject({ armor: 9, driver: runner });
});

test("gear from an earlier release becomes the console and the rig, and a van made by hand is the file's", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const runner = await gm.createActor(BEFORE);
  await update(gm, await itemOf(gm, runner, "Foreman Desk"), { "system.description": "<p>Mine.</p>" });
  const van = await gm.createActor({
    name: "Bread Van",
    type: "vehicle",
    system: { rigger: runner, armor: 11 },
  });
  expect(await importByApi(gm, rigger)).toBe(runner);
  expect([await actorNames(gm), await fleetOf(gm, runner)]).toEqual([ALL, FLEET]);
  expect(await gm.read(van, "system.armor")).toBe(11);
  expect(await systemOf(gm, runner, "Foreman Desk")).toMatchObject({
    kind: "console",
    firewall: 5,
    description: "<p>Mine.</p>",
  });
  expect((await systemOf(gm, runner, "Control Rig")).modifiers.controlRig.value).toBe(2);
  expect(await gm.read(runner, "system.persona.running")).toEqual(["signalScrubber", "stealth"]);
  expect(await gm.read(runner, "items.size")).toBe(BEFORE.items.length + 6);
  const state = await stateOf(gm, runner);
  await importByApi(gm, rigger);
  expect(await stateOf(gm, runner)).toEqual(state);
});

test("two imports at once make and change each vehicle once", { tag: "@table" }, async ({ table }) => {
  const seats = await table.seats("gm", "gm");
  const [gm] = seats;
  for (const file of [rigger, later]) {
    for (const seat of seats) await seat.queue.hold();
    const imports = seats.map((seat) => startImport(seat, file));
    for (const seat of seats) await expect.poll(() => seat.queue.inFlight()).toBeGreaterThan(0);
    for (const seat of seats) await seat.queue.release();
    await Promise.all(imports);
    await table.settle();
  }
  expect(await actorNames(gm)).toEqual(["Bread Van", "Heron", ...ALL.slice(1)]);
  expect(await gm.read(await named(gm, "Bread Van"), "system.armor")).toBe(9);
  await expect(gm.cards).toHaveCount(1);
});

test("a pasted grunt has their deck, their forms and their drones", async ({ table }) => {
  const gm = await table.seat("gm");
  const made = await gm.run(
    async (text) => (await game.system.api.importStatBlock(text)).map(({ uuid }) => uuid),
    BLOCKS.de,
  );
  expect(made).toHaveLength(1);
  expect(await fleetOf(gm, made[0])).toEqual(["Streifenwagen", "Tordrohne", "Tordrohne 2"]);
  expect(await gm.read(made[0], "system.persona.attributes")).toEqual({
    attack: 3,
    sleaze: 6,
    dataProcessing: 6,
    firewall: 4,
  });
  expect(await systemOf(gm, made[0], "Resonanzspike")).toMatchObject({ effect: "resonanceSpike" });
});
