// What the system relies on in Foundry's start-up, hooks, settings, compendiums and macros.
import { calls, expect, source, test, UNCONFIRMED } from "./contract.ts";

test(
  "Start-up runs init, i18nInit, setup and ready, with documents from setup on",
  source("wiki: game"),
  async ({ gm }) => {
    expect(await gm.run(() => probe.start)).toEqual([
      ["init", false, false],
      ["i18nInit", false, false],
      ["setup", true, false],
      ["ready", true, true],
    ]);
  },
);

test(
  "Hooks.call stops at false, callAll does not, and neither awaits",
  source("wiki: hooks"),
  async ({ gm }) => {
    const order = await gm.run(() => {
      const seen = [];
      Hooks.on("probeOrder", async () => seen.push(await Promise.resolve("late")));
      Hooks.on("probeOrder", () => false);
      Hooks.on("probeOrder", (how) => void seen.push(how));
      return [Hooks.call("probeOrder", "call"), Hooks.callAll("probeOrder", "callAll") && [...seen]];
    });
    expect(order).toEqual([false, ["callAll"]]);
  },
);

test("A hook that throws is logged, and the rest run", source(UNCONFIRMED), async ({ gm, table }) => {
  table.expectError(/planted/);
  await gm.run(() => {
    Hooks.once("probeThrow", () => JSON.parse("planted"));
    Hooks.once("probeThrow", () => probe.calls.push("second"));
    Hooks.callAll("probeThrow");
  });
  expect(await calls(gm)).toEqual(["second"]);
});

test(
  "A world setting needs a GM and calls onChange on every client",
  source("wiki: settings"),
  async ({ gm, player, table }) => {
    table.allowError(/permission/);
    await gm.run(() => game.settings.set(game.system.id, "shared", 4));
    expect(await calls(player)).toEqual(["onChange 4"]);
    expect(
      await player.run(() => probe.failure(() => game.settings.set(game.system.id, "shared", 9))),
    ).toMatch(/permission/);
    expect(await player.run(() => game.settings.get(game.system.id, "shared"))).toBe(4);
  },
);

test(
  "A client setting stays with its client, and an unregistered one throws",
  source("wiki: settings"),
  async ({ gm, player }) => {
    await player.run(() => game.settings.set(game.system.id, "own", 2));
    const own = () => game.settings.get(game.system.id, "own");
    expect([await gm.run(own), await player.run(own)]).toEqual([1, 2]);
    expect(await gm.run(() => probe.failure(() => game.settings.get(game.system.id, "nothing")))).toMatch(
      /not a registered/,
    );
  },
);

test(
  "A setting keeps an object whole, but a String setting's default that is JSON is mangled",
  source("foundryvtt#7839"),
  async ({ gm }) => {
    const read = await gm.run(async () => {
      const { settings, system } = game;
      settings.register(system.id, "text", { scope: "world", type: String, default: "{}" });
      settings.register(system.id, "map", { scope: "world", type: Object, default: {} });
      for (const value of [{ old: 1 }, { list: ["a"] }]) await settings.set(system.id, "map", value);
      return ["text", "map"].map((key) => settings.get(system.id, key));
    });
    expect(read).toEqual(["[object Object]", { list: ["a"] }]);
  },
);

test("format fills in names and escapes nothing", source(UNCONFIRMED), async ({ gm }) => {
  const results = await gm.run(() => [
    game.i18n.format("PROBE.Hello", { name: "<b>" }),
    game.i18n.has("PROBE.Hello"),
    game.i18n.has("PROBE.No"),
  ]);
  expect(results).toEqual(["Hello, <b>", true, false]);
});

test("A notification is cleaned HTML", source("foundryvtt#12072"), async ({ gm }) => {
  await gm.run(() => void ui.notifications.info('<b onclick="alert(1)">Kit</b>'));
  expect(await gm.notifications.locator("b").evaluate((bold) => bold.outerHTML)).toBe("<b>Kit</b>");
});

test("A notification escapes its format values", source(UNCONFIRMED), async ({ gm }) => {
  await gm.run(() => void ui.notifications.info("PROBE.Hello", { format: { name: "<b>Kit</b>" } }));
  await expect(gm.notifications).toHaveText("Hello, <b>Kit</b>");
});

