// A card of every kind that release 0.2.0 stored. Every later release must pass this on the same file.
import { expect, test } from "../../support/index.ts";
import { openAsGm, storedWorld } from "./stored-world.ts";

test(
  "every kind of card that 0.2.0 stored keeps its facts and is drawn, and every actor's sheet opens",
  { tag: "@table" },
  async ({ table }) => {
    const world = storedWorld("0.2.0-tour");
    await table.load(world);
    const { gm } = await openAsGm(table);
    const cards = world.ChatMessage.filter(({ type }) => type !== "base");
    expect(new Set(cards.map(({ type }) => type)).size).toBe(43);

    // A fact that today's schema does not know is dropped without a word, and its card is still drawn.
    const facts = await gm.run(
      (ids) => ids.map((id) => game.messages.get(id).toObject().system),
      cards.map(({ _id }) => _id),
    );
    expect(facts).toMatchObject(cards.map(({ system }) => ({ ...system, format: expect.any(Number) })));

    const drawn: string[] = await gm.run(
      (ids) =>
        Promise.all(
          ids.map(async (id) =>
            (await game.messages.get(id).renderHTML()).querySelector(".le-message").textContent.trim(),
          ),
        ),
      cards.map(({ _id }) => _id),
    );
    const isBroken = (text: string) => !text || /cannot be drawn|undefined|NaN|LE\./.test(text);
    expect(cards.filter((_, at) => isBroken(drawn[at])).map(({ type }) => type)).toEqual([]);

    for (const { _id, name, items } of world.Actor) {
      await expect(await gm.openSheet(`Actor.${_id}`)).toContainText(name);
      expect(await gm.run((id) => game.actors.get(id).items.size, _id), name).toBe(items.length);
      await gm.closeWindows();
    }
  },
);
