// Spirits in play: the actor, summoning, services, banishing, and every way in which a spirit comes and goes (M10 to M13).
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  callAtOnce,
  confirm,
  dialog,
  exportedLog,
  messageCount,
  newest,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  start,
  threadCard,
  update,
} from "../../../support/play.ts";
import { actionsOf, statusesOf } from "../combat/fights.ts";
import {
  damageOf,
  edgeOf,
  endFight,
  field,
  GANGER,
  KESTREL,
  rolling,
  scoring,
  startFight,
  varied,
  weapon,
} from "../helpers.ts";
import { conjured, spiritsIn, summoned, traces, WREN } from "./summoners.ts";

const gun = (name: string, more: object = {}) => weapon(name, { damage: 5, ratings: { close: 10 }, ...more });

test("W19, W20: a spirit follows its Force, is immune to the mundane, and uses its powers", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await gm.run(() => void Actor.implementation.createDialog({ name: "Air spirit", type: "spirit" }));
  await button(gm.page.locator("body"), "Create Actor").last().click();
  await expect(field(dialog(gm), "Force")).toHaveValue("3");
  await confirm(gm);
  const [spirit] = await spiritsIn(gm);
  const stats = () => gm.read(spirit, "system.stats");
  const attack = () =>
    gm.run((uuid) => {
      const { name, system } = fromUuidSync(uuid).items.contents[0];
      return [name, system.damage, system.stun, system.ratings.close];
    }, spirit);
  expect(await stats()).toMatchObject({
    attributes: { body: 1, agility: 6, reaction: 7, strength: 1, magic: 3 },
    initiative: 10,
    initiativeDice: 2,
    monitors: { physical: 10, stun: 0, overflow: 0 },
  });
  expect(await attack()).toEqual(["Elemental bolt", 3, false, 6]);
  await rolling(gm, scoring(1, 10), () => call(gm, "rollPool", spirit, { ...NOW, test: "defense" }));

  const sheet = await gm.openSheet(spirit);
  await press(gm, sheet, "Materialised");
  expect(await stats()).toMatchObject({ initiative: 6, initiativeDice: 3 });
  await press(gm, sheet, "Materialised");
  await update(gm, spirit, { "system.type": "kin", "system.force": 5, "system.attributes.body.bonus": 2 });
  expect(await stats()).toMatchObject({
    attributes: { body: 8 },
    initiative: 13,
    monitors: { physical: 11 },
  });
  expect([await gm.read(spirit, "name"), await attack()]).toEqual(["Kin spirit", ["Fists", 3, true, 10]]);
  await update(gm, spirit, { "system.optionalPowers": [] });
  await table.settle();
  await sheet.getByLabel(/^\s*Swiftness/).check();
  await expect.poll(async () => (await stats()).initiative).toBe(15);
  await gm.closeWindows();

  await update(gm, spirit, { "system.type": "earth", "system.force": 4, "system.attributes.body.bonus": 0 });
  const magical = {
    modifiers: { own: { target: "magical", value: 1, domains: ["attack"], when: ["using:this"] } },
  };
  const grenade = weapon("Grenade", {
    kind: "handGrenade",
    damage: 8,
    blast: { radius: 20, close: 8, near: 8 },
  });
  const kestrel = await gm.createActor(varied(KESTREL, {}, gun("Plain"), gun("Charmed", magical), grenade));
  const shoot = async (name: string) => {
    const card = await rolling(gm, scoring(3, 8), () =>
      call(gm, "attack", kestrel, name, { ...NOW, target: spirit }),
    );
    await rolling(gm, [...scoring(1, 7), ...scoring(2, 8)], () => call(gm, "settle", card));
    const rating = await gm.read(`ChatMessage.${card}`, "system.opponents.0.defenseRating");
    const [{ physical }, text] = [
      await damageOf(gm, spirit),
      await (await threadCard(gm, card)).textContent(),
    ];
    await call(gm, "undo", card);
    return [rating, physical, text.includes("Immunity: +4 automatic hits")];
  };
  expect(await shoot("Plain")).toEqual([12, 1, true]);
  expect(await shoot("Charmed")).toEqual([8, 5, false]);
  const blast = await call(gm, "attack", kestrel, "Grenade", { ...NOW, target: spirit });
  await rolling(gm, scoring(2, 8), () => call(gm, "settle", blast));
  expect((await damageOf(gm, spirit)).physical).toBe(2);

  const bolt = await rolling(gm, scoring(1, 6), () =>
    call(gm, "attack", spirit, "Elemental bolt", { ...NOW, target: kestrel }),
  );
  expect(await gm.read(`ChatMessage.${bolt}`, "system")).toMatchObject({
    isMagical: true,
    damage: 4,
    rating: 6,
  });
  const binding = await rolling(gm, scoring(3, 8), () =>
    call(gm, "usePower", spirit, "Binding", { ...NOW, target: kestrel }),
  );
  await rolling(gm, scoring(1, 6), () => call(gm, "settle", binding));
  expect(await statusesOf(gm, kestrel)).toEqual(["immobilized"]);

  const howl = { name: "Howl", type: "power", system: { kind: "critter", status: "confused" } };
  const hound = await gm.createActor(varied(WREN, {}, howl));
  const howled = await rolling(gm, scoring(3, 8), () =>
    call(gm, "usePower", hound, "Howl", { ...NOW, target: kestrel }),
  );
  await rolling(gm, scoring(1, 6), () => call(gm, "settle", howled));
  await expect(outcome(await threadCard(gm, howled))).toHaveText("Confused 2");
});

