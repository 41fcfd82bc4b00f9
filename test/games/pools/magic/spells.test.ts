// Spells, from the dialog to the damage and the Drain (M2 to M7).
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  exportedLog,
  itemOf,
  messageCount,
  newest,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  threadCard,
  update,
} from "../../../support/play.ts";
import { actionsOf, statusesOf } from "../combat/fights.ts";
import { gang } from "../groups/gangs.ts";
import { damageOf, edgeOf, field, headline, rolling, scoring, startFight, targets } from "../helpers.ts";
import { cast, coven, spell, WREN } from "./casters.ts";

const price = (seat) => dialog(seat).locator(".le-preview");

test("a direct spell takes its caster three clicks, and its target one (W12)", async ({ table }) => {
  const { gm, one, wren, ganger } = await coven(table);
  await gm.placeToken(wren, { x: 0, y: 0 });
  const foe = await gm.placeToken(ganger, { x: 500, y: 0 });
  await startFight(gm, wren, foe.actor);
  await one.target(foe.token);
  const sheet = await one.openSheet(wren);

  await press(one, sheet, /^Manabolt/);
  await expect(headline(dialog(one))).toHaveText("11 dice");
  // Of 9 dice, fewer than 4 hit with 65%. At Drain 6 it is Physical only with no hit at all.
  await expect(price(one)).toContainText(
    "Drain 4, resisted with 9 dice Hurts 65% · Physical 0% · Unconscious 0%",
  );
  await field(dialog(one), "Amp up").fill("1");
  await expect(price(one)).toContainText(
    "Drain 6, resisted with 9 dice Hurts 96% · Physical 3% · Unconscious 0%",
  );
  await update(one, wren, { "system.stun.value": 6 });
  await expect(price(one)).toContainText("Unconscious 35%");
  await update(one, wren, { "system.stun.value": 0 });
  await expect(price(one)).toContainText("Unconscious 0%");
  await rolling(one, [...scoring(4, 11), ...scoring(2, 9)], () => confirm(one));
  const root = await one.run(() => game.messages.contents.findLast(({ type }) => type === "spell").id);
  await expect(targets(await threadCard(one, root))).toHaveText(["Ganger To defend", "Drain 6 4 Stun"]);
  await press(one, await threadCard(one, root), "Apply: +4 Stun (Drain)");

  await rolling(gm, scoring(1, 4), async () => press(gm, await threadCard(gm, root), /^Settle/));
  await expect(outcome(await threadCard(one, root))).toHaveText("Hit 4 Physical");
  expect([await damageOf(gm, foe.actor), await damageOf(gm, wren)]).toEqual([
    { physical: 4, stun: 0 },
    { physical: 0, stun: 4 },
  ]);
  // Attack Rating 10 against Defense Rating 2 earns an Edge.
  expect([await actionsOf(one, wren), await edgeOf(one, wren)]).toEqual(["0 Major, 2 Minor", 5]);
  expect(await refusal(one, "castSpell", wren, "Manabolt", NOW)).toContain("Cast Spell");

  await call(gm, "undo", root);
  await call(one, "takeBack", root);
  expect([await damageOf(gm, wren), await actionsOf(one, wren), await edgeOf(one, wren)]).toEqual([
    { physical: 0, stun: 0 },
    "1 Major, 2 Minor",
    4,
  ]);
});

test("an area catches all whom the map puts in it, and the hidden on a card of their own (W13)", async ({
  table,
}) => {
  const { gm, one, two, wren, kestrel, ganger } = await coven(table);
  const place = (actor: string, metres: number, data = {}) =>
    gm.placeToken(actor, { x: 100 * metres, y: 0, ...data });
  await place(wren, 0);
  await place(kestrel, 14);
  const near = await place(ganger, 10, { name: "Ash" });
  const hidden = await place(ganger, 9, { name: "Lurker", hidden: true });
  await place(ganger, 20, { name: "Far" });
  // Fire cannot touch one who is only astral.
  const ghost = await place(ganger, 11, { name: "Ghost", hidden: true });
  await update(gm, ghost.actor, { "system.attributes.magic.base": 1, "system.astralForm": true });

  const root = await cast(one, wren, "Fireball", {
    hits: 5,
    resists: 3,
    amp: 1,
    enlargements: 1,
    target: near.token,
  });
  await expect(targets(await threadCard(one, root))).toHaveText([/^Ash/, /^Kestrel/, "Drain 9 6 Physical"]);
  await rolling(two, [...scoring(2, 6), ...scoring(3, 4)], () => call(two, "settle", root));
  expect([await damageOf(two, kestrel), await statusesOf(two, kestrel)]).toEqual([
    { physical: 4, stun: 0 },
    ["burning 3"],
  ]);

  await rolling(gm, [...scoring(4, 4), ...scoring(2, 2), ...scoring(3, 4), ...scoring(0, 2)], () =>
    call(gm, "settle", root),
  );
  const physical = async (actor: string) => (await damageOf(gm, actor)).physical;
  expect([await physical(near.actor), await physical(hidden.actor), await physical(wren)]).toEqual([3, 6, 6]);
  expect(await exportedLog(one)).not.toContain("Lurker");
  expect(await exportedLog(gm)).not.toContain("Ghost");
});

