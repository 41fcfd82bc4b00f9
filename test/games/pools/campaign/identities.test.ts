// SINs and licences: writing them, buying them, and showing them to a scanner.
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  callAtOnce,
  chosen,
  confirm,
  dialog,
  itemNames,
  itemOf,
  newest,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  start,
  update,
} from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { changes, field, GANGER, headline, rolling, scoring, targets, varied } from "../helpers.ts";
import { face, sin } from "./faces.ts";

const firearms = (rating: number) => ({ licences: [{ name: "Firearms permit", rating }] });

test("from the sheet, with no GM online: the odds, a burned SIN, and Undo", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const silk = await gm.createActor(face(sin("Jo Doe", 2), sin("Ann Roe", 4)), player);
  await gm.close();
  const jo = await itemOf(player, silk, "Jo Doe");
  const sheet = await onTab(await player.openSheet(silk), "life");
  await press(player, sheet, "SIN check: Jo Doe");
  await expect(headline(dialog(player))).toHaveText("6 dice");
  await expect(dialog(player)).toContainText("Silk: Passes 35% · Questions 33% · Burned 32%");
  await rolling(player, scoring(3, 6), () => confirm(player));
  const card = player.card(await newest(player));
  await expect(outcome(card)).toHaveText("Burned as “Jo Doe”");
  expect(await player.read(jo, "system.isBurned")).toBe(false);
  await press(player, card, /^Apply/);
  await expect(sheet).toContainText("fake, rating 2, burned");

  const again = await rolling(player, [], () => call(player, "checkSin", silk, { sin: "Jo Doe", ...NOW }));
  await expect(player.card(again)).toContainText("burned already");
  await expect(button(player.card(again), /^Apply/)).toHaveCount(0);
  await press(player, card, "Undo");
  expect(await player.read(jo, "system.isBurned")).toBe(false);
  await remove(player, jo);
  await expect(button(card, /^Apply/), "there is nothing left to burn").toHaveCount(0);
});

test("the party walks through a scanner that asks for a licence", async ({ table }) => {
  const [gm, one, two] = await table.seats("gm", "player1", "player2");
  const runner = (name: string, owner: typeof one, ...sins: object[]) =>
    gm.createActor({ ...face(...sins), name }, owner);
  const ash = await runner("Ash", one, sin("Best", 6), sin("Armed", 4, firearms(2)));
  const bo = await runner("Bo", two, sin("Thin", 1));
  await runner("Cy", two, sin("Cy Real", 1, { isReal: true, ...firearms(1) }));
  await runner("Di", two, sin("Saved", 1));
  await runner("Ed", two, sin("Home", 1));

  await call(gm, "openDesk");
  await press(gm, gm.page.locator(".le-desk"), "SIN check");
  const open = dialog(gm);
  expect(await chosen(field(open, "Ash shows"))).toBe("Best (fake, rating 6)");
  await field(open, "Di shows").selectOption("");
  await expect(open).toContainText("Di shows no SIN");
  await open.locator("[name=licence]").fill("firearms");
  await open.getByLabel(/^\s*Ed\s*$/).uncheck();
  await expect(open).toContainText("Bo shows no licence for “firearms”");
  expect(await chosen(field(open, "Ash shows"))).toBe("Armed (fake, rating 4)");
  await rolling(gm, [...scoring(3, 6), ...scoring(2, 6)], () => confirm(gm));
  const id = await newest(gm);
  await expect(outcome(one.card(id))).toHaveText("Burned 2 of 4");
  await expect(targets(one.card(id))).toHaveText([
    "Ash as “Armed” Burned",
    "Bo as “Thin” Burned",
    "Cy as “Cy Real” Passes",
    "Di Questions",
  ]);

  const [armed, thin] = [await itemOf(gm, ash, "Armed"), await itemOf(gm, bo, "Thin")];
  await press(one, one.card(id), /^Apply/);
  expect(await gm.read(armed, "system")).toMatchObject({ isBurned: false, licences: [] });
  expect(await gm.read(thin, "system.isBurned"), "each applies their own").toBe(false);
  await press(gm, gm.card(id), /^Apply/);
  await expect(changes(two.card(id))).toContainText(["“Firearms permit” is lost", "“Thin” is burned"]);
  await press(gm, gm.card(id), "Undo");
  expect(await gm.read(armed, "system")).toMatchObject(firearms(2));
  expect(await gm.read(thin, "system.isBurned")).toBe(false);
  expect(await refusal(one, "checkSin", bo, NOW)).toContain("Bo");
});

