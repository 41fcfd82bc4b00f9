import { describe, expect, it } from "vitest";
import { commlink, eden, generic, genesis } from "./fixtures/index.ts";
import { attackWith, FIXTURES, poolOf, read, readEdited, skipped, statsOf } from "./support.ts";

const worn = ({ items }) =>
  items.filter(({ system }) => system.armour && system.active).map(({ name }) => name);
const itemOf = (file, name) => file.items.find((item) => item.name === name);

it.each([
  ["genesis", "Rostkrähe", 9, 2, 13, 10, 3, 13],
  ["commlink", "Wick", 8, 1, 9, 11, 4, 6],
  ["eden", "Tallow", 11, 3, 10, 10, 5, 8],
  ["generic", "Zündfunke", 9, 2, 10, 10, 6, 6],
])(
  "sums up the %s shape",
  (shape, name, initiative, initiativeDice, physicalBoxes, stunBoxes, edge, defenseRating) => {
    const runner = read(FIXTURES[shape]);
    expect(runner).toMatchObject({ shape, name });
    expect(runner.summary).toEqual({
      name,
      initiative,
      initiativeDice,
      physicalBoxes,
      stunBoxes,
      edge,
      defenseRating,
    });
    expect(JSON.stringify(runner)).not.toContain("Some prose");
  },
);

it.each([
  ["genesis", "Pistol “Bello”", "firearms", "specialisation", 13, "3P", "10/9/7/0/0", "SA/BF", 0],
  ["genesis", "Boat Knife", "closeCombat", "", 11, "2P", "12/1/0/0/0", "", 0],
  ["genesis", "Unarmed", "closeCombat", "", 11, "2S", "11/0/0/0/0", "", 0],
  ["genesis", "Tube Launcher", "exoticWeapons", "specialisation", 8, "6P", "0/6/8/5/0", "SS", 0],
  ["commlink", "Unarmed", "closeCombat", "", 2, "2S", "5/0/0/0/0", "", 0],
  ["eden", "Sabre", "closeCombat", "expertise", 14, "3P", "12/0/0/0/0", "", 0],
  ["eden", "Unarmed", "closeCombat", "", 11, "2S", "9/0/0/0/0", "", 0],
  ["eden", "Cutting Beam", "exoticWeapons", "specialisation", 8, "4P", "8/8/4/0/0", "SS", 10],
  ["generic", "Long Rifle", "firearms", "expertise", 10, "5P", "3/8/11/10/0", "SS/SA", 12],
  ["generic", "Shock Stick", "closeCombat", "", 3, "4S", "9/0/0/0/0", "", 0],
  ["generic", "Unarmed", "closeCombat", "", 3, "2S", "7/0/0/0/0", "", 0],
])("reads the %s weapon %s", (shape, name, test, specialty, dice, damage, ratings, modes, capacity) => {
  expect(attackWith(read(FIXTURES[shape]), name)).toEqual({
    test,
    specialty,
    dice,
    damage,
    ratings,
    modes,
    capacity,
  });
});

describe("Genesis", () => {
  const runner = read(genesis);

  it("reads the sheet, and takes no boxes for damage", () => {
    expect(runner.system).toMatchObject({
      attributes: { agility: { base: 5, bonus: 1 }, magic: { base: 0, bonus: 0 } },
      skills: { firearms: { rank: 5, specialisation: "Heavy Pistols, Shotguns", expertise: "Rifles" } },
      physical: { value: 0, bonus: 1 },
      essence: 4.7,
      concept: "Ork",
      knowledge: "Hafenbanden",
      languages: "Deutsch",
    });
  });

  it("leaves a skill of rank 0 untrained, whatever its bonus", () => {
    expect(poolOf(runner, "con")).toBe(1);
  });

  it("wears implants and the best suit, and keeps the rest of the file's total as a bonus", () => {
    expect(worn(runner)).toEqual(["Dock Jacket", "Skin Plates"]);
    expect(runner.system.defenseBonus).toBe(1);
  });

  it("lets melee ratings follow Strength", () => {
    const stronger = structuredClone(runner);
    stronger.system.attributes.strength.base++;
    expect(attackWith(stronger, "Boat Knife").ratings).toBe("13/1/0/0/0");
    expect(attackWith(stronger, "Unarmed").ratings).toBe("12/0/0/0/0");
  });

  it.each([3, 8])("keeps an unarmed rating of %i, below what the attributes give", (rating) => {
    const edited = readEdited(genesis, (file) => (itemOf(file, "Unarmed").data.attackRating[0] = rating));
    expect(attackWith(edited, "Unarmed").ratings).toBe(`${rating}/0/0/0/0`);
  });

  it("lists what it left out", () => {
    expect(skipped(runner)).toEqual({
      adjusted: ["Magic: -2 → 0"],
      accessories: ["Pistol “Bello”: Silencer"],
      vehicles: ["Old Van"],
      contacts: ["Harbour Fixer"],
      other: ["nuyen: 1200"],
    });
  });

  it("lists unknown skills and each value that it changed", () => {
    const edited = readEdited(genesis, ({ data }) => {
      data.skills.basket_weaving = { points: 3 };
      data.skills.firearms.points = "lots";
      data.attributes.str.mod = 6;
      data.attributes.log.base = 2.5;
      delete data.attributes.cha;
      data.edge.value = 9;
      data.initiative.physical = { mod: 12, dice: 8 };
    });
    expect(skipped(edited).skills).toEqual(["Basket Weaving"]);
    expect(skipped(edited).adjusted).toEqual([
      "Charisma: ? → 1",
      "Edge: 9 → 7",
      "Firearms: lots → 0",
      "Initiative: 12 → 9",
      "Initiative: 8 → 5",
      "Logic: 2.5 → 3",
      "Magic: -2 → 0",
      "Strength: 12 → 10",
    ]);
  });

  it("says when it lacks a name or an Essence cost", () => {
    const edited = readEdited(genesis, (file) => {
      file.name = null;
      itemOf(file, "Patch").data.essence = "n/a";
    });
    expect(skipped(edited).adjusted).toEqual(["Magic: -2 → 0", "Name: ? → Runner", "Patch: n/a → 0"]);
  });

  it("unlocks an exotic weapon that the skill does not name", () => {
    const edited = readEdited(genesis, (file) => delete file.data.skills.exotic_weapons.specialization);
    expect(attackWith(edited, "Tube Launcher")).toMatchObject({ specialty: "specialisation", dice: 8 });
    expect(skipped(edited).adjusted).toContain("Exotic Weapons: + Launchers");
  });

  it("keeps its items' keys when they are renamed, counted anew or moved", () => {
    const keys = ({ items }) => items.map(({ key }) => key).sort();
    const edited = readEdited(genesis, (file) => {
      itemOf(file, "Boat Knife").name = "Bootsmesser";
      itemOf(file, "Patch").data.count = 5;
      file.items.reverse();
    });
    expect(keys(edited)).toEqual(keys(runner));
    expect(edited.items.map(({ name }) => name)).toContain("Patch ×5");
  });
});