test("W17, W18: a summoning brings one spirit, and each ending can be undone", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const wren = await gm.createActor(WREN, player);
  const kestrel = await gm.createActor(varied(KESTREL, {}, gun("Cannon", { damage: 30 })));
  await gm.placeToken(wren, { x: 200, y: 200 });
  await startFight(gm, wren, kestrel);
  const summon = (hits: number, more: object = {}) =>
    rolling(player, conjured(hits, 5, 3, 1), () =>
      call(player, "summon", wren, { ...NOW, spirit: "fire", force: 5, ...more }),
    );

  const tie = await summon(3);
  await expect(outcome(await threadCard(player, tie))).toHaveText("No spirit comes");
  await call(player, "settle", tie);
  expect([await traces(gm), (await damageOf(gm, wren)).stun]).toEqual([[0, 0, 0], 2]);
  await call(player, "undo", tie);
  await call(player, "takeBack", tie);

  const card = await summon(4, { powers: ["fear"] });
  await expect(outcome(await threadCard(player, card))).toContainText("1 service");
  await call(player, "boost", card, "autoHit", { ...NOW, target: card });
  await call(player, "settle", card);
  const [spirit] = await spiritsIn(player);
  expect([await traces(gm), await edgeOf(gm, wren), await actionsOf(gm, wren)]).toEqual([
    [1, 1, 1],
    0,
    "0 Major, 2 Minor",
  ]);
  const seen = () =>
    player.run((uuid) => {
      const { isOwner, id, name, system } = fromUuidSync(uuid);
      const { x, y } = game.scenes.current.tokens.get(id);
      return { isOwner, name, powers: system.powers, x, y, score: game.combat.combatants.get(id).initiative };
    }, spirit);
  await update(player, spirit, { name: "Ember" });
  const first = await seen();
  expect(first).toMatchObject({
    isOwner: true,
    x: 300,
    y: 200,
    powers: ["accident", "confusion", "kindle", "fear"],
  });
  expect(first.score).toBeGreaterThanOrEqual(16);

  /** It is gone without a trace, and Undo brings it back as it was. */
  async function endsAndReturns(ending: string, by = player) {
    expect(await traces(gm)).toEqual([0, 0, 0]);
    await call(by, "undo", ending);
    expect([await traces(gm), await seen()]).toEqual([[1, 1, 1], first]);
  }
  await call(player, "undo", card);
  expect(await traces(gm)).toEqual([0, 0, 0]);
  await call(player, "apply", card);
  expect(await seen()).toEqual(first);
  await endsAndReturns(await call(player, "dismissSpirit", spirit));

  const shot = await rolling(gm, scoring(8, 8), () =>
    call(gm, "attack", kestrel, "Cannon", { ...NOW, target: spirit }),
  );
  await rolling(gm, [...scoring(0, 14), ...scoring(0, 6)], () => call(gm, "settle", shot));
  await expect(player.lastCard).toContainText("Ember is banished by its wounds");
  await endsAndReturns(await newest(gm));
  expect((await damageOf(gm, spirit)).physical).toBe(0);
  await expect(button(await threadCard(gm, shot), /^Apply/)).toBeVisible();

  await expect(await threadCard(gm, shot)).toContainText("It departs");
  await call(gm, "setStatus", spirit, "dead");
  await endsAndReturns(await newest(gm));

  const rival = await gm.createActor({ ...WREN, name: "Rival" });
  const banishing = await rolling(gm, conjured(5, 5, 3, 2), () =>
    call(gm, "banish", rival, { ...NOW, target: spirit }),
  );
  await call(gm, "settle", banishing);
  expect((await damageOf(gm, rival)).stun).toBe(4);
  await endsAndReturns(banishing, gm);

  const night = await call(player, "rest", wren, { ...NOW, length: "day" });
  await call(player, "apply", night);
  await endsAndReturns(night);

  await call(player, "commandSpirit", spirit);
  await call(player, "commandSpirit", spirit);
  expect(await refusal(player, "commandSpirit", spirit, { overspend: true })).toBe(
    "Ember owes no more services.",
  );
  expect([await traces(gm), await actionsOf(gm, wren)]).toEqual([[1, 1, 1], "0 Major, 0 Minor"]);
  await endFight(gm);
  await table.settle();
  expect(await traces(gm)).toEqual([0, 0, 0]);
  await call(player, "undo", await newest(gm));
  expect(await traces(gm)).toEqual([1, 1, 0]);
  await call(player, "letTimePass", wren);
  expect(await traces(gm)).toEqual([0, 0, 0]);
});

