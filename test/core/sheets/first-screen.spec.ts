// On a small laptop, every sample actor's sheet shows what they roll most, in their game's own look.
import { startFight } from "../../games/pools/helpers.ts";
import { expect, test } from "../../support/index.ts";
import { call, fromPack, update } from "../../support/play.ts";

/** Runs in the page. */
function firstScreen(sheet: HTMLElement) {
  const pane = sheet.querySelector<HTMLElement>(".le-pane.active")!;
  const floor = Math.min(pane.getBoundingClientRect().bottom, innerHeight);
  const rolls = [...pane.querySelectorAll(".le-skill, .trained button, .le-rows [data-action=useItem]")];
  const below = rolls.filter((one) => one.getBoundingClientRect().bottom > floor);

  const broken: string[] = [];
  const walker = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    for (const { 0: word, index } of walker.currentNode.textContent!.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }

  const tabs = new Set([...sheet.querySelectorAll<HTMLElement>("[role=tab]")].map((tab) => tab.offsetTop));
  const { scrollHeight, clientHeight } = pane.parentElement!;
  return {
    hasRolls: rolls.length >= 5,
    below: below.map((one) => one.textContent),
    broken,
    rowsOfTabs: tabs.size,
    headerScrolls: scrollHeight > clientHeight,
  };
}

test(
  "at 1366 × 768, hurt and in German, skills and weapons need no scrolling and no word is broken",
  { tag: "@styles" },
  async ({ table }) => {
    table.beforeSeating = (page) => page.setViewportSize({ width: 1366, height: 768 });
    const gm = await table.seat("gm", { lang: "de" });
    const [characters, runners] = await gm.run(async () => {
      const copies = async (pack: string) => {
        const samples = await game.packs.get(`${game.system.id}.${pack}`).getDocuments();
        const made = await Actor.implementation.createDocuments(samples.map((one) => one.toObject()));
        return made.map(({ uuid }) => uuid);
      };
      return [await copies("characters"), await copies("runners")];
    });
    expect([characters.length, runners.length]).not.toContain(0);
    const winded = await fromPack(gm, "conditions", "Winded");
    for (const actor of characters) await call(gm, "give", actor, winded);
    for (const actor of runners) await update(gm, actor, { "system.physical.value": 4 });
    await startFight(gm, ...runners);

    const fonts = await gm.run(
      async () =>
        (
          await Promise.all(
            [...document.fonts].filter(({ family }) => family.includes("LE ")).map((font) => font.load()),
          )
        ).length,
    );
    expect(fonts, "each game's typeface loads").toBe(2);

    for (const actor of [...characters, ...runners]) {
      expect(await (await gm.openSheet(actor)).evaluate(firstScreen), await gm.read(actor, "name")).toEqual({
        hasRolls: true,
        below: [],
        broken: [],
        rowsOfTabs: 1,
        headerScrolls: false,
      });
      await gm.closeWindows();
    }

    await test.step("a tab keeps its place through a redraw", async () => {
      const pane = (await gm.openSheet(runners[0])).locator(".le-pane.active");
      await pane.evaluate((one) => one.scrollTo(0, 60));
      await update(gm, runners[0], { "system.karma": 3 });
      await table.settle();
      expect(await pane.evaluate((one) => one.scrollTop)).toBe(60);
    });
  },
);
