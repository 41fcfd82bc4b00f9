// A GM edits and extends the Twist ideas, and a Twist's card follows.
import { expect, type Seat, test } from "../../../support/index.ts";
import { atOnce, button, fromPack, NOW, press, refusal, remove, update } from "../../../support/play.ts";
import { character, gmAndPlayer, roll } from "../helpers.ts";

const offered = (gm: Seat, card: string): Promise<string[]> =>
  gm
    .card(card)
    .locator(".le-openings > button")
    .evaluateAll((all) => all.map((one) => one.dataset.text ?? ""));
const worldItems = (gm: Seat): Promise<string[]> => gm.run(() => game.items.map(({ uuid }) => uuid));

test(
  "Edit makes one copy, which takes the compendium's place until it is deleted",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, kit } = await gmAndPlayer(table);
    const card = await roll(player, kit, [1]);
    const shipped = await offered(gm, card);
    const edit = () => button(gm.card(card), "Edit").click();
    await atOnce([gm, edit], [gm, edit]);
    await edit();
    const [copy, ...others] = await worldItems(gm);
    expect(others).toEqual([]);
    expect(await offered(gm, card)).toEqual(shipped);
    expect(await player.read(copy, "visible")).toBe(false);

    const sheet = gm.window("Investigation (Twists)");
    await gm.enter(sheet.locator("[name='system.failure']"), "The only idea.");
    await gm.closeWindows();
    expect(await offered(gm, card)).toEqual(["The only idea.", ...shipped.slice(1)]);

    await update(gm, copy, { "system.failure": " \n" });
    const general = await gm.read(await fromPack(gm, "twists", "No Category (Twists)"), "system.failure");
    expect(general.split("\n")).toContain((await offered(gm, card))[0]);

    await remove(gm, copy);
    expect(await offered(gm, card)).toEqual(shipped);
  },
);

test("a GM's own Item adds its ideas to those of their language", async ({ table }) => {
  const gm = await table.seat("gm", { lang: "de" });
  const card = await roll(gm, await gm.createActor(character()), [1]);
  await gm.run(async () => {
    const system = { category: "investigation", failure: "Meine Idee." };
    await Item.implementation.create({ name: "Meine", type: "twists", system });
  });
  const german = await gm.read(await fromPack(gm, "twists", "Ermittlung (Wendungen)"), "system.failure");
  const all = [...german.split("\n"), "Meine Idee."];
  const seen: string[] = [];
  while (seen.length < all.length) {
    seen.push((await offered(gm, card))[0]);
    await press(gm, gm.card(card), "Andere");
  }
  expect(new Set(seen)).toEqual(new Set(all));
});

test("players cannot see the compendium, and no actor can hold ideas", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  expect(await player.run(() => game.packs.get("legend-and-edge.twists").visible)).toBe(false);
  const ideas = await fromPack(gm, "twists", "Combat (Twists)");
  expect(await refusal(gm, "give", kit, ideas, NOW)).toMatch(/cannot be put on a character/);
  const made = await gm.run(
    async (uuid) =>
      (await (await fromUuid(uuid)).createEmbeddedDocuments("Item", [{ name: "A", type: "twists" }])).length,
    kit,
  );
  expect(made).toBe(0);
});