test("a caster in their own area is offered Not Dead Yet, if blast and Drain are lethal only together", async ({
  table,
}) => {
  const { one, wren } = await coven(table);
  await update(one, wren, { "system.physical.value": 5 });
  const root = await cast(one, wren, "Fireball", { hits: 3, dice: 10, resists: 0, targets: [wren], amp: 1 });
  await rolling(one, scoring(0, 6), () => call(one, "defend", root, wren, NOW));
  await rolling(one, scoring(0, 4), () => call(one, "soak", root, wren, NOW));
  await press(one, await threadCard(one, root), /^Apply/);
  expect(await damageOf(one, wren)).toEqual({ physical: 12, stun: 0 });
  await expect(button(await threadCard(one, root), "Not Dead Yet")).toBeVisible();
});

test("a written spell promises only what it gives, and an area falls where it is aimed", async ({
  table,
}) => {
  const { gm, one, ganger } = await coven(table);
  const modifiers = { each: { target: "defenseRating", value: 1 } };
  const flash = spell("Flash", { test: "hits", range: "area", status: "blinded", raises: true, modifiers });
  const wren = await gm.createActor({ ...WREN, items: [flash] }, one);
  await one.target((await gm.placeToken(ganger)).token);
  const card = await threadCard(one, await cast(one, wren, "Flash", { hits: 5 }));
  await expect(card).toContainText("Ganger 5 net hits Blinded III");
});

test("with no map, an area spell at one of a group catches the group", async ({ table }) => {
  const { gm, player, members } = await gang(table, 3);
  const wren = await gm.createActor(WREN, player);
  const root = await cast(player, wren, "Fireball", { hits: 2, target: members[1] });
  await expect(targets(await threadCard(player, root))).toHaveText([
    /^Ganger 2/,
    /^Ganger 1/,
    /^Ganger 3/,
    "Drain 6 Resisted",
  ]);
});

test("the Drain is a test of its own, and applying it leaves the spell open", async ({ table }) => {
  const { gm, one, two, wren, kestrel } = await coven(table);
  await gm.close();
  const root = await cast(one, wren, "Manabolt", { hits: 2, resists: 1, target: kestrel, amp: 2 });
  const drainRoll = await newest(one);
  await rolling(one, [6], () => call(one, "boost", root, "rerollOne", { die: 8 }));
  await call(one, "apply", root);
  expect(await damageOf(one, wren)).toEqual({ physical: 6, stun: 0 });
  await remove(one, drainRoll);

  // W14: a tie hits, for the amp alone.
  await rolling(two, scoring(2, 6), () => call(two, "defend", root, kestrel, NOW));
  await expect(targets(await threadCard(two, root))).toHaveText(["Kestrel 2 Physical", "Drain 8 6 Physical"]);
  await rolling(one, [6], () => call(one, "boost", root, "rerollOne", { target: root, die: 8 }));
  await call(two, "apply", root);
  expect(await damageOf(two, kestrel)).toEqual({ physical: 3, stun: 0 });
});

test("Edge before the Drain roll, a Smackdown, an object, and a blind roll", async ({ table }) => {
  const { gm, one, wren, ganger } = await coven(table);
  const later = await rolling(one, scoring(3, 11), () =>
    call(one, "castSpell", wren, "Manabolt", { targets: [], drainLater: true, ...NOW }),
  );
  await expect(await threadCard(one, later)).toContainText("1 Physical for each net hit");
  await expect(button(await threadCard(one, later), "Resist Drain")).toBeVisible();
  await rolling(one, scoring(4, 13), () =>
    call(one, "resistDrain", later, wren, { boost: "addEdge", ...NOW }),
  );
  await expect(targets(await threadCard(one, later))).toHaveText(["Drain 4 Resisted"]);

  const smackdown = await cast(one, wren, "Manabolt", {
    hits: 0,
    dice: 0,
    target: ganger,
    method: "smackdown",
  });
  await rolling(gm, [], () => call(gm, "settle", smackdown));
  expect(await damageOf(gm, ganger)).toEqual({ physical: 4, stun: 0 });

  const lifted = await rolling(one, [...scoring(5, 11), ...scoring(2, 6), ...scoring(9, 9)], () =>
    call(one, "castSpell", wren, "Levitate", { object: "made", ...NOW }),
  );
  await expect(await threadCard(one, lifted)).toContainText("150 kg lifted");

  const blind = await cast(one, wren, "Manabolt", { hits: 3, resists: 0, targets: [], mode: "blind" });
  await expect(one.card(blind)).not.toContainText("Manabolt");
  await expect(targets(await threadCard(gm, blind))).toHaveText(["Drain 4 4 Stun"]);
});

