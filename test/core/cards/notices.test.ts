// A notice is a card about something that has been done already.
import { expect, test } from "../../support/index.ts";
import { call, NOW, press } from "../../support/play.ts";

test("a player's notice about two of their actors counts, and its Undo is for both", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const both = [
    await gm.createActor({ name: "Ash", type: "runner" }, player),
    await gm.createActor({ name: "Birch", type: "runner" }, player),
  ];
  const held = () => Promise.all(both.map((actor) => gm.read(actor, "system.nuyen")));
  const card = await call(player, "receiveNuyen", both, { ...NOW, amount: 300 });
  expect([await gm.read(`ChatMessage.${card}`, "system.voided"), await held()]).toEqual(["", [300, 300]]);
  await press(player, player.card(card), /^Undo/);
  expect(await held()).toEqual([0, 0]);
});