test(
  "with no GM a spirit waits, then comes once, and a deleted one stays away",
  { tag: "@table" },
  async ({ table }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const wren = await gm.createActor(WREN, player);
    await gm.placeToken(wren);
    await startFight(gm, wren);
    await gm.close();
    const { card } = await summoned(player, wren, 2, { force: 7 });
    await expect(await threadCard(player, card)).toContainText("The spirit waits for a GM");
    expect(await refusal(player, "summon", wren, { ...NOW, force: 6, overspend: true })).toContain(
      "which leaves 5",
    );
    await remove(player, card);
    const first = await table.seat("gm");
    await expect.poll(() => traces(player)).toEqual([1, 1, 1]);
    await table.settle();
    await update(first, `User.${player.userId}`, { "permissions.ACTOR_CREATE": true });
    await first.close();

    // One that is dismissed meanwhile cannot act, and goes as the GM arrives.
    const [lingering] = await spiritsIn(player);
    await call(player, "dismissSpirit", lingering);
    expect(await refusal(player, "rollPool", lingering, { ...NOW, test: "perception" })).toContain(
      "it has left",
    );

    // A player whom the world allows to create actors needs a GM only for the token.
    await summoned(player, wren, 1, { force: 7 });
    await expect.poll(() => traces(player)).toEqual([2, 1, 1]);
    const back = await table.seat("gm");
    await expect.poll(async () => (await spiritsIn(player)).includes(lingering)).toBe(false);
    await table.settle();
    expect(await traces(player)).toEqual([1, 1, 1]);
    await remove(back, (await spiritsIn(back))[0]);
    await table.settle();
    await back.reload();
    await table.settle();
    expect(await traces(player)).toEqual([0, 0, 0]);

    // The limit is free again, and with a second tab and a second GM there is still one spirit.
    await table.seat("gm");
    await update(back, `User.${(await table.seat("player2")).userId}`, { role: 3 });
    const before = await messageCount(player);
    const { spirit } = await summoned(player, wren, 1, { force: 12 });
    expect([await traces(player), (await messageCount(player)) - before]).toEqual([[1, 1, 1], 2]);
    await callAtOnce([player, back], "dismissSpirit", spirit);
    expect([await traces(player), (await messageCount(player)) - before]).toEqual([[0, 0, 0], 3]);

    await summoned(player, wren, 1);
    await remove(back, wren);
    await table.settle();
    // Wren's own token and place in the tracker are Foundry's to leave behind.
    expect(await traces(player)).toEqual([0, 1, 1]);

    // A token that is linked is no longer the actor who summoned.
    const rival = await back.placeToken(await back.createActor({ ...WREN, type: "grunt" }));
    await summoned(back, rival.actor, 1);
    expect(await traces(player)).toEqual([1, 2, 1]);
    await update(back, rival.token, { actorLink: true });
    await table.settle();
    expect(await traces(player)).toEqual([0, 1, 1]);
  },
);

