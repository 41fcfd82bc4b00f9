// Modifiers in play, from Items and Active Effects: the sheet, the dialog and the card all show the gatherer's answer.
import {
  field,
  GANGER,
  gear,
  headline,
  KESTREL,
  MOTH,
  parts,
  PISTOL,
  roll,
  rolling,
  scoring,
  varied,
} from "../../games/pools/helpers.ts";
import { character, condition, roll as rollSkill, trick } from "../../games/skills/helpers.ts";
import { expect, test } from "../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  itemOf,
  NOW,
  outcome,
  start,
  threadCard,
  update,
} from "../../support/play.ts";
import { onTab, pressOnTab } from "../../support/tabs.ts";

const keyed = (modifiers: object[]) => Object.fromEntries(modifiers.entries());
const carrying = (name: string, ...modifiers: object[]) => gear(name, { modifiers: keyed(modifiers) });
const why = (element) => element.getAttribute("aria-description");

async function seated(table, data) {
  const [gm, player] = await table.seats("gm", "player1");
  return { gm, player, actor: await gm.createActor(data, player) };
}

test("one Item carries several, and switching it off removes them all", async ({ table }) => {
  const suit = carrying(
    "Chameleon suit",
    { target: "dice", value: 2, domains: ["skill:stealth"] },
    { target: "attribute:reaction", value: 1 },
    { target: "overflowBoxes", value: 2 },
    { target: "woundsLater", value: 1 },
  );
  const { player, actor } = await seated(table, varied(KESTREL, { physical: { value: 3 } }, suit));
  const stats = () => player.read(actor, "system.stats");
  expect(await stats()).toMatchObject({
    attributes: { reaction: 4 },
    initiative: 7,
    monitors: { overflow: 10 },
    wounds: 0,
  });
  const sheet = await player.openSheet(actor);
  await expect(sheet).toContainText(
    "+2 dice on Stealth · +1 Reaction · +2 overflow boxes · Wounds count from one box later",
  );
  expect(await why(button(sheet, /^Stealth/))).toBe("Stealth +4, Agility +4, Chameleon suit +2");
  const card = await roll(player, actor, scoring(2, 10), { test: "stealth" });

  await pressOnTab(player, sheet, "gear", "Active: Chameleon suit");
  expect(await stats()).toMatchObject({
    attributes: { reaction: 3 },
    initiative: 6,
    monitors: { overflow: 8 },
    wounds: 1,
  });
  expect(await why(button(sheet, /^Stealth/))).toBe("Stealth +4, Agility +4, Wounds −1");
  // The card keeps its lines as they were.
  await expect(parts(player.card(card))).toHaveText(["Stealth +4", "Agility +4", "Chameleon suit +2"]);
});

test("a question is a tick in the dialog, and holds for a second try", async ({ table }) => {
  const goggles = carrying("Goggles", {
    target: "dice",
    value: 3,
    domains: ["skill:perception"],
    ask: "it is <dark>",
  });
  const { player, actor } = await seated(table, varied(KESTREL, {}, goggles));
  const rolled = start(player, "rollPool", actor, { test: "perception", threshold: 6 });
  await expect(headline(dialog(player))).toHaveText("5 dice");
  await dialog(player).getByLabel("it is <dark>").check();
  await expect(headline(dialog(player))).toHaveText("8 dice");
  await rolling(player, scoring(1, 8), () => confirm(player));
  const { id } = await rolled;
  await rolling(player, scoring(1, 6), () => call(player, "tryAgain", id, NOW));
});

test("a modifier moves a threshold, on the card and in its verdict", async ({ table }) => {
  const picks = carrying("Picks", { target: "threshold", value: -1, domains: ["skill:stealth"] });
  const { player, actor } = await seated(table, varied(KESTREL, {}, picks));
  const card = player.card(await roll(player, actor, scoring(3, 8), { test: "stealth", threshold: 4 }));
  await expect(outcome(card)).toContainText("Success");
  await expect(parts(card)).toContainText(["Picks: −1 to the threshold"]);
});

