/**
 * One walk past every sheet, dialog, card state and the desk, for the checks that must hold on all of them.
 * It finds its way by the names of fields and actions, not by words, so that it works in any language.
 * A new window or card needs a stop in skills.ts, pools.ts or below.
 */
import { generic } from "../../games/pools/import/fixtures/index.ts";
import { expect, type Table, test } from "../../support/index.ts";
import { call, dialog, itemOf, NOW, refusal, start, update } from "../../support/play.ts";
import { Guide, type Visit, type Wording } from "./guide.ts";
import { looseEnds } from "./loose-ends.ts";
import { tourPools } from "./pools.ts";
import { tourSkills } from "./skills.ts";

export type { Stop } from "./guide.ts";

export interface TourOptions {
  lang?: string;
  theme?: "dark" | "light";
  /** What a user types, given a short word that is different for each thing. By default that word. */
  text?: Wording;
}

async function tourEmptyWorld(guide: Guide) {
  const { gm } = guide;
  await guide.dialog("welcome", { close: true });
  await guide.ask("starter adventure", ["importAdventure"], { close: true });
  await call(gm, "openDesk");
  await guide.window("empty desk", gm.page.locator(".le-desk"));
}

async function tourModifiers(guide: Guide, runner: string) {
  const { gm, text } = guide;
  const openTab = async (uuid: string) => {
    const sheet = await gm.openSheet(uuid);
    await sheet.locator("[role=tab][data-tab=modifiers]").click();
    return sheet;
  };
  const sheet = await openTab(await itemOf(gm, runner, text("Charm")));
  const add = sheet.locator(".le-buttons [data-action=editModifier]");
  await add.click();
  await guide.dialog("modifier", { set: { "domains-0": "skill:stealth", "unless-0": "untrained" } });
  await add.click();
  await guide.dialog("modifier that never applies", { set: { target: "wildReplaces" } });
  await guide.stop("an item's modifiers", sheet);
  await sheet.locator("[data-action=deleteModifier]").last().click();
  await guide.dialog("delete a modifier", { close: true });
  await guide.window("an actor's modifiers", await openTab(runner));
  await guide.ask("a modifier's question", ["rollPool", runner, { test: "stealth" }], { close: true });
}

async function tourImport(guide: Guide) {
  const { gm, text } = guide;
  const file = {
    ...generic,
    streetName: text("Import"),
    items: [{ name: text("Toolkit") }],
    contacts: [{ name: text("Dealer") }],
    matrixItems: [{ name: text("Deck"), subType: "CYBERDECK", programs: [{ name: text("Program") }] }],
    drones: [
      { name: text("Drone"), accessories: [{ name: "Targeting (Gun)", subType: "AUTOSOFT", rating: 2 }] },
    ],
  };
  const importing = start(gm, "importRunner");
  await dialog(gm).locator("textarea").fill(JSON.stringify(file).slice(0, 90));
  await expect(dialog(gm).getByRole("alert")).toBeVisible();
  await guide.stop("import dialog, refusing", dialog(gm));
  await guide.dialog("import", { set: { text: JSON.stringify(file) } });
  const { id: imported } = await importing;
  await guide.sheet("imported runner", imported);

  // Sheet and file have both changed the Karma, so the preview has a conflict to show.
  await update(gm, imported, { "system.karma": 9 });
  const changed = JSON.stringify({
    ...file,
    freeKarma: 2,
    qualities: [],
    drones: [{ ...file.drones[0], armor: 5 }],
  });
  await guide.ask("update from an export", ["importRunner", null, { into: imported }], {
    set: { text: changed },
  });
  await gm.closeWindows();
  await guide.card("updated from an export");
}

