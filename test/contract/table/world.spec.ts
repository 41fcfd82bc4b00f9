// The table's world and seats, with the real system.
import { expect, openTable, test } from "../../support/browser/runner.ts";

const census = () => ({
  owned: game.actors
    .filter((actor) => actor.isOwner)
    .map(({ type }) => type)
    .sort(),
  character: game.user.character?.type,
  tokens: canvas.tokens.placeables.map(
    ({ actor }) => `${actor.type} ${actor.isToken ? "unlinked" : "linked"}`,
  ),
});

test.describe("the practice table's world", { tag: "@table" }, () => {
  test("is seeded once, by players who come at the same moment with no GM", async ({ table }) => {
    const players = await Promise.all([
      table.seat("player1", { world: "sample" }),
      table.seat("player2", { world: "sample" }),
    ]);
    const tokens = ["character linked", "npc unlinked", "runner linked", "grunt unlinked"].flatMap(
      (token) => [token, token],
    );
    for (const [index, player] of players.entries()) {
      expect(await player.run(census)).toEqual({
        owned: ["character", "runner", "runner", ...(index ? ["vehicle", "vehicle", "vehicle"] : [])],
        character: "character",
        tokens,
      });
      expect(await player.run(() => game.users.activeGM)).toBe(null);
    }
    expect((await table.dump()).Actor).toHaveLength(12);
  });

  test("survives a reload, and is reset on every seat", async ({ table }) => {
    const gm = await table.seat("gm", { world: "sample" });
    const player = await table.seat("player1");
    await player.chat("Still here");
    await gm.reload();
    await expect(gm.lastCard).toContainText("Still here");
    await player.page.getByRole("button", { name: "Reset the table" }).click();
    const reloads = [gm, player].map(({ page }) => page.waitForEvent("load"));
    await player.page.getByRole("button", { name: "Empty world" }).click();
    await Promise.all(reloads);
    for (const { page } of [gm, player]) {
      await page.waitForFunction(() => globalThis.game?.ready);
      expect(await page.evaluate(() => [game.actors.size, game.messages.size])).toEqual([0, 0]);
    }
  });

  test("keeps a user connected until their last tab closes", async ({ table }) => {
    const [player, first, second] = await table.seats("player1", "gm", "gm");
    const hasGM = () => player.run(() => game.users.activeGM !== null);
    await first.close();
    expect(await hasGM()).toBe(true);
    await second.close();
    expect(await hasGM()).toBe(false);
  });

  test("opens a raw log of 10,000 messages, and draws the last hundred", async ({ table }) => {
    const line = (number: number) => ({
      _id: String(number).padStart(16, "0"),
      author: "seatPlayer100000",
      timestamp: number,
      content: `Line ${number}`,
    });
    await table.load({ ChatMessage: Array.from({ length: 10_000 }, (_, number) => line(number)) });
    const player = await table.seat("player1");
    await expect(player.cards).toHaveCount(100);
    await expect(player.lastCard).toContainText("Line 9999");
    expect(await player.run(() => game.messages.size)).toBe(10_000);
  });

  test("has a hostile stylesheet that reaches into cards", async ({ browser }) => {
    const table = await openTable(browser, { foundry: 14, hostile: true });
    const player = await table.seat("player1");
    await player.chat("<h3>Large</h3>");
    await expect(player.lastCard.getByText("Large")).toHaveCSS("font-size", "36px");
    await table.close();
  });

  test("names a bad choice in its address", async ({ page }) => {
    await page.goto(`${process.env.LEGEND_TABLE_URL}?seat=king`);
    await expect(page.getByRole("alert")).toContainText(
      '"seat" must be gm or player1 or player2, not "king"',
    );
  });
});
