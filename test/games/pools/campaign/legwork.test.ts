// Asking a contact, and buying what they hold back.
import { expect, test, type Table } from "../../../support/index.ts";
import {
  button,
  call,
  callAtOnce,
  confirm,
  dialog,
  itemOf,
  messageCount,
  newest,
  NOW,
  openWorkings,
  outcome,
  press,
  refusal,
  remove,
  start,
  threadCard,
} from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { changes, edgeOf, field, headline, MOTH, parts, rolling, scoring, varied } from "../helpers.ts";
import { contact, face } from "./faces.ts";

async function scene(table: Table, ...contacts: object[]) {
  const [gm, player] = await table.seats("gm", "player1");
  const silk = await gm.createActor(face(...contacts), player);
  const ask = (own: number, theirs: number, options: object = {}) =>
    rolling(player, [...scoring(own, 9), ...scoring(theirs, 8)], () =>
      call(player, "legwork", silk, { ...options, ...NOW }),
    );
  return { gm, player, silk, ask, nuyen: () => gm.read(silk, "system.nuyen") };
}

test("W33: 8 and 9 dice; the runner learns depth 2, and can buy 2 more", async ({ table }) => {
  const { gm, player, silk, nuyen } = await scene(table, contact("Mags"));
  const sheet = await onTab(await player.openSheet(silk), "life");
  await expect(sheet).toContainText("Fixer · Connection 4 · Loyalty 2");
  await press(player, sheet, "Ask 9: Mags");
  await expect(headline(dialog(player))).toHaveText("9 dice");
  await expect(parts(dialog(player))).toHaveText(["Influence +3", "Charisma +4", "Loyalty +2"]);
  await expect(dialog(player)).toContainText("Mags rolls 8 dice");
  await expect(dialog(player)).toContainText("Public knowledge 94% · insider knowledge 33% · a secret <1%");
  await field(dialog(player), "Topic").fill("Who owns <b>the pier</b>?");
  await rolling(player, [...scoring(2, 9), ...scoring(4, 8)], () => confirm(player));
  const id = await newest(gm);
  const [mine, theirs] = [player.card(id), gm.card(id)];
  await expect(outcome(theirs)).toHaveText("Public knowledge depth 2 of 10");
  await expect(theirs).toContainText("Who owns <b>the pier</b>?");
  await expect(mine).toContainText("Mags knows 2 more, up to depth 4");
  await expect(button(mine, /^Buy|price/)).toHaveCount(0);
  expect(await refusal(player, "buyLegwork", id)).toContain("not named a price");
  expect(await refusal(player, "priceLegwork", id, { price: 1, ...NOW })).toContain("GM");

  await press(gm, theirs, "Name the price");
  await dialog(gm).locator("[name=price]").fill("600 ¥");
  await confirm(gm);
  expect(await refusal(player, "buyLegwork", id), "1,200 ¥ is too much").toMatch(/: 200\s¥ too little/);
  expect(await refusal(player, "buyLegwork", id, { depth: 3, price: 500 })).toContain("just changed");
  await call(gm, "priceLegwork", id, { price: 300, ...NOW });
  await press(player, mine, "Buy depth 3 for 300 ¥");
  await expect(outcome(theirs)).toHaveText("Insider knowledge depth 3 of 10");
  await press(player, mine, "Buy depth 4 for 300 ¥");
  await expect(theirs).toContainText("That is all that this contact knows.");
  expect(await nuyen()).toBe(400);

  await press(player, mine, "Undo");
  await expect(outcome(theirs)).toHaveText("Public knowledge depth 2 of 10");
  await expect(button(mine, "Buy depth 4 for 600 ¥")).toHaveCount(1);
  expect(await nuyen()).toBe(1000);
});

test("two who buy at once pay once, and nothing is bought unasked", { tag: "@table" }, async ({ table }) => {
  const { gm, player, ask, nuyen } = await scene(table, contact("Mags"));
  const id = await ask(1, 6, { price: 100 });
  await call(gm, "settle", id);
  await call(gm, "apply", id);
  expect(await nuyen()).toBe(1000);
  for (const depth of [3, 6]) await callAtOnce([gm, player], "buyLegwork", id, { depth });
  expect(await nuyen()).toBe(500);
  await expect(outcome(gm.card(id))).toHaveText("A secret depth 6 of 10");
  expect(await refusal(player, "boost", id, "autoHit"), "a purchase closes the roll").toBeTruthy();
});

test("with no GM online: a boost, a favour, and a contact who is deleted", async ({ table }) => {
  const { gm, player, silk, ask } = await scene(table, contact("Mags", { favours: 1 }));
  await gm.close();
  const mags = await itemOf(player, silk, "Mags");
  const id = await ask(2, 5);
  await call(player, "boost", id, "autoHit");
  const card = await threadCard(player, id);
  await expect(outcome(card)).toHaveText("Insider knowledge depth 3 of 10");
  await press(player, card, "Call in a favour");
  await expect(outcome(card)).toHaveText("Insider knowledge depth 5 of 10");
  await expect(changes(card)).toContainText(["Mags repays a favour"]);
  expect(await player.read(mags, "system.favours")).toBe(0);
  expect(await refusal(player, "takeBack", await newest(player))).toContain("Undo");
  await press(player, card, "Undo");
  expect(await player.read(mags, "system.favours")).toBe(1);
  await call(player, "takeBack", await newest(player));
  expect(await edgeOf(player, silk)).toBe(4);

  await remove(player, mags);
  await expect(outcome(player.card(id))).toHaveText("Public knowledge depth 2 of 10");
  await expect(button(player.card(id), "Call in a favour")).toHaveCount(0);
  expect(await refusal(player, "buyLegwork", id, { favour: true })).toBe("Mags owes no favour.");
  expect(await refusal(player, "legwork", silk, NOW)).toContain("Silk has no contact to ask");
});

