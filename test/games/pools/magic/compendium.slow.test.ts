// Every spell of the compendium is cast, and does what its description says.
import { expect, test } from "../../../support/index.ts";
import { call, fromPack, NOW, remove, threadCard } from "../../../support/play.ts";
import { statusesOf } from "../combat/fights.ts";
import { damageOf, GANGER, scoring, varied } from "../helpers.ts";
import { WREN } from "./casters.ts";

/** With Magic 5 and 2 net hits, on someone who had 2 Physical boxes: their boxes and statuses, and the card's words. */
const DOES: [names: string, state: string, words?: string][] = [
  ["Manabolt, Manaball, Powerbolt, Powerball", "4/0"],
  ["Stunbolt, Stunball", "2/2"],
  ["Clout, Blast", "2/5 prone"],
  ["Flamestrike, Fireball", "7/0 burning 2 prone"],
  ["Ice Spear, Ice Storm", "7/0 chilled prone"],
  ["Lightning Bolt, Lightning Ball", "7/0 prone zapped"],
  ["Acid Stream, Toxic Wave", "7/0 corrosive 2 prone"],
  ["Heal", "0/0"],
  ["Exhaust", "2/0 fatigued 2"],
  ["Confusion, Chaos", "2/0 confused 2"],
  ["Darkness", "2/0 blinded 2"],
  ["Tanglefoot", "2/0 hobbled"],
  ["Invisibility", "2/0 invisible 2"],
  ["Improved Invisibility", "2/0 invisible 2", "(Improved)"],
  ["Hush", "2/0 silent 2"],
  ["Silence", "2/0 silent 2", "(Improved)"],
  ...Object.entries({
    "Combat Sense": "+2 Defense Rating · +2 dice on tests against surprise",
    "Analyze Device, Analyze Magic": "2 × a fact",
    "Analyze Truth": "+2 dice on Judge intentions",
    "Clairaudience, Clairvoyance, Detect Life, Detect Magic": "20 m of reach",
    "Mana Window": "2 Force of barrier",
    Mindlink: "200 m of reach",
    "Mind Probe": "2 × a question",
    "Increase Attribute": "+2 Body",
    "Increase Reflexes": "+2 Reaction · +2 Initiative Dice",
    "Resist Pain": "2 boxes later",
    Fortify: "+2 dice on resisting damage",
    Enfeeble: "−2 Strength",
    Agony: "−2 dice on actions",
    "Mask, Physical Mask, Phantasm, Trid Phantasm, Mana Barrier, Physical Barrier": "2 as the threshold",
    Armor: "+2 Defense Rating",
    Levitate: "100 kg lifted",
    "Control Actions, Control Thoughts": "2 min of control",
    Light: "10 m lit",
  }).map(([names, words]): [string, string, string] => [names, "2/0", words]),
];

test("each spell of the compendium does what it says", async ({ table }) => {
  const gm = await table.seat("gm");
  const cases = DOES.flatMap(([names, ...does]) => names.split(", ").map((name) => [name, ...does] as const));
  const listed = await gm.run(() =>
    game.packs
      .get(`${game.system.id}.magic`)
      .index.filter(({ type }) => type === "spell")
      .map(({ name }) => name),
  );
  expect(cases.map(([name]) => name).sort()).toEqual(listed.sort());

  for (const [name, state, words = name] of cases) {
    const wren = await gm.createActor({ ...WREN, items: [] });
    const target = await gm.createActor(varied(GANGER, { physical: { value: 2 } }));
    await call(gm, "give", wren, await fromPack(gm, "magic", name));
    // She resists all Drain, and whatever the subject rolls misses.
    await gm.forceDice(...scoring(2, 11), ...scoring(9, 9), ...scoring(0, 10));
    const card = await call(gm, "castSpell", wren, name, { ...NOW, target });
    await call(gm, "settle", card);
    await expect(await threadCard(gm, card), name).toContainText(words);
    const { physical, stun } = await damageOf(gm, target);
    expect([`${physical}/${stun}`, ...(await statusesOf(gm, target))].join(" "), name).toBe(state);
    for (const actor of [wren, target]) await remove(gm, actor);
  }
});
