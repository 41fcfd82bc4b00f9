// One message in the log stands for a whole thread: its header, its privacy, and the way to those that it replaced.
import { fullTable, help, roll } from "../../games/skills/helpers.ts";
import { expect, type Seat, test } from "../../support/index.ts";
import {
  button,
  confirm,
  exportedLog,
  messageCount,
  openWorkings,
  press,
  remove,
} from "../../support/play.ts";

const sender = (seat: Seat, id: string) => seat.card(id).locator(".message-sender");
const whispers = (seat: Seat) => seat.run(() => game.messages.map(({ whisper }) => whisper.length > 0));

test("the newest reply stands for the thread, under the roller's name", async ({ table }) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  const root = await roll(one, kit, [3]);
  const reply = await help(two, root, ada, [6]);
  for (const seat of [gm, one, two]) {
    await expect(sender(seat, reply)).toHaveText("Kit");
    await expect(seat.card(reply).locator(".message-timestamp")).toBeVisible();
    await expect(seat.card(root)).toBeHidden();
  }
  expect(await exportedLog(two)).toMatch(
    /Player 1\nKit: Lockpicking · Investigation\n.*Player 2\nKit: Lockpicking · Investigation\nSuccess\n.*3 · 4.*\nHelp: Ada/,
  );

  await test.step("a reply that does not count comes back under its own name, and says why", async () => {
    await press(gm, gm.card(reply), /^Strike out/);
    await expect(two.card(root)).toBeVisible();
    await expect(sender(two, reply)).toHaveText("Ada");
    await expect(two.card(reply).locator(".le-line")).toContainText("Struck out by the GM.");
    await expect(button(gm.card(reply), "Delete message")).toBeVisible();
    await press(gm, gm.card(root), /^Let it count/);
  });

  await test.step("the header's Delete says that it takes only the reply", async () => {
    await press(gm, gm.card(reply), "Delete only the last reply (Ada: Help)");
    await expect(one.card(root).locator(".le-card")).toBeVisible();
    expect(await messageCount(gm)).toBe(1);
  });
});

test("whoever owns an earlier message can bring it back, and a GM can delete them all", async ({ table }) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  const root = await roll(one, kit, [3]);
  const reply = await help(two, root, ada, [6]);
  for (const seat of [gm, one, two]) await openWorkings(seat, seat.card(reply));
  await expect(button(two.card(reply), /earlier|whole card/)).toHaveCount(0);
  await expect(button(one.card(reply), /whole card/)).toHaveCount(0);

  await press(one, one.card(reply), "1 earlier message");
  await expect(gm.card(root)).toBeHidden();
  await one.chatMenu(one.card(root), "Make Private");
  await expect(one.card(reply).locator(".le-audience")).toHaveText("To: Gamemaster, Player 1");
  await expect(two.card(reply)).not.toContainText(/Kit|Lockpicking/);
  await one.chatMenu(one.card(root), "Reveal To Everyone");
  await expect(one.card(reply).locator(".le-audience")).toHaveCount(0);
  await press(one, one.card(reply), "Hide earlier ones");
  await expect(one.card(root)).toBeHidden();

  await press(gm, gm.card(reply), "Delete whole card");
  expect(await messageCount(gm)).toBe(2);
  await confirm(gm);
  expect(await messageCount(one)).toBe(0);
});

test("the reply's menu changes who sees the thread, for those who may", async ({ table }) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  const root = await roll(one, kit, [3]);
  const reply = await help(two, root, ada, [6]);
  await two.chatMenu(two.card(reply), "Make Private");
  await expect(two.notifications.last()).toContainText("Only a GM, or whoever posted the first roll");
  expect(await whispers(gm)).toEqual([false, false]);

  await gm.chatMenu(gm.card(reply), "Make Private");
  expect(await whispers(gm)).toEqual([true, true]);
  await expect(two.cards.locator(".le-card")).toHaveCount(0);
  await expect(sender(one, reply)).toHaveText("Kit");
  await gm.chatMenu(gm.card(reply), "Reveal To Everyone");
  await expect(two.card(reply)).toContainText("Lockpicking");
});

test("an outsider gets one line for a private thread, and no name from it", async ({ table }) => {
  const { gm, one, two, kit, ada } = await fullTable(table);
  const root = await roll(one, kit, [3], { mode: "gm" });
  const reply = await help(gm, root, ada, [6]);
  await expect(two.card(root)).toContainText("A private roll");
  await expect(two.card(reply)).toBeHidden();
  expect(await two.card(reply).evaluate((message) => message.outerHTML)).not.toMatch(/Kit|Ada|le-skills/);

  // With its first card gone, the reply is all that is left to delete.
  await remove(gm, root);
  await expect(sender(gm, reply)).toHaveText("Ada");
  await expect(two.card(reply)).not.toContainText("Ada");
});
