// Bringing a starter adventure in, and handing its characters out.
import { expect, type Seat, test } from "../../support/index.ts";
import { atOnce, call, confirm, dialog, NOW, press, refusal, start } from "../../support/play.ts";

const POOLS = { game: "pools", ...NOW };
const names = (seat: Seat, collection: "actors" | "journal"): Promise<string[]> =>
  seat.run(
    (key) =>
      game[key]
        .filter(({ visible }) => visible)
        .map(({ name }) => name)
        .sort(),
    collection,
  );
const pageNames = (seat: Seat, journal: string): Promise<string[]> =>
  seat.run(
    (name) =>
      game.journal
        .getName(name)
        .pages.contents.sort((a, b) => a.sort - b.sort)
        .map((page) => page.name),
    journal,
  );

test("players get the handout and their own runner, and none of the GM's pages or cast", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  await press(gm, await gm.sidebar("actors"), "GM desk");
  await press(gm, gm.window("GM desk"), "Starter adventure");
  await dialog(gm)
    .getByRole("radio", { name: /Seed Money/ })
    .check();
  await confirm(gm);
  await expect(gm.window("Seed Money")).toContainText("Halcyon Foods");

  expect(await names(gm, "journal")).toEqual(["Seed Money", "Seed Money: for the players"]);
  expect(await names(gm, "actors")).toEqual(
    expect.arrayContaining(["Depot Nine", "Velvet", "Plumber's Van"]),
  );
  expect(await names(gm, "actors")).not.toContain("Juno Okafor");
  expect(await names(player, "journal")).toEqual(["Seed Money: for the players"]);
  expect(await names(player, "actors")).toEqual(["Switchback"]);
  await expect(await player.sidebar("compendium")).not.toContainText("Starter Adventures");
  expect(await refusal(player, "importAdventure", POOLS)).toMatch(/GM/);
  expect(await refusal(player, "handOutCharacters", "pools")).toMatch(/GM/);
});

test(
  "a second import, in any language, adds only what was deleted and writes over nothing",
  { tag: "@table" },
  async ({ table }) => {
    const [gm, otherTab] = [await table.seat("gm"), await table.seat("gm", { lang: "de" })];
    const options = { game: "skills", ...NOW };
    const answers = await atOnce(
      [gm, () => start(gm, "importAdventure", options)],
      [otherTab, () => start(otherTab, "importAdventure", options)],
    );
    expect(answers.map((answer) => answer.refusal)).toEqual(["", ""]);
    const [cast, books] = [await names(gm, "actors"), await names(gm, "journal")];
    expect([cast.length, new Set(cast).size, books.length]).toEqual([8, 8, 2]);

    const story = answers[0].id;
    await gm.run(async (uuid) => {
      const journal = fromUuidSync(uuid);
      await journal.update({ name: "Thursday" });
      await journal.pages.get("tea0000000000000").update({ name: "Coffee", "text.content": "<p>Mine.</p>" });
      await journal.pages.get("dawn000000000000").delete();
      await game.journal.find((other) => other !== journal).delete();
      await game.actors.getName("Inspector Thale").delete();
      await game.actors.getName("Auntie Coin").update({ name: "Uncle Coin" });
    }, story);
    expect(await call(otherTab, "importAdventure", options)).toBe(story);
    expect(await names(gm, "journal")).toEqual(["Sallow Lock: für die Gruppe", "Thursday"]);
    const pages = await pageNames(gm, "Thursday");
    expect([pages.length, pages[2], pages[5]]).toEqual([6, "Coffee", "5. Morgengrauen"]);
    expect(await gm.read(`${story}.JournalEntryPage.tea0000000000000`, "text.content")).toBe("<p>Mine.</p>");
    expect(await names(gm, "actors")).toEqual(cast.map((name) => name.replace("Auntie", "Uncle")).sort());
  },
);

test("a world's own runners stay the party, and what was imported by hand is not doubled", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await gm.createActor({ name: "Kestrel", type: "runner" }, "player1");
  await gm.run(async () => {
    for (const [collection, name, wanted] of [
      [game.journal, "adventures", "Seed Money"],
      [game.actors, "hosts", "Depot Nine"],
      [game.actors, "runners", "Moth"],
    ] as any) {
      const pack = game.packs.get(`${game.system.id}.${name}`);
      await collection.importFromCompendium(pack, pack.index.getName(wanted)._id);
    }
  });
  await call(gm, "importAdventure", POOLS);
  expect(await names(gm, "actors")).toEqual(["Depot Nine", "Kestrel", "Moth"]);
  expect(await names(gm, "journal")).toEqual(["Seed Money", "Seed Money: for the players"]);

  await call(gm, "importAdventure", { ...POOLS, party: true });
  const all = await names(gm, "actors");
  expect(all).toContain("Velvet");
  expect(all).toEqual([...new Set(all)]);
});

test("the GM hands characters out in one dialog, and a rigger's vehicles go with her", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  expect(await refusal(gm, "handOutCharacters", "pools")).toMatch(/no characters/);
  await call(gm, "importAdventure", POOLS);
  const handingOut = start(gm, "handOutCharacters", "pools");
  await dialog(gm).getByLabel("Switchback").selectOption({ label: "Nobody" });
  await dialog(gm).getByLabel("Tailwind").selectOption({ label: "Player 1" });
  await confirm(gm);
  await handingOut;
  await table.settle();
  expect(await names(player, "actors")).toEqual([
    "Gallowglass Gun Drone",
    "Plumber's Van",
    "Starling Spotter",
    "Tailwind",
  ]);
  expect(await gm.run(() => game.users.map(({ character }) => character?.name ?? ""))).toEqual([
    "",
    "Tailwind",
    "Moth",
  ]);
});
