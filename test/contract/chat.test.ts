// What the system relies on in Foundry's chat messages.
import { expect, KIT, source, test, UNCONFIRMED } from "./contract.ts";

const privacy = () =>
  game.messages.contents.map(({ visible, isContentVisible }) => [visible, isContentVisible]);

test(
  "A message subtype has a model, and its rolls read as Rolls",
  source("Draw Steel, src/module/documents/chat-message.mjs"),
  async ({ gm, player }) => {
    await player.run(async () => {
      await ChatMessage.create({
        type: "skill",
        system: { word: "a" },
        rolls: [await Roll.create("2").evaluate()],
      });
    });
    const found = await gm.run(() =>
      game.messages.map(({ system, rolls, author }) => [system.doubled.value, rolls[0].total, author.id]),
    );
    expect(found).toEqual([[10, 2, player.userId]]);
  },
);

test("An unevaluated roll is refused", source("foundryvtt#7833"), async ({ gm, table }) => {
  table.expectError(/evaluated/);
  expect(await gm.run(() => ChatMessage.create({ rolls: [new Roll("1d6")] }))).toBeUndefined();
});

test(
  "A player posts only as themselves, and cannot change another's message",
  source(UNCONFIRMED),
  async ({ gm, player, table }) => {
    table.allowError(/permission/);
    await gm.chat("Mine");
    const refusals = await player.run((author) => {
      const [theirs] = game.messages;
      const attempts = [
        () => ChatMessage.create({ author, content: "Forged" }),
        () => theirs.update({ content: "Changed" }),
        () => theirs.delete(),
      ];
      return Promise.all(attempts.map(probe.failure));
    }, gm.userId);
    expect(refusals).toEqual(Array(3).fill(expect.stringMatching(/permission/)));
  },
);

test(
  "An author may make a message private, reveal it and delete it",
  source("foundryvtt#9928"),
  async ({ gm, player }) => {
    const audience = () => gm.run(() => game.messages.map(({ whisper }) => whisper));
    await player.chat("/r 1d6");
    await player.chatMenu(player.lastCard, "Make Private");
    expect(await audience()).toEqual([[gm.userId]]);
    await player.chatMenu(player.lastCard, "Reveal To Everyone");
    expect(await audience()).toEqual([[]]);
    await player.chatMenu(player.lastCard, "Delete");
    await expect(gm.cards).toHaveCount(0);
  },
);

test(
  "The roll mode is core.rollMode in v13 and core.messageMode in v14",
  source("dnd5e, module/dice/basic-roll.mjs"),
  async ({ gm, player }) => {
    const expected = {
      public: [[], false],
      gm: [[gm.userId], false],
      blind: [[gm.userId], true],
      self: [[player.userId], false],
    };
    for (const mode of ["public", "gm", "blind", "self"] as const) {
      await player.setRollMode(mode);
      await player.chat("/r 1d6");
      expect(
        await gm.run(() => game.messages.map(({ whisper, blind }) => [whisper, blind]).at(-1)),
        mode,
      ).toEqual(expected[mode]);
    }
  },
);

test("ChatMessage.create applies no mode by itself", source("foundryvtt#11442"), async ({ player }) => {
  await player.setRollMode("blind");
  expect(
    await player.run(
      async () => (await ChatMessage.create({ rolls: [await new Roll("1").evaluate()] })).whisper,
    ),
  ).toEqual([]);
});

test(
  "A whisper without rolls reaches everyone, and is listed for no outsider, not even a GM",
  source("wiki: Chat; foundryvtt#14429"),
  async ({ gm, player }) => {
    await player.run(() => void ChatMessage.create({ content: "Note", whisper: [game.user.id] }));
    expect([await gm.run(privacy), await player.run(privacy)]).toEqual([[[false, false]], [[true, true]]]);
    await expect(gm.cards).toHaveCount(0);
  },
);