test(
  "A pack has an index at once, and documents and further fields on request",
  source("wiki: CompendiumCollection"),
  async ({ gm }) => {
    const found = await gm.run(async () => {
      const pack = game.packs.get(`${game.system.id}.runners`);
      const { _id, uuid } = pack.index.contents[0];
      const before = [fromUuidSync(uuid) instanceof Actor, "system" in pack.index.get(_id)];
      const index = await pack.getIndex({ fields: ["system.notes"] });
      return [...before, typeof index.get(_id).system.notes, (await fromUuid(uuid)) instanceof Actor];
    });
    expect(found).toEqual([false, false, "string", true]);
  },
);

test("A system's pack is locked", source(UNCONFIRMED), async ({ gm, table }) => {
  table.allowError(/locked/);
  const refusal = await gm.run(async () => {
    const [skill] = await game.packs.get(`${game.system.id}.skills`).getDocuments();
    return probe.failure(() => skill.update({ name: "Changed" }));
  });
  expect(refusal).toMatch(/locked/);
});

test(
  "A world's own compendium is unlocked, and its documents update like others",
  source(UNCONFIRMED, "@table"),
  async ({ gm, player, table }) => {
    const kit = {
      _id: "kit0000000000000",
      name: "Kit",
      type: "npc",
      items: [{ _id: "rash000000000000", name: "Rash", type: "flaw" }],
    };
    await table.load({ Compendium: [{ _id: "old", label: "Old", type: "Actor", documents: [kit] }] });
    const uuid = await gm.run(async () => {
      const [pack] = game.packs.filter(({ metadata, locked }) => metadata.packageType === "world" && !locked);
      const [actor] = await pack.getDocuments();
      await actor.updateEmbeddedDocuments("Item", [{ _id: "rash000000000000", name: "Calm" }]);
      return (await actor.update({ "system.word": "new" })).uuid;
    });
    expect([
      await player.read(uuid, "system.word"),
      await player.read(`${uuid}.Item.rash000000000000`, "name"),
    ]).toEqual(["new", "Calm"]);
    expect((await table.dump()).Compendium[0].documents).toMatchObject([
      { system: { word: "new" }, items: [{ name: "Calm" }] },
    ]);
    await table.load({});
  },
);

test(
  "Importing from a pack keeps the Items and records the source",
  source("wiki: CompendiumCollection"),
  async ({ gm }) => {
    const { made, original } = await gm.run(async () => {
      const pack = game.packs.get(`${game.system.id}.characters`);
      const [ready] = await pack.getDocuments({ type: "character" });
      const actor = await game.actors.importFromCompendium(pack, ready.id, { name: "Copy" });
      return {
        made: [actor.name, actor.items.size, actor._stats.compendiumSource],
        original: ["Copy", ready.items.size, ready.uuid],
      };
    });
    expect(made).toEqual(original);
    expect(made[1]).toBeGreaterThan(0);
  },
);

test(
  "Returning false from hotbarDrop takes the drop over",
  source("Draw Steel, draw-steel.mjs"),
  async ({ gm }) => {
    const item = await gm.run(async () => {
      Hooks.once("hotbarDrop", (_, data, slot) => !probe.calls.push(`${data.type} ${slot}`));
      return (await Item.create({ name: "Rash", type: "flaw" })).uuid;
    });
    await gm.drag(item, gm.page.locator('#hotbar [data-slot="2"]'));
    expect(await gm.run(() => [probe.calls.at(-1), game.macros.size])).toEqual(["Item 2", 0]);
  },
);

test(
  "A player can make a script macro, put it on the hotbar and run it",
  source(UNCONFIRMED),
  async ({ gm, player }) => {
    await gm.createActor({ name: "Kit", type: "npc" }, player);
    await player.run(async () => {
      const macro = await Macro.create({
        name: "Who",
        type: "script",
        command: "probe.calls.push(await actor.name);",
      });
      await game.user.assignHotbarMacro(macro, 3);
    });
    await player.page.locator('#hotbar [data-slot="3"]').click();
    expect(await calls(player)).toEqual(["Kit"]);
  },
);

