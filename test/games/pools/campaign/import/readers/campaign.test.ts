// What is read of a runner's life between runs, and of their implants and qualities.
import { describe, expect, test } from "vitest";
import { readRunner, readStatBlock } from "../../../../../../library/import.ts";
import { bonusesOn } from "../../../../../../src/games/pools/campaign/import/readers/figures.ts";
import { implantNamed } from "../../../../../../src/games/pools/campaign/import/readers/names.ts";
import { IMPLANTS } from "../../../../../../src/games/pools/campaign/rules/implants.ts";
import { readableId } from "../../../../../../src/games/pools/import/readers/names.ts";
import { samurai } from "../../../import/fixtures/campaign.ts";
import { bytesOf, commlink, edited } from "../../../import/fixtures/index.ts";
import { FIXTURES, skipped } from "../../../import/readers/support.ts";

const { genesis, generic, eden } = samurai;
const read = (file, edit = (_file) => {}) => readRunner(bytesOf(edited(file, edit)), { all: true });
const held = ({ items }, type) =>
  Object.fromEntries(items.filter((item) => item.type === type).map(({ name, system }) => [name, system]));
const given = ({ items }) =>
  Object.fromEntries(
    items.flatMap(({ name, system }) => (system.modifiers ? [[name, bonusesOn(system)]] : [])),
  );
const named = (file, name) => file.items.find((item) => item.name === name);

describe("life between runs", () => {
  test("from Genesis, whose rent is that of all paid months", () => {
    const runner = read(genesis);
    expect(runner.system).toMatchObject({ nuyen: 12500, metatype: "ork", heat: 0, totalKarma: 0 });
    expect(held(runner, "contact")).toEqual({
      "Mother Tern": { trade: "Fixer", connection: 5, loyalty: 2, favours: 0 },
    });
    expect(held(runner, "identity")).toMatchObject({
      "Ada Brandt": { rating: 4, isReal: false },
      "Adelheid Roth": { isReal: true },
    });
    expect(held(runner, "lifestyle")).toEqual({ "Loft over the yard": { level: "low", cost: 0, paid: 3 } });
    const dearer = read(genesis, (file) => (named(file, "Loft over the yard").data.cost = 7500));
    expect(held(dearer, "lifestyle")["Loft over the yard"].cost).toBe(2500);
    expect(Object.keys(skipped(runner))).toEqual(["implants", "bonuses", "absent"]);
  });

  test("from a generic file, with licences on their SIN", () => {
    const runner = read(generic, ({ licenses }) => licenses.push({ name: "Boats", sin: "Nobody" }));
    expect(runner.system).toMatchObject({ karma: 12, totalKarma: 40, reputation: -2, heat: 3 });
    expect(held(runner, "identity")).toMatchObject({
      "Ada Brandt": {
        licences: [
          { name: "Firearms", rating: 4 },
          { name: "Driving", rating: 2 },
        ],
      },
      "Adelheid Roth": { isReal: true, licences: [] },
    });
    expect(skipped(runner).licences).toEqual(["Boats"]);
    expect(held(runner, "lifestyle")["Loft over the yard"]).toEqual({ level: "low", cost: 2400, paid: 3 });
    expect(named(runner, "Mother Tern")).toMatchObject({
      notes: "Tea first, <always>.",
      system: { favours: 1 },
    });
  });

  test("from an Eden actor, whose overflow may be an effect's", () => {
    const runner = read(eden);
    expect(runner.system).toMatchObject({ totalKarma: 40, reputation: -2, heat: 3, overflowBonus: 3 });
    expect(named(runner, "Mother Tern").notes).toBe("Tea & talk");
    expect(skipped(runner).effects).toBeUndefined();
  });

  test.each([
    [{ mag: { base: 6 } }, { initiation: 2, submersion: 0 }, 2],
    [{ mag: { base: 0 }, res: { base: 5 } }, { initiation: 0, submersion: 3 }, 3],
  ])("a grade from Commlink (%#)", (attributes, grades, grade) => {
    const runner = read(commlink, ({ system }) => {
      Object.assign(system.attributes, attributes);
      system["special-traits"] = grades;
    });
    expect(runner.system.awakened.grade).toBe(grade);
    expect(skipped(runner).other).toBeUndefined();
  });

  test.each(["Initiate Grade: 2", "Wandlungsgrad: 2"])("a stat block's %s", (line) => {
    for (const rest of [line, `Skills: Sorcery 4\n${line}\nGear: Rope`]) {
      const text = `Sage\nB A R S W L I C M ESS\n3 3 3 3 3 3 3 3 6 6\n${rest}`;
      const [sage] = readStatBlock(text, { all: true });
      expect([sage.system.awakened.grade, skipped(sage).unread]).toEqual([2, undefined]);
    }
  });

  test.each(["12,500", "12.500 ¥", "12 500", "12500.00"])("%s is read as it is meant", (nuyen) => {
    expect(read(generic, (file) => (file.nuyen = nuyen)).system.nuyen).toBe(12500);
  });

  test("what is no number, or out of range, is named", () => {
    const runner = read(generic, (file) => {
      file.nuyen = "plenty";
      file.contacts[0].loyalty = 20;
    });
    expect(skipped(runner)).toMatchObject({
      adjusted: ["Mother Tern: 20 → 12", "Nuyen: plenty → –"],
      absent: ["Nuyen"],
    });
  });
});

