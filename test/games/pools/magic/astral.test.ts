// The astral plane in play: the switch, astral combat, the hours away, and auras (M16).
import { expect, test } from "../../../support/index.ts";
import {
  call,
  callAtOnce,
  exportedLog,
  newest,
  NOW,
  press,
  refusal,
  threadCard,
  update,
} from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { actionsOf, iconsOf, statusesOf } from "../combat/fights.ts";
import {
  damageOf,
  GANGER,
  gear,
  nextRound,
  roll,
  rolling,
  scoring,
  startFight,
  varied,
  weapon,
} from "../helpers.ts";
import { adept, blade, focus, magician, power, WORKING } from "./adepts.ts";

test("one switch changes initiative, pools and ratings, with no GM online", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const moth = await gm.createActor(magician(), player);
  const kestrel = await gm.createActor(
    adept({}, weapon("Grenade", { kind: "handGrenade", blast: { radius: 99, near: 1 } })),
    player,
  );
  await startFight(gm, moth);
  await call(gm, "rollInitiative", moth);
  await gm.close();
  const score = () => player.run(() => game.combat.combatants.contents[0].initiative);
  const rolled = await score();
  const tab = await onTab(await player.openSheet(moth), "magic");

  await press(player, tab, "Perceiving");
  expect([await statusesOf(player, moth), await actionsOf(player, moth), await score()]).toEqual([
    ["perceiving"],
    "1 Major, 1 Minor",
    rolled,
  ]);
  await press(player, tab, "Projecting");
  const projected = player.card(await newest(player));
  expect(await iconsOf(player, moth)).toEqual(["Astral form"]);
  expect([await statusesOf(player, moth), await actionsOf(player, moth), await score()]).toEqual([
    ["projecting"],
    "0 Major, 2 Minor",
    rolled + 5,
  ]);
  expect(await player.read(moth, "system.stats")).toMatchObject({
    initiative: 6,
    initiativeDice: 2,
    defenseRating: 2,
  });
  expect(await refusal(player, "shiftAstral", moth, "body", NOW)).toContain("Astral Projection");
  expect(await refusal(player, "attack", moth, "Shock baton")).toContain("Moth is only on the astral plane");
  // A bullet finds the body that was left behind: its armour, and its Reaction + Intuition.
  const shot = await call(player, "attack", kestrel, "Heavy pistol", { ...NOW, target: moth });
  expect(await player.read(`ChatMessage.${shot}`, "system.opponents")).toMatchObject([{ defenseRating: 5 }]);
  await rolling(player, scoring(0, 4), () => call(player, "defend", shot, moth, NOW));
  expect(await refusal(player, "shiftAstral", kestrel, "perceiving")).toContain("only with the power");
  await press(player, projected, /^Undo/);
  expect([await statusesOf(player, moth), await actionsOf(player, moth), await score()]).toEqual([
    ["perceiving"],
    "1 Major, 1 Minor",
    rolled,
  ]);

  // The released field changes initiative alone.
  await update(player, moth, { "system.initiative.astral": true });
  expect(await player.read(moth, "system.stats")).toMatchObject({ initiativeDice: 2, defenseRating: 5 });
  expect(await statusesOf(player, moth)).toEqual(["perceiving"]);

  await update(player, moth, { "system.astralForm": true });
  expect(await statusesOf(player, moth)).toContain("projecting");
  await roll(player, moth, scoring(0, 6), { test: "defense" });
  await roll(player, moth, scoring(0, 4), { test: "soak" });
  const blast = await call(player, "attack", kestrel, "Grenade", { ...NOW, target: moth });
  expect(await player.read(`ChatMessage.${blast}`, "system.opponents")).toEqual([]);
  await call(player, "setStatus", moth, "projecting", { level: 0 });
  expect(await player.read(moth, "system.astralForm")).toBe(false);
  await call(player, "setStatus", moth, "hazed");
  expect(await refusal(player, "shiftAstral", moth, "projecting")).toContain("A status keeps Moth");
});

