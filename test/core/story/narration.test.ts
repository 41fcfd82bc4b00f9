// A line of narration on a card, and the Twist ideas that begin one.
import { fullTable, gmAndPlayer, help, roll } from "../../games/skills/helpers.ts";
import { expect, test } from "../../support/index.ts";
import {
  button,
  call,
  callAtOnce,
  confirm,
  dialog,
  exportedLog,
  NOW,
  press,
  refusal,
  remove,
  threadCard,
} from "../../support/play.ts";

const lines = (card) => card.locator(".le-narration");
const ideas = (card) => card.locator(".le-openings > button");
const narrate = (seat, card, text, options = {}) => call(seat, "narrate", card, { text, ...NOW, ...options });

test("the roller and the GM each add a line, which only its writer or the GM rewrites", async ({ table }) => {
  const { gm, one, two, kit } = await fullTable(table);
  const card = await roll(one, kit, [4]);
  await expect(button(two.card(card), "Narrate")).toHaveCount(0);
  expect(await refusal(two, "narrate", card, { text: "Mine", ...NOW })).toMatch(
    /^Only the GM, or someone who rolled/,
  );

  await press(one, one.card(card), "Narrate");
  await dialog(one).getByLabel("What happens?").fill("  The lock sighs open. ");
  await confirm(one);
  await narrate(gm, card, "<b>[[1d6]]</b> {name} $&");
  await expect(lines(two.card(card))).toHaveText(["The lock sighs open.", "<b>[[1d6]]</b> {name} $&"]);
  expect(await exportedLog(two)).toContain("The lock sighs open.");
  await expect(lines(one.card(card)).getByRole("button")).toHaveCount(1);
  await refusal(one, "narrate", card, { text: "No", user: gm.userId, ...NOW });

  await narrate(gm, card, "The lock snaps.", { user: one.userId });
  await narrate(gm, card, "");
  await expect(lines(two.card(card))).toHaveText(["The lock snaps."]);
  expect(await refusal(one, "narrate", card, { text: "x".repeat(501), ...NOW })).toBe(
    "The narration must be text of at most 500 characters.",
  );
});

test("a helper narrates with no GM online, and a blind roll's line stays hidden", async ({ table }) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  const blind = await roll(one, kit, [1], { mode: "blind" });
  await narrate(gm, blind, "She is being watched.");
  await expect(one.card(blind)).not.toContainText("watched");
  await refusal(one, "narrate", blind, { text: "Peek", ...NOW });

  await gm.close();
  const card = await roll(one, kit, [2]);
  await help(two, card, ada, [6]);
  await narrate(two, card, "Ada holds the lamp.");
  await expect(lines(await threadCard(one, card))).toHaveText(["Ada holds the lamp."]);
});

test("two lines written at once both stand", { tag: "@table" }, async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const card = await roll(player, kit, [4]);
  await callAtOnce([gm, player], "narrate", card, { text: "At once.", ...NOW });
  await expect(lines(player.card(card))).toHaveText(["At once.", "At once."]);
});

test("a card that is deleted under the dialog says so, and the words stay", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const card = await roll(player, kit, [4]);
  await press(player, player.card(card), "Narrate");
  await dialog(player).getByLabel("What happens?").fill("Half a thought");
  await remove(gm, card);
  await expect(dialog(player).getByRole("alert")).toContainText("has been deleted");
  await expect(dialog(player).getByLabel("What happens?")).toHaveValue("Half a thought");
});

test("a Twist offers the GM one idea of each kind, and picking one starts the narration (P1, P8)", async ({
  table,
}) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  await expect(ideas(gm.card(await roll(player, kit, [4])))).toHaveCount(0);
  const twist = await roll(player, kit, [1]);
  await expect(ideas(gm.card(twist))).toHaveCount(3);
  await expect(ideas(player.card(twist))).toHaveCount(0);
  const texts = (card) => ideas(gm.card(card)).evaluateAll((all) => all.map((one) => one.dataset.text));
  const listed = (path) =>
    gm.run(async (at) => {
      const all = await game.packs.get("legend-and-edge.twists").getDocuments();
      const { system } = all.find(
        (one) => one.system.category === "investigation" && one.system.language === "en",
      );
      return at.map((kind) => system[kind]);
    }, path);
  const fit = async (card, path) => {
    const lists = await listed(path);
    return (await texts(card)).map((text, kind) => lists[kind].includes(text));
  };
  expect(await fit(twist, ["failure", "strings", "factor"])).toEqual([true, true, true]);
  expect(
    await fit(await roll(player, kit, [1, 1], { longShot: true }), [
      "majorFailure",
      "majorStrings",
      "majorFactor",
    ]),
  ).toEqual([true, true, true]);

  const first = await texts(twist);
  await press(gm, gm.card(twist), "Others");
  const [, second] = await texts(twist);
  expect(first).not.toContain(second);
  await ideas(gm.card(twist)).nth(1).click();
  await expect(dialog(gm).getByLabel("What happens?")).toHaveValue(second);
  await confirm(gm);
  await expect(lines(player.card(twist))).toHaveText([second]);
  await expect(ideas(gm.card(twist))).toHaveCount(0);
  await expect(ideas(gm.card(await call(player, "invokeFlaw", kit, "Reckless", NOW)))).toHaveCount(3);
});

test("a line that could not be saved comes back in its dialog", { tag: "@table" }, async ({ table }) => {
  const { player, kit } = await gmAndPlayer(table);
  const card = await call(player, "invokeFlaw", kit, "Reckless", NOW);
  await expect(player.card(card)).toContainText("success with strings");
  await press(player, player.card(card), "Narrate");
  await dialog(player).getByLabel("What happens?").fill("Kit jumps.");
  table.expectError(/told to fail/);
  await player.queue.fail({ type: "ChatMessage" });
  await confirm(player);
  await expect(dialog(player).getByLabel("What happens?")).toHaveValue("Kit jumps.");
  await confirm(player);
  await expect(lines(player.card(card))).toHaveText(["Kit jumps."]);
  await expect(player.card(card)).not.toContainText("success with strings");
});
