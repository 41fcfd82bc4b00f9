// Opponents come into play from the compendium, the world or a pasted stat block.
import { expect, test, type Seat } from "../../../support/index.ts";
import { dialog, press } from "../../../support/play.ts";
import { KESTREL } from "../helpers.ts";
import { BAILIFF, CULVERT_DOG, CUSTOMS_MAGE } from "../import/fixtures/stat-blocks.ts";

/** Resolves to the newcomers, or to why the call was refused. */
const add = (seat: Seat, who: string, options = {}) =>
  seat.run(
    ([name, given]: any[]) =>
      game.system.api.addOpposition(name, { dialog: false, ...given }).then(
        (actors) =>
          actors.map(({ token, name: own, system }) => ({
            name: token?.name ?? own,
            group: system.group.name,
            ...(token && { at: `${token.x},${token.y}`, hidden: token.hidden, linked: token.actorLink }),
          })),
        ({ message }) => message,
      ),
    [who, options],
  );
const actorNames = (seat: Seat) => seat.run(() => game.actors.map(({ name }) => name).sort());
const fighters = (seat: Seat) =>
  seat.run(() =>
    game.combat.combatants.map(({ name, hidden, initiative }) => [name, hidden, initiative !== null]),
  );

test("grunts are placed on free squares, named and grouped", { tag: "@versions" }, async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  await gm.placeToken(await gm.createActor(KESTREL, player), { x: 0, y: 0 });
  const first = await add(gm, "beat officer", { count: 2, lieutenant: "Shift Sergeant", fight: true });
  expect(first).toMatchObject([
    { name: "Beat Officer 1", group: "Beat Officer group", hidden: false, linked: false },
    { name: "Beat Officer 2", group: "Beat Officer group" },
    { name: "Shift Sergeant", group: "" },
  ]);

  // Reinforcements join the fight, and two calls at once keep out of each other's way.
  const later = await Promise.all([
    add(gm, "Beat Officer", { count: 2, hidden: true }),
    add(gm, "Beat Officer", { count: 2, name: "Gate", fight: false }),
  ]);
  expect(later.flat()).toMatchObject([
    { name: "Beat Officer 3", group: "Beat Officer group 2", hidden: true },
    { name: "Beat Officer 4" },
    { name: "Gate 1", group: "Gate group" },
    { name: "Gate 2" },
  ]);
  expect(new Set(["0,0", ...[...first, ...later.flat()].map(({ at }) => at)]).size).toBe(8);
  expect(await actorNames(gm)).toEqual(["Beat Officer", "Kestrel", "Shift Sergeant"]);
  expect((await fighters(gm)).sort()).toEqual([
    ["Beat Officer 1", false, true],
    ["Beat Officer 2", false, true],
    ["Beat Officer 3", true, true],
    ["Beat Officer 4", true, true],
    ["Kestrel", false, true],
    ["Shift Sergeant", false, true],
  ]);
  expect(
    await gm.run(
      () =>
        canvas.scene.tokens.contents.at(-1)._source.level ===
        (game.release.generation > 13 ? canvas.level.id : undefined),
    ),
  ).toBe(true);

  expect(await add(gm, "Beet Oficer")).toMatch(/The nearest is “Beat Officer”/);
  expect(await add(gm, "Drain Rat", { count: 21 })).toMatch(/count.*1 to 20/);
  expect(await add(player, "Drain Rat")).toMatch(/GM/);
  expect(await player.run(() => game.packs.get("legend-and-edge.opponents").visible)).toBe(false);
});

test("with no scene each is an actor, and a pattern that is deleted meanwhile is refused", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  expect(await add(gm, "Fence Hound", { count: 2, fight: true })).toEqual([
    { name: "Fence Hound 1", group: "Fence Hound group" },
    { name: "Fence Hound 2", group: "Fence Hound group" },
  ]);
  expect(await add(gm, "Fence Hound", { count: 1 })).toEqual([{ name: "Fence Hound 3", group: "" }]);
  expect(await fighters(gm)).toHaveLength(3);

  await press(gm, await gm.sidebar("actors"), "Add opposition");
  await expect(dialog(gm)).toContainText("No scene is open");
  const third = await gm.run(() => game.actors.getName("Fence Hound 3").uuid);
  await dialog(gm).getByLabel("Who").selectOption(third);
  await gm.run((uuid) => fromUuidSync(uuid).delete().then(Boolean), third);
  await expect(dialog(gm)).toContainText("No longer available: Fence Hound 3");
  await press(gm, dialog(gm), "Add them");
  await expect(dialog(gm)).toContainText("Choose whom to add.");
  expect(await actorNames(gm)).toEqual(["Fence Hound 1", "Fence Hound 2"]);
});

test("pasted stat blocks are previewed, become grunts with their printed figures, and stay text", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  await press(gm, await gm.sidebar("actors"), "Paste stat blocks");
  const text = dialog(gm).getByLabel("Stat blocks");
  await text.fill("Somebody\nSkills: Firearms 3");
  await expect(dialog(gm).getByRole("alert")).toContainText("B A R S W L I C ESS");
  const odd = "Motto: <img src=x onerror=alert(1)> [[1d6]] @UUID[Actor.x]";
  await text.fill([`${BAILIFF}\n${odd}`, CUSTOMS_MAGE, CULVERT_DOG].join("\n\n"));
  await expect(dialog(gm)).toContainText(`Not understood, so kept in the notes ${odd}`);
  await press(gm, dialog(gm), "Make 3 grunts");
  await expect(gm.notifications.last()).toContainText(
    /Actors directory.*Culvert Dog.*notes of: Tenement Bailiff\./,
  );

  const made = await gm.run(() =>
    game.actors.map(({ name, type, system: { stats, notes } }) => ({
      figures: `${type} ${name} ${stats.defenseRating} ${stats.initiative}/${stats.initiativeDice} ${stats.monitors.physical}/${stats.monitors.stun}`,
      notes,
    })),
  );
  expect(made.map(({ figures }): string => figures).sort()).toEqual([
    "grunt Culvert Dog 6 8/1 12/0",
    "grunt Tenement Bailiff 9 8/2 11/10",
    "grunt Zollmagierin Brenner 10 10/2 12/10",
    "vehicle Zollboot 4 10/2 13/0",
  ]);
  const { notes } = made.find(({ figures }) => figures.includes("Bailiff"));
  expect(notes).toContain("&lt;img src=x");
  expect(notes).not.toMatch(/<img|\[\[|@UUID\[/);
  const refused = await player.run(
    (block) => game.system.api.importStatBlock(block).catch(({ message }) => message),
    BAILIFF,
  );
  expect(refused).toMatch(/may not create actors/);
});