test("an attack gathers by its weapon and range, on both sides", async ({ table }) => {
  const own = { domains: ["attack"], when: ["using:this"] };
  const modifiers = [
    { target: "dice", value: 1, ...own },
    { target: "damage", value: 2, ...own },
    { target: "attackRating", value: 3, domains: ["ranged"], when: ["range:near"] },
  ];
  const smartgun = { ...PISTOL, name: "Smartgun", system: { ...PISTOL.system, modifiers: keyed(modifiers) } };
  const { gm, player, actor } = await seated(table, varied(KESTREL, {}, smartgun));
  const shield = carrying(
    "Shield",
    { target: "defenseRating", value: 6, when: ["range:near"] },
    { target: "dice", value: 2, domains: ["defense"], when: ["range:near"] },
  );
  const target = await gm.createActor(varied(GANGER, {}, shield));
  const shoot = (weapon, range, dice) =>
    rolling(player, scoring(3, dice), () => call(player, "attack", actor, weapon, { target, range, ...NOW }));
  const factsOf = (id) => gm.read(`ChatMessage.${id}`, "system");

  const near = await shoot("Smartgun", "near", 9);
  expect(await factsOf(near)).toMatchObject({ rating: 11, damage: 5, opponents: [{ defenseRating: 8 }] });
  await rolling(gm, scoring(1, 6), () => call(gm, "defend", near, target, NOW));
  await expect(parts(await threadCard(gm, near))).toContainText(["Smartgun: +2 damage", "Shield +2"]);

  const close = await shoot("Heavy pistol", "close", 8);
  expect(await factsOf(close)).toMatchObject({ rating: 10, damage: 3, opponents: [{ defenseRating: 2 }] });
  await rolling(gm, scoring(1, 4), () => call(gm, "defend", close, target, NOW));
  const row = (await player.openSheet(actor)).locator("li", { hasText: "Smartgun" }).first();
  await expect(row).toContainText("10/11/4");
  expect(await why(row.locator("small"))).toContain("Attack Rating: Near: Smartgun 8, Smartgun +3");
});

test("gear's released fields read and write as before, and are listed in words", async ({ table }) => {
  const { player, actor } = await seated(table, varied(MOTH, {}, gear("Charm", { wild: "adds" })));
  const charm = await itemOf(player, actor, "Charm");
  const sheet = await player.openSheet(actor);
  await expect(await onTab(sheet, "gear")).toContainText("A wild die Never applies: it names no test.");
  await update(player, charm, {
    "system.tests": ["con"],
    "system.dice": 2,
    "system.armour": 1,
    "system.initiativeDice": 1,
  });
  expect(await player.read(charm, "system")).toMatchObject({
    dice: 2,
    wild: "adds",
    tests: ["con"],
    armour: 1,
    initiativeDice: 1,
    modifiers: {},
  });
  expect(await player.read(actor, "system.stats")).toMatchObject({ defenseRating: 6, initiativeDice: 2 });
  await expect(sheet).toContainText(
    "+1 Defense Rating · +1 Initiative Die · +2 dice on Con · A wild die on Con",
  );
  await expect(sheet).not.toContainText("Never applies");
});

test(
  "Active Effects are named among the lines, and go off with their Item",
  { tag: "@versions" },
  async ({ table }) => {
    const change = (key, value, mode = 2) => ({
      key: `system.${key}`,
      mode,
      value: String(value),
      priority: mode * 10,
    });
    const flags = { "legend-and-edge": { modifiers: [{ target: "dice", value: -2, domains: ["action"] }] } };
    const drug = {
      ...gear("Drug", {}),
      effects: [{ name: "High", changes: [change("skills.stealth.bonus", 1)], flags }],
    };
    const effects = [
      { name: "Blessed", changes: [change("skills.stealth.bonus", 2), change("defenseBonus", 5, 5)] },
      { name: "Off", disabled: true, changes: [change("defenseBonus", 9)], flags },
    ];
    const { player, actor } = await seated(table, { ...varied(KESTREL, { defenseBonus: 1 }, drug), effects });
    const sheet = await player.openSheet(actor);
    expect(await why(button(sheet, /^Stealth/))).toBe("Stealth +4, Agility +4, Blessed +2, High +1, High −2");
    expect(await why(sheet.locator(".le-number", { hasText: "Defense Rating" }).locator("b"))).toBe(
      "Body +4, Bonus +1, Blessed +4, Armoured jacket +3",
    );
    await update(player, await itemOf(player, actor, "Drug"), { "system.active": false });
    await roll(player, actor, scoring(2, 10), { test: "stealth" });
  },
);