test("a hidden opponent's check is the GM's secret, and burns only that token's SIN", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const ganger = await gm.createActor(varied(GANGER, {}, sin("Alias", 1)));
  const { actor: own } = await gm.placeToken(ganger, { hidden: true });
  const id = await rolling(gm, scoring(2, 2), () => call(gm, "checkSin", own, { rating: 1, ...NOW }));
  await expect(outcome(player.card(id))).toHaveCount(0);
  await call(gm, "apply", id);
  expect(await gm.read(await itemOf(gm, own, "Alias"), "system.isBurned")).toBe(true);
  expect(await gm.read(await itemOf(gm, ganger, "Alias"), "system.isBurned")).toBe(false);
});

test("licences are written on the identity's sheet, which warns of one that outrates it", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const jo = await itemOf(gm, await gm.createActor(face(sin("Jo Doe", 3, firearms(3)))), "Jo Doe");
  const sheet = await gm.openSheet(jo);
  await expect(sheet).toContainText("it costs 7,500 ¥");
  await press(gm, sheet, /Add a licence/);
  await press(gm, dialog(gm), "Save");
  await expect(dialog(gm)).toContainText("Write what the licence is for.");
  await field(dialog(gm), "Licence for").fill(" Driving ");
  await field(dialog(gm), "Rating").fill("5");
  await expect(dialog(gm)).toContainText("cannot outrate its SIN");
  await confirm(gm);
  await expect(sheet).toContainText("“Driving” is worth no more than 3");

  await press(gm, sheet, "Edit: Driving 5");
  await field(dialog(gm), "Licence for").fill("Drones");
  await field(dialog(gm), "Rating").fill("2");
  await confirm(gm);
  await press(gm, sheet, "Delete: Firearms permit 3");
  expect(await gm.read(jo, "system.licences")).toEqual([{ name: "Drones", rating: 2 }]);
  await update(gm, jo, { "system.isReal": true });
  await expect(button(sheet, "Edit: Drones")).toHaveCount(1);
});

test("a SIN and its licences are bought with nuyen, and undone", { tag: "@table" }, async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const silk = await gm.createActor(face(), player);
  const nuyen = () => gm.read(silk, "system.nuyen");
  expect(await refusal(player, "buyIdentity", silk, { name: "Jo Doe", ...NOW })).toMatch(
    /1,500\s¥ too little/,
  );
  await update(gm, silk, { "system.nuyen": 6000 });
  const buying = start(player, "buyIdentity", silk, { rating: 2 });
  await expect(headline(dialog(player))).toHaveText("5,000 ¥");
  await field(dialog(player), "The name on it").fill("Jo Doe");
  await confirm(player);
  const { id } = await buying;

  const order = { sin: "Jo Doe", name: "Driving", ...NOW };
  expect(await refusal(player, "buyIdentity", silk, { ...order, rating: 3 })).toContain("cannot outrate");
  await callAtOnce([gm, player], "buyIdentity", silk, order);
  const jo = await itemOf(gm, silk, "Jo Doe");
  expect(await gm.read(jo, "system.licences")).toEqual([{ name: "Driving", rating: 2 }]);
  expect(await nuyen()).toBe(600);

  expect(await refusal(player, "undo", id), "the licence rests on it").toContain("A new fake licence");
  await call(player, "undo", await newest(player));
  await call(player, "undo", id);
  expect([await nuyen(), await itemNames(gm, silk, "identity")]).toEqual([6000, []]);
});
