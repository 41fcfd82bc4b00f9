// A runner's vehicles come with them, however they enter a world.
import { expect, type Seat, test } from "../../../support/index.ts";
import { call, fromPack, NOW, remove, update } from "../../../support/play.ts";

const TAILWINDS = ["Gallowglass Gun Drone", "Plumber's Van", "Starling Spotter"];

/** The names of the vehicles that are this rigger's, and this seat's to use. */
const fleetOf = (seat: Seat, rigger: string): Promise<string[]> =>
  seat.run(
    (uuid) =>
      game.actors
        .filter(({ type, system, isOwner }) => type === "vehicle" && system.rigger === uuid && isOwner)
        .map(({ name }) => name)
        .sort(),
    rigger,
  );
const uuidOf = (seat: Seat, name: string): Promise<string> =>
  seat.run((wanted) => game.actors.getName(wanted).uuid, name);

async function importTailwind(gm: Seat): Promise<string> {
  return gm.run(
    async (uuid) => {
      const { pack, id } = await fromUuid(uuid);
      return (await game.actors.importFromCompendium(game.packs.get(pack), id)).uuid;
    },
    await fromPack(gm, "runners", "Tailwind"),
  );
}

test("a rigger from a compendium brings her vehicles once, and whoever is given her gets them", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const rigger = await importTailwind(gm);
  await expect.poll(() => gm.read(rigger, "system.garage")).toEqual({});
  expect(await fleetOf(gm, rigger)).toEqual(TAILWINDS);
  const drone = await uuidOf(gm, "Gallowglass Gun Drone");
  expect(await gm.run((uuid) => fromUuidSync(uuid).items.map(({ name }) => name), drone)).toEqual([
    "Drone Carbine",
    "Evasion Autosoft",
    "Targeting Autosoft",
  ]);
  expect(await gm.read(drone, "prototypeToken.disposition")).toBe(1);
  expect(await gm.read(await uuidOf(gm, "Plumber's Van"), "system.control.mode")).toBe("manual");

  expect(await fleetOf(player, rigger)).toEqual([]);
  await update(gm, rigger, { [`ownership.${player.userId}`]: 3 });
  await expect.poll(() => fleetOf(player, rigger)).toEqual(TAILWINDS);

  await test.step("a vehicle that is dropped on her sheet becomes hers", async () => {
    const sheet = await gm.openSheet(rigger);
    const own = await gm.createActor({ name: "Banger", type: "vehicle" });
    for (const dropped of [own, await fromPack(gm, "vehicles", "Yard Mastiff")])
      await gm.drag(dropped, sheet.getByText("Karma").first());
    await expect.poll(() => fleetOf(gm, rigger)).toEqual(["Banger", ...TAILWINDS, "Yard Mastiff"]);
    await gm.closeWindows();
    for (const name of ["Banger", "Yard Mastiff"]) await remove(gm, await uuidOf(gm, name));
  });

  await test.step("a deleted drone stays deleted, and a second rigger has her own", async () => {
    await remove(gm, drone);
    await gm.reload();
    const twin = await importTailwind(gm);
    await expect.poll(() => fleetOf(gm, twin)).toEqual(TAILWINDS);
    expect(await fleetOf(gm, rigger)).toEqual(TAILWINDS.slice(1));
  });

  await test.step("an opponent's drones are made once, for however many tokens", async () => {
    await gm.placeToken(rigger);
    await call(gm, "addOpposition", "Perimeter Rigger", { count: 2, ...NOW });
    const pattern = await uuidOf(gm, "Perimeter Rigger");
    await expect.poll(() => gm.read(pattern, "system.garage")).toEqual({});
    expect(await fleetOf(gm, pattern)).toEqual(["Corridor Usher", "Yard Mastiff"]);
    expect(await gm.run(() => game.actors.filter(({ name }) => name === "Yard Mastiff").length)).toBe(1);
    expect(await gm.read(await uuidOf(gm, "Yard Mastiff"), "prototypeToken.disposition")).toBe(-1);
  });
});

test("vehicles wait for a GM, who is told of one that cannot be made", async ({ table }) => {
  const [first, player] = await table.seats("gm", "player1");
  const rigger = await first.createActor({ name: "Axle", type: "runner" }, player);
  await first.close();
  const garage = { van: JSON.stringify({ name: "Van", system: { seats: 5 } }), wreck: "{" };
  await update(player, rigger, { "system.garage": garage });
  await table.settle();
  expect(await player.run(() => game.actors.size)).toBe(1);

  const gm = await table.seat("gm");
  await expect.poll(() => player.read(rigger, "system.garage")).toEqual({});
  expect(await fleetOf(player, rigger)).toEqual(["Van"]);
  await expect(gm.notifications).toContainText("came with Axle, but Foundry did not create it.");
});

test("the sample world's rigger has her vehicles with no GM", { tag: "@table" }, async ({ table }) => {
  const player = await table.seat("player2", { world: "sample" });
  const rigger = await uuidOf(player, "Tailwind");
  expect(await fleetOf(player, rigger)).toEqual(TAILWINDS);
  expect(await player.read(rigger, "system.garage")).toEqual({});
  expect(await player.read(await uuidOf(player, "Plumber's Van"), "system.control.mode")).toBe("manual");
});