test("astral combat, with a weapon focus and without", async ({ table }) => {
  const gm = await table.seat("gm");
  const armour = power("Mystic Armor", { level: 2, modifiers: { a: { target: "astralDefense", value: 1 } } });
  const kestrel = await gm.createActor(
    adept({}, armour, power("Sight", { grants: "astralPerception" }), blade(WORKING)),
  );
  const moth = await gm.createActor(magician());
  const factsOf = (card: string) => gm.read(`ChatMessage.${card}`, "system");
  expect(await refusal(gm, "astralAttack", moth)).toContain("must first perceive or project");
  await call(gm, "shiftAstral", moth, "projecting");
  expect(await refusal(gm, "astralAttack", moth, { ...NOW, target: kestrel })).toContain(
    "Kestrel is not on the astral plane",
  );
  await call(gm, "shiftAstral", kestrel, "perceiving");
  await startFight(gm, moth, kestrel);

  const strike = await rolling(gm, scoring(6, 7), () =>
    call(gm, "astralAttack", moth, { ...NOW, target: kestrel, stun: true }),
  );
  expect(await factsOf(strike)).toMatchObject({ rating: 9, damage: 2, opponents: [{ defenseRating: 5 }] });
  expect(await gm.read(moth, "system.edge.value")).toBe(4);
  expect(await refusal(gm, "defend", strike, kestrel, { ...NOW, guard: "block" })).toContain(
    "would not help",
  );
  // Intuition + Logic, and then Willpower.
  await rolling(gm, [...scoring(1, 6), ...scoring(1, 3)], () => call(gm, "settle", strike));
  expect([await damageOf(gm, kestrel), await statusesOf(gm, kestrel)]).toEqual([
    { physical: 0, stun: 6 },
    ["perceiving"],
  ]);

  // Close Combat, Willpower and the focus's Force, less two wounds.
  await nextRound(gm);
  const cut = await rolling(gm, scoring(2, 6), () =>
    call(gm, "attack", kestrel, "Rune blade", { ...NOW, target: moth }),
  );
  expect(await factsOf(cut)).toMatchObject({
    rating: 9,
    damage: 4,
    isAstral: true,
    opponents: [{ defenseRating: 2 }],
  });
  await rolling(gm, [...scoring(1, 6), ...scoring(2, 4)], () => call(gm, "settle", cut));
  expect(await damageOf(gm, moth)).toEqual({ physical: 3, stun: 0 });
});

test(
  "hours out of the body cost Essence once the safe ones are over, and kill at none",
  { tag: "@table" },
  async ({ table }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const moth = await gm.createActor(magician(), player);
    const figures = async () => [
      await gm.read(moth, "system.essence"),
      await gm.read(moth, "system.stats.attributes.magic"),
    ];
    expect(await refusal(player, "passAstralHours", moth)).toContain("is not projecting");
    await call(player, "shiftAstral", moth, "projecting");
    await call(player, "passAstralHours", moth, { hours: 9 });
    await callAtOnce([gm, player], "passAstralHours", moth);
    expect(await figures()).toEqual([5, 5]);
    const last = await call(player, "passAstralHours", moth, { hours: 20 });
    expect([await figures(), await statusesOf(gm, moth)]).toEqual([
      [0, 5],
      ["dead", "projecting"],
    ]);
    await call(player, "undo", last);
    await call(player, "shiftAstral", moth, "body");
    const rest = await call(player, "rest", moth, { ...NOW, length: "hour" });
    await call(player, "apply", rest);
    expect(await figures()).toEqual([6, 5]);
    await call(player, "undo", rest);
    await call(player, "passAstralHours", moth, { hours: 3 });
    await call(player, "shiftAstral", moth, "projecting");
    await call(player, "passAstralHours", moth, { hours: 10 });
    expect(await figures()).toEqual([6, 5]);
  },
);

test("an aura's card tells what its hits reveal, and no more", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const moth = await gm.createActor(magician({ edge: { rank: 7, value: 7 } }), player);
  const system = { attributes: { ...GANGER.system.attributes, magic: { base: 8 } }, physical: { value: 5 } };
  const ganger = await gm.createActor(
    varied(GANGER, system, gear("Chrome arm", { essenceCost: 1.3 }), focus("Tooth", "power", 3, WORKING)),
  );
  await call(gm, "setStatus", ganger, "frightened");
  await call(player, "shiftAstral", moth, "perceiving");
  const read = (hits: number, target = ganger) =>
    rolling(player, scoring(hits, 5), () => call(player, "readAura", moth, { ...NOW, target }));
  const told = async (card: string) => {
    const heads = await (await threadCard(player, card)).locator(".le-row-head").allTextContents();
    return heads.map((head) => head.trim()).filter((head) => head.includes(": "));
  };
  const first = ["Nature: Awakened", "Health: Badly hurt", "Mood: Frightened"];
  const second = [...first, "Implants: Chrome arm"];
  const fourth = [...second, "Essence: 4.7", "Magic: 6", "Foci: Tooth, Force 3"];
  const card = await read(1);
  expect(await told(card)).toEqual(first);
  expect((await (await threadCard(player, card)).textContent()) + (await exportedLog(player))).not.toMatch(
    /Chrome|Tooth/,
  );
  await call(player, "boost", card, "autoHit");
  expect(await told(card)).toEqual(second);
  expect(await told(await read(0))).toEqual([]);
  expect(await told(await read(3))).toEqual([
    ...second,
    "Essence: Below the reader's",
    "Magic: Above the reader's",
  ]);
  expect(await told(await read(4))).toEqual(fourth);
  expect(await told(await read(5))).toEqual([...fourth, "Technomancer: No"]);
  await read(1, "");
  await expect(player.lastCard).toContainText("The GM tells: health, mood and whether Awakened.");
});
