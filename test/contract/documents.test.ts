// What the system relies on in Foundry's documents and their writes.
import { calls, expect, KIT, source, test, UNCONFIRMED } from "./contract.ts";

test(
  "_preUpdate and its hook run on the caller, _onUpdate and its hook on everyone",
  source("wiki: document"),
  async ({ gm, player }) => {
    await gm.run(async () => {
      await (await probe.actor()).update({ "system.word": "a" });
      probe.calls.push("resolved");
    });
    expect(await calls(gm)).toEqual([
      "_preUpdate word",
      "preUpdateActor",
      "_onUpdate",
      "updateActor",
      "resolved",
    ]);
    expect(await calls(player)).toEqual(["_onUpdate", "updateActor"]);
  },
);

test(
  "An update that changes nothing resolves undefined",
  source("quick-encounters#107"),
  async ({ gm, player }) => {
    expect(await gm.run(async () => (await probe.actor()).update({ name: "Kit" }))).toBeUndefined();
    expect(await calls(player)).toEqual([]);
  },
);

test(
  "_preCreate edits through updateSource, and false leaves an entry out of its batch",
  source(UNCONFIRMED),
  async ({ gm }) => {
    const words = await gm.run(async () => {
      const batch = ["cancel me", "stamp me"].map((word) => ({ name: "Kit", type: "npc", system: { word } }));
      return (await Actor.createDocuments(batch)).map((actor) => actor.system.word);
    });
    expect(words).toEqual(["stamped"]);
  },
);

test("An Item write fires no updateActor", source("wiki: document"), async ({ gm, player }) => {
  await gm.run(async () => {
    await (await probe.actor()).createEmbeddedDocuments("Item", [{ name: "Rash", type: "flaw" }]);
  });
  expect(await calls(player)).toEqual(["createItem"]);
});

test("A given id is used only with keepId", source("dnd5e, module/migration.mjs"), async ({ gm }) => {
  const kept = await gm.run(async () => {
    const data = () => ({ _id: "chosen0000000000", content: "Hi" });
    const made = [await ChatMessage.create(data()), await ChatMessage.create(data(), { keepId: true })];
    return made.map(({ id }) => id === "chosen0000000000");
  });
  expect(kept).toEqual([false, true]);
});

test("A duplicate embedded id is rejected", source("dnd5e#5679"), async ({ gm, table }) => {
  table.allowError(/already exists/);
  const refusal = await gm.run(async () => {
    const actor = await probe.actor();
    const add = () =>
      actor.createEmbeddedDocuments("Item", [{ _id: "chosen0000000000", name: "Rash", type: "flaw" }], {
        keepId: true,
      });
    await add();
    return probe.failure(add);
  });
  expect(refusal).toMatch(/already exists/);
});

test("A duplicate world id overwrites the document", source(UNCONFIRMED), async ({ gm, player }) => {
  await gm.run(async () => {
    for (const content of ["First", "Second"])
      await ChatMessage.create({ _id: "chosen0000000000", content }, { keepId: true });
  });
  expect(await player.run(() => game.messages.map(({ content }) => content))).toEqual(["Second"]);
});

test(
  "Updating or deleting a missing document rejects",
  source("demonlord#129; combat-carousel#89"),
  async ({ gm, table }) => {
    table.allowError(/does not exist/);
    const refusals = await gm.run(async () => {
      const actor = await probe.actor();
      await actor.delete();
      return [
        await probe.failure(() => actor.update({ name: "New" })),
        await probe.failure(() => actor.delete()),
      ];
    });
    expect(refusals).toEqual([
      expect.stringMatching(/does not exist/),
      expect.stringMatching(/does not exist/),
    ]);
  },
);

test(
  "A write without permission notifies and rejects",
  source("13th-age#149"),
  async ({ gm, player, table }) => {
    table.allowError(/permission/);
    const actor = await gm.createActor(KIT);
    expect(
      await player.run((uuid) => probe.failure(() => fromUuidSync(uuid).update({ name: "Mine" })), actor),
    ).toMatch(/permission/);
    await expect(player.notifications).toContainText("permission");
    expect(await gm.read(actor, "name")).toBe("Kit");
  },
);

