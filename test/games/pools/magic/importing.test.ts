// Spells that come from a file, from gear and from the compendium can be cast.
import { readFileSync } from "node:fs";
import { expect, type Seat, test } from "../../../support/index.ts";
import {
  call,
  callAtOnce,
  confirm,
  dialog,
  fromPack,
  itemNames,
  itemOf,
  newest,
  press,
  refusal,
  remove,
  update,
} from "../../../support/play.ts";
import { pressOnTab } from "../../../support/tabs.ts";
import { gear, varied } from "../helpers.ts";
import { mysticAdept } from "../import/fixtures/awakened.ts";
import { edited } from "../import/fixtures/index.ts";
import { importByApi, openImport, paste, stateOf } from "../import/importing.ts";
import { sustain, WREN } from "./casters.ts";

const PICTURE = "systems/legend-and-edge/icons/flaw.svg";

/** The same runner, as the release before magic stored her. */
const BEFORE = JSON.parse(
  readFileSync(new URL("../import/fixtures/before-magic.json", import.meta.url), "utf8"),
);

/** Agility, Reaction, Initiative Dice, Defense Rating, and then the Sorcery pool and the pistol as the sheet has them. */
async function totals(seat: Seat, runner: string): Promise<string> {
  const { attributes, initiativeDice, defenseRating } = await seat.read(runner, "system.stats");
  const text = (await (await seat.openSheet(runner)).textContent())?.replace(/\s+/g, " ") ?? "";
  const shown = [/Sorcery\D*(\d+)/, /(\d+\/\d+\/\d+)\/–\/– · SA/].map((pattern) => pattern.exec(text)?.[1]);
  await seat.closeWindows();
  return [attributes.agility, attributes.reaction, initiativeDice, defenseRating, ...shown].join(" ");
}
const AS_IN_FILE = "6 5 2 9 12 12/11/9";
const systemOf = async (seat: Seat, runner: string, name: string) =>
  seat.read(await itemOf(seat, runner, name), "system");

test("an import says what it inferred, counts no bonus twice, and an update keeps what was edited", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await openImport(gm);
  await paste(gm, mysticAdept);
  for (const shown of ["Manablitz: Direct attack", "Tradition: Shaman", "Frost Lash: Indirect attack / Cold"])
    await expect(dialog(gm)).toContainText(shown);
  await confirm(gm);
  const runner = await gm.run(() => game.actors.contents[0].uuid);
  expect(await totals(gm, runner)).toBe(AS_IN_FILE);
  expect((await systemOf(gm, runner, "Manablitz")).description).toContain("net hits");
  await call(gm, "activateFocus", runner, "Qi focus", { active: false });
  expect(await gm.read(runner, "system.stats.attributes.agility")).toBe(5);
  await call(gm, "activateFocus", runner, "Qi focus");

  await update(gm, await itemOf(gm, runner, "Armor"), { "system.drain": 2 });
  await update(gm, await itemOf(gm, runner, "Heal"), { "system.description": "<p>Mine.</p>" });
  await update(gm, runner, { "system.awakened.tradition": "hermetic" });
  const later = edited(mysticAdept, (file) => {
    file.items = file.items.filter(({ name }) => !["Heal", "Manablitz", "Soft Tread 2"].includes(name));
    file.items.find(({ name }) => name === "Improved Reflexes 1").name = "Improved Reflexes 2";
    file.data.attributes.rea.mod = 2;
    file.data.initiative.physical = { mod: 10, dice: 3 };
  });
  await importByApi(gm, later);
  expect(await totals(gm, runner)).toBe("6 6 3 9 12 12/11/9");
  expect(await itemNames(gm, runner, "spell")).toEqual(["Armor", "Heal", "Frost Lash", "Second Thoughts"]);
  expect(await itemNames(gm, runner, "power")).toHaveLength(4);
  expect([
    (await systemOf(gm, runner, "Armor")).drain,
    await gm.read(runner, "system.awakened.tradition"),
  ]).toEqual([2, "hermetic"]);
});

