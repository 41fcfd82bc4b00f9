// An import updates the right runner, keeps what was edited, and is undone as one change.
import { commlink, eden, edited, generic, genesis } from "./fixtures/index.ts";
import { expect, test } from "../../../support/index.ts";
import { confirm, dialog, itemNames, itemOf, press, remove, update } from "../../../support/play.ts";
import { pressOnTab } from "../../../support/tabs.ts";
import { damageOf, edgeOf, LUCKY_CHARM } from "../helpers.ts";
import { actorNames, importByApi, openImport, paste, startImport, stateOf } from "./importing.ts";

test("importing again changes only what the file changed, asks about conflicts, and is undone as one", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const runner = await importByApi(gm, generic);
  await update(gm, runner, { [`ownership.${player.userId}`]: 3 });
  await update(player, runner, {
    "system.physical.value": 4,
    "system.stun.value": 2,
    "system.edge.value": 1,
    "system.concept": "Wheelman",
    "system.skills.firearms.rank": 4,
    "system.notes": "<p>Owes Moth.</p>",
  });
  const [rifle, jack] = [await itemOf(gm, runner, "Long Rifle"), await itemOf(gm, runner, "Head Jack")];
  await update(player, jack, { "system.dice": 2, "system.tests": ["piloting"] });
  await update(player, rifle, { "system.capacity": 20 });
  await remove(player, await itemOf(gm, runner, "Steady Hands"));
  await player.run(
    async ([uuid, item]: any) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [item])),
    [runner, LUCKY_CHARM],
  );
  const before = await stateOf(gm, runner);

  await test.step("the same file changes nothing, and says so", async () => {
    expect(await importByApi(player, generic)).toBe(runner);
    await expect(player.notifications.filter({ hasText: "Zündfunke is up to date" })).toBeVisible();
    expect(await stateOf(gm, runner)).toEqual(before);
    await expect(player.cards).toHaveCount(0);
  });

  const advanced = edited(generic, (file) => {
    Object.assign(file.attributes[0], { points: 5, modifiedValue: 5 });
    Object.assign(file.attributes[8], { points: 7, modifiedValue: 7 });
    Object.assign(file.skills[0], { rating: 5, pool: 9 });
    Object.assign(file.longRangeWeapons[0], { damage: "6P", ammunition: "14(c)" });
    file.freeKarma = 9;
    file.closeCombatWeapons.shift();
    file.items.push({ name: "Rope" });
    file.contacts.push({ name: `"Doc" O'Hara` });
  });

  await test.step("a newer file", async () => {
    await openImport(player);
    await paste(player, advanced);
    for (const shown of [
      /Body 3 → 5\s+Edge attribute 6 → 7\s+Karma 4 → 9\s+Long Rifle \(Damage\) 5 Physical → 6 Physical/,
      /Added Rope · "Doc" O'Hara\s+Removed Shock Stick/,
      /Kept Concept · Firearms · Long Rifle \(Ammunition\)\s+Not brought back Steady Hands/,
    ])
      await expect(dialog(player)).toContainText(shown);
    const conflicts = dialog(player).getByRole("group", { name: "Conflicts" });
    await expect(conflicts.locator("label")).toHaveText([
      /Firearms Sheet: 4 · File: 5/,
      /Long Rifle \(Ammunition\) Sheet: 20 · File: 14/,
    ]);
    await conflicts.getByLabel("Firearms").check();
    await expect(dialog(player)).toContainText("Firearms 4 → 5");
    await confirm(player);

    expect(await actorNames(gm)).toEqual(["Small Flyer", "Zündfunke"]);
    expect(await gm.read(runner, "system")).toMatchObject({
      concept: "Wheelman",
      skills: { firearms: { rank: 5 } },
    });
    expect(await gm.read(runner, "system.stats.monitors.physical")).toBe(11);
    expect(await gm.read(runner, "system.edge")).toMatchObject({ rank: 7, value: 1 });
    expect(await gm.read(runner, "system.karma")).toBe(9);
    expect(await damageOf(gm, runner)).toEqual({ physical: 4, stun: 2 });
    expect(await gm.read(rifle, "system")).toMatchObject({ damage: 6, capacity: 20 });
    expect(await gm.read(jack, "system")).toMatchObject({ dice: 2, tests: ["piloting"] });
    expect(await itemNames(gm, runner, "weapon")).toEqual(["Long Rifle", "Unarmed"]);
    expect((await itemNames(gm, runner, "gear")).filter((name) => /Lucky|Rope|Steady/.test(name))).toEqual([
      "Lucky charm",
      "Rope",
    ]);
    const notes = await gm.read(runner, "system.notes");
    // Only what the new contact lacks is added to the notes.
    expect(notes.match(/Owes Moth|Scrap Dealer|Hara/g)).toEqual(["Owes Moth", "Hara", "Hara"]);
  });

  await test.step("one Undo, on its card, reverses all of it", async () => {
    await player.closeWindows();
    await player.sidebar("chat");
    await expect(player.lastCard).toContainText(
      "In 1 conflict the sheet's side stayed: Long Rifle (Ammunition).",
    );
    await press(player, player.lastCard, "Undo");
    expect(await stateOf(gm, runner)).toEqual(before);
  });

  await test.step("a macro is told of the conflicts, and can give them to the file", async () => {
    await importByApi(gm, advanced);
    await expect(
      gm.notifications.filter({ hasText: "In 2 conflicts the sheet's side stayed" }),
    ).toBeVisible();
    expect(await gm.read(runner, "system.karma")).toBe(9);
    expect(await gm.read(runner, "system.skills.firearms.rank")).toBe(4);
    await importByApi(gm, advanced, { conflicts: "file" });
    expect(await gm.read(runner, "system")).toMatchObject({
      concept: "Wheelman",
      skills: { firearms: { rank: 5 } },
    });
  });

  await test.step("with no record of the last import, each difference is a conflict", async () => {
    await update(gm, runner, { "system.imported.snapshot": "" });
    const sheet = await gm.openSheet(runner);
    await press(gm, sheet.locator(".le-header"), "Edit");
    await pressOnTab(gm, sheet, "gear", /^(Remove|Delete).*Rope/);
    await press(gm, sheet, "Update from an export…");
    await paste(gm, advanced);
    const conflicts = dialog(gm).getByRole("group", { name: "Conflicts" });
    await expect(conflicts.locator("label")).toHaveText([/Concept/, /Steady Hands/, /Rope/]);
    await dialog(gm).getByLabel("Take the file's side in every conflict").check();
    await conflicts.getByLabel("Concept").uncheck();
    await confirm(gm);
    expect(await gm.read(runner, "system.concept")).toBe("Wheelman");
    expect((await itemNames(gm, runner, "gear")).slice(-2)).toEqual(["Steady Hands", "Rope"]);
  });
});

