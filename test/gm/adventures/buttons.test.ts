// A GM's buttons in journals, and every button and link that the starter adventures have.
import { expect, type Seat, test } from "../../support/index.ts";
import { button, call, confirm, dialog, fromPack, NOW, press } from "../../support/play.ts";

/** Runs in the page. The buttons of each page of an adventure's journals, as a GM sees them, and what is broken. */
async function survey([played, language]: string[]) {
  const all = await game.packs.get(`${game.system.id}.adventures`).getDocuments();
  const pages = all
    .filter(
      ({ flags }) => flags[game.system.id].game === played && flags[game.system.id].language === language,
    )
    .flatMap((journal) => journal.pages.contents);
  const editor = foundry.applications.ux.TextEditor.implementation;
  return Promise.all(
    pages.map(async (page) => {
      const holder = document.createElement("div");
      holder.innerHTML = await editor.enrichHTML(page.text.content, { relativeTo: page });
      const found = (selector: string): any[] => [...holder.querySelectorAll(selector)];
      return {
        id: page.id,
        journal: page.parent.uuid,
        buttons: found("button").map(({ dataset }) => dataset.text),
        links: found("a.content-link").length,
        broken: [
          ...found(".broken, .le-broken-roll").map(({ textContent }) => textContent),
          ...(holder.textContent!.match(/\[\[.*|@UUID.*/g) ?? []),
        ],
      };
    }),
  );
}

const WORDS = /\| (task|intent|topic|place|note|title|name)=[^|]*/g;
/** These need a hacker inside, or a fight. The journey presses them in their turn. */
const IN_PLAY = /^(launchIc|rollSurprise|openChronicle)/;
const windowCount = (seat: Seat): Promise<number> => seat.page.locator(".application .window-title").count();

for (const played of ["skills", "pools"])
  test(`every link and button of the ${played} adventure works, straight from the compendium`, async ({
    table,
  }) => {
    const gm = await table.seat("gm");
    await call(gm, "importSampleParty");
    const [english, german] = [await gm.run(survey, [played, "en"]), await gm.run(survey, [played, "de"])];
    expect([...english, ...german].flatMap(({ broken }) => broken)).toEqual([]);
    const figures = (pages: any[]) =>
      pages.map(({ id, links, buttons }) => [id, links, buttons.map((text) => text.replace(WORDS, ""))]);
    expect(figures(german)).toEqual(figures(english));
    expect(english.flatMap(({ buttons }) => buttons).length).toBeGreaterThan(15);

    for (const { id, journal, buttons } of english)
      for (const [index, text] of buttons.entries()) {
        if (IN_PLAY.test(text)) continue;
        await gm.run(
          async ([uuid, pageId]) => void (await (await fromUuid(uuid)).sheet.render({ force: true, pageId })),
          [journal, id],
        );
        await gm.page.locator(".journal-sheet [data-act=call]").nth(index).click();
        await expect.poll(() => windowCount(gm), { message: text }).toBe(2);
        await expect(gm.page.locator(".le-dialog [role=alert]"), text).toHaveCount(0);
        await expect(gm.notifications, text).toHaveCount(0);
        await gm.closeWindows();
      }
  });

test("a GM's button fills its dialog in, is not drawn for players, and is dead in text that they can write", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const thale = await fromPack(gm, "characters", "Inspector Thale");
  const kit = await gm.createActor({ name: "Kit", type: "character" }, player);
  const content = `<p>[[/call requestRoll | actors=["${kit}"] | skill=Law | task=<b>Object</b>]]{Ask Kit}</p>
    <p>[[/call openSheet | ${thale}]]{Thale} [[/call endSesion]]{End} [[/call requestRoll | advantage=7 | skill=Law]]{Odd}</p>`
    .replaceAll("<b>", "&lt;b&gt;")
    .replaceAll("</b>", "&lt;/b&gt;");
  const write = (name: string, level: number): Promise<string> =>
    gm.run(async (data) => (await JournalEntry.implementation.create(data)).uuid, {
      name,
      ownership: { default: level },
      pages: [{ name, type: "text", text: { content } }],
    });

  const notes = await write("Notes", 2);
  const page = await gm.openSheet(notes);
  await expect(page.locator(".le-broken-roll")).toContainText("Did you mean endSession?");
  await press(gm, page, "Ask Kit");
  await expect(dialog(gm).getByLabel("Task")).toHaveValue("<b>Object</b>");
  await confirm(gm);
  await expect(button(player.lastCard, "Roll for Kit")).toHaveCount(1);
  await press(gm, page, "Odd", "Shift");
  await expect(gm.notifications).toHaveCount(1);
  await press(gm, page, "Thale");
  await gm.closeWindows();
  await press(gm, await gm.openSheet(notes), "Thale");
  await expect(gm.window("Inspector Thale")).toHaveCount(1);
  expect(await gm.run(() => game.actors.size)).toBe(2);
  await expect(await player.openSheet(notes)).not.toContainText(/Thale|Ask Kit|call/);

  const theirs = await gm.openSheet(await write("Diary", 3));
  await expect(theirs.locator("[data-act]")).toHaveCount(0);
  await expect(theirs).toContainText("that no player owns");
  await player.chat("[[/call reopenSession]]{Roll Perception}");
  await expect(gm.lastCard).toContainText("that no player owns");
  await expect(button(gm.lastCard, "Roll Perception")).toHaveCount(0);
});

test("guards who come during a hacker's fight with IC bring the other runners in, on a map without them too", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await call(gm, "importAdventure", { game: "pools", ...NOW });
  const [host, moth, hacker] = await gm.run(() =>
    ["Depot Nine", "Moth", "Latchkey"].map((name) => game.actors.getName(name).uuid),
  );
  await gm.placeToken(host);
  await call(gm, "startConfrontation", [hacker]);
  await call(gm, "launchIc", host, "killer", { anyway: true, ...NOW });
  await call(gm, "addOpposition", "Arcade Watchman", { count: 1, name: "Guard", ...NOW });
  const fighting = (): Promise<string[]> =>
    gm.run(() => game.combat.combatants.map(({ name }) => name).sort());
  expect(await fighting()).toEqual(["Guard", "Killer IC", "Latchkey", "Moth", "Switchback"]);

  // Once bodies fight, whoever the GM takes out stays out.
  await gm.run(
    async (uuid) => void (await game.combat.combatants.find(({ actor }) => actor.uuid === uuid).delete()),
    moth,
  );
  await call(gm, "addOpposition", "Shift Sergeant", { count: 1, ...NOW });
  expect(await fighting()).not.toContain("Moth");
});
