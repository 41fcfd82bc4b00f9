// Unlinked tokens are told apart by name, however they came to the scene.
import { GANGER } from "../../games/pools/helpers.ts";
import { expect, test, type Seat } from "../../support/index.ts";
import { atOnce, call, NOW, remove, update } from "../../support/play.ts";

const names = (seat: Seat): Promise<string[]> =>
  seat.run(() => game.scenes.active.tokens.map(({ name }) => name));

/** Pastes the first token so many times, and waits for nothing else. */
const paste = (seat: Seat, count: number) =>
  seat.page.evaluate(async (times) => {
    const scene = game.scenes.active;
    await scene.createEmbeddedDocuments("Token", Array(times).fill(scene.tokens.contents[0].toObject()));
  }, count);

test("tokens are numbered as they arrive, and keep their names", { tag: "@table" }, async ({ table }) => {
  const [gm, other] = await table.seats("gm", "gm");
  const ganger = await gm.createActor(GANGER);
  await gm.placeToken(ganger);
  const second = await gm.placeToken(ganger);
  const lookout = await gm.placeToken(ganger, { name: "Lookout" });
  await paste(gm, 2);
  await remove(gm, second.token);
  expect(await names(gm)).toEqual(["Ganger", "Lookout", "Ganger 3", "Ganger 4"]);

  await atOnce([gm, () => paste(gm, 1)], [other, () => paste(other, 1)]);
  await update(gm, lookout.token, { name: "Ganger 3" });
  expect(await names(other)).toEqual(["Ganger", "Ganger 7", "Ganger 3", "Ganger 4", "Ganger 5", "Ganger 6"]);
});

test(
  "stored namesakes are told apart before a GM arrives, and after",
  { tag: "@table" },
  async ({ table }) => {
    const gm = await table.seat("gm");
    const ganger = await gm.createActor(GANGER, "player1");
    const placed = [await gm.placeToken(ganger), await gm.placeToken(ganger), await gm.placeToken(ganger)];
    const world = await table.dump();
    for (const token of world.Scene[0].tokens) token.name = "Ganger";
    const player = await table.seat("player1");
    await gm.close();
    await table.load(world);
    const card = await call(player, "rollPool", placed[2].actor, { ...NOW, test: "soak" });
    await expect(player.card(card)).toContainText("Ganger 3");
    expect(await names(player)).toEqual(["Ganger", "Ganger", "Ganger"]);

    await remove(await table.seat("gm"), placed[0].token);
    expect(await names(player)).toEqual(["Ganger 2", "Ganger 3"]);
  },
);
