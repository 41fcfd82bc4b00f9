// The journal page that ending a game session writes, and the pending cards that its dialog offers to apply.
import { KESTREL } from "../games/pools/helpers.ts";
import { conditions, fullTable, gmAndPlayer, help, legendDice, roll } from "../games/skills/helpers.ts";
import { expect, test } from "../support/index.ts";
import {
  button,
  call,
  callAtOnce,
  confirm,
  dialog,
  fromPack,
  newest,
  NOW,
  press,
  refusal,
  remove,
  start,
} from "../support/play.ts";

const clearLog = async (gm) => {
  await gm.run(() => ChatMessage.implementation.deleteDocuments([], { deleteAll: true }).then(() => null));
  await gm.table.settle();
};
const pageNames = (seat) =>
  seat.run(() => game.journal.contents.flatMap(({ pages }) => pages.map(({ name }) => name)));

/** The last page as this seat reads it, one block to a line, without its date. */
async function chronicle(seat): Promise<string[]> {
  await seat.closeWindows();
  await call(seat, "openChronicle");
  const blocks = seat.page.locator(".journal-page-content").locator("h2, h3, p");
  return (
    await blocks.evaluateAll((all) => all.map((one) => one.textContent.replaceAll("\u200b", "")))
  ).slice(1);
}

test("an evening's rolls, Twists, Contests, Flaws, declarations, Goals and gains are told in order", async ({
  table,
}) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  await roll(one, kit, [4]);
  const lock = await roll(one, kit, [2], {
    task: "Pick the shed's lock",
    intent: "get in unseen",
    goal: "pursue",
  });
  await help(two, lock, ada, [5]);
  await call(one, "narrate", lock, { text: "The hasp gives.", ...NOW });
  await roll(two, ada, [1], { skill: "Climbing" });
  const seen = await roll(two, ada, [5], { aspect: "noticing" });
  await call(two, "declare", seen, { text: "The crates are empty", ...NOW });
  await call(two, "invokeFlaw", ada, "Reckless", { task: "Kick the door in!", ...NOW });
  await one.forceDice(4);
  const contest = await call(one, "challenge", kit, ada, {
    skill: "Haggling",
    task: "Keep the ledger",
    ...NOW,
  });
  await two.forceDice(3);
  await call(two, "answerContest", contest, NOW);
  await call(two, "chooseString", contest, "fragile");
  const mistake = await roll(one, kit, [1], { task: "A mistake" });
  await remove(gm, mistake);
  await call(gm, "endSession", { applyPending: true, ...NOW });

  expect(await pageNames(one)).toEqual(["Game session 1"]);
  expect(await chronicle(one)).toEqual([
    "What happened",
    "Pick the shed's lock. The aim: get in unseen. It is done in pursuit of a Goal. Kit, with Help from Ada, succeeds with Lockpicking. It leaves Kit Angry.",
    "The hasp gives.",
    "Ada tries Climbing, and meets a Twist.",
    "Ada succeeds with Lockpicking. And so it is known: The crates are empty.",
    "Kick the door in! Ada gives in to the Flaw “Reckless”, and takes a Twist.",
    "A Contest: Kit against Ada. Kit relies on Haggling: Keep the ledger. Ada relies on Haggling. Kit wins, but only in part. Ada attaches the string “Fragile”. The win may not last.",
    "Now established",
    "The crates are empty. (Ada)",
    "Their Goals",
    "Kit: Find my sister.",
    "Ada: Find my sister.",
    "What they gained",
    "Kit: +2 Legend Dice.",
    "Ada: +2 Legend Dice.",
  ]);
  await two.closeWindows();
  await press(two, two.card(await newest(two)), "Read the chronicle");
  await expect(two.page.locator(".journal-page-content")).toContainText("The hasp gives.");
});

test("private rolls are told to GMs alone, a player's own to nobody, and typed words stay text", async ({
  table,
}) => {
  const { gm, one, kit } = await fullTable(table);
  const typed = "<img src=x> [[1d6]] @UUID[Actor.x] &amp;";
  await roll(one, kit, [4], { task: typed });
  const whispered = await roll(one, kit, [6], { task: "Whispered", mode: "gm", aspect: "knowing" });
  await call(one, "apply", whispered);
  await call(one, "declare", whispered, { text: "Hushed", ...NOW });
  await roll(one, kit, [1], { task: "Blindfolded", mode: "blind" });
  await roll(one, kit, [1], { task: "Alone", mode: "self" });
  await call(gm, "endSession", NOW);

  const [players, gms] = [(await chronicle(one)).join("\n"), (await chronicle(gm)).join("\n")];
  expect(players).toContain(`${typed}. Kit succeeds`);
  expect(players).not.toMatch(/Whispered|Hushed|Blindfolded|Alone|Advantage|private/);
  expect(gms).toMatch(/From private rolls.*Whispered.*Blindfolded.*Hushed.*stored Advantage/s);
  expect(await gm.run(() => JSON.stringify(game.journal.contents))).not.toContain("Alone");
});

