import { character } from "../journeys/helpers/skills.ts";
import { expect, test } from "../support/index.ts";
import { reportRatio } from "./figures.ts";

/**
 * Applies copies of a card, 50 to a game session. They are posted and deleted 50 at a time and never drawn, which
 * saves minutes and changes nothing on the actor. Resolves to the number that took effect.
 */
async function applyCopies({ card, first, count }: { card: any; first: number; count: number }) {
  let applied = 0;
  ui.chat.messages.follow = () => {};
  for (let done = first; done < first + count; done += 50) {
    const copy = { ...card, system: { ...card.system, session: 1 + done / 50 } };
    const cards = await ChatMessage.implementation.createDocuments(
      Array.from({ length: 50 }, () => structuredClone(copy)),
    );
    for (const message of cards) applied += Number(await game.system.api.apply(message));
    await ChatMessage.implementation.deleteDocuments(cards.map(({ id }) => id));
  }
  return applied;
}

test("an actor's stored size", { tag: "@table" }, async ({ table }) => {
  const gm = await table.seat("gm");
  const kit = await gm.createActor(character());
  // A Bonus, a double six and the Goal: two lasting counters, and one more for each game session.
  await gm.forceDice(6, 6);
  const card = await gm.run(async (uuid) => {
    const options = { skill: "Climbing", advantages: 1, goal: "pursue", dialog: false };
    const message = await game.system.api.rollSkill(uuid, options);
    await message.delete();
    return message.toObject();
  }, kit);
  const sizeAfter = async (first: number, count: number) => {
    expect(await gm.run(applyCopies, { card, first, count })).toBe(count);
    return Buffer.byteLength(JSON.stringify((await table.dump()).Actor[0]));
  };
  const early = await sizeAfter(0, 1000);
  reportRatio(
    "an actor's size after 10,000 applied cards, against 1,000",
    [await sizeAfter(1000, 9000), early],
    "bytes",
    1.1,
  );
});
