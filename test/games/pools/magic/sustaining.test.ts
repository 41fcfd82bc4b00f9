// Sustained spells and counterspelling, which players can run with no GM online (M8, M9).
import { expect, test } from "../../../support/index.ts";
import {
  age,
  atOnce,
  button,
  call,
  dialog,
  itemOf,
  NOW,
  press,
  refusal,
  remove,
  start,
  threadCard,
  update,
} from "../../../support/play.ts";
import { actionsOf, statusesOf } from "../combat/fights.ts";
import {
  changes,
  damageOf,
  headline,
  nextRound,
  parts,
  previousRound,
  rolling,
  scoring,
  startFight,
} from "../helpers.ts";
import { cast, coven, sustain, WREN } from "./casters.ts";

const ratingOf = (seat, actor: string) => seat.read(actor, "system.stats.defenseRating");
const iconsOf = (seat, actor: string) =>
  seat.run((uuid) => fromUuidSync(uuid).appliedEffects.map(({ name }) => name), actor);

test("a spell on another player's runner needs no GM, costs its caster dice, and ends when dropped (W15)", async ({
  table,
}) => {
  const { gm, one, two, wren, kestrel } = await coven(table);
  await gm.close();
  const theirs = await two.openSheet(kestrel);
  const root = await cast(one, wren, "Armor", { hits: 3, resists: 1, target: kestrel });
  await expect(changes(await threadCard(one, root))).toContainText(["Sustains Armor · +3 Stun (Drain)"]);
  await call(one, "apply", root);
  await expect(theirs.locator(".le-spell")).toHaveText("Armor 3");
  await expect(button(theirs, /^Drop/)).toHaveCount(0);
  expect([await ratingOf(two, kestrel), await ratingOf(two, wren)]).toEqual([10, 4]);
  expect([await iconsOf(two, kestrel), await iconsOf(two, wren)]).toEqual([["Armor"], ["Armor"]]);

  // Only the stronger of two alike counts, and each costs its dice.
  await sustain(one, wren, "Armor", { hits: 2, dice: 8, target: kestrel });
  await rolling(one, scoring(0, 6), () => call(one, "rollPool", wren, { test: "defense", ...NOW }));
  const third = await cast(one, wren, "Levitate", { hits: 1, dice: 6 });
  await expect(parts(await threadCard(one, third))).toContainText([
    "Sustaining Armor −2",
    "Sustaining Armor −2",
  ]);

  // It outlasts its card, its Item, a reload and the folding of the ledger.
  await remove(one, root);
  await remove(one, await itemOf(one, wren, "Armor"));
  await age(one, wren, "system.karma");
  await two.reload();
  expect(await ratingOf(two, kestrel)).toBe(10);

  const own = await one.openSheet(wren);
  await button(own, "Drop Armor on Kestrel").first().click();
  await expect.poll(() => ratingOf(two, kestrel)).toBe(9);
  await call(one, "dropSpell", wren, "armor");
  expect([await ratingOf(two, kestrel), await iconsOf(two, kestrel)]).toEqual([7, []]);
  expect(await refusal(one, "dropSpell", wren, "Armor")).toContain("does not sustain");
});

test("unconsciousness drops every spell for good, and Undo brings them back", async ({ table }) => {
  const { gm, one, two, wren, kestrel } = await coven(table);
  await sustain(one, wren, "Armor", { hits: 3, target: kestrel });
  await update(one, wren, { "system.stun.value": 8 });
  const last = await sustain(one, wren, "Levitate", { hits: 3, dice: 7, resists: 4 });
  expect([await statusesOf(two, wren), await iconsOf(two, wren), await ratingOf(two, kestrel)]).toEqual([
    ["unconscious"],
    ["Unconscious"],
    7,
  ]);
  await call(one, "undo", last);
  expect(await ratingOf(two, kestrel)).toBe(10);

  // Drain that spills over is not named by its Stun alone.
  const spilt = await cast(one, wren, "Manabolt", { hits: 0, dice: 7, resists: 0, targets: [] });
  await expect(button(await threadCard(one, spilt), /^Apply/)).toHaveText("Apply");

  await update(gm, wren, { "system.stun.value": 10 });
  await expect.poll(() => ratingOf(two, kestrel)).toBe(7);
  await update(gm, wren, { "system.stun.value": 0 });
  expect(await ratingOf(two, kestrel)).toBe(7);
});

test("a caster who falls when another's spell ends drops their own, with no GM online", async ({ table }) => {
  const { gm, one, two, wren, kestrel } = await coven(table);
  const lark = await gm.createActor({ ...WREN, name: "Lark" }, two);
  await gm.close();
  await sustain(two, lark, "Armor", { hits: 3, target: kestrel });
  await sustain(one, wren, "Increase Attribute", { hits: 4, target: lark, raise: "willpower" });
  await update(two, lark, { "system.stun.value": 11 });
  await two.reload();
  expect(await ratingOf(one, kestrel)).toBe(10);
  await call(one, "dropSpell", wren, "Increase Attribute");
  await expect.poll(() => ratingOf(one, kestrel)).toBe(7);
});

