// Money, rent, Heat and Reputation between runs (K3, K6, K7).
import { expect, test } from "../../../../support/index.ts";
import {
  atOnce,
  call,
  confirm,
  dialog,
  itemOf,
  NOW,
  press,
  refusal,
  start,
  update,
} from "../../../../support/play.ts";
import { onTab } from "../../../../support/tabs.ts";
import { edgeOf, GANGER, roll, rolling, scoring, varied, withEdge } from "../../helpers.ts";
import { figures, held, home, insider, team } from "./team.ts";

test("a player pays and receives with a note, and a macro sets the counters within their limits", async ({
  table,
}) => {
  const { one, kestrel } = await team(table, [{ nuyen: 500 }, insider("Vale", {})]);
  const sheet = await onTab(await one.openSheet(kestrel), "life");
  await press(one, sheet, "Receive");
  await dialog(one).locator("[name=amount]").fill("12,000");
  await dialog(one).locator("[name=note]").fill("Sold the van");
  await expect(dialog(one)).toContainText("Kestrel: 500 ¥ → 12,500 ¥");
  await confirm(one);
  await call(one, "payNuyen", kestrel, { ...NOW, amount: 300, to: "Vale", note: "a tip" });
  await expect(sheet.locator(".le-standing li .le-grow")).toHaveText([
    /Paid: Vale, a tip −300.¥/,
    /Received: Sold the van \+12,000.¥/,
  ]);
  expect(await refusal(one, "payNuyen", kestrel, { ...NOW, amount: 13_000 })).toMatch(
    /has 12,200.¥: 800.¥ too little/,
  );

  await update(one, kestrel, { "system.nuyen": 2_500_000, "system.reputation": -4, "system.heat": -1 });
  await table.settle();
  expect(await figures(one, kestrel, "nuyen", "reputation", "heat")).toEqual([2_500_000, -4, 0]);
  await expect(sheet.locator("[data-counter=nuyen]")).toHaveValue("2,500,000");
  await sheet.locator(".le-standing summary").click();
  await press(one, sheet.locator(".le-standing"), "Undo: Edited by hand");
  expect(await figures(one, kestrel, "nuyen", "reputation")).toEqual([12_200, 0]);
});

test("one runner pays another with no GM online, and no nuyen is made or lost", async ({ table }) => {
  const { gm, one, two, kestrel, moth } = await team(table, [{ nuyen: 5000 }]);
  await gm.close();
  const pay = () => call(one, "payNuyen", kestrel, { ...NOW, amount: 2000, to: moth });
  await call(one, "takeBack", await pay());
  const card = await pay();
  expect(await held(two, "nuyen", kestrel, moth)).toEqual([3000, 0]);
  await expect(two.card(card)).toContainText("Kestrel pays Moth 2,000 ¥.");
  await press(two, two.card(card), /^Apply/);
  expect(await refusal(one, "takeBack", card)).toMatch(/Undo/i);
  expect(await held(one, "nuyen", kestrel, moth)).toEqual([3000, 2000]);
});

test("K3: the party's rent uses prepaid months, says who lives at Street, and is not paid twice", async ({
  table,
}) => {
  const { gm, one, kestrel, moth } = await team(
    table,
    [{ nuyen: 7000, heat: 5 }, home("Flat", { level: "low" })],
    [{ nuyen: 4999 }, home("Loft", { level: "middle" })],
  );
  const [flat, loft] = [await itemOf(gm, kestrel, "Flat"), await itemOf(gm, moth, "Loft")];
  await call(one, "payAhead", kestrel, "Flat", NOW);
  expect([await held(gm, "nuyen", kestrel), await held(gm, "paid", flat)]).toEqual([[5000], [1]]);

  const rent = await call(gm, "payRent", null, NOW);
  await expect(one.card(rent)).toContainText("Flat was paid ahead");
  await expect(one.card(rent)).toContainText("Loft unpaid: lives at Street");
  expect([
    await held(gm, "nuyen", kestrel, moth),
    await held(gm, "paid", flat),
    await held(gm, "isUnpaid", flat, loft),
  ]).toEqual([[5000, 4999], [0], [false, true]]);
  expect(await refusal(gm, "payRent", null, NOW)).toMatch(/has been paid in this game session/);
  await call(gm, "undo", rent);
  expect([await held(gm, "paid", flat), await held(gm, "isUnpaid", loft)]).toEqual([[1], [false]]);

  // K7: four idle months take off only three points in one year.
  const idle = await call(one, "payRent", kestrel, { ...NOW, months: 4, isIdle: true });
  for (const said of ["−4,000 ¥", "−3 Heat", "Flat × 2 paid", "Flat × 1 unpaid"])
    await expect(one.card(idle)).toContainText(said);
  await call(one, "payRent", kestrel, { ...NOW, isIdle: true });
  expect(await held(gm, "heat", kestrel)).toEqual([2]);
  // The party's rent leaves out whoever has paid their own.
  await expect(gm.card(await call(gm, "payRent", null, NOW))).not.toContainText("Flat");
});