describe("Commlink", () => {
  const runner = read(commlink);

  it("lowers Magic by lost Essence", () => {
    expect(poolOf(runner, "sorcery", "specialisation")).toBe(13);
  });

  it("wears a helmet with a coat", () => {
    expect(worn(runner)).toEqual(["Long Coat", "Helmet"]);
  });

  it("keeps spells, and lists rituals and wild dice", () => {
    expect(runner.items[0]).toMatchObject({ name: "Spark", system: { kind: "spell", active: false } });
    expect(skipped(runner)).toEqual({ wild: ["Spark"], powers: ["Door Ward"] });
  });
});

describe("Eden", () => {
  const runner = read(eden);

  it("adds the effects that are on, and ignores a stale pool", () => {
    expect(statsOf(runner).attributes).toMatchObject({ body: 4, agility: 5, reaction: 6 });
    expect(skipped(runner)).toEqual({ effects: ["Keen Nose"] });
  });

  it("reads effects as Foundry 14 stores them, and lists one that does not add", () => {
    const effect = (type, key) => ({ name: type, system: { changes: [{ key, type, value: 2 }] } });
    const edited = readEdited(eden, (file) => {
      file.effects = [
        effect("add", "system.attributes.log.mod"),
        effect("multiply", "system.attributes.cha.mod"),
      ];
    });
    expect(statsOf(edited).attributes).toMatchObject({ logic: 5, charisma: 3 });
    expect(skipped(edited).effects).toEqual(["multiply"]);
  });

  it("keeps damage, current Edge and Karma", () => {
    expect(runner.system).toMatchObject({
      physical: { value: 4 },
      stun: { value: 1 },
      edge: { value: 2, rank: 5 },
      karma: 12,
    });
  });

  it("adds overflow to a full monitor", () => {
    const edited = readEdited(eden, ({ system }) => {
      system.physical.dmg = 10;
      system.overflow.dmg = 3;
    });
    expect(edited.system.physical.value).toBe(13);
  });

  it("wears only what is marked", () => {
    expect(worn(runner)).toEqual(["Vest"]);
  });

  it.each([
    ["whips", "exotic_weapons", "15/0/0/0/0"],
    ["unarmed", "close_combat", "12/0/0/0/0"],
  ])("adds the right attribute to a weapon for %s", (skillSpec, skill, ratings) => {
    const edited = readEdited(eden, (file) =>
      Object.assign(itemOf(file, "Sabre").system, { skill, skillSpec, subtype: skillSpec.toUpperCase() }),
    );
    expect(attackWith(edited, "Sabre").ratings).toBe(ratings);
  });
});

describe("the generic shape", () => {
  const runner = read(generic);

  it("reads the sheet, and finds a skill's bonus in its pool", () => {
    expect(poolOf(runner, "engineering")).toBe(12);
    expect(runner.system).toMatchObject({
      attributes: { logic: { base: 5, bonus: 1 } },
      skills: { engineering: { rank: 5, bonus: 1, specialisation: "Gunnery" } },
      karma: 4,
      essence: 5.9,
      knowledge: "Engines, Back Roads",
      languages: "English",
    });
    expect(worn(runner)).toEqual(["Work Coat"]);
  });

  it("gives like items their own keys", () => {
    const keys = runner.items.filter(({ name }) => name === "Toolkit").map(({ key }) => key);
    expect(keys).toEqual(["gear:toolkit", "gear:toolkit:2"]);
  });

  it("falls back to the legal name", () => {
    expect(readEdited(generic, (file) => (file.streetName = " ")).name).toBe("Legal Name");
  });

  it("lists what it left out", () => {
    expect(skipped(runner)).toEqual({
      adjusted: ["Magic: -1 → 0"],
      vehicles: ["Small Flyer"],
      contacts: ["Scrap Dealer"],
      identities: ["Legal Name"],
    });
  });

  it.each([
    ["16P/12P/8P", "16P"],
    ["10S/8S/6S", "10S"],
    ["as grenade", "0P"],
  ])("lists the damage code %s, which it cannot keep whole", (code, damage) => {
    const edited = readEdited(generic, (file) => (file.longRangeWeapons[0].damage = code));
    expect(attackWith(edited, "Long Rifle").damage).toBe(damage);
    expect(skipped(edited).adjusted).toContain(`Long Rifle: ${code} → ${damage}`);
  });
});
