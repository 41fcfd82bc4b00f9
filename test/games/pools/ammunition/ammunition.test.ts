// Ammunition is counted on Items, and changes the weapon that is loaded with it (C7).
import { expect, type Seat, test } from "../../../support/index.ts";
import {
  atOnce,
  button,
  call,
  confirm,
  dialog,
  itemOf,
  NOW,
  press,
  refusal,
  start,
  update,
} from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { damageOf, KESTREL, MOTH, RIFLE, rolling, scoring, varied } from "../helpers.ts";

const rounds = (name: string, type: string, count: number, fits: string[] = []) => ({
  name,
  type: "ammunition",
  system: { type, count, fits },
});
const PISTOL = "Heavy pistol";

/** Each ammunition Item's count, and each weapon's rounds and their type. */
const stock = (seat: Seat, uuid: string) =>
  seat.run((id) => {
    const actor = fromUuidSync(id);
    const held = (item) =>
      item.type === "weapon" ? `${actor.system.loaded(item)} ${item.system.ammunition}` : item.system.count;
    return Object.fromEntries(
      actor.items.filter(({ type }) => type !== "gear").map((item) => [item.name, held(item)]),
    );
  }, uuid);

test("a reload moves rounds between a weapon and its ammunition", { tag: "@table" }, async ({ table }) => {
  const [gm, one] = await table.seats("gm", "player1");
  const boxes = [rounds("Shock", "stickNShock", 14), rounds("Darts", "gel", 9, ["blowgun"])];
  const kestrel = await gm.createActor(varied(KESTREL, {}, RIFLE, ...boxes), one);
  const sheet = await one.openSheet(kestrel);
  const fire = (weapon = PISTOL) => call(one, "attack", kestrel, weapon, { firingMode: "semiAuto", ...NOW });
  const undoReload = async (weapon = PISTOL) => {
    await button(await onTab(sheet, "history"), `Undo: Reloaded ${weapon}`)
      .first()
      .click();
    await table.settle();
    await onTab(sheet, "main");
  };

  await test.step("another type is asked about, and the unfired rounds get an Item; Undo takes back all of it", async () => {
    await fire();
    const before = await stock(one, kestrel);
    await press(one, sheet, /^Reload: Heavy pistol/);
    await expect(dialog(one).getByRole("radio")).toHaveCount(1);
    await expect(dialog(one)).toContainText("Stick-n-Shock (14 left)");
    await confirm(one);
    expect(await stock(one, kestrel)).toMatchObject({
      [PISTOL]: "10 stickNShock",
      Shock: 4,
      Regular: 8,
      Darts: 9,
    });
    await expect(sheet).toContainText("2 Stun · 11/9/5/–/–");
    await undoReload();
    expect(await stock(one, kestrel)).toEqual(before);
  });

  await test.step("a change of type cannot be undone once it, or what it returned, has been used", async () => {
    await call(one, "reload", kestrel, PISTOL, { ammunition: "Shock" });
    await fire(RIFLE.name);
    await call(one, "reload", kestrel, RIFLE.name, NOW);
    await undoReload(PISTOL);
    await expect(one.notifications.last()).toContainText("Reloaded Assault rifle");
    await undoReload(RIFLE.name);
    await fire();
    await undoReload();
    await expect(one.notifications.last()).toContainText("Heavy pistol");
    expect(await stock(one, kestrel)).toMatchObject({ [PISTOL]: "8 stickNShock", Shock: 4, Regular: 8 });
  });

  await test.step("it warns when short, and refuses with none", async () => {
    await call(one, "reload", kestrel, PISTOL, { ammunition: "regular" });
    await expect(one.notifications.last()).toContainText("too few rounds to fill Heavy pistol: 8 of 10");
    expect(await stock(one, kestrel)).toMatchObject({ [PISTOL]: "8 regular", Shock: 12, Regular: 0 });
    expect(await refusal(one, "reload", kestrel, PISTOL, { ammunition: "APDS" })).toMatch(/no rounds left/);
  });

  await test.step("two reloads at once from one box lose nothing, and with one type nothing is asked", async () => {
    await update(one, await itemOf(one, kestrel, "Shock"), { "system.count": 0 });
    await update(one, await itemOf(one, kestrel, "Regular"), { "system.count": 30 });
    await fire();
    await atOnce(
      [one, () => start(one, "reload", kestrel, PISTOL)],
      [gm, () => start(gm, "reload", kestrel, RIFLE.name)],
    );
    expect(await stock(one, kestrel)).toMatchObject({
      [PISTOL]: "10 regular",
      [RIFLE.name]: "20 regular",
      Regular: 24,
    });
  });

  await test.step("nor does a slow one, whose count lands after the next reload's", async () => {
    await fire();
    await fire(RIFLE.name);
    await one.queue.hold({ type: "Item" });
    const slow = start(one, "reload", kestrel, PISTOL);
    await expect.poll(() => one.queue.inFlight()).toBeGreaterThan(0);
    await start(gm, "reload", kestrel, RIFLE.name);
    await one.queue.release();
    await slow;
    await table.settle();
    expect(await stock(gm, kestrel)).toMatchObject({ Regular: 20 });
  });
});

test("Stick-n-Shock changes the attack (W7)", async ({ table }) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(KESTREL);
  const moth = await gm.createActor(MOTH);
  await update(gm, await itemOf(gm, kestrel, PISTOL), { "system.ammunition": "stickNShock" });
  const asking = start(gm, "attack", kestrel, PISTOL, {
    target: moth,
    range: "close",
    firingMode: "semiAuto",
  });
  await expect(dialog(gm)).toContainText("Attack Rating 9 · 3 Stun");
  await expect(dialog(gm)).toContainText("Stick-n-Shock");
  await rolling(gm, scoring(4, 8), () => confirm(gm));
  const { id } = await asking;
  await rolling(gm, scoring(1, 4), () => call(gm, "defend", id, moth, NOW));
  await rolling(gm, scoring(2, 3), () => call(gm, "soak", id, moth, NOW));
  await expect(gm.lastCard.locator(".le-who")).toContainText("Stick-n-Shock");
  await call(gm, "apply", id);
  expect(await damageOf(gm, moth)).toEqual({ physical: 0, stun: 4 });
  expect(await gm.run((uuid) => [...fromUuidSync(uuid).statuses], moth)).toEqual(["prone", "zapped"]);
  await call(gm, "reload", kestrel, PISTOL);
  expect(await stock(gm, kestrel), "with no Items, it is just filled").toEqual({
    [PISTOL]: "10 stickNShock",
  });
});