test("Increase Attribute costs Drain by the points that it gives", async ({ table }) => {
  const { gm, one, two, wren, kestrel } = await coven(table);
  await update(gm, kestrel, { "system.essence": 3.5 });
  const options = { target: kestrel, raise: "agility" };
  void start(one, "castSpell", wren, "Increase Attribute", options);
  await expect(dialog(one)).toContainText("Threshold 1 · Each net hit: +1 Agility");
  await expect(dialog(one)).toContainText("Drain 3–6, resisted with 9 dice");
  await one.closeWindows();
  await sustain(one, wren, "Increase Attribute", { ...options, hits: 7, resists: 1, mostHits: 3 });
  expect([await two.read(kestrel, "system.stats.attributes.agility"), await damageOf(two, wren)]).toEqual([
    7,
    { physical: 0, stun: 4 },
  ]);
});

test("a token's spell is resisted, dispelled (W16), and ends with its caster", async ({ table }) => {
  const { gm, one, two, wren, kestrel } = await coven(table);
  await gm.placeToken(kestrel);
  const rival = await gm.placeToken(await gm.createActor({ ...WREN, name: "Rival", type: "grunt" }));
  const root = await cast(gm, rival.actor, "Confusion", { hits: 5, target: kestrel });
  await expect(button(await threadCard(gm, root), /^Apply/)).toHaveCount(0);
  await rolling(two, scoring(1, 6), async () => press(two, await threadCard(two, root), "Resist"));
  await call(gm, "apply", root);
  await two.reload();
  expect(await statusesOf(two, kestrel)).toEqual(["confused 4"]);
  expect(await refusal(two, "setStatus", kestrel, "confused", { level: 0 })).toContain(
    "comes from Confusion",
  );

  await sustain(gm, rival.actor, "Armor", { hits: 3, dice: 9 });
  const dispelled = await rolling(one, [...scoring(5, 11), ...scoring(3, 8)], () =>
    call(one, "counterspell", wren, { spell: "Armor", ...NOW }),
  );
  await expect(await threadCard(one, dispelled)).toContainText("The spell keeps 1 net hit.");
  await call(gm, "apply", dispelled);
  expect([await ratingOf(gm, rival.actor), await damageOf(one, wren)]).toEqual([5, { physical: 0, stun: 0 }]);

  // A copy of the caster sustains nothing.
  const copy = await gm.run(async (uuid) => {
    const token = fromUuidSync(uuid);
    return (await token.parent.createEmbeddedDocuments("Token", [token.toObject()]))[0].actor.uuid;
  }, rival.token);
  expect(await iconsOf(gm, copy)).toEqual([]);
  await remove(gm, rival.token);
  expect(await statusesOf(two, kestrel)).toEqual([]);
  expect(await refusal(one, "counterspell", wren, { spell: "Confusion", ...NOW })).toContain(
    "not being sustained",
  );
});

test("a shield adds its hits to defences against spells, for Magic rounds", async ({ table }) => {
  const { gm, one, two, wren, kestrel } = await coven(table);
  const rival = await gm.createActor({ ...WREN, name: "Rival", type: "grunt" });
  await gm.placeToken(wren, { x: 0, y: 0 });
  await gm.placeToken(kestrel, { x: 200, y: 0 });
  await startFight(gm, wren, kestrel);
  const root = await cast(gm, rival, "Manabolt", { hits: 4, target: kestrel });
  await call(one, "apply", await rolling(one, scoring(3, 11), () => call(one, "counterspell", wren, NOW)));
  expect([await actionsOf(one, wren), await statusesOf(one, wren)]).toEqual([
    "0 Major, 2 Minor",
    ["shielding"],
  ]);

  void start(two, "defend", root, kestrel);
  await expect(headline(dialog(two))).toHaveText("9 dice");
  for (let round = 1; round < 5; round++) await nextRound(gm);
  await expect(headline(dialog(two))).toHaveText("9 dice");
  await nextRound(gm);
  await expect(headline(dialog(two))).toHaveText("6 dice");
  await previousRound(gm);
  await expect(headline(dialog(two))).toHaveText("9 dice");
  await two.closeWindows();
  await rolling(two, scoring(0, 6), () => call(two, "rollPool", kestrel, { test: "defense", ...NOW }));
});

test("two who apply at once sustain it once", { tag: "@table" }, async ({ table }) => {
  const { gm, one, wren, kestrel } = await coven(table);
  const root = await cast(one, wren, "Armor", { hits: 3, resists: 2, target: kestrel });
  await atOnce([gm, () => start(gm, "apply", root)], [one, () => start(one, "apply", root)]);
  expect([await ratingOf(gm, kestrel), await damageOf(gm, wren)]).toEqual([10, { physical: 0, stun: 2 }]);
  await call(one, "undo", root);
  expect(await ratingOf(gm, kestrel)).toBe(7);
});