describe("qualities and gear", () => {
  test("a quality has its rating and its choice in its name, and its listed value", () => {
    expect(held(read(generic), "gear")).toMatchObject({
      "Robust gebaut 2": { kind: "quality" },
      "Ehrenkodex (Hafenrecht)": { karma: -10 },
    });
    expect(held(read(genesis), "gear")["Allergy (mild): Soy"]).not.toHaveProperty("karma");
  });

  test("patches and rounds are counted, and an implant's Essence is counted once", () => {
    const runner = read(genesis);
    expect(held(runner, "gear")).toMatchObject({
      "Stim patch": { treatment: "stimPatch", rating: 4, count: 3 },
      "Muscle Toner 2": { essenceCost: 0.4, isCounted: true },
    });
    expect(runner.system.essence).toBe(2.1);
    expect(held(runner, "ammunition")).toEqual({
      "Shotgun (Gel)": { type: "gel", count: 30, fits: ["shotgun"] },
    });
  });

  test("a long list of accessories and a player's notes are listed whole", () => {
    const long = Array.from({ length: 40 }, (_, index) => `Fitting ${index}`).join(", ");
    const runner = read(genesis, (file) => {
      named(file, "Dock Jacket").data.accessories = long;
      file.data.notes = long;
    });
    expect(skipped(runner)).toMatchObject({
      accessories: [`Dock Jacket: ${long}`],
      other: [`notes: ${long}`],
    });
  });
});