test("a file goes to its own runner, and another character's replaces one only with a warning", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const runner = await importByApi(gm, genesis);
  const before = await stateOf(gm, runner);

  await test.step("from a sheet, the dialog warns first", async () => {
    const sheet = await gm.openSheet(runner);
    await press(gm, sheet.locator(".le-header"), "Edit");
    await press(gm, sheet, "Update from an export…");
    await paste(gm, generic);
    await expect(dialog(gm).getByRole("status")).toContainText("looks like another character's");
    await press(gm, dialog(gm), "Replace Rostkrähe");
    await expect(dialog(gm).getByRole("alert")).toContainText("Tick the box");
    expect(await stateOf(gm, runner)).toEqual(before);
    await dialog(gm).getByLabel("Replace Rostkrähe with Zündfunke").check();
    await confirm(gm);
    expect(await gm.read(runner, "system.stats.defenseRating")).toBe(6);
    expect((await stateOf(gm, runner)).names).toEqual(["Zündfunke", "Zündfunke"]);
    await press(gm, sheet.locator(".le-header"), "Edit");
    await pressOnTab(gm, sheet, "history", /^Undo: /);
    expect(await stateOf(gm, runner)).toEqual(before);
    await gm.closeWindows();
  });

  await test.step("a macro warns afterwards, and leaves a card to undo it", async () => {
    expect(await importByApi(gm, eden, { into: runner })).toBe(runner);
    await expect(gm.notifications.filter({ hasText: "Rostkrähe was replaced with Tallow" })).toBeVisible();
    await gm.run(() => game.system.api.undo(game.messages.contents.at(-1)));
    expect(await stateOf(gm, runner)).toEqual(before);
  });

  await test.step("a runner of that name that was made by hand is offered, and keeps what was typed", async () => {
    const system = { attributes: { body: { base: 4 } } };
    const wick = await gm.createActor({ name: "Wick", type: "runner", system });
    await openImport(gm);
    await paste(gm, commlink);
    await expect(dialog(gm).getByLabel("Import into")).toHaveValue(wick);
    await expect(dialog(gm)).toContainText("Body Sheet: 4 · File: 2");
    await confirm(gm);
    expect(await gm.read(wick, "system.stats.attributes")).toMatchObject({ body: 4, charisma: 6 });
    expect(await edgeOf(gm, wick)).toBe(4);
  });

  await test.step("nameless files are different runners", async () => {
    const first = await importByApi(gm, { ...eden, name: "" });
    expect(await importByApi(gm, { ...commlink, name: "" })).not.toBe(first);
    expect(await importByApi(gm, { ...eden, name: "" })).toBe(first);
    expect(await actorNames(gm)).toEqual(["Old Van", "Rostkrähe", "Runner", "Runner", "Wick"]);
  });

  await test.step("our own export names the way to bring it in", async () => {
    const exported = await gm.run((uuid) => fromUuidSync(uuid).toObject(), runner);
    expect(await importByApi(gm, exported)).toMatch(/exported from Legend & Edge itself.*Import Data/);
  });
});