test("Players cannot create Actors", source(UNCONFIRMED), async ({ player, table }) => {
  table.allowError(/permission/);
  expect(
    await player.run(async () => [game.user.can("ACTOR_CREATE"), await probe.failure(probe.actor)]),
  ).toEqual([false, expect.stringMatching(/permission/)]);
});

test(
  "A player who is allowed to create Actors owns those that they make",
  source(UNCONFIRMED),
  async ({ gm, player, table }) => {
    const allow = (ACTOR_CREATE: boolean) =>
      gm.run(
        async ([id, permissions]: any) => void (await game.users.get(id).update({ permissions })),
        [player.userId, { ACTOR_CREATE }],
      );
    await allow(true);
    await table.settle();
    const found = await player.run(async () => [
      game.user.can("ACTOR_CREATE"),
      (await probe.actor()).isOwner,
    ]);
    await allow(false);
    expect(found).toEqual([true, true]);
  },
);

test(
  "A preUpdate hook can add to the changes",
  source("Fabula Ultima, npc-data-model.mjs"),
  async ({ gm }) => {
    const name = await gm.run(async () => {
      const actor = await probe.actor();
      Hooks.once("preUpdateActor", (_, changes) => void (changes.name = "Added"));
      await actor.update({ "system.word": "a" });
      return actor.name;
    });
    expect(name).toBe("Added");
  },
);

test(
  "What an actor's preparation sets on its Items, their names too, is shown and not stored",
  source("dnd5e, actor/actor.mjs and templates/identifiable.mjs"),
  async ({ gm }) => {
    const names = await gm.run(async () => {
      const actor = await probe.actor({ items: [{ name: "Rash", type: "flaw" }] });
      const [item] = actor.items.contents;
      actor.system.prepareDerivedData = () => void (item.name = "Shown");
      actor.prepareData();
      return [item.name, item.toObject().name];
    });
    expect(names).toEqual(["Shown", "Rash"]);
  },
);

test(
  "Every client holds every actor; GMs own all, and Items follow their actor",
  source(UNCONFIRMED),
  async ({ gm, player }) => {
    const items = [{ name: "Rash", type: "flaw" }];
    await gm.createActor({ ...KIT, name: "Mine", items }, player);
    await gm.createActor({ ...KIT, name: "Secret", items });
    const rights = () =>
      ["Mine", "Secret"]
        .map((name) => game.actors.getName(name))
        .map((actor) => [actor.isOwner, actor.items.contents[0].isOwner, actor.hasPlayerOwner]);
    expect(await player.run(rights)).toEqual([
      [true, true, true],
      [false, false, false],
    ]);
    expect(await gm.run(rights)).toEqual([
      [true, true, true],
      [true, true, false],
    ]);
  },
);

test(
  "Of two writes in flight, different keys both survive and on one key the last wins",
  source(UNCONFIRMED, "@table"),
  async ({ gm, player }) => {
    const actor = await gm.createActor(KIT, player);
    for (const [seat, who] of [
      [gm, "gm"],
      [player, "player"],
    ] as const) {
      await seat.queue.hold();
      await seat.run(
        ([uuid, key]) => void fromUuidSync(uuid).update({ system: { map: { [key]: "yes", shared: key } } }),
        [actor, who],
      );
    }
    expect([
      await gm.queue.inFlight(),
      await player.queue.inFlight(),
      await gm.read(actor, "system.map"),
    ]).toEqual([1, 1, {}]);
    await player.queue.release();
    await gm.queue.release();
    for (const seat of [gm, player])
      expect(await seat.read(actor, "system.map")).toEqual({ gm: "yes", player: "yes", shared: "gm" });
  },
);

test(
  "A uuid finds world and embedded documents, and nothing once they are gone",
  source("wiki: game"),
  async ({ gm }) => {
    const found = await gm.run(async () => {
      const actor = await probe.actor({ items: [{ name: "Rash", type: "flaw" }] });
      const [item] = actor.items;
      const before = [item.uuid === `Actor.${actor.id}.Item.${item.id}`, fromUuidSync(item.uuid) === item];
      await actor.delete();
      return [...before, (await fromUuid(item.uuid)) ?? null];
    });
    expect(found).toEqual([true, true, null]);
  },
);