test("a runner whose spells were imported as gear is brought over with the same totals", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const runner = await gm.createActor(BEFORE);
  const edit = async (name: string, changes: Record<string, unknown>) =>
    update(gm, await itemOf(gm, runner, name), changes);
  expect(await totals(gm, runner)).toBe(AS_IN_FILE);
  await update(gm, runner, { "system.attributes.agility.bonus": 2 });
  await edit("Heirloom", { "system.ratings.close": 13 });
  await edit("Heal", { name: "Mend", img: PICTURE, "system.description": "<p>Mine.</p>" });
  await edit("Armor", { "system.armour": 3, "system.active": true });
  await call(gm, "convertSpell", await itemOf(gm, runner, "Frost Lash"));
  for (const name of ["Second Thoughts", "Power focus"]) await remove(gm, await itemOf(gm, runner, name));
  const before = await stateOf(gm, runner);

  await importByApi(gm, mysticAdept);
  const card = await newest(gm);
  expect(await totals(gm, runner)).toBe("7 5 2 12 12 13/11/9");
  expect((await itemNames(gm, runner, "spell")).sort()).toEqual(["Frost Lash", "Manablitz", "Mend"]);
  expect((await itemNames(gm, runner, "gear")).sort()).toEqual([
    "Armor",
    "Night Coat",
    "Power focus",
    "Qi focus",
  ]);
  expect(await systemOf(gm, runner, "Mend")).toMatchObject({ heals: true, description: "<p>Mine.</p>" });
  expect(await gm.read(await itemOf(gm, runner, "Mend"), "img")).toBe(PICTURE);
  expect((await systemOf(gm, runner, "Frost Lash")).drain).toBe(7);
  const after = await stateOf(gm, runner);
  await importByApi(gm, mysticAdept);
  expect(await stateOf(gm, runner)).toEqual(after);
  await call(gm, "undo", card);
  expect(await stateOf(gm, runner)).toEqual(before);

  // The first release kept no record of the file.
  const first = await gm.createActor(
    varied(BEFORE, { imported: { ...BEFORE.system.imported, snapshot: "" } }),
  );
  await importByApi(gm, mysticAdept, { into: first });
  expect(await totals(gm, first)).toBe(AS_IN_FILE);
  const counts = ["spell", "power", "gear"].map(async (type) => (await itemNames(gm, first, type)).length);
  expect(await Promise.all(counts)).toEqual([5, 5, 3]);
});

test(
  "a spell that is stored as gear becomes one in a click, wherever it is",
  { tag: "@table" },
  async ({ table }) => {
    const [gm, one, two] = await table.seats("gm", "player1", "player2");
    const own = [
      gear("Panzerung", { kind: "spell", armour: 3, dice: 1, tests: ["con"], description: "<p>Mine.</p>" }),
      gear("Levitate", { kind: "spell" }),
      gear("Rope", {}),
    ];
    const wren = await gm.createActor({ ...WREN, items: own }, one);
    await call(one, "give", wren, await fromPack(gm, "gear", "Second Skin"));
    const [before, rating] = [await stateOf(gm, wren), () => gm.read(wren, "system.stats.defenseRating")];
    const bare = (await rating()) - 5;
    const sheet = await one.openSheet(wren);

    await pressOnTab(one, sheet, "gear", "Make castable: Panzerung");
    await expect(one.lastCard).toContainText("Its net hits take the place of: +3 Defense Rating");
    expect(await systemOf(gm, wren, "Panzerung")).toMatchObject({
      description: "<p>Mine.</p>",
      modifiers: { hit0: { target: "defenseRating", value: 1 }, kept0: { domains: ["skill:con"] } },
    });
    await press(one, one.lastCard, /^Undo/);
    expect(await stateOf(gm, wren)).toEqual(before);

    await pressOnTab(one, sheet, "magic", "Make castable: Second Skin");
    expect(await rating()).toBe(bare + 3);
    await sustain(one, wren, "Second Skin", { hits: 4 });
    expect(await rating(), "an unknown spell gives just what the gear gave").toBe(bare + 5);

    const levitate = await itemOf(gm, wren, "Levitate");
    expect(await refusal(two, "convertSpell", levitate)).toContain("Wren");
    expect(await refusal(one, "convertSpell", await itemOf(gm, wren, "Rope"))).toContain(
      "Rope is not a spell",
    );
    await callAtOnce([gm, one], "convertSpell", levitate);
    expect((await itemNames(gm, wren, "spell")).sort()).toEqual(["Levitate", "Second Skin"]);

    const ready = await fromPack(gm, "gear", "Stolen Seconds");
    expect(await refusal(one, "convertSpell", ready)).toContain("Drag it onto your runner");
    await press(gm, await gm.openSheet(ready), "Make castable");
    expect(await gm.run(() => game.items.map(({ name, type }) => [name, type]))).toEqual([
      ["Stolen Seconds", "spell"],
    ]);
  },
);