test(
  "a player and the GM who pay one month's rent at once pay it once",
  { tag: "@table" },
  async ({ table }) => {
    const flat = home("Flat", { level: "low" });
    const { gm, one, kestrel, moth } = await team(table, [{ nuyen: 9000 }, flat], [{ nuyen: 9000 }, flat]);
    await atOnce(
      [one, () => start(one, "payRent", kestrel, NOW)],
      [gm, () => start(gm, "payRent", null, NOW)],
    );
    expect(await held(gm, "nuyen", kestrel, moth)).toEqual([7000, 7000]);
  },
);

test("K7: bribes and a contact's favour lower Heat", async ({ table }) => {
  const { one, two, kestrel, moth } = await team(table, [
    { nuyen: 3500, heat: 8 },
    insider("Barkeep", { trade: "Bartender" }),
    insider("Vale", {}),
    insider("Rookie", { connection: 2 }),
  ]);
  await press(one, await onTab(await one.openSheet(kestrel), "life"), "Lower Heat");
  await expect(dialog(one)).toContainText("−2,000 ¥ · −2 Heat · 1,500 ¥ left");
  await dialog(one).locator("[value=favour]").check();
  await expect(dialog(one).locator("option")).toHaveText(["Vale, Police sergeant", "Barkeep, Bartender"]);
  await confirm(one);
  expect([
    await held(one, "heat", kestrel),
    await held(one, "loyalty", await itemOf(one, kestrel, "Vale")),
  ]).toEqual([[6], [1]]);
  expect(await refusal(one, "lowerHeat", kestrel, { ...NOW, contact: "Vale" })).toMatch(/Loyalty 2 or more/);
  expect(await refusal(one, "lowerHeat", kestrel, { ...NOW, points: 4 })).toMatch(/500.¥ too little/);
  await call(one, "lowerHeat", kestrel, { ...NOW, points: 3 });
  expect(await figures(one, kestrel, "heat", "nuyen")).toEqual([3, 500]);
  expect(await refusal(two, "lowerHeat", moth, NOW)).toBe("Moth has no Heat to lower.");
});

test("K6: Reputation moves at the GM's word, and from +10 gives Edge to one side or the other", async ({
  table,
}) => {
  const { gm, one, kestrel } = await team(table, [{ reputation: 8, ...withEdge(1, 4) }]);
  const thug = await gm.createActor(varied(GANGER, withEdge(0, 2)));
  const named = { test: "con", ticked: ["reputation"] };
  await roll(one, kestrel, [3], named);
  expect(await refusal(one, "changeReputation", kestrel, NOW)).toMatch(/GM/);
  await call(gm, "changeReputation", kestrel, { ...NOW, amount: 2, note: "Saved the clinic" });
  await roll(one, kestrel, scoring(1, 8), { ...named, test: "stealth" });
  expect(await edgeOf(one, kestrel)).toBe(1);

  const asking = start(one, "rollPool", kestrel, { test: "influence", opponent: thug });
  await dialog(one)
    .getByLabel(/\+1 Edge: Kestrel has Reputation \+10/)
    .check();
  await rolling(one, [5], () => confirm(one));
  expect(await edgeOf(one, kestrel)).toBe(2);

  const answering = start(gm, "oppose", (await asking).id, thug);
  await dialog(gm)
    .getByLabel(/hardened criminals/)
    .check();
  await confirm(gm);
  await answering;
  expect(await edgeOf(gm, thug)).toBe(1);
});

test("a module's own counters of these names keep working", { tag: "@table" }, async ({ table }) => {
  table.addModule("test/games/pools/campaign/standing/own-heat");
  const { gm, kestrel } = await team(table);
  await update(gm, kestrel, { "system.wanted": 9, "system.nuyen": 400 });
  await call(gm, "receiveNuyen", kestrel, { ...NOW, amount: 100 });
  expect(await figures(gm, kestrel, "wanted", "nuyen")).toEqual([3, 500]);
  await expect(gm.lastCard).toContainText("+100 Nuyen");
});

test("K5: Karma that is added by hand is earned, and spending never lowers the total", async ({ table }) => {
  const { gm, one, kestrel, moth } = await team(table, [{ karma: 10, totalKarma: 40 }], [{ karma: 30 }]);
  const karma = (actor: string) => figures(gm, actor, "karma", "totalKarma");
  await update(gm, kestrel, { "system.karma": 15 });
  await update(gm, kestrel, { "system.karma": 12 });
  await gm.run(
    (uuid) =>
      fromUuidSync(uuid)
        .modifyTokenAttribute("karma", 4, true, false)
        .then(() => 0),
    kestrel,
  );
  expect(await karma(kestrel)).toEqual([16, 49]);
  await update(gm, kestrel, { "system.karma": 20, "system.totalKarma": 49 });
  expect(await karma(kestrel), "a total that is given too stands").toEqual([20, 49]);
  await update(one, kestrel, { "system.karma": 200 });
  const sheet = await onTab(await one.openSheet(kestrel), "history");
  await sheet.locator("[data-tab=history] [data-action=undoChange]").first().click();
  await table.settle();
  expect(await karma(kestrel)).toEqual([20, 49]);

  // Moth is from before there was a total.
  await call(gm, "advance", moth, { ...NOW, knowledge: "Gangs" });
  expect(await karma(moth)).toEqual([27, 30]);
});