describe("implants", () => {
  test.each([
    ["Wired Reflexes (Rating 2, Used)", "wiredReflexes"],
    ["Alphaware Muscle Augmentation 3", "muscleAugmentation"],
    ["Muskelverstaerkung", "muscleAugmentation"],
    ["Bone Lacing (Aluminum)", "aluminumLacing"],
    ["Kompositknochen, Kunststoff", "plasticLacing"],
    ["Maßgeschneiderte Pheromone 2", "tailoredPheromones"],
    ["Orthoskin upgrade", undefined],
    ["Manual of wired reflexes", undefined],
  ])("%s is %s", (name, id) => expect(implantNamed(name)).toBe(id));

  test.each(Object.entries(IMPLANTS))("%s is known, and gives its whole row", (id, row) => {
    const name = readableId(id.replace(/(.+)Lacing/, "boneLacing $1"));
    const runner = read(generic, (file) => {
      for (const attribute of file.attributes) attribute.modifiedValue = attribute.points + 1;
      file.skills = ["athletics", "con", "influence"].map((skill) => ({ id: skill, rating: 1, pool: 12 }));
      Object.assign(file, { qualities: [], augmentations: [{ name, level: 1 }] });
    });
    expect(Object.values(given(runner))).toEqual([row]);
  });

  test("take over what the file's figures hold, and the armour that stood for them", () => {
    const runner = read(genesis);
    expect(given(runner)).toEqual({
      "Built Tough 2": { physicalBoxes: 2 },
      "Bone lacing, Titanium": { defenseRating: 2, soak: 2 },
      "Wired reflexes 2": { reaction: 2, initiativeDice: 2 },
      "Muscle Toner 2": { agility: 2 },
    });
    expect(named(runner, "Bone lacing")).toBeUndefined();
    expect(runner.system).toMatchObject({
      attributes: { agility: { bonus: 0 }, reaction: { bonus: 0 } },
      initiative: { dice: 1 },
      physical: { bonus: 1 },
    });
  });

  test.each(Object.entries({ ...FIXTURES, ofGenesis: genesis, ofEden: eden }))(
    "leave the totals of the %s file as they were",
    (_, file) => expect(read(file).summary).toEqual(readRunner(bytesOf(file)).summary),
  );

  test("give no more than a total holds, and say so", () => {
    const runner = read(genesis, ({ data }) => {
      data.attributes.rea = { base: 4, mod: 1 };
      data.derived.resist_damage.pool = 6;
    });
    expect(given(runner)["Wired reflexes 2"]).toEqual({ reaction: 1, initiativeDice: 2 });
    expect(skipped(runner).withheld).toEqual([
      "Bone lacing, Titanium: Soak +2",
      "Wired reflexes 2: Reaction +1",
    ]);
  });

  test("raise a figure that the file has no total for, and say so", () => {
    const runner = read(generic);
    expect(runner.summary).toMatchObject({
      initiative: 10,
      initiativeDice: 3,
      physicalBoxes: 13,
      defenseRating: 12,
    });
    expect(skipped(runner).added).toEqual([
      "Kompositknochen (Titan): Defense Rating +2 / Soak +2",
      "Robust gebaut 2: Physical Boxes +2",
      "Überlebenswille 1: Overflow Boxes +2",
    ]);
  });

  test("an Eden item gives what its own effects add, whatever its name", () => {
    const runner = read(eden, ({ items }) =>
      items.push({ ...items[2], name: "Frame", system: { type: "ARMOR", defense: 3, usedForPool: true } }),
    );
    expect(named(runner, "Frame").system.armour).toBe(3);
    expect(given(runner)).toEqual({
      "Muscle Toner 2": { agility: 2 },
      "Quick Wire": { reaction: 2, initiativeDice: 2 },
    });
  });

  test("a stat block's work too, and its totals stay as printed", () => {
    const text = `Bouncer\nB A R S W L I C ESS\n4 3 3(4) 3 3 2 3 2 4\nDR I/ID AC CM MOVE\n6 7/2 A1, I3 10 10/15/+1
Augmentations: Wired reflexes 1, Dermal plating 2`;
    const [grunt] = readStatBlock(text, { all: true });
    expect(given(grunt)).toEqual({
      "Wired reflexes 1": { reaction: 1, initiativeDice: 1 },
      "Dermal plating 2": { defenseRating: 2 },
    });
    expect(grunt.summary).toEqual(readStatBlock(text)[0].summary);
    expect(given(readStatBlock(text, { machines: true })[0])).toEqual({});
  });
});

test("without the option, the library gives what it was released with", () => {
  const runner = readRunner(bytesOf(genesis), { machines: true });
  expect(runner.system).not.toHaveProperty("nuyen");
  expect(runner.system.attributes.reaction.bonus).toBe(2);
  expect(skipped(runner)).toMatchObject({ contacts: ["Mother Tern"], other: ["nuyen: 12500"] });
});