test(
  "copies make no second spirit, and what a GM made of one is not lost",
  { tag: "@table" },
  async ({ table }) => {
    const [gm, player, other] = await table.seats("gm", "player1", "player2");
    const wren = await gm.createActor(WREN, player);
    const { token } = await gm.placeToken(wren);
    const { spirit } = await summoned(player, wren, 2, { force: 5, mode: "gm" });
    const dataOf = (uuid: string) => gm.run((id) => fromUuidSync(id).toObject(), uuid);
    const imported = async (data: object) => {
      const uuid = await gm.run(async (given) => (await Actor.create(given, { keepId: true })).uuid, data);
      await table.settle();
      return uuid;
    };
    await gm.run(async (uuid) => void (await fromUuidSync(uuid).clone({}, { save: true })), wren);
    await update(gm, token, { actorLink: false });
    await table.settle();
    expect(await traces(gm)).toEqual([1, 1, 0]);
    await update(gm, token, { actorLink: true });

    const twin = await gm.placeToken(spirit, { actorLink: false, x: 900, y: 900 });
    await update(gm, twin.actor, { "system.force": 9 });
    const exported = await dataOf(spirit);
    await update(player, spirit, { "system.physical.value": 11 });
    await expect.poll(() => traces(gm)).toEqual([0, 0, 0]);
    expect(await exportedLog(other)).not.toContain("Air spirit");
    await call(player, "undo", await newest(gm));
    expect([await traces(gm), await gm.read(twin.actor, "system.force")]).toEqual([[1, 2, 0], 9]);

    // Imported after it has left, it stays, and is banished as one of its Force is.
    await call(player, "dismissSpirit", spirit);
    await imported(exported);
    expect(await gm.read(spirit, "system.services")).toBe(5);
    await call(gm, "rollPool", spirit, { ...NOW, test: "perception" });

    // Ctrl+Z on a deleted summoner's token brings back their spirit too.
    const shaman = await gm.placeToken(await gm.createActor({ ...WREN, type: "grunt" }));
    await summoned(gm, shaman.actor, 1);
    const deleted = await dataOf(shaman.token);
    await remove(gm, shaman.token);
    await table.settle();
    expect(await spiritsIn(gm)).toHaveLength(1);
    await gm.run(
      async (data) =>
        void (await game.scenes.current.createEmbeddedDocuments("Token", [data], { keepId: true })),
      deleted,
    );
    await table.settle();

    expect(await spiritsIn(gm)).toHaveLength(2);

    // A summoner of a type that only a newer release knows has not been deleted.
    const rival = await gm.createActor({ ...WREN, name: "Rival" });
    await summoned(gm, rival, 1);
    const world = await table.dump();
    for (const seat of [gm, player, other]) await seat.close();
    await table.load(
      JSON.parse(JSON.stringify(world), (_key, one) =>
        one?.name === "Rival" && one.system ? { ...one, type: "later" } : one,
      ),
    );
    table.allowError(/Invalid Actor/);
    const back = await table.seat("gm");
    await table.settle();
    expect(await spiritsIn(back)).toHaveLength(3);
  },
);

test("with no GM, a broken spirit frees its Force, and a banisher learns no summoner's name", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const wren = await gm.createActor(WREN, player);
  const { spirit: foe } = await summoned(gm, await gm.createActor({ ...WREN, name: "Rival" }), 1);
  const { spirit } = await summoned(player, wren, 1, { force: 12 });
  await gm.close();
  await update(player, spirit, { "system.physical.value": 14 });
  await summoned(player, wren, 1, { force: 12 });
  void start(player, "banish", wren, { target: foe });
  await expect(dialog(player)).toContainText("Nobody who can roll for Air spirit is online");
  await player.closeWindows();
});