test(
  "A blind roll is listed for its author, without its formula or total",
  source(UNCONFIRMED),
  async ({ gm, player }) => {
    await player.chat("/br 40 + 2");
    expect([await gm.run(privacy), await player.run(privacy)]).toEqual([[[true, true]], [[true, false]]]);
    await expect(gm.lastCard.locator(".dice-total")).toHaveText("42");
    await expect(player.lastCard.locator(".message-content")).toHaveText(/^\s*probe \?\?\?\s*\?\s*$/);
  },
);

test(
  "The log follows the sender's clock; createdTime is the server's and can tie",
  source(UNCONFIRMED, "@table"),
  async ({ gm, player }) => {
    await gm.quirks({ serverTime: 1000 });
    await player.quirks({ serverTime: 1000, clockSkew: -60_000 });
    await gm.chat("First");
    await player.chat("Second");
    for (const seat of [gm, player]) await seat.quirks({ serverTime: null, clockSkew: 0 });
    await expect(gm.cards.locator(".message-content")).toHaveText(["Second", "First"]);
    expect(await gm.run(() => game.messages.map(({ _stats }) => _stats.createdTime))).toEqual([1000, 1000]);
  },
);

test("An inline roll in content is rolled at creation", source("foundryvtt#8492"), async ({ gm }) => {
  await gm.forceDice(4);
  await gm.run(() => void ChatMessage.create({ content: "Kit [[1d6]]" }));
  await expect(gm.lastCard.locator(".inline-roll")).toHaveText("4");
});

test(
  "The server cleans content, but not the alias or system strings",
  source(UNCONFIRMED),
  async ({ gm }) => {
    const html = '<b onclick="alert(1)">Kit</b>';
    const stored = await gm.run(async (text) => {
      const { content, speaker, system } = await ChatMessage.create({
        type: "skill",
        content: text,
        speaker: { alias: text },
        system: { word: text },
      });
      return [content, speaker.alias, system.word];
    }, html);
    expect(stored).toEqual(["<b>Kit</b>", html, html]);
    await expect(gm.lastCard.locator(".message-sender")).toHaveText(html);
  },
);

test(
  "renderHTML gives the card's markup and ends with its hook",
  source("foundryvtt#13588; Draw Steel, parts/header.hbs"),
  async ({ gm }) => {
    await gm.chat("Hello");
    const found = await gm.run(async () => {
      const [message] = game.messages;
      Hooks.once("renderChatMessageHTML", (_, element) => (probe.hooked = element));
      const card = await message.renderHTML();
      const inside = [".message-header .message-sender", ".message-content"].map((selector) =>
        card.querySelector(selector).textContent.trim(),
      );
      return [
        card.matches(`li.chat-message[data-message-id="${message.id}"]`),
        card === probe.hooked,
        ...inside,
      ];
    });
    expect(found).toEqual([true, true, "Gamemaster", "Hello"]);
  },
);

test(
  "A message's header has its time, recipients and delete control",
  source("Draw Steel, parts/header.hbs; dnd5e, chat-message.mjs"),
  async ({ gm, player }) => {
    await gm.run(
      async (id) => void (await ChatMessage.create({ content: "Psst", whisper: [id] })),
      player.userId,
    );
    const header = gm.lastCard.locator(".message-header");
    await expect(header.locator(".whisper-to")).toContainText("Player 1");
    for (const part of [".message-timestamp", ".message-delete"])
      await expect(header.locator(`.message-metadata ${part}`)).toHaveCount(1);
  },
);

test(
  "A speaker names an unlinked token, and speakerActor finds its actor",
  source(UNCONFIRMED),
  async ({ gm }) => {
    const { actor } = await gm.placeToken(await gm.createActor(KIT), { name: "Guard" });
    const found = await gm.run(async (uuid) => {
      const message = await ChatMessage.create({
        content: "Halt",
        speaker: ChatMessage.getSpeaker({ actor: fromUuidSync(uuid) }),
      });
      return [message.alias, message.speakerActor.uuid];
    }, actor);
    expect(found).toEqual(["Guard", actor]);
  },
);