test("Heal works once on each set of wounds, and only rest heals Drain (W11)", async ({ table }) => {
  const { gm, one, two, wren, kestrel } = await coven(table);
  await update(gm, kestrel, { "system.essence": 4, "system.physical.value": 13 });
  await gm.close();
  const root = await cast(one, wren, "Heal", { hits: 5, resists: 0 });
  await call(two, "apply", root);
  await call(one, "apply", root);
  expect([await damageOf(two, kestrel), await statusesOf(two, kestrel)]).toEqual([
    { physical: 9, stun: 0 },
    [],
  ]);
  expect(await refusal(one, "castSpell", wren, "Heal", { target: kestrel, ...NOW })).toContain(
    "has been tried",
  );
  expect(await refusal(one, "castSpell", wren, "Heal", { target: wren, ...NOW })).toContain(
    "only rest heals",
  );

  // Wren has 3 boxes of Drain and 2 of wounds, and heals herself. Both parts of that card are hers.
  await update(one, wren, { "system.stun.value": 5 });
  await call(one, "apply", await cast(one, wren, "Heal", { hits: 6, resists: 2, dice: 10, target: wren }));
  expect(await damageOf(one, wren)).toEqual({ physical: 0, stun: 4 });
  await update(one, wren, { "system.stun.value": 5 });
  await call(one, "apply", await rolling(one, scoring(4, 8), () => call(one, "rest", wren, NOW)));
  await call(one, "apply", await cast(one, wren, "Heal", { hits: 1, target: wren }));
  expect(await damageOf(one, wren)).toEqual({ physical: 0, stun: 0 });
});

test("a spell that cannot be cast is refused, and nothing is spent", async ({ table }) => {
  const { gm, one, two, wren, kestrel, ganger } = await coven(table);
  await call(
    gm,
    "give",
    kestrel,
    await gm.run((uuid) => fromUuidSync(uuid).items.getName("Manabolt").uuid, wren),
  );
  await startFight(gm, wren, kestrel);
  await remove(gm, ganger);
  const before = await messageCount(gm);
  const refused = (name: string, options: object) =>
    refusal(one, "castSpell", wren, name, { ...options, ...NOW });

  expect(await refusal(two, "castSpell", kestrel, "Manabolt", { method: "smackdown" })).toBe(
    "Kestrel has no Magic, so cannot attempt Manabolt.",
  );
  expect(await refused("Manabolt", { amp: -1 })).toMatch(/^amp .* 0 to 20/);
  expect(await refused("Manabolt", { target: ganger })).toContain("no longer exists");
  expect(await refused("Manabolt", { enlargements: 1 })).toContain("no area");
  expect(await refused("Manabolt", { targets: [wren, kestrel] })).toContain("at most 1");
  expect(await refused("Manabolt", { object: "made" })).toContain("mana spell");
  expect(await refused("Armor", { amp: 1 })).toContain("cannot be amped");
  expect(await refused("Heal", { targets: [] })).toContain("Choose whom");
  await update(one, wren, { "system.astralForm": true });
  expect(await refused("Fireball", { targets: [] })).toContain("Wren");
  expect(await refused("Manabolt", { target: kestrel })).toContain("Kestrel");
  expect([await messageCount(gm), await actionsOf(one, wren)]).toEqual([before, "1 Major, 3 Minor"]);
});

test("a spell's own wild die joins its casting, and no other roll", async ({ table }) => {
  const { gm, one, wren, kestrel } = await coven(table);
  const wild = { target: "wildAdds", value: 1, domains: ["spell"], when: ["using:this"] };
  await update(gm, await itemOf(gm, wren, "Armor"), { "system.modifiers.wild": wild });
  await cast(one, wren, "Levitate", { hits: 1 });
  // The wild die is thrown last, and its 6 is three hits.
  const root = await rolling(one, [...scoring(0, 11), 6, ...scoring(9, 9)], () =>
    call(one, "castSpell", wren, "Armor", { target: kestrel, ...NOW }),
  );
  await expect((await threadCard(one, root)).locator(".le-verdict").first()).toHaveText(
    "Kestrel 3 net hits +3 Defense Rating",
  );
});

test("a vehicle opposes a spell as an object does, and a mana spell cannot touch it (M6)", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const wren = await gm.createActor(WREN);
  const target = await gm.createActor({ name: "Van", type: "vehicle" });
  expect(await refusal(gm, "castSpell", wren, "Manabolt", { target, ...NOW })).toContain("is a mana spell");
  const card = await rolling(gm, [...scoring(6, 11), ...scoring(4, 15), ...scoring(9, 9)], () =>
    call(gm, "castSpell", wren, "Fireball", { targets: [target], ...NOW }),
  );
  await call(gm, "apply", card);
  expect((await damageOf(gm, target)).physical).toBe(3 + 2);
});