test(
  "imports at once, or cut off, double nothing, and 300 items take a few writes",
  { tag: "@table" },
  async ({ table }) => {
    const [gm, other] = await table.seats("gm", "gm");
    const withItems = (name: string, count: number, freeKarma: number) => ({
      ...generic,
      freeKarma,
      items: Array.from({ length: count }, (_, index) => ({ name: `${name} ${index}` })),
    });
    const gear = async (name: string) =>
      (await itemNames(gm, runner, "gear")).filter((held) => held.startsWith(name));
    /** Neither seat has heard of the other's import when it sends its own. */
    async function atOnce(first: object, second: object): Promise<string[]> {
      for (const seat of [gm, other]) await seat.queue.hold();
      const started = [startImport(gm, first), startImport(gm, first), startImport(other, second)];
      for (const seat of [gm, other]) await expect.poll(() => seat.queue.inFlight()).toBe(1);
      for (const seat of [gm, other]) await seat.queue.release();
      const answers = await Promise.all(started);
      await table.settle();
      return [...new Set(answers)];
    }

    const [runner, ...more] = await atOnce(generic, generic);
    expect([more, await actorNames(gm)]).toEqual([[], ["Small Flyer", "Zündfunke"]]);

    await test.step("one file from two seats is one change", async () => {
      expect(await atOnce(withItems("Rope", 3, 9), withItems("Rope", 3, 9))).toEqual([runner]);
      expect([await gear("Rope"), await gm.read(runner, "system.karma")]).toEqual([
        ["Rope 0", "Rope 1", "Rope 2"],
        9,
      ]);
      await expect(gm.cards).toHaveCount(1);
    });

    await test.step("two files are one after the other", async () => {
      expect(await atOnce(withItems("Lamp", 2, 12), withItems("Lamp", 3, 20))).toEqual([runner]);
      expect([await gear("Lamp"), await gear("Rope")]).toEqual([["Lamp 0", "Lamp 1", "Lamp 2"], []]);
      expect(await gm.read(runner, "system.karma")).toBe(20);
    });

    await test.step("the next import completes one that was cut off", async () => {
      table.expectError(/told to fail this Item write/);
      await gm.queue.fail({ type: "Item", after: 1 });
      expect(await importByApi(gm, withItems("Nail", 300, 20))).not.toBe(runner);
      expect(await importByApi(gm, withItems("Nail", 300, 20))).toBe(runner);
      expect([(await gear("Nail")).length, await gear("Lamp")]).toEqual([300, []]);
    });

    await test.step("dropping 300 items", async () => {
      const writes = async () =>
        Object.values(await gm.queue.writes()).reduce((total, count) => total + count);
      const before = await writes();
      await importByApi(gm, withItems("Nail", 0, 20));
      expect(await gear("Nail")).toEqual([]);
      expect((await writes()) - before).toBeLessThanOrEqual(6);
    });

    await test.step("a deleted runner's cards do not pass to the next one from that file", async () => {
      await remove(gm, runner);
      expect(await importByApi(gm, generic)).toMatch(new RegExp(`^(?!${runner})Actor`));
    });
  },
);

test("a player who may not create actors is told so, and can import into a runner of their own", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const gms = await importByApi(gm, commlink);
  const before = await gm.read(gms, "_source");
  expect(await importByApi(player, commlink)).toContain("You may not create actors");

  const own = await gm.createActor({ name: "Blank", type: "runner" }, player);
  await openImport(player);
  await paste(player, commlink);
  await expect(dialog(player).getByLabel("Import into").getByRole("option", { name: "Wick" })).toHaveCount(0);
  await dialog(player).getByLabel("Import into").selectOption("Blank");
  await confirm(player);
  await expect.poll(() => gm.read(own, "name")).toBe("Wick");
  expect(await gm.read(own, "system.stats")).toEqual(await gm.read(gms, "system.stats"));
  expect(await edgeOf(gm, own), "a first import brings its Edge").toBe(4);
  expect(await gm.read(gms, "_source")).toEqual(before);

  const hurt = edited(eden, ({ system }) => (system.stun.dmg = 10));
  const second = await gm.createActor({ name: "Second", type: "runner" }, player);
  await importByApi(player, hurt, { into: second });
  expect(await damageOf(gm, second), "and its damage").toEqual({ physical: 4, stun: 10 });
});
