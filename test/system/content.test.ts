// The compendiums and the sample world hold content that can be played.
import { currentFormat } from "../core/storage/stored-world.ts";
import { KESTREL } from "../games/pools/helpers.ts";
import { character } from "../games/skills/helpers.ts";
import { expect, type Seat, test } from "../support/index.ts";
import { fromPack, press } from "../support/play.ts";

test("The sample world has two runners who can shoot its grunts", { tag: "@table" }, async ({ table }) => {
  const player = await table.seat("player1", { world: "sample" });
  const { runners, grunts, mine, weapon } = await player.run(() => {
    const tokens = (kind) => canvas.scene.tokens.filter(({ actor }) => actor.type === kind);
    const { actor } = tokens("runner").find((token) => token.isOwner);
    return {
      runners: tokens("runner").length,
      grunts: tokens("grunt").map(({ uuid }) => uuid),
      mine: actor.uuid,
      weapon: actor.items.find((item) => item.type === "weapon").name,
    };
  });
  expect([runners, grunts.length]).toEqual([2, 2]);
  await player.target(grunts[0]);
  await press(player, await player.openSheet(mine), weapon, "Shift");
  await expect(player.lastCard).toContainText(/ 1\s+To defend/);
});

const contents = (seat: Seat, pack: string): Promise<any[]> =>
  seat.run(async (name) => {
    const documents = await game.packs.get(`${game.system.id}.${name}`).getDocuments();
    return documents.map((one) => one.toObject());
  }, pack);

/** The values that a list offers on the sheet of a pack's first item. */
async function choices(seat: Seat, pack: string, label: string): Promise<string[]> {
  const uuid = await seat.run(
    (name) => game.packs.get(`${game.system.id}.${name}`).index.contents[0].uuid,
    pack,
  );
  const options = (await seat.openSheet(uuid)).getByLabel(label, { exact: true }).locator("option");
  return options.evaluateAll((all: HTMLOptionElement[]) => all.map(({ value }) => value));
}

test("the compendiums hold a game's worth of content, as the running system reads it", async ({ table }) => {
  const gm = await table.seat("gm");
  const packs: Record<string, any[]> = {};
  for (const name of [
    "skills",
    "tricks",
    "flaws",
    "conditions",
    "weapons",
    "gear",
    "characters",
    "runners",
    "matrix",
    "vehicles",
    "hosts",
    "macros",
  ])
    packs[name] = await contents(gm, name);
  const count = (pack: string, fits: (one: any) => unknown) => packs[pack].filter(fits).length;

  const [categories, kinds] = [await choices(gm, "skills", "Category"), await choices(gm, "weapons", "Kind")];
  expect(categories).toHaveLength(12);
  for (const id of categories)
    expect(
      count("skills", ({ system }) => system.category === id),
      id,
    ).toBeGreaterThanOrEqual(5);
  expect(packs.tricks.length).toBeGreaterThanOrEqual(30);
  expect(count("tricks", ({ system }) => system.uses)).toBeGreaterThan(1);
  expect(packs.flaws.length).toBeGreaterThanOrEqual(15);
  expect(packs.conditions.map(({ name }): string => name).sort()).toEqual([
    "Angry",
    "Distraught",
    "Injured",
    "Winded",
  ]);
  expect(new Set(packs.weapons.map(({ system }) => system.kind))).toEqual(new Set(kinds));
  for (const kind of ["gear", "spell", "quality"])
    expect(
      count("gear", ({ system }) => system.kind === kind && system.wild),
      kind,
    ).toBeGreaterThan(0);
  for (const type of ["character", "npc"]) expect(count("characters", (one) => one.type === type)).toBe(4);
  expect(["runner", "grunt"].map((type) => count("runners", (one) => one.type === type))).toEqual([6, 4]);
  for (const pack of ["skills", "tricks", "weapons", "characters", "runners", "matrix", "vehicles"])
    expect(
      count(pack, ({ folder }) => !folder),
      `${pack} outside any folder`,
    ).toBe(0);

  await test.step("they are in today's format, so nothing upgrades them", async () => {
    const formats = Object.values(packs).flatMap((pack) =>
      pack.flatMap(({ system }) => system?.format ?? []),
    );
    expect(new Set(formats)).toEqual(new Set([await currentFormat(gm)]));
  });

  await test.step("the GM's macros run", async () => {
    await gm.createActor(character());
    await gm.createActor(KESTREL);
    const opened = {
      "Open the GM Desk": "GM desk",
      "Request a Roll": "Request a roll",
      "End the Session": "End the game session",
    };
    const execute = async (name: string) =>
      gm.run(async (uuid) => void (await fromUuid(uuid)).execute(), await fromPack(gm, "macros", name));
    for (const [name, title] of Object.entries(opened)) {
      await execute(name);
      await expect(gm.window(title)).toBeVisible();
      await gm.closeWindows();
    }
    await execute("Let Time Pass");
    await expect(gm.lastCard).toContainText("Time passes");
  });
});

test("the ready characters' tokens are friendly and can see, and the macros can be read", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const tokens = await gm.run(async () => {
    const packs = ["characters", "runners"].map((name) => game.packs.get(`${game.system.id}.${name}`));
    const actors = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    return actors.map(
      ({ type, prototypeToken }) => `${type} ${prototypeToken.sight.enabled} ${prototypeToken.disposition}`,
    );
  });
  expect([...new Set<string>(tokens)].sort()).toEqual([
    "character true 1",
    "grunt false -1",
    "npc false -1",
    "runner true 1",
  ]);
  expect(await gm.read(await fromPack(gm, "macros", "Open the GM Desk"), "_source.author")).toMatch(
    /^\w{16}$/,
  );
});

test("a ready character's token shows Legend Dice, and a runner's its monitors", async ({ table }) => {
  const gm = await table.seat("gm");
  const bars = await gm.run(async () => {
    const party = await game.system.api.importSampleParty();
    return Object.fromEntries(party.map(({ type, prototypeToken }) => [type, prototypeToken.bar1.attribute]));
  });
  expect(bars).toEqual({ character: "legendDice", npc: null, runner: "physical", grunt: "physical" });
});

test("the ready actors' devices, programs and vehicles are read as they were written", async ({ table }) => {
  const gm = await table.seat("gm");
  const ready: Record<string, any> = await gm.run(async () => {
    const packs = ["runners", "opponents", "hosts", "vehicles"].map((name) =>
      game.packs.get(`${game.system.id}.${name}`),
    );
    const actors = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    return Object.fromEntries(
      actors.map(({ name, system: { persona, essence, stats } }) => [
        name,
        { ...persona, essence, boxes: stats.monitors.physical },
      ]),
    );
  });
  for (const [name, { running, slots }] of Object.entries(ready))
    expect(running?.length ?? 0, `${name}'s programs`).toBeLessThanOrEqual(slots?.total ?? 0);
  expect(["Switchback", "Moth", "Velvet", "Fence Hound"].filter((name) => ready[name].kind)).toEqual([]);
  expect(ready).toMatchObject({
    Latchkey: { attributes: { attack: 6, sleaze: 6, dataProcessing: 5, firewall: 6 }, essence: 4 },
    Tailwind: { attributes: { attack: 0, sleaze: 0, dataProcessing: 4, firewall: 5 }, essence: 4.2 },
    "Beat Officer": { kind: "device", deviceRating: 3 },
    "Static Preacher": { kind: "living", deviceRating: 5 },
    "Pawnshop Back Office": { attributes: { attack: 6, sleaze: 3, dataProcessing: 5, firewall: 4 } },
    "Plumber's Van": { deviceRating: 3, boxes: 15 },
  });
});
