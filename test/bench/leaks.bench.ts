import type { Page } from "@playwright/test";
import { KESTREL } from "../games/pools/helpers.ts";
import { character } from "../games/skills/helpers.ts";
import { expect, type Seat, test } from "../support/index.ts";
import { report } from "./figures.ts";

/** Put before each built script, this stands in for its `Map` and `Set` alone, and keeps sight of each that it makes. */
const WATCH_COLLECTIONS = `
  globalThis.collections ??= [];
  const [Map, Set] = [globalThis.Map, globalThis.Set].map((Class) => new Proxy(Class, {
    construct(_, given) {
      const made = new Class(...given);
      globalThis.collections.push(new WeakRef(made));
      return made;
    },
  }));
`;

const watchCollections = (page: Page) =>
  page.route("**/legend-and-edge/scripts/*.mjs", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: WATCH_COLLECTIONS + (await response.text()) });
  });

async function whatIsLeft(gm: Seat): Promise<Record<string, number>> {
  const browser = await gm.page.context().newCDPSession(gm.page);
  // An element is freed only by the collection after the one that frees its script object.
  for (let pass = 0; pass < 3; pass++) await browser.send("HeapProfiler.collectGarbage");
  const { jsEventListeners } = await browser.send("Memory.getDOMCounters");
  const counted = await gm.page.evaluate(() => {
    const alive = (globalThis as any).collections.flatMap((made) => made.deref() ?? []);
    // An entry that is a list counts once more for each thing in it.
    const entries = alive.flatMap((made) => [...made.values()]);
    return {
      hooks: Object.values(Hooks.events).flat().length,
      "index entries": entries.length + entries.filter(Array.isArray).flat().length,
    };
  });
  return { listeners: jsEventListeners, ...counted };
}

/** Each roll is drawn, with a task and an intent of its own. The log is cleared after every 50. */
async function play({ kit, kestrel, openings, rolls }) {
  const { api } = game.system;
  for (let opened = 0; opened < openings; opened++) {
    const { sheet } = fromUuidSync(opened % 2 ? kit : kestrel);
    await sheet.render({ force: true });
    await sheet.close();
  }
  for (let rolled = 1; rolled <= rolls; rolled++) {
    const told = { task: foundry.utils.randomID(), intent: "Get in" };
    if (rolled % 2) await api.rollSkill(kit, { skill: "Climbing", ...told, dialog: false });
    else await api.rollPool(kestrel, { test: "stealth", dialog: false });
    if (rolled % 50) continue;
    while (!(await practiceTable.queue.status()).quiet) await new Promise((resume) => setTimeout(resume));
    await ChatMessage.implementation.deleteDocuments([], { deleteAll: true });
  }
}

test("what is left behind", async ({ table }) => {
  table.beforeSeating = watchCollections;
  const gm = await table.seat("gm");
  const actors = { kit: await gm.createActor(character()), kestrel: await gm.createActor(KESTREL) };
  await gm.run(play, { ...actors, openings: 50, rolls: 50 });
  const early = await whatIsLeft(gm);
  await gm.run(play, { ...actors, openings: 450, rolls: 1950 });
  const late = await whatIsLeft(gm);
  for (const [name, count] of Object.entries(late)) {
    report({
      what: `${name} left after 500 sheet openings and 2,000 rolls`,
      measured: `${count} (after the first 50: ${early[name]})`,
      target: "no more",
      holds: count <= early[name],
    });
  }

  await gm.run(play, { ...actors, openings: 0, rolls: 1 });
  const withCard = await whatIsLeft(gm);
  for (const name of ["listeners", "index entries"])
    expect(withCard[name], `${name} of a card that stays are seen`).toBeGreaterThan(late[name]);
});