test("activeGM is the connected GM, on every client", source("foundryvtt#11242"), async ({ gm, player }) => {
  const view = () => [game.users.activeGM.id, game.user.isActiveGM];
  expect([await gm.run(view), await player.run(view)]).toEqual([
    [gm.userId, true],
    [gm.userId, false],
  ]);
});

test("_preUpdate can alter the changes", source("dnd5e, module/data/item/class.mjs"), async ({ gm }) => {
  const word = await gm.run(
    async () => (await (await probe.actor()).update({ "system.word": "stamp me" })).system.word,
  );
  expect(word).toBe("stamped");
});

test(
  "user.can says who may browse files",
  source("Draw Steel, src/module/canvas/layers/tokens.mjs"),
  async ({ gm, player }) => {
    const may = () => game.user.can("FILES_BROWSE");
    expect([await gm.run(may), await player.run(may)]).toEqual([true, false]);
  },
);

test(
  "A journal is made with its pages, and a page keeps a given id once",
  source(UNCONFIRMED),
  async ({ gm }) => {
    gm.table.allowError(/already exists/);
    const seen = await gm.run(async () => {
      const page = (id) => ({ _id: id.repeat(16), name: id, type: "text" });
      const journal = await JournalEntry.implementation.create(
        { _id: "j".repeat(16), name: "Log", pages: [page("a")] },
        { keepId: true },
      );
      const add = () => journal.createEmbeddedDocuments("JournalEntryPage", [page("b")], { keepId: true });
      await add();
      const again = await add().then(
        () => "made",
        () => "refused",
      );
      return [again, ...game.journal.get("j".repeat(16)).pages.map(({ id }) => id[0])];
    });
    expect(seen).toEqual(["refused", "a", "b"]);
  },
);

test(
  "A page's secret block is kept, and drawn only for its owners",
  source("Draw Steel, test-request.hbs, for the markup; the rest is unconfirmed"),
  async ({ gm, player }) => {
    const uuid = await gm.run(async () => {
      const content =
        '<p>Open.</p><section class="secret" id="secret-aaaaaaaaaaaaaaaa"><p>Hidden.</p></section>';
      const pages = [{ name: "One", type: "text", text: { format: 1, content } }];
      return (await JournalEntry.implementation.create({ name: "Log", ownership: { default: 2 }, pages }))
        .uuid;
    });
    await gm.table.settle();
    await expect(await gm.openSheet(uuid)).toContainText("Hidden.");
    const read = await player.openSheet(uuid);
    await expect(read).toContainText("Open.");
    await expect(read).not.toContainText("Hidden.");
  },
);

test(
  "Clearing the log calls deleteDocuments with deleteAll, which hooks are not told",
  source("foundryvtt#11310; GURPS, chat-processors.js"),
  async ({ gm }) => {
    const seen = await gm.run(async () => {
      await ChatMessage.implementation.create({ content: "One" });
      const told = [];
      Hooks.once("preDeleteChatMessage", (_message, options) => void told.push("deleteAll" in options));
      await ChatMessage.implementation.deleteDocuments([], { deleteAll: true });
      return [told, game.messages.size];
    });
    expect(seen).toEqual([[false], 0]);
  },
);

test(
  "An update that replaces the ownership reaches updateActor, on v13 under the key ==ownership",
  source("dnd5e, module/migration.mjs, for the form; the key in the hook is unconfirmed"),
  async ({ gm, player }) => {
    const kit = await gm.createActor(KIT, player);
    await player.run(() => {
      Hooks.once("updateActor", (_actor, changes) => {
        globalThis.heard = Object.keys(changes).filter((key) => key.endsWith("ownership"));
      });
    });
    const key = await gm.run(async (uuid) => {
      const [isOld, levels] = [game.release.generation < 14, { default: 1 }];
      const changes = isOld ? { "==ownership": levels } : { ownership: _replace(levels) };
      await fromUuidSync(uuid).update(changes);
      return Object.keys(changes)[0];
    }, kit);
    expect([await player.read(kit, "isOwner"), await player.run(() => globalThis.heard)]).toEqual([
      false,
      [key],
    ]);
  },
);
