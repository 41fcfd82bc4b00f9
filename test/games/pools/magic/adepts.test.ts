// Adept powers, foci and Essence in play (M14, M15, M17).
import { expect, test, type Seat } from "../../../support/index.ts";
import {
  call,
  callAtOnce,
  confirm,
  dialog,
  fromPack,
  itemOf,
  NOW,
  press,
  refusal,
  remove,
  start,
  update,
} from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { actionsOf } from "../combat/fights.ts";
import { GANGER, gear, rolling, roll, scoring, startFight } from "../helpers.ts";
import { adept, blade, focus, magician, power, WORKING } from "./adepts.ts";

const factsOf = (seat: Seat, card: string) => seat.read(`ChatMessage.${card}`, "system");
const idOf = async (seat: Seat, actor: string, name: string) =>
  seat.read(await itemOf(seat, actor, name), "id");
const magicTab = async (seat: Seat, actor: string) => onTab(await seat.openSheet(actor), "magic");

test("M14: each power from the compendium does its work, within its limits", async ({ table }) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(adept({ stun: { value: 3 } }));
  const ganger = await gm.createActor(GANGER);
  const learn = async (name: string, level = 1, chosen = "") => {
    const giving = start(gm, "give", kestrel, await fromPack(gm, "magic", name));
    if (chosen) {
      await dialog(gm).locator("select").selectOption(chosen);
      await confirm(gm);
    }
    await giving;
    await update(gm, await itemOf(gm, kestrel, name), { "system.level": level });
  };
  await learn("Improved Reflexes", 2);
  await learn("Improved Physical Attribute", 2, "strength");
  await learn("Mystic Armor", 2);
  for (const name of ["Pain Resistance", "Combat Sense (Adept)", "Enhanced Accuracy"]) await learn(name);
  expect(await gm.read(kestrel, "system.stats")).toMatchObject({
    attributes: { reaction: 5, strength: 3 },
    initiativeDice: 3,
    defenseRating: 9,
    wounds: 0,
  });
  const tab = await magicTab(gm, kestrel);
  await expect(tab).toContainText("Power Points: 5.75 of 6 spent.");
  await expect(tab).toContainText("The natural rank allows only +1.");
  await expect(tab.locator(".le-warning")).toHaveCount(0);

  await learn("Improved Ability", 1, "firearms");
  for (const name of ["Critical Strike", "Killing Hands"]) await learn(name);
  await expect(tab.locator(".le-warning")).toHaveText("Power Points are overspent by 2.25.");
  await roll(gm, kestrel, scoring(0, 9), { test: "defense" });
  const shot = await rolling(gm, scoring(0, 9), () =>
    call(gm, "attack", kestrel, "Heavy pistol", { ...NOW, range: "close", stun: true }),
  );
  expect(await factsOf(gm, shot)).toMatchObject({ rating: 12, damage: 3, stun: false, isMagical: false });

  const striking = start(gm, "attack", kestrel, "Fists", { target: ganger });
  await dialog(gm)
    .getByLabel(/^\s*Stun damage/)
    .uncheck();
  await rolling(gm, scoring(0, 7), () => confirm(gm));
  expect(await factsOf(gm, (await striking).id)).toMatchObject({
    rating: 14,
    damage: 3,
    stun: false,
    isMagical: true,
  });

  await update(gm, kestrel, { "system.awakened.path": "mysticAdept", "system.awakened.devoted": 2 });
  await expect(tab).toContainText("Power Points: 8.25 of 2 spent.");
});

test(
  "M15: a focus is bonded for Karma, activated for a Minor, and only the strongest counts",
  { tag: "@table" },
  async ({ table }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const items = [
      focus("Ring", "power", 2),
      focus("Cord", "power", 1, WORKING),
      focus("Ink", "qi", 24),
      blade(WORKING),
    ];
    const moth = await gm.createActor(magician({ karma: 13 }, ...items), player);
    const karma = () => gm.read(moth, "system.karma");
    expect(await refusal(player, "activateFocus", moth, "Ring")).toContain("must bond Ring");
    expect(await refusal(player, "bondFocus", moth, "Ink", NOW)).toContain("costs 48 Karma, and Moth has 13");
    expect(await refusal(player, "bondFocus", moth, "Vest", NOW)).toContain("no focus called");

    const tab = await magicTab(player, moth);
    await press(player, tab, "Bond (12 Karma): Ring");
    await confirm(player);
    expect(await karma()).toBe(1);
    await press(player, player.lastCard, /^Undo/);
    expect([await karma(), await gm.read(await itemOf(gm, moth, "Ring"), "system.focus.isBonded")]).toEqual([
      13,
      false,
    ]);
    await update(gm, moth, { "system.karma": 30 });
    await callAtOnce([gm, player], "bondFocus", moth, "Ring", NOW);
    expect(await karma()).toBe(18);

    await startFight(gm, moth);
    await roll(player, moth, scoring(0, 10), { test: "sorcery" });
    await press(player, tab, "Active: Ring");
    expect(await actionsOf(gm, moth)).toBe("1 Major, 1 Minor");
    await roll(player, moth, scoring(0, 11), { test: "sorcery" });
    await roll(player, moth, scoring(0, 10), { test: "sorcery", without: [await idOf(gm, moth, "Ring")] });
    await press(player, tab, "Active: Ring");
    expect(await actionsOf(gm, moth)).toBe("1 Major, 1 Minor");

    const cut = await rolling(player, scoring(0, 8), () => call(player, "attack", moth, "Rune blade", NOW));
    expect((await factsOf(gm, cut)).isMagical).toBe(true);
    await update(gm, await itemOf(gm, moth, "Ink"), { "system.focus.isBonded": true });
    await expect(tab.locator(".le-warning")).toHaveText([
      "Too much Force in bonded foci: 29, where Magic allows 25.",
    ]);

    // The bond stays behind.
    const kestrel = await gm.createActor(adept());
    await call(gm, "give", kestrel, await itemOf(gm, moth, "Rune blade"));
    expect(await gm.read(await itemOf(gm, kestrel, "Rune blade"), "system.focus")).toMatchObject({
      force: 2,
      isBonded: false,
      isActive: false,
    });
  },
);