test("in teamwork the runner rolls last, with Loyalty and the assistants' hits", async ({ table }) => {
  const { gm, player, silk } = await scene(table, contact("Mags"));
  const moth = await gm.createActor(MOTH);
  const id = await rolling(player, scoring(4, 8), () =>
    call(player, "legwork", silk, { teamwork: true, ...NOW }),
  );
  await expect(await openWorkings(player, player.card(id))).not.toContainText("4 hits");
  await rolling(gm, scoring(2, 3), () => call(gm, "assist", id, moth, { dice: 3, ...NOW }));
  await rolling(player, scoring(6, 11), () => call(player, "lead", id, silk, NOW));
  const card = await threadCard(gm, id);
  await expect(outcome(card)).toHaveText("Insider knowledge depth 4 of 10");
  await expect(parts(await openWorkings(gm, card))).toContainText(["Loyalty +2"]);
});

test("with nobody named, the dialog offers the runners who have a contact of that trade", async ({
  table,
}) => {
  const { gm, player, silk } = await scene(
    table,
    contact("Mags"),
    contact("Doc", { trade: "Street doc", connection: 1 }),
  );
  const moth = await gm.createActor({ ...face(contact("Vee", { connection: 5 })), name: "Moth" }, player);
  await gm.createActor({ ...MOTH, name: "Loner" }, player);
  await gm.createActor(varied(MOTH, {}, contact("Of no player's runner")));
  expect(await refusal(gm, "legwork", null, { contact: "mayor" })).toContain("None of your runners");
  expect(await refusal(gm, "legwork", silk, { contact: "mayor" })).toContain("“mayor”");
  expect(await refusal(gm, "legwork", null, NOW), "a GM must say who").toContain("Select the token");
  expect(await messageCount(gm)).toBe(0);

  const asking = start(gm, "legwork", null, { contact: "fixer", topic: "The pier" });
  const who = dialog(gm).locator("[name=actor]");
  await expect(who.locator("option")).toHaveCount(2);
  await expect(who, "the best placed comes first").toHaveValue(moth);
  await expect(dialog(gm)).toContainText("Vee rolls 10 dice");
  await who.selectOption(silk);
  await expect(dialog(gm)).toContainText("Mags rolls 8 dice");
  await confirm(gm);
  await expect(gm.card((await asking).id)).toContainText("Silk Legwork with Mags");
});

test("the chronicle tells what was learned, and a blind roll keeps it from the player", async ({ table }) => {
  const { gm, player, ask } = await scene(table, contact("Mags"));
  await call(player, "buyLegwork", await ask(1, 3, { topic: "The pier", price: 10 }));
  await expect(gm.card(await ask(3, 0))).toContainText("Mags knows nothing about it.");
  const blind = await ask(6, 6, { topic: "The mayor", mode: "blind" });
  await expect(outcome(gm.card(blind))).toHaveText("A secret depth 6 of 10");
  await expect(outcome(player.card(blind))).toHaveCount(0);

  await call(gm, "endSession", { force: true, ...NOW });
  await call(player, "openChronicle");
  const page = player.page.locator(".journal-page-content");
  await expect(page).toContainText("Silk: The pier. Asked Mags, and learned insider knowledge.");
  await expect(page).not.toContainText("The mayor");
});

test(
  "a teammate pays the contact, and two who pay at once pay once",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, silk, ask } = await scene(table, contact("Mags"));
    const friend = await table.seat("player2");
    const moth = await gm.createActor(varied(MOTH, { nuyen: 9000 }), friend);
    const rival = await gm.createActor(varied(MOTH, { nuyen: 9000 }));
    const held = async () => [await gm.read(silk, "system.nuyen"), await gm.read(moth, "system.nuyen")];
    const id = await ask(1, 5, { price: "1,000" });
    expect(await refusal(gm, "buyLegwork", id, { payer: rival })).toMatch(/not on the team/);
    await expect(friend.card(id)).toContainText("Moth would pay");
    await press(friend, friend.card(id), /^Buy depth 3 for 2,000.¥/);
    await expect(outcome(player.card(id))).toHaveText("Insider knowledge depth 3 of 10");
    expect(await refusal(player, "boost", id, "autoHit"), "that purchase closes the roll too").toBeTruthy();

    await callAtOnce([friend, player], "buyLegwork", id, { depth: 4 });
    await expect(outcome(player.card(id))).toHaveText("Insider knowledge depth 4 of 10");
    expect(await held()).toEqual([1000, 6000]);
    await press(friend, friend.card(id), "Undo");
    await expect(outcome(player.card(id))).toHaveText("Public knowledge depth 1 of 10");
    expect(await held()).toEqual([1000, 9000]);
  },
);