test(
  "A journal opens at a page, whose custom enrichers get onRender",
  source("dnd5e, module/enrichers.mjs"),
  async ({ gm }) => {
    await gm.run(async () => {
      const page = (name, content) => ({ name, type: "text", text: { format: 1, content } });
      const entry = await JournalEntry.create({
        name: "Notes",
        pages: [page("A", "<p>First</p>"), page("B", "<p>[[/probe Sneak]]</p>")],
      });
      await entry.sheet.render({ force: true, pageId: entry.pages.getName("B").id });
    });
    await gm.window("Notes").getByRole("button", { name: "Sneak" }).click();
    expect(await calls(gm)).toEqual(["enriched click"]);
  },
);

test("The actor directory's hook fires again while its header stays", source(UNCONFIRMED), async ({ gm }) => {
  await gm.run(() => {
    probe.hook = Hooks.on("renderActorDirectory", (_, element) => {
      probe.calls.push(element.querySelector(".header-actions").dataset.seen ?? "new");
      element.querySelector(".header-actions").dataset.seen = "kept";
    });
  });
  for (const name of ["A", "B"]) await gm.createActor({ name, type: "npc" });
  await gm.run(() => Hooks.off("renderActorDirectory", probe.hook));
  expect((await calls(gm)).at(-1)).toBe("kept");
});

test("The compendium tab's rows carry data-pack", source("Ironsworn, welcome-tour.ts"), async ({ gm }) => {
  const rows = await gm.run(async () => {
    Hooks.once(
      "renderCompendiumDirectory",
      (_, element) =>
        (probe.rows = element.querySelectorAll(`[data-pack="${game.system.id}.skills"]`).length),
    );
    await ui.compendium.render();
    return probe.rows;
  });
  expect(rows).toBe(1);
});

test(
  "A macro in a system's pack needs an author",
  source("xdy-pf2e-workbench#1628", "@table"),
  async ({ gm }) => {
    const found = await gm.run(async () => {
      const pack = `${game.system.id}.macros`;
      const read = (data) => probe.failure(() => new Macro({ name: "Greet", ...data }, { pack }));
      return [await read({}), await read({ author: "someoneElse00000" })];
    });
    expect(found).toEqual([expect.stringContaining("author may not be undefined"), "no error"]);
  },
);

test(
  "A document class lists its declared types in TYPES",
  source("dnd5e, module/applications/create-document-dialog.mjs"),
  async ({ gm }) => {
    const types = await gm.run(() => getDocumentClass("ChatMessage").TYPES);
    expect(["skill", "undeclared"].map((type) => types.includes(type))).toEqual([true, false]);
  },
);

test("game.system has the manifest's primaryTokenAttribute", source(UNCONFIRMED), async ({ gm }) => {
  expect(await gm.run(() => game.system.primaryTokenAttribute)).toBe("physical");
});

test(
  "An enricher is told the page that it draws, which has a player for an owner only if its journal has",
  source("Cosmere, item/talent-tree.ts, for the page on v13; the rest is unconfirmed"),
  async ({ gm, player }) => {
    await gm.run(async (id) => {
      CONFIG.TextEditor.enrichers.push({
        pattern: /@Home/g,
        async enricher(_match, { relativeTo: home }) {
          (globalThis.homes ??= new Set()).add(`${home.documentName} ${home.name} ${home.hasPlayerOwner}`);
          return null;
        },
      });
      for (const [name, level] of [
        ["Seen", 2],
        ["Owned", 3],
      ]) {
        const pages = [{ name, type: "text", text: { format: 1, content: "<p>@Home</p>" } }];
        const entry = await JournalEntry.create({ name, ownership: { [id]: level }, pages });
        await entry.sheet.render({ force: true });
      }
    }, player.userId);
    await expect
      .poll(() => gm.run(() => Array.from<string>(globalThis.homes ?? []).sort()))
      .toEqual(["JournalEntryPage Owned true", "JournalEntryPage Seen false"]);
  },
);