async function tourTable(guide: Guide, kit: string, runner: string) {
  const { gm, player, text } = guide;
  await call(gm, "rollSkill", kit, { skill: text("Locks"), mode: "blind", ...NOW });
  await guide.card("blind roll");
  await guide.card("blind roll, for a player", player);

  await gm.forceDice(6, 2);
  await gm.chat("/r 2d6kh");
  await guide.card("typed skill roll");
  await gm.forceDice(6, 5, 1, 3, 2, 1);
  await gm.chat("/r 4d6x6cs>=5 + 1dwx6");
  await guide.card("typed pool roll");

  const journal = await gm.run(async () => {
    const content = "<p>[[/skill Lockpicking]] or [[/pool Perception 3]], not [[/pool Percepton]]</p>";
    const pages = [{ name: "Door", type: "text", text: { content } }];
    return (await JournalEntry.implementation.create({ name: "Vault", pages })).uuid;
  });
  const page = await gm.openSheet(journal);
  await guide.stop("journal buttons", page.locator(".le-inline").first());
  await guide.stop("broken journal button", page.locator(".le-broken-roll"));
  await gm.control();
  await page.locator(".le-inline [data-act=roll]").first().click();
  await guide.dialog("who rolls", { close: true });

  const ideas = await gm.run(async (name) => {
    const system = { category: "social", failure: `${name}\nAnother`, majorFactor: name };
    return (await Item.implementation.create({ name, type: "twists", system })).uuid;
  }, text("Ideas"));
  await guide.window("sheet: Twist ideas", await gm.openSheet(ideas));

  await guide.stop("actors sidebar", (await gm.sidebar("actors")).locator(".le-added"));
  const tracker = await gm.sidebar("combat");
  await guide.stop(
    "tracker, Personal Skills",
    tracker.locator(".le-added").filter({ hasNotText: /\d/ }).first(),
  );
  await guide.stop("tracker, dice pools", tracker.locator(".le-added").filter({ hasText: /\d/ }).first());
  await gm.sidebar("chat");

  await call(gm, "openDesk");
  const desk = gm.page.locator(".le-desk");
  await guide.stop("desk", desk);
  await desk.locator("[data-action=showCard]").first().click();
  await guide.window("card window", gm.page.locator(".le-window:has(.le-holder) >> nth=0"));

  await guide.ask("end the game session", ["endSession"]);
  await guide.card("session summary");
  await guide.ask("end the game session again", ["endSession"], { close: true });
  await gm.cards.locator("[data-act=earlier]").last().dispatchEvent("click");
  await guide.stop("earlier message", gm.cards.locator(".le-message:has(.le-line):visible").last());
  await refusal(gm, "attack", runner, text("Nothing"), NOW);
}

/** Open workings show all that a card has, so only these are also visited as they are first drawn. */
const ALSO_FOLDED = ["card: helped", "card: test with a wild 1", "card: lethal hit"];

/** Adds the check of wording to a visit, and opens a card's workings for it. */
const thorough =
  (visit: Visit): Visit =>
  async (stop) => {
    const { name, seat, element } = stop;
    expect.soft(await element.evaluate(looseEnds), `loose ends in ${name}`).toEqual([]);
    if (!(await element.locator(".le-peek[aria-expanded=false]").count())) return visit(stop);
    if (ALSO_FOLDED.includes(name)) await visit({ ...stop, name: `${name}, folded` });
    const toggle = () =>
      element
        .locator(".le-peek")
        .dispatchEvent("click")
        .then(() => seat.table.settle());
    await toggle();
    await visit(stop);
    await toggle();
  };

/** Resolves to the seats, and to a character and a runner of the GM's. */
export async function tour(table: Table, { text = (word) => word, ...look }: TourOptions, visit: Visit) {
  // Over a hundred stops. This only guards against a hang: a busy machine must not fail a test.
  test.setTimeout(900_000);
  const gm = await table.seat("gm", { ...look, greeted: true });
  const guide = new Guide(gm, await table.seat("player1", look), text, thorough(visit));
  await tourEmptyWorld(guide);
  const kit = await tourSkills(guide);
  const runner = await tourPools(guide, kit);
  await guide.ask("who plays whom", ["handOutCharacters", "pools"], { close: true });
  await tourModifiers(guide, runner);
  await tourImport(guide);
  await tourTable(guide, kit, runner);
  const unposted = await gm.run(() =>
    Object.keys(game.system.documentTypes.ChatMessage).filter(
      (type) => !game.messages.some((one) => one.type === type),
    ),
  );
  expect(unposted, "kinds of card that the tour never passes").toEqual([]);
  return { gm, player: guide.player, kit, runner };
}