test(
  "a GM's slow second tab loses none of the spirits that leave together",
  { tag: "@table" },
  async ({ table }) => {
    const gm = await table.seat("gm");
    const wren = await gm.createActor(WREN);
    const spirits = [(await summoned(gm, wren, 1)).spirit, (await summoned(gm, wren, 1)).spirit];
    await update(gm, spirits[1], { name: "Gust" });
    const night = await call(gm, "rest", wren, { ...NOW, length: "day" });
    const slow = await table.seat("gm");
    await slow.queue.hold({ type: "Setting" });
    await start(gm, "apply", night);
    await expect.poll(() => spiritsIn(slow)).toEqual([]);
    await slow.queue.release();
    await table.settle();
    await call(gm, "undo", night);
    expect([await spiritsIn(gm), await gm.read(spirits[1], "name")]).toEqual([spirits, "Gust"]);
  },
);

test("a GM's spirit takes two choices and can be banished; bad input spends nothing", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const wren = await gm.createActor(WREN, player);
  const ganger = await gm.createActor(GANGER, player);
  const untrained = await gm.createActor(varied(WREN, { skills: {} }), player);
  await gm.placeToken(wren);
  await startFight(gm, wren);
  const before = await messageCount(gm);
  for (const [call_, actor, options, reason] of [
    ["summon", wren, { force: 0 }, /from 1 to 24, not 0/],
    ["summon", wren, { spirit: "toxic" }, /spirit.*toxic/],
    ["summon", wren, { force: 3, powers: ["fear", "swiftness"] }, /one optional power for each 3/],
    ["summon", ganger, {}, /Magic/],
    ["summon", untrained, {}, /Conjuring/],
    ["banish", wren, {}, /no spirit in sight/],
    ["banish", wren, { target: ganger }, /is not a spirit/],
  ] as const)
    expect(await refusal(player, call_, actor, { ...NOW, ...options })).toMatch(reason);
  expect([await messageCount(gm), await actionsOf(gm, wren)]).toEqual([before, "1 Major, 2 Minor"]);

  await press(gm, await gm.sidebar("actors"), "Add a spirit");
  await field(dialog(gm), "Spirit").selectOption("Beasts");
  await confirm(gm);
  await expect.poll(() => traces(gm)).toEqual([1, 1, 1]);
  await table.settle();
  const beast = await gm.run(() => game.scenes.current.tokens.contents.at(-1).actor.uuid);
  const banish = async () => {
    const card = await rolling(player, conjured(5, 3, 3), () =>
      call(player, "banish", wren, { ...NOW, overspend: true }),
    );
    await call(gm, "settle", card);
    return card;
  };
  await expect(await threadCard(player, await banish())).toContainText("1 service remains.");
  const last = await banish();
  expect(await gm.read(beast, "system.stats.state")).toBe("dead");
  expect(await refusal(player, "banish", wren, { ...NOW, target: beast })).toMatch(/has already left/);
  await call(gm, "undo", last);
  expect([await gm.read(beast, "system.stats.state"), await gm.read(beast, "system.services")]).toEqual([
    "fine",
    1,
  ]);
});

test("a spirit comes into the next fight with its summoner, and stays out once the GM has taken it out", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const wren = await gm.createActor(WREN, "player1");
  await gm.placeToken(wren, { actorLink: true });
  await summoned(player, wren, 2);
  const scored = () =>
    gm.run(() =>
      game.combat.combatants
        .filter(({ initiative }) => initiative !== null)
        .map(({ name }) => name)
        .sort(),
    );
  await call(gm, "addSpirit", { spirit: "earth", force: 2, fight: false, ...NOW });
  await call(gm, "addSpirit", { spirit: "water", force: 2, fight: true, ...NOW });
  await call(gm, "openDesk");
  await expect(gm.window("GM desk"), "the desk lists those who fight first").toContainText(
    /Water spirit.*Earth spirit/s,
  );
  expect(await scored()).toEqual(["Air spirit", "Water spirit", "Wren"]);

  await remove(gm, await gm.run(() => game.combat.combatants.getName("Air spirit").uuid));
  await call(gm, "addSpirit", { spirit: "fire", force: 2, fight: true, ...NOW });
  expect(await scored()).toEqual(["Fire spirit", "Water spirit", "Wren"]);
});