test("a broken modifier on an effect is reported once, and the rest still count", async ({ table }) => {
  table.expectError(/The modifiers of the effect "Typo" are left out. target must be one of dice, /);
  const effects = [
    { name: "Typo", flags: { "legend-and-edge": { modifiers: [{ target: "dyce", value: 1 }] } } },
  ];
  const { player, actor } = await seated(table, { ...KESTREL, effects });
  expect(await player.read(actor, "system.stats.defenseRating")).toBe(7);
});

test("gear that is unticked stays so while another range hides it", async ({ table }) => {
  const onAttacks = { target: "dice", value: 1, domains: ["attack"] };
  const laser = carrying("Laser", { ...onAttacks, when: ["range:close"] });
  const { player, actor } = await seated(table, varied(KESTREL, {}, laser, carrying("Grip", onAttacks)));
  const attack = start(player, "attack", actor, "Heavy pistol", { range: "close" });
  for (const [name, range] of [
    ["Laser", "near"],
    ["Grip", "close"],
  ]) {
    await field(dialog(player), name).uncheck();
    await dialog(player).locator(`[name=range][value=${range}]`).check();
    await table.settle();
  }
  await expect(parts(dialog(player))).toHaveText(["Firearms +4", "Agility +4"]);
  await confirm(player);
  await attack;
});

test("a module's modifier is checked, however fully it is written", async ({ table }) => {
  table.expectError(/The modifiers of the source "typo" are left out. value must be a whole number/);
  const gm = await table.seat("gm");
  await gm.run(() => {
    const source = { kind: "typo", name: "Typo" };
    const modifiersOf = () => [{ source, target: "defenseRating", value: "2", domains: [] }];
    CONFIG.legendAndEdge.modifierSources.register("typo", { modifiersOf });
  });
  expect(await gm.read(await gm.createActor(KESTREL), "system.stats.defenseRating")).toBe(7);
});

test("in Personal Skills an Item gives Advantage, which the dialog can leave out", async ({ table }) => {
  const modifiers = [
    { target: "advantage", value: 1, domains: ["category:medicine", "skill:lock picking"] },
    { target: "initiative", value: 2 },
    { target: "majors", value: -1 },
  ];
  const { player, actor } = await seated(
    table,
    character({ items: [trick("Steady hands", { modifiers: keyed(modifiers) }), condition("Injured")] }),
  );
  const card = await rollSkill(player, actor, [2, 4]);
  await expect(parts(player.card(card))).toHaveText(["Advantage: Steady hands"]);
  await expect(outcome(player.card(card))).toHaveText("Success");
  const sheet = await player.openSheet(actor);
  expect(await why(button(sheet, "Lockpicking"))).toBe("Advantage: Steady hands");
  await rolling(player, [1, 2, 3], () => call(player, "rollInitiative", actor));
  await expect(outcome(player.lastCard)).toHaveText("8");

  const rolled = start(player, "rollSkill", actor, { skill: "First Aid", category: "medicine" });
  await field(dialog(player), "Steady hands").uncheck();
  await rolling(player, [5], () => confirm(player));
  await expect(parts(player.card((await rolled).id))).toHaveCount(0);
});

test("a Condition that is switched off hinders nothing, and is still held", async ({ table }) => {
  const { player, actor } = await seated(
    table,
    character({ items: [condition("Angry"), condition("Injured")] }),
  );
  for (const name of ["Angry", "Injured"])
    await update(player, await itemOf(player, actor, name), { "system.active": false });
  const card = await rollSkill(player, actor, [4], { skill: "Haggling" });
  await expect(outcome(player.card(card))).toHaveText("Success");
  expect(await player.read(actor, "statuses")).toEqual(["angry", "injured"]);
});