test("a revealed answer does not tell the task of its private request", async ({ table }) => {
  const [gm, one, two] = await table.seats("gm", "player1", "player2");
  const kestrel = await gm.createActor(KESTREL, one);
  async function answer(task: string, mode: string) {
    const request = await call(gm, "requestRoll", {
      actors: kestrel,
      test: "perception",
      task,
      mode,
      ...NOW,
    });
    return call(one, "answerRequest", request, kestrel, NOW);
  }
  await answer("Watch the door", "public");
  await answer("Read the note", "gm");
  await call(gm, "apply", await answer("Spot the traitor", "blind"));
  await call(gm, "endSession", NOW);

  const told = (await chronicle(two)).join("\n");
  expect(told).toContain("Watch the door");
  expect(told).not.toMatch(/note|traitor/);
  expect((await chronicle(gm)).join("\n")).toMatch(/From private rolls.*Read the note/s);
});

test("it survives a log that is cleared before and after, and goes with Undo", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  await roll(player, kit, [4], { task: "Early" });
  await call(
    gm,
    "give",
    kit,
    await fromPack(
      gm,
      "tricks",
      await gm.run(() => game.packs.get("legend-and-edge.tricks").index.contents[0].name),
    ),
  );
  await clearLog(gm);
  await roll(player, kit, [4], { task: "Late" });
  await call(gm, "endSession", NOW);
  await clearLog(gm);
  const told = await chronicle(player);
  expect(told.join()).toMatch(/Early.*earns the Trick.*Late/);

  await call(gm, "reopenSession");
  expect(await pageNames(gm)).toEqual([]);
  await call(gm, "endSession", NOW);
  expect(await chronicle(player)).toEqual(told);
  await roll(player, kit, [4], { task: "Next week" });
  await call(gm, "endSession", NOW);
  expect(await pageNames(gm)).toEqual(["Game session 1", "Game session 2"]);
  expect((await chronicle(player)).join()).not.toMatch(/Early|Late/);
});

test("a page that the GM has written in is set aside by Undo, and a deleted journal is begun again", async ({
  table,
}) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  expect(await refusal(gm, "openChronicle")).toMatch(/no such page/);
  await roll(player, kit, [1], { mode: "gm" });
  const summary = await call(gm, "endSession", NOW);
  await gm.run(async () => {
    const [page] = game.journal.contents[0].pages;
    await page.update({
      "text.content": page.text.content.replace("</section>", "<p>My note.</p></section>"),
    });
  });
  await call(gm, "undo", summary);
  expect(await pageNames(gm)).toEqual(["Game session 1 (undone)"]);
  const again = await call(gm, "endSession", NOW);
  await gm.run(() => game.journal.contents[0].delete().then(() => null));
  await expect(button(player.card(again), "Read the chronicle")).toHaveCount(0);
  await call(gm, "undo", again);
  await call(gm, "endSession", NOW);
  expect(await pageNames(gm)).toEqual(["Game session 1"]);
});

test(
  "two GMs who end it at once write one page, and a failed write can be tried again",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, kit } = await gmAndPlayer(table);
    const other = await table.seat("gm");
    for (const pages of [1, 2]) {
      await roll(player, kit, [1]);
      await callAtOnce([gm, other], "endSession", NOW);
      expect(await pageNames(player)).toHaveLength(pages);
    }
    const undoings = await callAtOnce([gm, other], "reopenSession");
    expect([...undoings.map((one) => one.refusal), await pageNames(player)]).toEqual([
      "",
      "",
      ["Game session 1"],
    ]);
    await call(gm, "endSession", NOW);
    await roll(player, kit, [1]);
    await gm.queue.fail({ type: "JournalEntryPage" });
    table.expectError(/told to fail/);
    await refusal(gm, "endSession", NOW);
    await call(gm, "endSession", NOW);
    expect([await pageNames(player), await legendDice(gm, kit)]).toEqual([
      ["Game session 1", "Game session 2", "Game session 3"],
      3,
    ]);
  },
);

test("the dialog offers to apply pending cards, but reveals no blind roll unasked", async ({ table }) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  await roll(one, kit, [3]);
  await roll(two, ada, [3], { skill: "Climbing" });
  const blind = await roll(one, kit, [6], { skill: "Haggling", mode: "blind" });
  await call(gm, "requestRoll", { skill: "Law", category: "academia", actors: ada, ...NOW });
  await call(gm, "openDesk");
  await expect(gm.page.locator(".le-desk")).toContainText("Blind: for you to reveal and apply (Kit).");

  const ending = start(gm, "endSession");
  await expect(dialog(gm).getByLabel(/Lockpicking.*Gain Angry/s)).toBeChecked();
  await expect(dialog(gm).getByLabel(/Haggling.*reveals this blind roll/s)).not.toBeChecked();
  await expect(dialog(gm)).toContainText("Waiting for Ada.");
  await dialog(gm)
    .getByLabel(/Climbing/)
    .uncheck();
  await confirm(gm);
  await ending;
  await table.settle();
  expect([await conditions(gm, kit), await conditions(gm, ada)]).toEqual([["Angry"], []]);
  await expect(button(gm.card(blind), "Reveal and apply")).toHaveCount(1);
});

test("an ending that was cut short tells what has happened since", { tag: "@table" }, async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  table.expectError(/told to fail/);
  await gm.queue.fail({ type: "ChatMessage" });
  expect(await refusal(gm, "endSession", NOW)).toMatch(/told to fail/);
  await roll(player, kit, [4], { goal: "defend" });
  await call(gm, "endSession", NOW);
  expect(await pageNames(player)).toEqual(["Game session 1"]);
  expect(await chronicle(player)).toContain("Kit succeeds with Lockpicking. It is done to defend a Goal.");
});
