// A Trick as the game's reward: its announcement, its dialog, its text on cards, and its last use (P13).
import { expect, test } from "../../../support/index.ts";
import {
  call,
  confirm,
  dialog,
  itemNames,
  itemOf,
  messageCount,
  newest,
  NOW,
  outcome,
  press,
  refusal,
  start,
  update,
} from "../../../support/play.ts";
import { character, condition, conditions, fullTable, gmAndPlayer, trick } from "../helpers.ts";

const description =
  "<p>Any door opens.</p><p>Ask @UUID[Actor.x]{Jo}.</p><section class='secret'>A trap.</section>";
const TEXT = "Any door opens. Ask Jo.";
const skeletonKey = (uses = 0) => trick("Skeleton Key", { description, uses });
const inWorld = (gm, data) =>
  gm.run(async (given) => (await Item.create({ ...given, ownership: { default: 2 } })).uuid, data);
const tricks = (seat, actor) => itemNames(seat, actor, "trick");

test("a Trick that the GM gives is announced with its text, once, and Undo takes it back", async ({
  table,
}) => {
  const { gm, two, kit } = await fullTable(table);
  const key = await inWorld(gm, skeletonKey(2));
  await call(gm, "give", kit, key);
  const card = await newest(gm);
  await expect(outcome(two.card(card))).toHaveText("Skeleton Key 2 uses");
  await expect(two.card(card).locator(".le-passage")).toHaveText(TEXT);
  expect(await gm.run((id) => game.messages.get(id).sound === CONFIG.sounds.notification, card)).toBe(true);
  expect(await refusal(gm, "give", kit, key)).toBe("Kit already has Skeleton Key.");
  expect(await messageCount(gm)).toBe(1);
  await press(gm, gm.card(card), "Undo");
  expect(await tricks(gm, kit)).toEqual(["Vanish"]);
  await expect(two.card(card)).toContainText("Undone");
});

test(
  "a drop on a token gives it, unless it came from that token's own sheet",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, kit } = await gmAndPlayer(table, { items: [condition("Angry")] });
    await gm.placeToken(kit);
    const token = gm.page.locator("#tokens .token");
    await gm.drag(await itemOf(gm, kit, "Angry"), token);
    await gm.drag(await inWorld(gm, skeletonKey()), token);
    expect([await conditions(gm, kit), await tricks(gm, kit)]).toEqual([
      ["Angry"],
      ["Vanish", "Skeleton Key"],
    ]);
    await expect(outcome(gm.lastCard)).toHaveText("Skeleton Key");
  },
);

test("an opponent's Trick, and one that a player takes, arrive quietly", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const key = await inWorld(gm, skeletonKey());
  const npc = await gm.createActor(character({ name: "Moth", type: "npc" }));
  await call(gm, "give", npc, key);
  await call(player, "give", kit, key);
  expect([await tricks(gm, npc), await tricks(gm, kit)].map((names) => names.at(-1))).toEqual([
    "Skeleton Key",
    "Skeleton Key",
  ]);
  expect(await messageCount(gm)).toBe(0);
});

test("its dialog is one choice, and its cards keep its text after the last use", async ({ table }) => {
  const { player, kit } = await gmAndPlayer(table, { legendDice: 1, items: [skeletonKey(2)] });
  const paying = start(player, "useTrick", kit, "Skeleton Key");
  await expect(dialog(player)).toContainText("2 uses left of 2.");
  await expect(dialog(player)).toContainText("Rolled, it can pursue or defend the Goal “Find my sister”");
  await dialog(player)
    .getByRole("radio", { name: /Pay a Legend Die/ })
    .check();
  await expect(dialog(player)).toContainText("A paid Trick is no roll, so it earns nothing for the Goal");
  await confirm(player);
  const paid = (await paying).id;

  const rolling = start(player, "useTrick", kit, "Skeleton Key");
  await expect(dialog(player)).toContainText("1 use left of 2: the Trick goes after this.");
  await expect(dialog(player)).toContainText("You have no Legend Die to pay with.");
  await dialog(player).getByLabel("Goal").selectOption("pursue");
  await expect(dialog(player)).toContainText("whatever the result: +1 Legend Die");
  await confirm(player);
  expect(await tricks(player, kit)).toEqual(["Vanish"]);
  for (const card of [paid, (await rolling).id])
    await expect(player.card(card).locator(".le-passage")).toHaveText(TEXT);
});

test("one whose uses are lowered to those spent says so, and makes way for a fresh copy", async ({
  table,
}) => {
  const { gm, player, kit } = await gmAndPlayer(table, { items: [skeletonKey(2)] });
  await call(player, "useTrick", kit, "Skeleton Key", NOW);
  await update(gm, await itemOf(gm, kit, "Skeleton Key"), { "system.uses": 1 });
  expect(await refusal(gm, "useTrick", kit, "Skeleton Key", NOW)).toMatch(
    /^Kit has no use of Skeleton Key left/,
  );
  await call(gm, "give", kit, await inWorld(gm, skeletonKey(3)));
  expect(await tricks(gm, kit)).toEqual(["Vanish", "Skeleton Key"]);
  await call(player, "useTrick", kit, "Skeleton Key", NOW);
});
