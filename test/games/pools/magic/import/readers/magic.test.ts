// What the readers make of spells, powers and foci, and what an update does with a runner from before there were any.
import { expect, test } from "vitest";
import { readRunner, readStatBlock } from "../../../../../../library/import.ts";
import { germanAdept, mysticAdept, TEMPLE_GUARD } from "../../../import/fixtures/awakened.ts";
import { bytesOf, eden, edited } from "../../../import/fixtures/index.ts";
import { CULVERT_DOG } from "../../../import/fixtures/stat-blocks.ts";
import { read, skipped } from "../../../import/readers/support.ts";

const MAGIC = { magic: true } as const;
const withMagic = (file): any => readRunner(bytesOf(file), MAGIC);
const named = ({ items }, name: string) => items.find((item) => item.name === name).system;
const powersOf = ({ items }) =>
  items.filter(({ type }) => type === "power").map(({ name, system }) => `${name} ${system.level}`);

test("a Genesis file's bonuses move to its powers and foci, and its totals stay", () => {
  const [runner, plain] = [withMagic(mysticAdept), read(mysticAdept)];
  expect(runner.summary).toEqual(plain.summary);
  expect(runner.summary).toMatchObject({ initiative: 9, initiativeDice: 2, defenseRating: 9 });
  expect(runner.system).toMatchObject({
    attributes: { agility: { base: 5, bonus: 0 }, reaction: { base: 4, bonus: 0 } },
    skills: { sorcery: { bonus: 0 }, conjuring: { bonus: 0 } },
    initiative: { dice: 1 },
    defenseBonus: 1,
    awakened: { path: "mysticAdept", tradition: "shaman", devoted: 4 },
  });
  expect(powersOf(runner)).toEqual([
    "Mystic Armor 2",
    "Improved Reflexes 1",
    "Improved Physical Attribute (Agility) 1",
    "Enhanced Accuracy 1",
    "Soft Tread 2",
  ]);
  expect(named(runner, "Soft Tread")).toMatchObject({ points: 0.75, modifiers: {}, grants: "" });
  expect(named(runner, "Heirloom").ratings).toMatchObject({ close: 10, medium: 7, far: 0 });
  expect(named(runner, "Power focus").focus).toMatchObject({ kind: "power", force: 2, isBonded: true });
  expect(named(runner, "Armor")).toMatchObject({
    drain: 5,
    modifiers: { hit0: { target: "defenseRating" } },
  });
  expect(named(runner, "Second Thoughts")).toMatchObject({ range: "area", duration: "sustained", drain: 2 });
  expect(skipped(runner)).toMatchObject({
    inferred: ["Devoted: 4", "Manablitz: Direct", "Tradition: Shaman"],
    unknownSpells: ["Frost Lash: Indirect / Cold", "Second Thoughts: Opposed"],
    unknownPowers: ["Soft Tread"],
    bonuses: ["Defense Rating: +1"],
  });
  expect(skipped(runner).powers).toBeUndefined();

  // Without the option, spells are gear, powers are names, and the bonuses are on the sheet.
  expect(new Set(plain.items.map(({ type }) => type))).toEqual(new Set(["gear", "weapon"]));
  expect([named(plain, "Heal").kind, named(plain, "Mystic Armor").armour]).toEqual(["spell", 2]);
  expect([plain.system.attributes.agility.bonus, plain.system.awakened]).toEqual([1, undefined]);
  expect(skipped(plain).powers).toHaveLength(5);
});

test("a generic file is read from its display text, and a power adds what its totals lack", () => {
  const runner = withMagic(germanAdept);
  expect(runner.system.awakened).toMatchObject({
    path: "mysticAdept",
    tradition: "hermetic",
    devoted: 3,
    grade: 1,
  });
  expect(named(runner, "Betaeubungsball")).toMatchObject({ range: "area", duration: "instant", stun: true });
  expect(named(runner, "Verbesserte Fertigkeit (Mechanik)").chosen).toBe("engineering");
  expect([runner.system.skills.engineering.bonus, named(runner, "Shock Stick").damage]).toEqual([0, 3]);
  expect(runner.summary.defenseRating).toBe(7);
  expect(skipped(runner)).toMatchObject({
    unknownSpells: ["Falscher Mond: Opposed / Drain 4"],
    raised: ["Defense Rating: +1"],
  });
  const ofDefense = (one) => (skipped(one).adjusted ?? []).filter((line) => line.startsWith("Defense"));
  expect([ofDefense(read(germanAdept)), ofDefense(runner)]).toEqual([["Defense (Dice Pool): 11 → 9"], []]);
});

test("an Eden actor names its tradition, and keeps a power's bonus in an effect", () => {
  const runner = withMagic(
    edited(eden, (file) => {
      Object.assign(file.system.attributes.mag, { base: 4, initiation: 2 });
      Object.assign(file.system, { mortype: "magician", tradition: { name: "Old Way", attribute: "int" } });
      Object.assign(file.items[0], { name: "Improved Reflexes", type: "adeptpower", system: { level: 2 } });
      file.items.push(
        { name: "Weapon Focus", type: "focus", system: { rating: 3, choice: "Sabre" } },
        { name: "Zauberfokus (Heilzauber)", type: "focus", system: {} },
        {
          name: "Ram",
          type: "spell",
          system: { category: "combat", type: "physical", combatSpellType: "spells_direct" },
        },
      );
    }),
  );
  expect(runner.system.awakened).toMatchObject({ path: "magician", attribute: "intuition", grade: 2 });
  expect(runner.summary).toMatchObject({ initiative: 11, initiativeDice: 3 });
  expect(named(runner, "Sabre").focus).toMatchObject({ kind: "weapon", force: 3 });
  expect(named(runner, "Zauberfokus (Heilzauber)").focus).toMatchObject({ kind: "spell", of: "health" });
  expect(named(runner, "Ram").test).toBe("direct");
  expect(skipped(runner).inferred).toBeUndefined();
});

test("a stat block brings spells, powers and foci, and its totals are as printed", () => {
  const [guard, dog]: any[] = readStatBlock(
    `${TEMPLE_GUARD}\n\n${CULVERT_DOG.replace("nose", "nose, Fear")}`,
    MAGIC,
  );
  expect(guard.summary).toMatchObject({ initiative: 8, initiativeDice: 3, defenseRating: 8 });
  expect(guard.system).toMatchObject({ defenseBonus: 0, initiative: { dice: 1, bonus: 0 } });
  expect(guard.system.skills.sorcery).toMatchObject({ rank: 3, bonus: 0 });
  expect(powersOf(guard)).toEqual(["Improved Reflexes 2", "Mystic Armor 1", "Killing Hands 1"]);
  expect(named(guard, "Increase Attribute (Body)").raises).toBe(true);
  expect(skipped(guard).unknownSpells).toEqual([
    "Old Habits: Hits / Manipulation / Sight / Physical / Sustained / Drain 4",
    "Thorn Bolt: Direct / Combat / Sight / Mana / Instant / Drain 4",
  ]);
  expect([dog.summary.defenseRating, dog.system.defenseBonus, dog.system.awakened.path]).toEqual([6, 0, ""]);
  expect(powersOf(dog)).toEqual(["Armor 2", "Keen nose 1", "Fear 1"]);
  expect(named(dog, "Fear")).toMatchObject({ kind: "critter", status: "frightened" });
});
