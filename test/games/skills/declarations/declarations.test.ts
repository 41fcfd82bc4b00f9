// What a roll to know, notice or contact establishes, and where the table looks it up (P5).
import { expect, test } from "../../../support/index.ts";
import {
  atOnce,
  button,
  call,
  confirm,
  dialog,
  NOW,
  press,
  refusal,
  remove,
  start,
} from "../../../support/play.ts";
import { fullTable, gmAndPlayer, roll } from "../helpers.ts";

async function list(seat) {
  await call(seat, "openDeclarations");
  return seat.page.locator(".le-declarations");
}
const rows = async (seat) => (await list(seat)).locator("li");

test("a fact and a person are recorded from their cards, with no GM online, and everyone finds them", async ({
  table,
}) => {
  const { gm, one, two, kit } = await fullTable(table, { legendDice: 1 });
  await gm.close();
  const known = await roll(one, kit, [4], { aspect: "knowing" });
  await expect(button(two.card(known), "Record the fact")).toHaveCount(0);
  await press(one, one.card(known), "Record the fact");
  await dialog(one).locator("[type=submit]").click();
  await expect(dialog(one).getByRole("alert")).toHaveText("Write down the fact.");
  await dialog(one).getByLabel("What is now true?").fill("The <i>customs</i> shed has a roof hatch.");
  await confirm(one);
  await expect(two.card(known)).toContainText("Established The <i>customs</i> shed has a roof hatch.");

  const paid = await call(one, "useTrick", kit, "Vanish", { pay: true, aspect: "contacting", ...NOW });
  await press(one, one.card(paid), "Record the person");
  await expect(dialog(one)).toContainText("roof hatch");
  await dialog(one).getByLabel("Their name").fill("Old Marguerite");
  await confirm(one);

  await expect(await rows(two)).toHaveText([
    /roof hatch\.\s+Kit · Lockpicking · Game session 1/,
    /Old Marguerite\s+Kit · Vanish/,
  ]);
  await expect((await rows(two)).getByRole("button")).toHaveCount(0);
  await (await list(two)).getByLabel("Search").fill("HATCH  kit");
  await expect(await rows(two)).toHaveText([/roof hatch/]);
});

test("only a Success that is not for doing establishes anything, and only for its owner", async ({
  table,
}) => {
  const { one, two, kit } = await fullTable(table);
  const text = { text: "So it is.", ...NOW };
  for (const card of [
    await roll(one, kit, [1], { aspect: "noticing" }),
    await roll(one, kit, [5], { aspect: "doing" }),
  ]) {
    await expect(button(one.card(card), /^Record/)).toHaveCount(0);
    expect(await refusal(one, "declare", card, text)).toMatch(/^Only a successful roll/);
  }
  const card = await roll(one, kit, [5], { aspect: "contacting" });
  expect(await refusal(two, "declare", card, { person: "Jo", ...NOW })).toBe("You do not own Kit.");
  expect(await refusal(one, "declare", card, text)).toBe("Write down the person's name.");
  await expect(await rows(one)).toHaveCount(0);
});

test("one from a private roll stays private until it is shared", async ({ table }) => {
  const { gm, one, two, kit } = await fullTable(table);
  const card = await roll(one, kit, [4], { aspect: "noticing", mode: "gm" });
  await call(one, "declare", card, { text: "Ada is followed.", ...NOW });
  await call(gm, "declare", await roll(one, kit, [4], { aspect: "noticing", mode: "blind" }), {
    text: "So is Kit.",
    ...NOW,
  });
  await expect(await rows(gm)).toHaveCount(2);
  await expect(await rows(one)).toHaveText([/Ada is followed.*Private/s]);
  await expect(await rows(two)).toHaveCount(0);
  await call(one, "declare", card, { shared: true, ...NOW });
  await expect(await rows(two)).toHaveText([/Ada is followed/]);
});

test("they outlast the log and the character, stand once beside a duplicate, and can be removed", async ({
  table,
}) => {
  const { gm, player, kit } = await gmAndPlayer(table, { legendDice: 1 });
  const card = await roll(player, kit, [4, 4], { aspect: "knowing", legendDie: true });
  await call(player, "declare", card, { text: "The tide turns at four.", ...NOW });
  await call(player, "takeBack", card);
  await expect(await rows(gm)).toHaveText([/Its roll no longer succeeds/]);
  await remove(gm, card);
  const copy = await gm.run(
    async (uuid) => (await Actor.create({ ...fromUuidSync(uuid).toObject(), _id: null })).uuid,
    kit,
  );
  await expect(await rows(player)).toHaveText([/The tide turns at four/]);
  for (const actor of [kit, copy]) await remove(gm, actor);
  await table.settle();
  await expect(await rows(player)).toHaveText([/The tide turns at four/]);

  await press(gm, await list(gm), /^Rewrite/);
  await dialog(gm).getByLabel("What is now true?").fill("");
  await expect(dialog(gm).locator("[type=submit]")).toHaveText("Remove");
  await confirm(gm);
  await expect(await rows(player)).toHaveCount(0);
});

test("the GM and a player each add one by hand at once", { tag: "@table" }, async ({ table }) => {
  const { gm, player } = await gmAndPlayer(table);
  await atOnce(
    [gm, () => start(gm, "declare", null, { text: "It rains.", ...NOW })],
    [player, () => start(player, "declare", null, { person: "Jo", text: "A pilot", ...NOW })],
  );
  await expect(await rows(player)).toHaveText([/It rains/, /Jo A pilot/]);
});

test("one follows its card, and stays overturned or private once the log is cleared", async ({ table }) => {
  const { gm, one, two, kit } = await fullTable(table, { legendDice: 1 });
  const mistake = await roll(one, kit, [4, 4], { aspect: "knowing", legendDie: true });
  await call(one, "declare", mistake, { text: "The tide turns at four.", ...NOW });
  await call(one, "takeBack", mistake);
  const secret = await roll(one, kit, [4], { aspect: "noticing" });
  await call(one, "declare", secret, { text: "Ada is followed.", ...NOW });
  await expect(await rows(two)).toHaveCount(2);
  await gm.chatMenu(gm.card(secret), "Make Private");
  await expect(two.page.locator(".le-declarations li")).toHaveCount(1);

  await gm.run(() => ChatMessage.implementation.deleteDocuments([], { deleteAll: true }).then(() => null));
  await table.settle();
  await expect(await rows(two)).toHaveText([/The tide turns.*Its roll no longer succeeds/s]);
  await expect(await rows(one)).toHaveText([/Ada is followed.*Private/s, /The tide turns/]);
  await call(gm, "endSession", NOW);
  await call(two, "openChronicle");
  await expect(two.page.locator(".journal-page-content")).not.toContainText(/tide|followed/);
});

test("a revealed roll offers no second fact where the GM has recorded one in secret", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const card = await roll(player, kit, [6], { aspect: "noticing", mode: "blind" });
  await call(gm, "declare", card, { text: "Kit is followed.", ...NOW });
  await call(gm, "apply", card);
  await expect(player.card(card)).toContainText("Success");
  await expect(player.card(card)).not.toContainText(/Record the fact|followed/);
});