test("M13, M15: foci serve their own spells and spirits, and magical blows ignore immunity", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const foci = [
    focus("Wand", "spell", 3, { ...WORKING, of: "combat" }),
    focus("Bell", "spirit", 2, { ...WORKING, of: "fire" }),
    focus("Ring", "power", 1, WORKING),
  ];
  const moth = await gm.createActor(
    magician({ skills: { sorcery: { rank: 4 }, conjuring: { rank: 1 } } }, ...foci),
  );
  const kestrel = await gm.createActor(adept({}, blade(WORKING), power("Hands", { grants: "killingHands" })));
  const spirit = await gm.createActor({
    name: "Boulder",
    type: "spirit",
    system: { type: "earth", force: 4 },
  });
  for (const name of ["Manabolt", "Levitate"])
    await call(gm, "give", moth, await fromPack(gm, "magic", name));
  const fociIn = async (name: string, ...args: unknown[]) =>
    (await factsOf(gm, await call(gm, name, moth, ...args))).roll.parts
      .filter(({ kind }) => kind === "focus")
      .map((part) => part.name);
  expect([
    await fociIn("castSpell", "Manabolt", { ...NOW, target: spirit }),
    await fociIn("castSpell", "Levitate", NOW),
    await fociIn("summon", { ...NOW, spirit: "fire", force: 1 }),
    await fociIn("summon", { ...NOW, spirit: "air", force: 1 }),
  ]).toEqual([["Wand"], ["Ring"], ["Bell"], ["Ring"]]);
  const ratings = [];
  for (const weapon of ["Heavy pistol", "Fists", "Rune blade"])
    ratings.push(
      (await factsOf(gm, await call(gm, "attack", kestrel, weapon, { ...NOW, target: spirit }))).opponents[0]
        .defenseRating,
    );
  expect(ratings).toEqual([12, 8, 8]);
});

test("M15: a power that a qi focus holds comes and goes with it", async ({ table }) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(adept({}, focus("Ink", "qi", 4, WORKING)));
  await call(gm, "give", kestrel, await fromPack(gm, "magic", "Improved Reflexes"));
  const held = await idOf(gm, kestrel, "Improved Reflexes");
  await update(gm, await itemOf(gm, kestrel, "Ink"), { "system.focus.of": held });
  const tab = await magicTab(gm, kestrel);
  await expect(tab).toContainText("1 of 7 spent");
  expect(await gm.read(kestrel, "system.stats.initiativeDice")).toBe(2);
  await call(gm, "useItem", await itemOf(gm, kestrel, "Ink"));
  await expect(tab).toContainText("0 of 6 spent");
  expect(await gm.read(kestrel, "system.stats.initiativeDice")).toBe(1);
});

test("M17, W21: Essence and Magic follow implants, and stored figures stay", async ({ table }) => {
  const gm = await table.seat("gm");
  const figures = async (actor: string) => [
    await gm.read(actor, "system.essence"),
    await gm.read(actor, "system.stats.attributes.magic"),
  ];
  const kestrel = await gm.createActor(adept());
  await call(gm, "give", kestrel, await fromPack(gm, "gear", "Reflex Wiring"));
  expect(await figures(kestrel)).toEqual([5, 5]);
  const wiring = await itemOf(gm, kestrel, "Reflex Wiring");
  await update(gm, wiring, { "system.essenceCost": 1.2, "system.active": false });
  expect(await figures(kestrel)).toEqual([4.8, 4]);
  await expect(await magicTab(gm, kestrel)).not.toContainText("above the maximum");

  await update(gm, wiring, { "system.essenceCost": 3 });
  await update(gm, kestrel, { "system.stun.value": 2 });
  const medic = await gm.createActor(magician({ skills: { biotech: { rank: 3 } } }));
  expect((await factsOf(gm, await call(gm, "treat", medic, { ...NOW, patient: kestrel }))).threshold).toBe(2);
  await remove(gm, wiring);
  expect(await figures(kestrel)).toEqual([6, 6]);

  const stored = await gm.createActor(
    adept(
      { essence: 4.5 },
      gear("Old wires", { initiativeDice: 1 }),
      gear("Eyes", { essenceCost: 0.5, isCounted: true }),
    ),
  );
  expect(await figures(stored)).toEqual([4.5, 6]);
  await expect(await magicTab(gm, stored)).toContainText("Magic 6 is above the maximum of 4");
  await call(gm, "give", stored, await fromPack(gm, "gear", "Bootleg Targeting Chip"));
  expect(await figures(stored)).toEqual([4.3, 6]);
});
